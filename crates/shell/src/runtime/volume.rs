//! The volume control, and the tone that lets it be heard while the machine is silent.

use coverdisk_machine::SAMPLE_RATE;

use crate::settings::FULL_VOLUME;

const TONE_SAMPLES: u32 = SAMPLE_RATE / 12;
const TONE_HALF_PERIOD: u32 = SAMPLE_RATE / 1320;
const TONE_LEVEL: i16 = 5000;

#[derive(Default)]
pub struct Volume {
    samples: Vec<i16>,
    tone_left: u32,
}

impl Volume {
    pub fn start_tone(&mut self) {
        self.tone_left = TONE_SAMPLES;
    }

    /// The level goes as the square of the setting, so that equal steps sound about equal.
    pub fn apply(&mut self, samples: &[i16], volume: u8) -> &[i16] {
        let (gain, full) = (i32::from(volume).pow(2), i32::from(FULL_VOLUME).pow(2));
        self.samples.clear();
        for &sample in samples {
            let tone = match self.tone_left {
                0 => 0,
                left if (left / TONE_HALF_PERIOD).is_multiple_of(2) => TONE_LEVEL,
                _ => -TONE_LEVEL,
            };
            self.tone_left = self.tone_left.saturating_sub(1);
            self.samples.push((i32::from(sample.saturating_add(tone)) * gain / full) as i16);
        }
        &self.samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_volume_changes_nothing_and_half_is_a_quarter_of_the_level() {
        let (mut volume, samples) = (Volume::default(), [i16::MIN, -400, 0, i16::MAX]);
        assert_eq!(volume.apply(&samples, 100), samples);
        assert_eq!(volume.apply(&samples, 50), [-8192, -100, 0, 8191]);
        volume.start_tone();
        let heard = volume.apply(&[0; SAMPLE_RATE as usize], 50);
        assert_eq!((heard[0].abs(), heard[heard.len() - 1]), (1250, 0));
    }
}
