//! One part of a sound: a sample played once, or a wave that rings and dies away.

use super::PULSES_PER_SECOND;

/// The level of a voice at full volume, at the top of its swing.
pub(super) const LOUDEST: u32 = 1 << 16;
/// The levels in one turn of a wave.
pub const WAVE_LENGTH: usize = 64;

/// Full volume.
const UNITY: u32 = 1 << 24;
/// A wave ends when it has died away to this.
const INAUDIBLE: u32 = UNITY / 128;
/// A wave swells with this time constant, in pulses: 4 ms.
const ATTACK: u32 = 128;

/// Something to play, and how far it has got. Its levels run from 0, where the cone rests, to 255.
#[derive(Clone, Copy)]
pub struct Voice {
    levels: &'static [u8],
    /// The place among them and its step for each pulse, in 65,536ths; and the mask that takes a wave round again.
    place: u32,
    step: u32,
    mask: u32,
    /// Pulses until it starts.
    delay: u32,
    gain: u32,
    /// What the gain loses with each pulse, in 65,536ths.
    decay: u32,
    /// How much of the gain is still to swell.
    held_back: u32,
}

impl Voice {
    /// A sample, played once at `rate` levels a second.
    pub const fn sample(levels: &'static [u8], rate: u32) -> Voice {
        let step = (((rate as u64) << 16) / PULSES_PER_SECOND as u64) as u32;
        Voice { levels, place: 0, step, mask: u32::MAX, delay: 0, gain: UNITY, decay: 0, held_back: 0 }
    }

    /// A note that halves in strength every `half_life` milliseconds, and is over after seven of those. The wave ends
    /// with its first level again.
    pub const fn ringing(wave: &'static [u8; WAVE_LENGTH + 1], hertz: u32, half_life: u32) -> Voice {
        const LN_2: u32 = 45_426;
        Voice {
            mask: ((WAVE_LENGTH as u32) << 16) - 1,
            decay: LN_2 / pulses_in(half_life),
            held_back: UNITY,
            ..Voice::sample(wave, hertz * WAVE_LENGTH as u32)
        }
    }

    /// The same, starting so much later.
    pub const fn after(self, milliseconds: u32) -> Voice {
        Voice { delay: pulses_in(milliseconds), ..self }
    }

    /// The same, more quietly. Voices that sound at once should add up to 100 at most.
    pub const fn volume(self, percent: u32) -> Voice {
        Voice { gain: self.gain / 100 * percent, held_back: self.held_back / 100 * percent, ..self }
    }

    /// Its level for the next pulse, until it is over.
    pub(super) fn advance(&mut self) -> Option<u32> {
        if self.delay > 0 {
            self.delay -= 1;
            return Some(0);
        }
        let gain = self.gain.checked_sub(INAUDIBLE)?.saturating_sub(self.held_back);
        let (index, part) = ((self.place >> 16) as usize, self.place >> 8 & 0xFF);
        let &[from, to] = self.levels.get(index..index + 2)? else { return None };
        let level = u32::from(from) * (256 - part) + u32::from(to) * part;
        self.place = (self.place + self.step) & self.mask;
        self.gain -= ((self.gain >> 8) * self.decay) >> 8;
        self.held_back -= self.held_back / ATTACK;
        Some((level * (gain >> 8)) >> 16)
    }
}

const fn pulses_in(milliseconds: u32) -> u32 {
    milliseconds * (PULSES_PER_SECOND / 1000)
}

/// A raised cosine, for making waves and samples while compiling: 0 at each whole turn, and 1 half way round.
pub const fn swing(turns: f32) -> f32 {
    // Bhaskara's sine of the half angle, which is good to a part in 600.
    let part = turns - (turns as u32) as f32;
    let arch = part * (1.0 - part);
    let sine = 16.0 * arch / (5.0 - 4.0 * arch);
    sine * sine
}
