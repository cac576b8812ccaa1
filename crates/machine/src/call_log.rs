//! The latest syscalls, for debuggers.

use std::collections::VecDeque;

use coverdisk_abi::syscall::SyscallId;

use crate::compat;

const CALLS_LOGGED: usize = 64;
const POLLS_AT_ONCE: usize = 4;

/// A syscall that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoggedCall {
    /// When.
    pub frame: u32,
    /// Which.
    pub syscall: SyscallId,
    /// `a0` to `a3`.
    pub arguments: [u32; 4],
    /// What it gave back.
    pub result: u32,
    /// The same for `Machine::calls`, which lends them out.
    pub(crate) compat: Option<compat::Call>,
}

#[derive(Clone, Debug, Default)]
pub struct CallLog(VecDeque<LoggedCall>);

impl CallLog {
    pub fn add(&mut self, frame: u32, syscall: SyscallId, arguments: [u32; 4], result: u32) {
        // A call that is made every frame, as a poll is, would soon push all the others out.
        let is_same =
            |call: &LoggedCall| (call.syscall, call.arguments, call.result) == (syscall, arguments, result);
        if let Some(age) = self.0.iter().rev().take(POLLS_AT_ONCE).position(is_same) {
            self.0.remove(self.0.len() - 1 - age);
        } else if self.0.len() >= CALLS_LOGGED {
            self.0.pop_front();
        }
        let compat = compat::Call::new(frame, syscall, arguments, result);
        self.0.push_back(LoggedCall { frame, syscall, arguments, result, compat });
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &LoggedCall> {
        self.0.iter()
    }
}
