//! The sound that a script has made, kept for `wav`.

use std::{collections::VecDeque, io::Cursor};

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_machine::{SAMPLE_RATE, SAMPLES_PER_FRAME};

/// Only the last quarter of an hour is kept, so that a long script's memory stays flat.
const MAX_FRAMES: usize = 15 * 60 * FRAMES_PER_SECOND as usize;

/// Each frame's samples; none for a silent one, as most are.
#[derive(Default)]
pub struct Soundtrack(VecDeque<Box<[i16]>>);

impl Soundtrack {
    pub fn add(&mut self, samples: &[i16]) {
        if self.0.len() == MAX_FRAMES {
            self.0.pop_front();
        }
        self.0.push_back(if samples == [0; SAMPLES_PER_FRAME] { Box::default() } else { samples.into() });
    }

    pub fn samples(&self) -> impl Iterator<Item = i16> {
        self.0
            .iter()
            .flat_map(|frame| if frame.is_empty() { &[0; SAMPLES_PER_FRAME] } else { &frame[..] })
            .copied()
    }

    pub fn wav(&self) -> hound::Result<Vec<u8>> {
        let sample_format = hound::SampleFormat::Int;
        let format =
            hound::WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, format)?;
        self.samples().try_for_each(|sample| writer.write_sample(sample))?;
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
