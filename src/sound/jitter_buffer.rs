//! The few frames of sound that lie between the machine's clock and the device's.
//!
//! The two clocks drift. Resampling would bend the pitch, so the difference is made up in the silences, of
//! which a beeper has plenty.

use std::{
    collections::VecDeque,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_machine::SAMPLES_PER_FRAME;

pub type Frame = [i16; SAMPLES_PER_FRAME];

const SILENCE: Frame = [0; _];
/// Frames kept queued, so that one that is 40 ms late is not heard to be.
const DEPTH: usize = 3;
/// Beyond this many, even sound is dropped, or it would lag behind the picture.
pub const MAX_DEPTH: usize = 16;
/// How long a device with no clock is kept waiting for a frame.
const FRAME_TIMEOUT: Duration = Duration::from_millis(500);

pub struct JitterBuffer {
    incoming: Receiver<Frame>,
    frames: VecDeque<Frame>,
    is_refilling: bool,
    started: Instant,
    taken: u32,
    /// Whether the device takes sound as fast as it is given, as ALSA's `null` and `file` do.
    is_clockless: bool,
}

impl JitterBuffer {
    pub fn new(incoming: Receiver<Frame>) -> Self {
        let frames = VecDeque::with_capacity(2 * MAX_DEPTH);
        JitterBuffer {
            incoming,
            frames,
            is_refilling: true,
            started: Instant::now(),
            taken: 0,
            is_clockless: false,
        }
    }

    /// The next frame for the device. Only a device with no clock is ever kept waiting: it would
    /// otherwise use a whole core, and fill the sound with gaps.
    pub fn take(&mut self, now: Instant) -> Frame {
        self.taken = self.taken.saturating_add(1);
        let given = Duration::from_secs(self.taken.into()) / FRAMES_PER_SECOND;
        self.is_clockless |= given > 2 * now.duration_since(self.started) + Duration::from_secs(1);
        if self.is_clockless {
            return self
                .frames
                .pop_front()
                .or_else(|| self.incoming.recv_timeout(FRAME_TIMEOUT).ok())
                .unwrap_or(SILENCE);
        }
        self.frames.extend(self.incoming.try_iter());
        while self.frames.len() > MAX_DEPTH || self.frames.len() > DEPTH + 1 && self.frames[0] == SILENCE {
            self.frames.pop_front();
        }
        let is_low = self.frames.len() < DEPTH;
        self.is_refilling = self.frames.is_empty() || is_low && self.is_refilling;
        if self.is_refilling || is_low && self.frames.iter().all(|frame| *frame == SILENCE) {
            return SILENCE;
        }
        self.frames.pop_front().unwrap_or(SILENCE)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    /// What a device with a period of `period` microseconds hears of frames sent at the given times. A
    /// frame is known by its samples' value.
    fn heard(period: u64, sent: impl Iterator<Item = (u64, i16)>) -> Vec<i16> {
        let (sender, receiver) = channel();
        let mut buffer = JitterBuffer::new(receiver);
        let (mut heard, mut time) = (Vec::new(), 0);
        for (sent_at, value) in sent {
            while time < sent_at {
                heard.push(buffer.take(buffer.started + Duration::from_micros(time))[0]);
                time += period;
            }
            sender.send([value; _]).unwrap();
        }
        assert!(buffer.frames.len() <= DEPTH + 2, "the sound lags");
        heard
    }

    fn has_whole_notes(heard: &[i16]) -> bool {
        let mut notes: Vec<_> = heard.split(|&value| value == 0).filter(|note| !note.is_empty()).collect();
        notes.pop();
        notes.len() > 50 && notes.iter().all(|note| note.iter().copied().eq(1..=50))
    }

    /// Notes of a second, with a second between them.
    fn note(frame: u64) -> i16 {
        (frame % 100).saturating_sub(49) as i16
    }

    #[test]
    fn frames_that_come_late_leave_no_gap() {
        let mut random = fastrand::Rng::with_seed(1);
        let late = (0..10_030).map(|frame| (frame * 20_000 + random.u64(..20_000), note(frame)));
        assert!(has_whole_notes(&heard(20_000, late)));
    }

    #[test]
    fn a_fast_or_slow_device_is_made_up_for_between_notes() {
        for period in [19_900, 20_100] {
            assert!(has_whole_notes(&heard(period, (0..10_030).map(|frame| (frame * 20_000, note(frame))))));
        }
    }

    #[test]
    fn a_device_with_no_clock_gets_each_frame_once_with_no_gaps() {
        let (sender, receiver) = channel();
        let mut buffer = JitterBuffer::new(receiver);
        let now = buffer.started;
        (0..FRAMES_PER_SECOND).for_each(|_| _ = buffer.take(now));
        for value in 1..10 {
            sender.send([value; _]).unwrap();
            assert_eq!(buffer.take(now)[0], value);
        }
    }
}
