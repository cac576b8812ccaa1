//! Getting from one instruction to the next, which is most of an interpreter's time.
//!
//! Ordinary instructions in ROM run in chains. Each operation has a function of its own, which ends by calling
//! the next instruction's, and the compiler makes those calls jumps. Whatever is out of the ordinary (a device,
//! a syscall, a fault, code in RAM) ends the chain, and is done by itself.
//!
//! WebAssembly can't make those calls jumps, and checks each one's type, so there a chain is a plain loop.

use coverdisk_abi::map::{HIGH_ROM, ROM};

use super::{Cpu, Stop};
use crate::{Cause, Instruction, Rom, bus::Bus, instruction::Op, memory::Banks};

/// The most cycles in a chain. It keeps the stack small where the compiler leaves the calls as calls.
const CHAIN_CYCLES: u64 = 256;
const IS_A_LOOP: bool = cfg!(target_family = "wasm");

/// A `match` with an arm for each operation, in which the macro `$arm` is given that operation as a constant.
macro_rules! match_op {
    ($op:expr, $arm:ident) => {
        match_op!($op, $arm:
            Lui Auipc Jal Jalr Beq Bne Blt Bge Bltu Bgeu Lb Lh Lw Lbu Lhu Sb Sh Sw
            Addi Slti Sltiu Xori Ori Andi Slli Srli Srai Add Sub Sll Slt Sltu Xor Srl Sra Or And
            Mul Mulh Mulhsu Mulhu Div Divu Rem Remu Fence Ecall Ebreak Wfi Illegal
        )
    };
    ($op:expr, $arm:ident: $($name:ident)*) => {
        match $op {
            $(Op::$name => $arm!(Op::$name),)*
        }
    };
}

impl Cpu {
    /// Runs until the clock reaches `deadline`. After a fault, `pc` is at the instruction to blame.
    pub fn run(&mut self, bus: &mut Bus, rom: &Rom, deadline: u64) -> Result<Stop, Cause> {
        let (low_code, high_code) = (rom.low_code(), rom.high_code());
        loop {
            let decoded = if self.pc < HIGH_ROM.start {
                self.run_chain::<false>(bus, low_code, deadline)
            } else {
                self.run_chain::<true>(bus, high_code, deadline)
            };
            if bus.clock.cycle >= deadline {
                return Ok(Stop::Deadline);
            }
            if let Some(stop) = self.step(bus, decoded)? {
                return Ok(stop);
            }
        }
    }

    /// Gives the instruction that ended the chain, if it is in `code`.
    #[inline(always)]
    fn run_chain<const HIGH: bool>(
        &mut self,
        bus: &mut Bus,
        code: &[Instruction],
        deadline: u64,
    ) -> Option<Instruction> {
        let cycle = bus.clock.cycle;
        let ends = if IS_A_LOOP { deadline } else { deadline.min(cycle + CHAIN_CYCLES) };
        let mut chain = Chain::<HIGH> { cpu: self.clone(), memory: bus.memory.banks(), code, ends };
        let cycle = if IS_A_LOOP { chain.run_as_loop(self.pc, cycle) } else { chain.go_on(self.pc, cycle) };
        (*self, bus.clock.cycle) = (chain.cpu, cycle);
        code.get((self.pc.wrapping_sub(Chain::<HIGH>::START) / 4) as usize).copied()
    }

    fn step(&mut self, bus: &mut Bus, decoded: Option<Instruction>) -> Result<Option<Stop>, Cause> {
        let (mut pc, mut cycle) = (self.pc, bus.clock.cycle);
        let instruction = decoded.map_or_else(|| bus.fetch(pc).map(Instruction::decode), Ok)?;
        let stop = self.execute(instruction.op, &instruction, bus, &mut pc, &mut cycle);
        (self.pc, bus.clock.cycle) = (pc, cycle);
        stop
    }
}

/// A run through low ROM or through high ROM. Each has its own functions, so that neither pays for the other.
struct Chain<'a, const HIGH: bool> {
    /// A copy, which saves each instruction following a pointer.
    cpu: Cpu,
    memory: Banks<'a, HIGH>,
    /// The ROM, decoded in advance.
    code: &'a [Instruction],
    ends: u64,
}

/// Takes `pc` and the cycle by value, so that they stay in the host's registers. Gives the chain's last cycle.
type Handler<const HIGH: bool> = fn(&mut Chain<HIGH>, &Instruction, u32, u64) -> u64;

impl<const HIGH: bool> Chain<'_, HIGH> {
    const START: u32 = if HIGH { HIGH_ROM.start } else { ROM.start };

    #[inline(always)]
    fn go_on(&mut self, pc: u32, cycle: u64) -> u64 {
        match self.code.get((pc.wrapping_sub(Self::START) / 4) as usize) {
            Some(next) if cycle < self.ends => handler(next.op)(self, next, pc, cycle),
            _ => self.end(pc, cycle),
        }
    }

    #[inline(always)]
    fn perform(&mut self, op: Op, instruction: &Instruction, pc: u32, cycle: u64) -> u64 {
        let (mut next_pc, mut next_cycle) = (pc, cycle);
        match self.cpu.execute(op, instruction, &mut self.memory, &mut next_pc, &mut next_cycle) {
            Ok(None) => self.go_on(next_pc, next_cycle),
            // Nothing else has changed, so the instruction can be done again.
            _ => self.end(pc, cycle),
        }
    }

    #[inline(never)]
    fn run_as_loop(&mut self, mut pc: u32, mut cycle: u64) -> u64 {
        let Chain { cpu, memory, code, ends } = self;
        let (mut memory, code, ends) = (memory.reborrow(), *code, *ends);
        while let Some(next) = code.get((pc.wrapping_sub(Self::START) / 4) as usize).filter(|_| cycle < ends)
        {
            let (mut next_pc, mut next_cycle) = (pc, cycle);
            // Each operation gets its own copy of `execute`, which reads only the operands that it needs.
            macro_rules! perform {
                ($op:expr) => {
                    if !matches!(cpu.execute($op, next, &mut memory, &mut next_pc, &mut next_cycle), Ok(None))
                    {
                        break;
                    }
                };
            }
            match_op!(next.op, perform);
            (pc, cycle) = (next_pc, next_cycle);
        }
        self.end(pc, cycle)
    }

    #[cold]
    fn end(&mut self, pc: u32, cycle: u64) -> u64 {
        self.cpu.pc = pc;
        cycle
    }
}

#[inline(always)]
fn handler<const HIGH: bool>(op: Op) -> Handler<HIGH> {
    macro_rules! function_for {
        ($op:expr) => {
            |chain, instruction, pc, cycle| chain.perform($op, instruction, pc, cycle)
        };
    }
    match_op!(op, function_for)
}
