//! Getting from one instruction to the next, which is most of an interpreter's time.
//!
//! Ordinary instructions in ROM run in chains. Each operation has a function of its own, which ends by calling
//! the next instruction's, and the compiler makes those calls jumps. Whatever is out of the ordinary (a device,
//! a syscall, a fault, code in RAM) ends the chain, and is done by itself.

use coverdisk_abi::map::ROM;

use super::{Cpu, Instruction, Stop, decode::Op};
use crate::{Cause, bus::Bus, memory::Memory};

/// The most cycles in a chain. It keeps the stack small where the compiler leaves the calls as calls.
const CHAIN_CYCLES: u64 = 256;

impl Cpu {
    /// Runs until the clock reaches `deadline`. `rom` is the ROM decoded in advance. After a fault, `pc` is at
    /// the instruction to blame.
    pub fn run(&mut self, bus: &mut Bus, rom: &[Instruction], deadline: u64) -> Result<Stop, Cause> {
        loop {
            let (pc, cycle) = (self.pc, bus.clock.cycle);
            let ends = deadline.min(cycle + CHAIN_CYCLES);
            let mut chain = Chain { cpu: self.clone(), memory: &mut bus.memory, rom, ends };
            let cycle = chain.go_on(pc, cycle);
            (*self, bus.clock.cycle) = (chain.cpu, cycle);
            if cycle >= deadline {
                return Ok(Stop::Deadline);
            }
            if let Some(stop) = self.step(bus)? {
                return Ok(stop);
            }
        }
    }

    fn step(&mut self, bus: &mut Bus) -> Result<Option<Stop>, Cause> {
        let (mut pc, mut cycle) = (self.pc, bus.clock.cycle);
        let instruction = Instruction::decode(bus.fetch(pc)?);
        let stop = self.execute(instruction.op, &instruction, bus, &mut pc, &mut cycle);
        (self.pc, bus.clock.cycle) = (pc, cycle);
        stop
    }
}

struct Chain<'a> {
    /// A copy, which saves each instruction following a pointer.
    cpu: Cpu,
    memory: &'a mut Memory,
    rom: &'a [Instruction],
    ends: u64,
}

/// Takes `pc` and the cycle by value, so that they stay in the host's registers. Gives the chain's last cycle.
type Handler = fn(&mut Chain, &Instruction, u32, u64) -> u64;

impl Chain<'_> {
    #[inline(always)]
    fn go_on(&mut self, pc: u32, cycle: u64) -> u64 {
        match self.rom.get((pc.wrapping_sub(ROM.start) / 4) as usize) {
            Some(next) if cycle < self.ends => handler(next.op)(self, next, pc, cycle),
            _ => self.end(pc, cycle),
        }
    }

    #[inline(always)]
    fn perform(&mut self, op: Op, instruction: &Instruction, pc: u32, cycle: u64) -> u64 {
        let (mut next_pc, mut next_cycle) = (pc, cycle);
        match self.cpu.execute(op, instruction, self.memory, &mut next_pc, &mut next_cycle) {
            Ok(None) => self.go_on(next_pc, next_cycle),
            // Nothing else has changed, so the instruction can be done again.
            _ => self.end(pc, cycle),
        }
    }

    #[cold]
    fn end(&mut self, pc: u32, cycle: u64) -> u64 {
        self.cpu.pc = pc;
        cycle
    }
}

#[inline(always)]
fn handler(op: Op) -> Handler {
    macro_rules! one_for_each {
        ($($op:ident)*) => {
            match op {
                $(Op::$op => |chain, instruction, pc, cycle| chain.perform(Op::$op, instruction, pc, cycle),)*
            }
        };
    }
    one_for_each! {
        Lui Auipc Jal Jalr Beq Bne Blt Bge Bltu Bgeu Lb Lh Lw Lbu Lhu Sb Sh Sw
        Addi Slti Sltiu Xori Ori Andi Slli Srli Srai Add Sub Sll Slt Sltu Xor Srl Sra Or And
        Mul Mulh Mulhsu Mulhu Div Divu Rem Remu Fence Ecall Ebreak Wfi Illegal
    }
}
