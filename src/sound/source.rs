//! The machine's frames of sound, as an endless source for rodio.

use std::{
    num::NonZero,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use coverdisk_machine::{SAMPLE_RATE, SAMPLES_PER_FRAME};
use rodio::{ChannelCount, Sample, SampleRate, Source};

use super::jitter_buffer::{Frame, JitterBuffer};

pub struct FrameSource {
    buffer: JitterBuffer,
    frame: Frame,
    position: usize,
}

impl FrameSource {
    pub const RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();

    pub fn new(frames: Receiver<Frame>) -> Self {
        FrameSource { buffer: JitterBuffer::new(frames), frame: [0; _], position: 0 }
    }
}

impl Iterator for FrameSource {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.position == SAMPLES_PER_FRAME {
            (self.frame, self.position) = (self.buffer.take(Instant::now()), 0);
        }
        self.position += 1;
        Some(Sample::from(self.frame[self.position - 1]) / 32_768.0)
    }
}

impl Source for FrameSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        Self::RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
