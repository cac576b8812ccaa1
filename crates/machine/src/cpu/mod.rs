//! The processor: an RV32IM interpreter that counts cycles.
//!
//! | Instruction             | Cycles |
//! | ----------------------- | ------ |
//! | load, store             | 2      |
//! | jump, branch when taken | 2      |
//! | multiply                | 3      |
//! | divide, remainder       | 16     |
//! | anything else           | 1      |

mod decode;
mod dispatch;
mod execute;

pub use decode::Instruction;

/// The registers' usual names.
pub const REGISTER_NAMES: [&str; 32] = [
    "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5", "a6",
    "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6",
];

#[derive(Clone, Debug)]
pub struct Cpu {
    pub registers: [u32; 32],
    pub pc: u32,
}

/// Why the processor stopped running.
pub enum Stop {
    /// Its time was up.
    Deadline,
    /// It met `wfi`.
    Sleep,
    /// It met `ecall`, which `pc` is still at.
    Syscall,
}
