//! The processor: an RV32IM interpreter that counts cycles.
//!
//! | Instruction             | Cycles |
//! | ----------------------- | ------ |
//! | load, store             | 2      |
//! | jump, branch when taken | 2      |
//! | multiply                | 3      |
//! | divide, remainder       | 16     |
//! | anything else           | 1      |

mod dispatch;
mod execute;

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
