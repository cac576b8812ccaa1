//! Pausing, stepping and breakpoints, with no window.

use std::collections::BTreeSet;

use coverdisk_abi::map::{CHARACTERS, HIGH_RAM, HIGH_ROM, POINTER, RAM, ROM, STORE, VIDEO};
use coverdisk_console::Console;
use coverdisk_machine::{Instruction, Machine, REGISTER_NAMES, State};

pub const SP: usize = 2;

/// How far to run before pausing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Paused,
    Forever,
    Instruction,
    EndOfFrame,
    /// This address, with the stack no deeper than this, so that a recursive call is stepped over whole.
    Address {
        pc: u32,
        sp: u32,
    },
}

pub struct Debugger {
    goal: Goal,
    pub breakpoints: BTreeSet<u32>,
    /// Whether the next instruction is the one that it paused at, which must not stop it again.
    is_setting_off: bool,
    /// The registers when it last set off, to show which have changed.
    pub registers_before: [u32; 32],
}

impl Default for Debugger {
    fn default() -> Self {
        Debugger {
            goal: Goal::Forever,
            breakpoints: BTreeSet::new(),
            is_setting_off: false,
            registers_before: [0; 32],
        }
    }
}

impl Debugger {
    pub fn is_paused(&self) -> bool {
        self.goal == Goal::Paused
    }

    pub fn pause(&mut self) {
        self.goal = Goal::Paused;
    }

    pub fn pause_or_go(&mut self, machine: &Machine) {
        if self.is_paused() { self.set_off(Goal::Forever, machine) } else { self.pause() }
    }

    pub fn step(&mut self, console: &mut Console) {
        self.set_off(Goal::Instruction, console.machine());
        self.run_frame(console);
    }

    /// Steps, taking a call and all that it does as one instruction.
    pub fn step_over(&mut self, console: &mut Console) {
        let machine = console.machine();
        if instruction_at(machine, machine.pc()).is_some_and(Instruction::is_call) {
            self.set_off(Goal::Address { pc: machine.pc() + 4, sp: machine.registers()[SP] }, machine);
        } else {
            self.step(console);
        }
    }

    pub fn finish_frame(&mut self, machine: &Machine) {
        self.set_off(Goal::EndOfFrame, machine);
    }

    pub fn run_to(&mut self, pc: u32, machine: &Machine) {
        self.set_off(Goal::Address { pc, sp: 0 }, machine);
    }

    pub fn toggle_breakpoint(&mut self, address: u32) {
        if !self.breakpoints.remove(&address) {
            self.breakpoints.insert(address);
        }
    }

    fn set_off(&mut self, goal: Goal, machine: &Machine) {
        (self.is_setting_off, self.goal) = (self.is_paused(), goal);
        self.registers_before = *machine.registers();
    }

    /// Runs towards the goal for at most the rest of a frame, and says whether the frame ended.
    pub fn run_frame(&mut self, console: &mut Console) -> bool {
        if self.goal == Goal::Forever && self.breakpoints.is_empty() {
            self.is_setting_off = false;
            console.run_frame();
            return true;
        }
        while !self.is_paused() {
            if !std::mem::take(&mut self.is_setting_off) && self.stops_at(console.machine()) {
                self.pause();
                break;
            }
            let has_ended = console.step();
            if self.goal == Goal::Instruction || self.goal == Goal::EndOfFrame && has_ended {
                self.pause();
            }
            if has_ended {
                return true;
            }
        }
        false
    }

    fn stops_at(&self, machine: &Machine) -> bool {
        let has_arrived = matches!(self.goal, Goal::Address { pc, sp } if machine.pc() == pc && machine.registers()[SP] >= sp);
        (has_arrived || self.breakpoints.contains(&machine.pc())) && *machine.state() == State::Running
    }
}

pub fn word_at(machine: &Machine, address: u32) -> Option<u32> {
    machine.peek(address, 4).map(bytemuck::pod_read_unaligned)
}

pub fn instruction_at(machine: &Machine, address: u32) -> Option<Instruction> {
    word_at(machine, address).map(Instruction::decode)
}

/// Reads an address in memory: hexadecimal, `pc`, a register's name, or a region's.
pub fn address(text: &str, machine: &Machine) -> Result<u32, String> {
    let regions = [
        ("rom", ROM),
        ("ram", RAM),
        ("video", VIDEO),
        ("store", STORE),
        ("chars", CHARACTERS),
        ("pointer", POINTER),
        ("highram", HIGH_RAM),
        ("highrom", HIGH_ROM),
    ];
    let registers = REGISTER_NAMES.into_iter().zip(*machine.registers());
    let mut names = regions
        .into_iter()
        .map(|(name, region)| (name, region.start))
        .chain(registers)
        .chain([("pc", machine.pc())]);
    let number = || u32::from_str_radix(text.strip_prefix("0x").unwrap_or(text), 16).ok();
    match names.find(|&(name, _)| name == text).map(|(_, value)| value).or_else(number) {
        Some(address) if machine.peek(address, 1).is_some() => Ok(address),
        Some(address) => {
            let mut message =
                format!("{address:x} is not in memory, which is {:x} to {:x}", ROM.start, POINTER.end() - 1);
            if machine.rom().header().hardware >= 2 {
                let last = HIGH_ROM.start + machine.rom().image().len() as u32 - 1;
                message += &format!(" and {:x} to {last:x}", HIGH_RAM.start);
            }
            Err(message)
        }
        None => Err(format!("{text:?} is not a hexadecimal number, a register or a region")),
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_console::{Cartridge, Disk, Options};
    use coverdisk_machine::Rom;

    use super::*;

    const A0: usize = 10;

    /// A loop that calls a routine, which adds two to `a0`, and then sleeps. Gives the loop's address too.
    fn counter() -> (Console, Debugger, u32) {
        let code: [u32; 6] = [
            0x00C0_00EF, // jal ra, .+12
            0x1050_0073, // wfi
            0xFF9F_F06F, // jal zero, .-8
            0x0015_0513, // addi a0, a0, 1
            0x0015_0513, // addi a0, a0, 1
            0x0000_8067, // jalr zero, 0(ra)
        ];
        let cartridge =
            Cartridge { name: "counter".into(), rom: Rom::bare(bytemuck::cast_slice(&code)).unwrap() };
        let console = Console::new(Disk::default(), cartridge, Options::default());
        let start = console.machine().pc();
        (console, Debugger { goal: Goal::Paused, ..Debugger::default() }, start)
    }

    /// Lets five frames' time pass, and gives `pc`, `a0` and the frame.
    fn wait(debugger: &mut Debugger, console: &mut Console) -> (u32, u32, u32) {
        (0..5).for_each(|_| _ = debugger.run_frame(console));
        (console.machine().pc(), console.machine().registers()[A0], console.machine().frame())
    }

    #[test]
    fn a_step_goes_into_a_call_and_a_step_over_goes_past_it() {
        let (mut console, mut debugger, start) = counter();
        debugger.step(&mut console);
        assert_eq!(wait(&mut debugger, &mut console), (start + 12, 0, 0));
        let (mut console, mut debugger, _) = counter();
        debugger.step_over(&mut console);
        assert_eq!(wait(&mut debugger, &mut console), (start + 4, 2, 0));
    }

    #[test]
    fn a_breakpoint_stops_it_each_time_round_until_it_is_cleared() {
        let (mut console, mut debugger, start) = counter();
        debugger.toggle_breakpoint(start + 16);
        for round in 0..3 {
            debugger.pause_or_go(console.machine());
            assert_eq!(wait(&mut debugger, &mut console), (start + 16, 2 * round + 1, round));
        }
        debugger.toggle_breakpoint(start + 16);
        debugger.pause_or_go(console.machine());
        assert_eq!(wait(&mut debugger, &mut console).2, 7);
    }

    #[test]
    fn frame_advance_runs_one_frame() {
        let (mut console, mut debugger, start) = counter();
        for frame in 1..3 {
            debugger.finish_frame(console.machine());
            assert_eq!(wait(&mut debugger, &mut console), (start + 8, 2 * frame, frame));
        }
    }

    #[test]
    fn an_address_is_a_number_or_a_name_and_must_be_in_memory() {
        let (console, _, start) = counter();
        let read = |text| address(text, console.machine());
        assert_eq!([read("pc"), read("0x50010"), read("video")], [Ok(start), Ok(0x50010), Ok(VIDEO.start)]);
        assert!(read("a0").unwrap_err().contains("0 is not in memory"));
        assert!(read("fffffffff").unwrap_err().contains("not a hexadecimal number"));
    }
}
