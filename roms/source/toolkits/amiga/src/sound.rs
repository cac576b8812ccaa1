//! The Amiga's voice: eight-bit samples, pitched by the rate that they are played at, and its disk drive.
//!
//! The samples are worked out while compiling, from a few damped partials each.

use desktop::sound::{Sampler, Voice, WAVE_LENGTH, swing};

/// The rate at which a tracker plays a sample as it was recorded.
const RATE: u32 = 8363;

/// Something heavy coming to rest.
const THUD: [u8; 840] = struck(
    &[Partial::gliding(250.0, 105.0, 45.0, 0.8), Partial::tone(410.0, 9.0, 0.15), Partial::noise(3.0, 0.05)],
    None,
);
/// Plastic against plastic.
const CLACK: [u8; 110] = struck(&[Partial::tone(1150.0, 4.0, 0.5), Partial::noise(2.0, 0.3)], None);

/// The drive's head moving by one track.
const STEP: [Partial; 3] =
    [Partial::tone(1900.0, 2.5, 0.35), Partial::tone(620.0, 3.0, 0.2), Partial::noise(1.2, 0.3)];
const CLICK: [u8; 125] = struck(&STEP, None);
/// A seek is a step every 3 ms, which blur into a grunt.
const SEEK: [u8; 750] = struck(&STEP, Some(25));

/// One turn of a reedy wave, as a chip tune loops it.
const REED: [u8; WAVE_LENGTH + 1] = {
    let mut wave = [0; _];
    let mut index = 0;
    while index < WAVE_LENGTH {
        let turn = index as f32 / WAVE_LENGTH as f32;
        wave[index] =
            (255.0 * (0.5 * swing(turn) + 0.3 * swing(2.0 * turn) + 0.35 * swing(3.0 * turn))) as u8;
        index += 1;
    }
    wave
};

/// A thud, played at this percentage of its own pitch.
pub const fn thud(percent: u32) -> Voice {
    Voice::sample(&THUD, RATE * percent / 100)
}

/// A clack that is over within a frame, played at this percentage of its own pitch.
pub const fn clack(percent: u32) -> Voice {
    Voice::sample(&CLACK, RATE * percent / 100)
}

/// A plucked note that halves in strength every `half_life` milliseconds.
pub const fn pluck(hertz: u32, half_life: u32) -> Voice {
    Voice::ringing(&REED, hertz, half_life)
}

/// The drive reading a file: it seeks, then steps from track to track.
pub fn read_disk(sampler: &mut Sampler) {
    sampler.stop();
    sampler.play(&[Voice::sample(&SEEK, RATE).volume(60)]);
    for _ in 0..3 {
        sampler.rest(5);
        sampler.play(&[Voice::sample(&CLICK, RATE)]);
    }
}

/// One way in which a struck thing rings.
#[derive(Clone, Copy)]
struct Partial {
    /// Its pitch at the start and at the end of the sample, or none for noise.
    hertz: Option<(f32, f32)>,
    /// In milliseconds.
    half_life: f32,
    /// Its share of the full level.
    strength: f32,
}

impl Partial {
    const fn gliding(from: f32, to: f32, half_life: f32, strength: f32) -> Partial {
        Partial { hertz: Some((from, to)), half_life, strength }
    }

    const fn tone(hertz: f32, half_life: f32, strength: f32) -> Partial {
        Partial::gliding(hertz, hertz, half_life, strength)
    }

    const fn noise(half_life: f32, strength: f32) -> Partial {
        Partial { hertz: None, half_life, strength }
    }
}

/// The sound of `partials`, struck once or else again after every so many levels. It tapers to rest at its end.
const fn struck<const N: usize>(partials: &[Partial], every: Option<usize>) -> [u8; N] {
    let mut levels = [0; N];
    let mut which = 0;
    while which < partials.len() {
        let Partial { hertz, half_life, strength } = partials[which];
        let decay = 1.0 - core::f32::consts::LN_2 * 1000.0 / (half_life * RATE as f32);
        let (mut index, mut turns, mut gain, mut random) = (1, 0.0, strength, 1_u32);
        while index < N {
            if matches!(every, Some(every) if index % every == 0) {
                (turns, gain) = (0.0, strength);
            }
            let left = 1.0 - index as f32 / N as f32;
            let height = if let Some((from, to)) = hertz {
                turns += (to + (from - to) * left * left) / RATE as f32;
                swing(turns)
            } else {
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                (random >> 24) as f32 / 255.0
            };
            levels[index] += (255.0 * height * gain * (3.0 * left).min(1.0)) as u8;
            (index, gain) = (index + 1, gain * decay);
        }
        which += 1;
    }
    levels
}
