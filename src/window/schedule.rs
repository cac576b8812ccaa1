//! When the window wakes to run the machine.
//!
//! Waking costs more than a waiting machine's frame does. So while nothing is happening the frames are run a few at
//! a time, and the first input is answered at once.

use std::time::{Duration, Instant};

use coverdisk_abi::FRAMES_PER_SECOND;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);
/// Frames to a waking, at rest. FLASH swaps on a multiple of it, and so keeps its beat.
const BATCH: u32 = 8;
/// How long each frame still has its own waking, after the person has done something.
const AFTER_AN_EVENT: Duration = Duration::from_millis(500);
/// Changes of scene that are closer than this are an animation, and each frame has its own waking until it ends.
const ANIMATION_GAP: Duration = Duration::from_millis(250);

pub struct Schedule {
    alert_until: Instant,
    last_change: Instant,
}

impl Schedule {
    pub fn new(now: Instant) -> Self {
        Schedule { alert_until: now + AFTER_AN_EVENT, last_change: now }
    }

    pub fn note_event(&mut self, now: Instant) {
        self.alert_until = now + AFTER_AN_EVENT;
    }

    pub fn note_change(&mut self, now: Instant) {
        if now < std::mem::replace(&mut self.last_change, now) + ANIMATION_GAP {
            self.alert_until = self.alert_until.max(now + ANIMATION_GAP);
        }
    }

    pub fn is_alert(&self, now: Instant) -> bool {
        now <= self.alert_until
    }

    /// When to wake, for a shell at rest whose machine has run `frames`, and whose next is `due`.
    pub fn waking(&self, due: Instant, frames: u32) -> Instant {
        if self.is_alert(due) { due } else { due + FRAME * (BATCH - 1 - frames % BATCH) }
    }
}

/// The time to run up to, when there is input for a waiting machine. The next frame is run early, but never two,
/// so the machine keeps to the clock.
pub fn early(now: Instant, due: Instant) -> Instant {
    if due <= now + FRAME { now.max(due) } else { now }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many frames have run at each waking in two seconds, when the scene changes every `period` frames.
    fn wakings(period: u32) -> Vec<u32> {
        let start = Instant::now();
        let (mut schedule, mut frames, mut wakings) = (Schedule::new(start), 0, Vec::new());
        while frames < 100 {
            let now = schedule.waking(start + FRAME * frames, frames);
            let before =
                std::mem::replace(&mut frames, 1 + (now - start).div_duration_f64(FRAME).round() as u32);
            if frames / period != before / period {
                schedule.note_change(now);
            }
            wakings.push(frames);
        }
        wakings
    }

    #[test]
    fn a_still_scene_is_woken_for_seldom() {
        assert!(wakings(1000).into_iter().skip_while(|&frames| frames < 32).eq((32..=104).step_by(8)));
    }

    #[test]
    fn flash_and_animations_are_shown_on_time() {
        for period in [1, 2, 3, 5, 8, 12, 16] {
            let wakings = wakings(period);
            assert!(
                (1..100 / period).all(|n| wakings.contains(&(n * period))),
                "every {period}: {wakings:?}"
            );
        }
    }

    #[test]
    fn however_much_input_comes_the_machine_is_at_most_a_frame_ahead() {
        let (start, mut frames) = (Instant::now(), 0);
        for now in (0..1000).map(|milliseconds| start + Duration::from_millis(milliseconds)) {
            let due = start + FRAME * frames;
            frames += u32::from(due <= early(now, due));
        }
        assert_eq!(frames, FRAMES_PER_SECOND + 1);
    }
}
