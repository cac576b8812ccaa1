//! From hardware 3: asking the coach. A question is a line of text, and its answer is lines of text.
//!
//! A cartridge repeats its question each time that it asks for more of the answer. So the machine keeps nothing, and a
//! host that has not heard the question, as after a snapshot is loaded, starts on it afresh.

use bytemuck::{Pod, Zeroable};

use crate::syscall::Text;

/// The most questions open at once. One more is refused.
pub const MAX_QUESTIONS: usize = 4;
/// The most bytes that one call copies.
pub const MAX_PIECE: u32 = 4096;

/// What `AskCoach` is given.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Request {
    /// Any number, by which the cartridge knows the question until it ends it.
    pub ticket: u32,
    /// The question, of at most [`MAX_LINE`](crate::syscall::MAX_LINE) bytes.
    pub question: Text,
}

crate::numbered! {
    /// Whether there is more of an answer to come.
    #[non_exhaustive]
    Stage {
        /// There is.
        Working = 0,
        /// The cartridge has had all of it.
        Answered = 1,
        /// There is no answer, and the text is a sentence that says why.
        Refused = 2,
    }
}

/// How an answer stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Status {
    /// A [`Stage`].
    pub stage: u8,
    /// How much of the work is done, from 0 to 100.
    pub percent: u8,
    /// 1 when this piece is the start of the text, and takes the place of any that came before.
    pub is_start: u8,
    /// Always 0.
    pub reserved: u8,
}

impl Status {
    /// Whether there is more to come.
    pub fn stage(self) -> Stage {
        Stage::from_number(self.stage.into()).unwrap_or(Stage::Refused)
    }
}
