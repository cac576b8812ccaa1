//! What the coach's syscalls bring back from the host.

use coverdisk_abi::coach::{Stage, Status};

/// The coach's answer as it stands, or the next piece of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CoachReply {
    /// How far it has got.
    pub status: Status,
    /// UTF-8. A piece may end in the middle of a character.
    pub text: Vec<u8>,
}

impl CoachReply {
    /// The whole of an answer so far.
    pub fn new(stage: Stage, percent: u8, text: impl Into<Vec<u8>>) -> Self {
        let status = Status { stage: stage as u8, percent, is_start: 1, reserved: 0 };
        CoachReply { status, text: text.into() }
    }

    /// No answer, and why not.
    pub fn refusal(reason: &str) -> Self {
        CoachReply::new(Stage::Refused, 100, reason)
    }

    /// The status's four bytes and then the text, as recordings keep it.
    pub fn to_bytes(&self) -> Vec<u8> {
        [bytemuck::bytes_of(&self.status), &self.text].concat()
    }

    /// Reads those bytes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (status, text) = bytes.split_at_checked(size_of::<Status>())?;
        Some(CoachReply { status: bytemuck::pod_read_unaligned(status), text: text.into() })
    }
}
