//! Fifty frames a second by the clock, whatever the display's own rate.

use coverdisk_abi::FRAMES_PER_SECOND;
use web_time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);
/// After a longer stall, such as a suspend, the lost time is forgotten and not raced through.
const MOST_AT_ONCE: u32 = 10;

pub struct Pacer {
    next: Instant,
}

impl Pacer {
    /// The first frame is due at `start`.
    pub fn new(start: Instant) -> Self {
        Pacer { next: start }
    }

    /// When the next frame is due.
    pub fn next(&self) -> Instant {
        self.next
    }

    /// How many frames to run now.
    pub fn take_due(&mut self, now: Instant) -> u32 {
        let mut due = 0;
        while self.next <= now {
            due += 1;
            self.next = if due < MOST_AT_ONCE { self.next } else { now } + FRAME;
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_speed_is_the_same_on_any_display() {
        for hertz in [30, 60, 75, 144] {
            let start = Instant::now();
            let mut pacer = Pacer::new(start);
            let refreshes =
                (0..=60 * hertz).map(|refresh| start + Duration::from_secs(refresh.into()) / hertz);
            assert_eq!(refreshes.map(|now| pacer.take_due(now)).sum::<u32>(), 1 + 60 * 50, "at {hertz} Hz");
        }
    }

    #[test]
    fn time_lost_in_a_suspend_is_not_raced_through() {
        let start = Instant::now();
        let (mut pacer, morning) = (Pacer::new(start), start + Duration::from_secs(8 * 3600));
        assert_eq!(pacer.take_due(morning), MOST_AT_ONCE);
        assert_eq!(pacer.next(), morning + FRAME);
    }
}
