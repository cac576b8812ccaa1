//! What the first release offered in a form that can't grow.

use coverdisk_abi::syscall::{Syscall, SyscallId};

use crate::Machine;

/// A syscall of hardware 1 that was made. A [`LoggedCall`](crate::LoggedCall) can be any syscall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// When.
    pub frame: u32,
    /// Which.
    pub syscall: Syscall,
    /// `a0` to `a3`.
    pub arguments: [u32; 4],
    /// What it gave back.
    pub result: u32,
}

impl Call {
    pub(crate) fn new(frame: u32, id: SyscallId, arguments: [u32; 4], result: u32) -> Option<Call> {
        Some(Call { frame, syscall: Syscall::from_number(id as u32)?, arguments, result })
    }
}

impl Machine {
    /// The syscalls of hardware 1 in the [`Machine::call_log`].
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = &Call> {
        self.call_log().filter_map(|call| call.compat.as_ref())
    }
}
