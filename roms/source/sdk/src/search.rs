//! Asking the native engines.

use alloc::{vec, vec::Vec};
use core::time::Duration;

pub use coverdisk_abi::search::{Line, MoveValue, Progress, Proof, Purpose, TraceStep, Value, switch};
use coverdisk_abi::{
    search::{NO_TIME_LIMIT, Request},
    syscall::SyscallId,
};

use crate::bus::{self, address, address_mut};

/// A search on the host. Dropping it cancels it, so its answer can never outlive its question.
pub struct Search {
    handle: u32,
}

impl Search {
    /// Starts thinking about the end of a game line. Panics when four searches are open already.
    pub fn start(game: &str, purpose: Purpose, level: u8, switches: u16, seed: u32) -> Search {
        let request = Request { game: bus::text(game), seed, switches, purpose: purpose as u8, level };
        Search::ask(SyscallId::StartSearch, &request, 0)
    }

    /// As [`Search::start`], but for `time` in place of the level's own. Without one it keeps refining its answer
    /// until it is dropped or has nothing left to find, and gives way to other searches. It needs `hardware: 2`.
    pub fn start_timed(
        game: &str,
        purpose: Purpose,
        level: u8,
        switches: u16,
        seed: u32,
        time: Option<Duration>,
    ) -> Search {
        let request = Request { game: bus::text(game), seed, switches, purpose: purpose as u8, level };
        let limit = |time: Duration| time.as_millis().clamp(1, (NO_TIME_LIMIT - 1).into()) as u32;
        Search::ask(SyscallId::StartTimedSearch, &request, time.map_or(NO_TIME_LIMIT, limit))
    }

    fn ask(syscall: SyscallId, request: &Request, milliseconds: u32) -> Search {
        // SAFETY: the host only reads.
        let handle = unsafe { bus::call(syscall, [address(request), milliseconds, 0, 0]) };
        Search { handle: handle.expect("too many searches are open") }
    }

    /// What it has found so far.
    pub fn poll(&self) -> Progress {
        let mut progress = Progress::default();
        // SAFETY: the host fills just the record.
        unsafe { bus::call(SyscallId::PollSearch, [self.handle, address_mut(&mut progress), 0, 0]) };
        progress
    }

    /// The value of each move, as of the last poll.
    pub fn move_values(&self) -> Vec<MoveValue> {
        let read = |buffer: &mut [MoveValue]| {
            // SAFETY: the host fills at most the buffer.
            unsafe {
                bus::call(
                    SyscallId::ReadMoveValues,
                    [self.handle, address_mut(buffer), buffer.len() as u32, 0],
                )
            }
        };
        let mut values = vec![MoveValue::default(); read(&mut []).unwrap_or(0) as usize];
        read(&mut values);
        values
    }

    /// A step of the trace, as of the last poll.
    pub fn trace(&self, index: u32) -> Option<TraceStep> {
        let mut step = TraceStep::default();
        // SAFETY: the host fills just the record.
        unsafe { bus::call(SyscallId::ReadTrace, [self.handle, index, address_mut(&mut step), 0]) }
            .map(|_| step)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        // SAFETY: it takes no memory.
        unsafe { bus::call(SyscallId::EndSearch, [self.handle, 0, 0, 0]) };
    }
}
