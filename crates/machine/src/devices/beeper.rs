//! The speaker, and the samples that its movements make.
//!
//! | Register | Bytes | Use                     |
//! | -------- | ----- | ----------------------- |
//! | `BEEPER` | 1     | bit 0 is the cone       |
//!
//! Sampling the bit directly would fold its harmonics down into whistles. Instead each edge adds a
//! band-limited impulse at its exact cycle, and summing the impulses gives the wave.

use std::{f64::consts::PI, sync::LazyLock};

use coverdisk_abi::{CYCLES_PER_FRAME, FRAMES_PER_SECOND};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 48_000;
/// Samples in a frame's sound.
pub const SAMPLES_PER_FRAME: usize = (SAMPLE_RATE / FRAMES_PER_SECOND) as usize;

const TAPS: usize = 16;
/// Places between two samples at which an edge can fall.
const PHASES: usize = 64;
/// The height of an edge, in units of 1/256 of a sample's.
const STEP: i32 = 9000 << 8;
/// The cone drifts back to rest by this fraction a sample, so a bit left high is silence.
const LEAK: i32 = 256;

/// A Blackman-windowed sinc for each phase. The sums are whole numbers, so every host gets the same sound.
static IMPULSES: LazyLock<[[i32; TAPS]; PHASES]> = LazyLock::new(|| {
    std::array::from_fn(|phase| {
        let shape: [f64; TAPS] = std::array::from_fn(|tap| {
            let x = PI * (tap as f64 - (phase as f64 + 0.5) / PHASES as f64 - (TAPS / 2 - 1) as f64);
            let turn = 2.0 * x / TAPS as f64;
            (0.7 * x).sin() / x * (0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos())
        });
        let area: f64 = shape.iter().sum();
        shape.map(|height| (height / area * f64::from(STEP)).round() as i32)
    })
});

#[derive(Clone, Debug)]
pub struct Beeper {
    pub high: bool,
    /// The wave's slope at each sample of this frame, and at the first few of the next.
    pub slopes: [i32; SAMPLES_PER_FRAME + TAPS],
    pub level: i32,
    pub samples: [i16; SAMPLES_PER_FRAME],
}

impl Default for Beeper {
    fn default() -> Self {
        Beeper { high: false, slopes: [0; _], level: 0, samples: [0; _] }
    }
}

impl Beeper {
    pub fn read(&self) -> u8 {
        self.high.into()
    }

    pub fn write(&mut self, byte: u8, cycles_into_frame: u32) {
        if self.high == (byte & 1 == 1) {
            return;
        }
        self.high = !self.high;
        let place =
            u64::from(cycles_into_frame) * (SAMPLES_PER_FRAME * PHASES) as u64 / u64::from(CYCLES_PER_FRAME);
        let (sample, phase) = (place as usize / PHASES, place as usize % PHASES);
        for (slope, &height) in self.slopes[sample..].iter_mut().zip(&IMPULSES[phase]) {
            *slope = slope.saturating_add(if self.high { height } else { -height });
        }
    }

    pub fn end_frame(&mut self) {
        for (sample, &slope) in self.samples.iter_mut().zip(self.slopes.iter()) {
            self.level = (self.level - self.level / LEAK).saturating_add(slope);
            *sample = (self.level / 256).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        self.slopes.copy_within(SAMPLES_PER_FRAME.., 0);
        self.slopes[TAPS..].fill(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A second of a square wave.
    fn tone(half_wave: u32) -> Vec<f64> {
        let mut beeper = Beeper::default();
        let mut edges = (0..).map(|edge| edge * half_wave).peekable();
        let mut samples = Vec::new();
        for frame in 1..=FRAMES_PER_SECOND {
            while let Some(cycle) = edges.next_if(|&cycle| cycle < frame * CYCLES_PER_FRAME) {
                beeper.write(beeper.read() ^ 1, cycle % CYCLES_PER_FRAME);
            }
            beeper.end_frame();
            samples.extend(beeper.samples.iter().map(|&sample| f64::from(sample)));
        }
        samples
    }

    fn strength(samples: &[f64], hertz: f64) -> f64 {
        let angle = |n: usize| 2.0 * PI * hertz * n as f64 / f64::from(SAMPLE_RATE);
        let sum =
            |wave: fn(f64) -> f64| samples.iter().enumerate().map(|(n, s)| s * wave(angle(n))).sum::<f64>();
        sum(f64::sin).hypot(sum(f64::cos))
    }

    #[test]
    fn harmonics_above_the_sample_rate_do_not_fold_down() {
        let samples = tone(3200);
        // The ninth harmonic of 5 kHz would fold to 3 kHz at a ninth of the strength.
        assert!(strength(&samples, 3000.0) < strength(&samples, 5000.0) / 300.0);
    }

    #[test]
    fn a_bit_left_high_fades_to_silence() {
        let samples = tone(u32::MAX / 2);
        assert!(samples[20] > 8000.0);
        assert!(samples[10_000..].iter().all(|&sample| sample == 0.0));
    }
}
