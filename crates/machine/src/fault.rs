//! What stops a cartridge.

use serde::{Deserialize, Serialize};

/// A cartridge's last mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{reason}, at {pc:#07x}")]
pub struct Fault {
    /// The address of the instruction to blame.
    pub pc: u32,
    /// What was wrong, in words.
    pub reason: String,
}

/// What an instruction did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// This word is no instruction.
    #[error("illegal instruction {0:#010x}")]
    Instruction(u32),
    /// It met `ebreak`.
    #[error("breakpoint")]
    Breakpoint,
    /// It jumped to this address, which is misaligned or not memory.
    #[error("bad jump to {0:#07x}")]
    Jump(u32),
    /// It read from this address.
    #[error("bad read from {0:#07x}")]
    Read(u32),
    /// It wrote to this address.
    #[error("bad write to {0:#07x}")]
    Write(u32),
    /// It asked for this video mode.
    #[error("no video mode {0}")]
    Mode(u8),
    /// It asked the blitter for this operation.
    #[error("no blitter operation {0}")]
    Blit(u8),
}
