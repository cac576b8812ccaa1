//! Asking the native engines.

use alloc::{vec, vec::Vec};

pub use coverdisk_abi::search::{Line, MoveValue, Progress, Proof, Purpose, TraceStep, Value, switch};
use coverdisk_abi::{search::Request, syscall::Syscall};

use crate::bus::{self, address, address_mut};

/// A search on the host. Dropping it cancels it, so its answer can never outlive its question.
pub struct Search {
    handle: u32,
}

impl Search {
    /// Starts thinking about the end of a game line. Panics when four searches are open already.
    pub fn start(game: &str, purpose: Purpose, level: u8, switches: u16, seed: u32) -> Search {
        let request = Request { game: bus::text(game), seed, switches, purpose: purpose as u8, level };
        let handle = bus::call(Syscall::StartSearch, [address(&request), 0, 0, 0]);
        Search { handle: handle.expect("too many searches are open") }
    }

    /// What it has found so far.
    pub fn poll(&self) -> Progress {
        let mut progress = Progress::default();
        bus::call(Syscall::PollSearch, [self.handle, address_mut(&mut progress), 0, 0]);
        progress
    }

    /// The value of each move, as of the last poll.
    pub fn move_values(&self) -> Vec<MoveValue> {
        let read = |buffer: &mut [MoveValue]| {
            bus::call(Syscall::ReadMoveValues, [self.handle, address_mut(buffer), buffer.len() as u32, 0])
        };
        let mut values = vec![MoveValue::default(); read(&mut []).unwrap_or(0) as usize];
        read(&mut values);
        values
    }

    /// A step of the trace, as of the last poll.
    pub fn trace(&self, index: u32) -> Option<TraceStep> {
        let mut step = TraceStep::default();
        bus::call(Syscall::ReadTrace, [self.handle, index, address_mut(&mut step), 0]).map(|_| step)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        bus::call(Syscall::EndSearch, [self.handle, 0, 0, 0]);
    }
}
