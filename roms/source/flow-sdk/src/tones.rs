//! The modem's sounds, on the desktops.

use coverdisk_flow::Tone;
use desktop::sound::{Sampler, Voice, WAVE_LENGTH, swing};

const SINE: [u8; WAVE_LENGTH + 1] = {
    let mut wave = [0; _];
    let mut index = 0;
    while index < WAVE_LENGTH {
        wave[index] = (255.0 * swing(index as f32 / WAVE_LENGTH as f32)) as u8;
        index += 1;
    }
    wave
};

/// Scrambled data sounds like this.
const HISS: [u8; 2400] = {
    let (mut levels, mut random, mut index) = ([0; _], 1u32, 1);
    while index < levels.len() - 1 {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        levels[index] = (random >> 24) as u8;
        index += 1;
    }
    levels
};

/// The touch tones of 496 0464, from a range that is kept for fiction.
const NUMBER: [(u32, u32); 7] =
    [(770, 1209), (852, 1477), (770, 1477), (941, 1336), (770, 1209), (770, 1477), (770, 1209)];

const fn pair((low, high): (u32, u32), half_life: u32) -> [Voice; 2] {
    [Voice::ringing(&SINE, low, half_life).volume(50), Voice::ringing(&SINE, high, half_life).volume(50)]
}

/// Queues a tone.
pub fn play(tone: Tone, sampler: &mut Sampler) {
    if tone == Tone::Ring {
        return [(880, 1109), (1109, 1319)].into_iter().for_each(|notes| sampler.play(&pair(notes, 16)));
    }
    NUMBER.into_iter().for_each(|digit| sampler.play(&pair(digit, 14)));
    sampler.rest(8);
    // The answer tone, the two carriers, and then data.
    sampler.play(&[Voice::ringing(&SINE, 2100, 60).volume(70)]);
    sampler.play(&pair((1200, 2400), 30));
    sampler.play(&[Voice::sample(&HISS, 6000).volume(30)]);
}
