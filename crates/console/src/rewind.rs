//! The recent past, to run back through.

use std::collections::VecDeque;

use coverdisk_machine::{Machine, Rom};

use crate::{Console, Input, Snapshot, snapshot::Moment};

/// Frames between the moments that are kept, and between steps back: going back is twice as fast as play.
const FRAMES_APART: u32 = 8;
const FRAMES_PER_STEP: u32 = 4;
/// Enough for a minute or more of any of the games.
const MAX_BYTES: usize = 24 << 20;

struct Packed {
    rom: Rom,
    state: Vec<u8>,
    moment: Moment,
}

/// Keeps the moments in which something happened, and skips the ones spent waiting. It reaches back only to
/// when the cartridge was started, a snapshot loaded or a game with a friend ended.
#[derive(Default)]
pub struct Rewind {
    past: VecDeque<Packed>,
    frames: u32,
    was_active: bool,
    /// The console's count of starts when the past was kept.
    starts: u32,
}

impl Rewind {
    /// Call this after each frame that is played.
    pub fn remember(&mut self, console: &Console) {
        self.forget_earlier_starts(console);
        self.frames += 1;
        self.was_active |= console.was_active();
        if self.frames < FRAMES_APART || !self.was_active || console.is_playing_friend() {
            return;
        }
        (self.frames, self.was_active) = (0, !console.is_idle());
        let machine = console.machine();
        let mut state = lz4_flex::compress_prepend_size(&machine.save_state());
        state.shrink_to_fit();
        self.past.push_back(Packed { rom: machine.rom().clone(), state, moment: console.moment() });
        let mut bytes: usize = self.past.iter().map(|packed| packed.state.len()).sum();
        while bytes > MAX_BYTES {
            bytes -= self.past.pop_front().map_or(bytes, |packed| packed.state.len());
        }
    }

    /// Call this in place of running a frame while the key is held. Says whether any past is left.
    pub fn step_back(&mut self, console: &mut Console) -> bool {
        self.forget_earlier_starts(console);
        self.frames += 1;
        if self.frames >= FRAMES_PER_STEP
            && let Some(Packed { rom, state, moment }) = self.past.pop_back()
        {
            (self.frames, self.was_active) = (0, true);
            let state = lz4_flex::decompress_size_prepended(&state).expect("it was packed here");
            let machine = Machine::from_state(rom, &state).expect("it was saved here");
            console.go_back(Snapshot { machine, moment: Moment { input: Default::default(), ..moment } });
            console.send(Input::ReleaseAll);
        }
        !self.past.is_empty()
    }

    fn forget_earlier_starts(&mut self, console: &Console) {
        if std::mem::replace(&mut self.starts, console.starts()) != console.starts()
            || console.is_playing_friend()
        {
            self.past.clear();
        }
    }
}
