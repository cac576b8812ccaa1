//! Asking the coach. It needs `hardware: 3`.

use alloc::{string::String, vec::Vec};
use core::sync::atomic::{AtomicU32, Ordering};

pub use coverdisk_abi::coach::{Stage, Status};
use coverdisk_abi::{
    coach::{MAX_PIECE, Request},
    syscall::SyscallId,
};

use crate::bus::{self, address, address_mut};

static NEXT_TICKET: AtomicU32 = AtomicU32::new(0);

/// A question for the coach, who hears it at the first poll. Dropping it cancels it.
pub struct Question {
    ticket: u32,
    text: String,
}

impl Question {
    /// `text` is one line.
    pub fn new(text: String) -> Question {
        let ticket = NEXT_TICKET.load(Ordering::Relaxed);
        NEXT_TICKET.store(ticket.wrapping_add(1), Ordering::Relaxed);
        Question { ticket, text }
    }

    /// Adds the next piece of the answer to `answer`, having emptied that if the answer has started again.
    pub fn poll(&self, answer: &mut Vec<u8>) -> Status {
        let request = Request { ticket: self.ticket, question: bus::text(&self.text) };
        let (mut status, mut piece) = (Status::default(), [0; MAX_PIECE as usize]);
        let arguments = [address(&request), address_mut(&mut status), address_mut(&mut piece), MAX_PIECE];
        // SAFETY: the host fills the record, and at most the buffer.
        let length = unsafe { bus::call(SyscallId::AskCoach, arguments) }.unwrap_or(0);
        if status.is_start != 0 {
            answer.clear();
        }
        answer.extend_from_slice(&piece[..length as usize]);
        status
    }
}

impl Drop for Question {
    fn drop(&mut self) {
        // SAFETY: it takes no memory.
        unsafe { bus::call(SyscallId::EndCoach, [self.ticket, 0, 0, 0]) };
    }
}
