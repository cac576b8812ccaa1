//! What each instruction does.

use super::{Cpu, Stop};
use crate::{Cause, Instruction, instruction::Op, memory::Addressed};

impl Cpu {
    /// Carries out one instruction, and moves `pc` and `cycle` on unless it faults.
    #[inline(always)]
    pub(super) fn execute(
        &mut self,
        op: Op,
        &Instruction { rd, rs1, rs2, immediate, .. }: &Instruction,
        bus: &mut impl Addressed,
        pc: &mut u32,
        cycle: &mut u64,
    ) -> Result<Option<Stop>, Cause> {
        let (a, b) = (self.registers[usize::from(rs1 % 32)], self.registers[usize::from(rs2 % 32)]);
        let (signed_a, signed_b) = (a.cast_signed(), b.cast_signed());
        let address = a.wrapping_add(immediate);
        let next = pc.wrapping_add(4);

        macro_rules! done {
            ($cycles:expr, $pc:expr) => {{
                (*cycle, *pc) = (*cycle + $cycles, $pc);
                return Ok(None);
            }};
        }
        macro_rules! write_rd {
            ($value:expr, $cycles:expr, $pc:expr) => {{
                let new_pc = $pc;
                self.registers[usize::from(rd % 32)] = $value;
                self.registers[0] = 0;
                done!($cycles, new_pc)
            }};
            ($value:expr, $cycles:expr) => {
                write_rd!($value, $cycles, next)
            };
            ($value:expr) => {
                write_rd!($value, 1, next)
            };
        }
        macro_rules! branch {
            ($taken:expr) => {
                if $taken { done!(2, aligned(pc.wrapping_add(immediate))?) } else { done!(1, next) }
            };
        }
        macro_rules! load {
            ($type:ty) => {
                write_rd!(<$type>::from_le_bytes(bus.load(address, *cycle)?) as u32, 2)
            };
        }
        macro_rules! store {
            ($type:ty) => {{
                let stall = bus.store(address, (b as $type).to_le_bytes(), *cycle)?;
                done!(2 + stall, next)
            }};
        }

        match op {
            Op::Lui => write_rd!(immediate),
            Op::Auipc => write_rd!(pc.wrapping_add(immediate)),
            Op::Jal => write_rd!(next, 2, aligned(pc.wrapping_add(immediate))?),
            Op::Jalr => write_rd!(next, 2, aligned(address & !1)?),
            Op::Beq => branch!(a == b),
            Op::Bne => branch!(a != b),
            Op::Blt => branch!(signed_a < signed_b),
            Op::Bge => branch!(signed_a >= signed_b),
            Op::Bltu => branch!(a < b),
            Op::Bgeu => branch!(a >= b),
            Op::Lb => load!(i8),
            Op::Lh => load!(i16),
            Op::Lw => load!(i32),
            Op::Lbu => load!(u8),
            Op::Lhu => load!(u16),
            Op::Sb => store!(u8),
            Op::Sh => store!(u16),
            Op::Sw => store!(i32),
            Op::Addi => write_rd!(address),
            Op::Slti => write_rd!((signed_a < immediate.cast_signed()).into()),
            Op::Sltiu => write_rd!((a < immediate).into()),
            Op::Xori => write_rd!(a ^ immediate),
            Op::Ori => write_rd!(a | immediate),
            Op::Andi => write_rd!(a & immediate),
            Op::Slli => write_rd!(a.wrapping_shl(immediate)),
            Op::Srli => write_rd!(a.wrapping_shr(immediate)),
            Op::Srai => write_rd!(signed_a.wrapping_shr(immediate).cast_unsigned()),
            Op::Add => write_rd!(a.wrapping_add(b)),
            Op::Sub => write_rd!(a.wrapping_sub(b)),
            Op::Sll => write_rd!(a.wrapping_shl(b)),
            Op::Slt => write_rd!((signed_a < signed_b).into()),
            Op::Sltu => write_rd!((a < b).into()),
            Op::Xor => write_rd!(a ^ b),
            Op::Srl => write_rd!(a.wrapping_shr(b)),
            Op::Sra => write_rd!(signed_a.wrapping_shr(b).cast_unsigned()),
            Op::Or => write_rd!(a | b),
            Op::And => write_rd!(a & b),
            Op::Mul => write_rd!(a.wrapping_mul(b), 3),
            Op::Mulh => write_rd!(high_word(i64::from(signed_a) * i64::from(signed_b)), 3),
            Op::Mulhsu => write_rd!(high_word(i64::from(signed_a) * i64::from(b)), 3),
            Op::Mulhu => write_rd!(high_word(i64::from(a).wrapping_mul(b.into())), 3),
            // Dividing by zero is no fault in RISC-V: the quotient is all ones and the remainder the dividend.
            Op::Div => {
                write_rd!(if b == 0 { !0 } else { signed_a.wrapping_div(signed_b).cast_unsigned() }, 16)
            }
            Op::Divu => write_rd!(a.checked_div(b).unwrap_or(!0), 16),
            Op::Rem => {
                write_rd!(if b == 0 { a } else { signed_a.wrapping_rem(signed_b).cast_unsigned() }, 16)
            }
            Op::Remu => write_rd!(a.checked_rem(b).unwrap_or(a), 16),
            Op::Fence => done!(1, next),
            Op::Wfi => {
                (*cycle, *pc) = (*cycle + 1, next);
                Ok(Some(Stop::Sleep))
            }
            Op::Ecall => Ok(Some(Stop::Syscall)),
            Op::Ebreak => Err(Cause::Breakpoint),
            Op::Illegal => Err(Cause::Instruction(immediate)),
        }
    }
}

#[inline(always)]
fn aligned(target: u32) -> Result<u32, Cause> {
    if target.is_multiple_of(4) { Ok(target) } else { Err(Cause::Jump(target)) }
}

fn high_word(product: i64) -> u32 {
    (product >> 32) as u32
}
