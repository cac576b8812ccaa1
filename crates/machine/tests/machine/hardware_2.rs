//! What hardware 2 adds, and that none of it is there for a cartridge of hardware 1.

use std::time::Duration;

use coverdisk_abi::{
    header::Header,
    map::{HIGH_RAM, HIGH_ROM, RAM, ROM},
    register::MOUSE_WHEEL,
    search::{NO_TIME_LIMIT, USUAL_TIME},
    syscall::{Syscall, SyscallId},
};
use coverdisk_machine::{
    Answer, BadRom, Machine, NoServices, Query, Question, Rom, Services, State, TimeLimit,
};

use crate::assembler::*;

const HEADER_BYTES: u32 = size_of::<Header>() as u32;

fn image(hardware: u16, program: &Program) -> Vec<u8> {
    [bytemuck::bytes_of(&Header { hardware, ..Header::new("", "", "") }), &program.bytes()].concat()
}

fn power_on(hardware: u16, program: &Program) -> Machine {
    Machine::new(Rom::load(&image(hardware, program)).unwrap(), 0)
}

/// Register `a0` after a frame, or the fault's reason.
fn outcome(mut machine: Machine) -> Result<u32, String> {
    machine.run_frame(&mut NoServices);
    match machine.state() {
        State::Faulted(fault) => Err(fault.reason.clone()),
        _ => Ok(machine.registers()[A0 as usize]),
    }
}

fn reloaded(machine: &Machine) -> Machine {
    Machine::from_state(machine.rom().clone(), &machine.save_state()).unwrap()
}

impl Program {
    fn load(&mut self, address: u32) -> &mut Self {
        self.set(T0, address).then(i_type(0x03, 2, A0, T0, 0))
    }

    fn jump(&mut self, address: u32) -> &mut Self {
        self.set(T0, address).then(i_type(0x67, 0, 0, T0, 0))
    }

    fn start_timed_search(&mut self, milliseconds: u32) -> &mut Self {
        self.set(A0, RAM.start)
            .set(A0 + 1, milliseconds)
            .set(A7, SyscallId::StartTimedSearch as u32)
            .then(ECALL)
    }
}

#[test]
fn hardware_1_faults_on_all_of_it() {
    let program = Program::default;
    for (program, reason) in [
        (program().load(HIGH_RAM.start), "bad read from 0x200000"),
        (program().poke(HIGH_RAM.start, 1), "bad write to 0x200000"),
        (program().load(HIGH_ROM.start), "bad read from 0x300000"),
        (program().jump(HIGH_ROM.start + HEADER_BYTES), "bad jump to 0x300080"),
        (program().call(Syscall::ShowMoves, &[HIGH_RAM.start, 4]), "bad read from 0x200000 in a syscall"),
        (program().start_timed_search(5), "no syscall 21"),
    ] {
        assert_eq!(program.fault(), reason, "with no header");
        assert_eq!([0, 1].map(|hardware| outcome(power_on(hardware, program)).unwrap_err()), [reason; 2]);
    }
}

#[test]
fn code_in_either_rom_reaches_every_edge_of_memory_and_no_further() {
    for rom in [ROM, HIGH_ROM] {
        let run = |rest: &Program| {
            let mut program = Program::default();
            program.jump(rom.start + HEADER_BYTES + 12).0.extend(&rest.0);
            program.rest().0.resize(32, 0);
            outcome(power_on(2, &program))
        };
        let program = Program::default;
        for address in [RAM.start, RAM.end() - 4, HIGH_RAM.start, HIGH_RAM.start + 1, HIGH_RAM.end() - 4] {
            assert_eq!(run(program().poke_word(address, 0x1234_5678).load(address)), Ok(0x1234_5678));
        }
        for address in [HIGH_RAM.start - 1, HIGH_RAM.end() - 3, HIGH_ROM.start, RAM.start - 4, u32::MAX] {
            assert_eq!(run(program().poke_word(address, 1)), Err(format!("bad write to {address:#07x}")));
        }
        for address in [ROM.start, HIGH_ROM.start] {
            assert_eq!(run(program().load(address)), Ok(u32::from_le_bytes(*b"COVE")));
        }
        let image_end = HIGH_ROM.start + HEADER_BYTES + 4 * 32;
        assert_eq!(run(program().load(image_end - 4)), Ok(0));
        for address in [HIGH_RAM.start - 1, image_end - 3, u32::MAX] {
            assert_eq!(run(program().load(address)), Err(format!("bad read from {address:#07x}")));
        }
    }
}

#[test]
fn the_largest_rom_runs_to_its_last_instruction() {
    let mut program = Program::default();
    let words = (HIGH_ROM.size - HEADER_BYTES) as usize / 4;
    program.jump(HIGH_ROM.end() - 16).0.resize(words - 4, 0);
    assert_eq!(outcome(power_on(2, program.set(A0, 42).rest())), Ok(42));
    assert_eq!(
        Rom::load(&image(2, program.then(0))).unwrap_err(),
        BadRom::TooLarge(HIGH_ROM.size as usize + 4)
    );
}

#[test]
fn ram_follows_low_rom_however_long_the_image() {
    let mut program = Program::default();
    program.jump(RAM.start).0.resize(ROM.size as usize / 2, jal(0, 0));
    assert_eq!(outcome(power_on(2, &program)), Err("illegal instruction 0x00000000".into()));
}

#[test]
fn high_ram_is_saved_and_holds_code() {
    let mut program = Program::default();
    let code = HIGH_RAM.end() - 8;
    program.poke_word(code, i_type(0x13, 0, A0, 0, 42)).poke_word(code + 4, jal(0, 0)).then(WFI).jump(code);
    let mut machine = power_on(2, &program);
    machine.run_frame(&mut NoServices);
    assert_eq!(outcome(reloaded(&machine)), Ok(42));
}

#[test]
fn the_wheel_counts_notches_both_ways() {
    let count = |hardware, turns: &[i16]| {
        let mut machine = power_on(hardware, Program::default().load(MOUSE_WHEEL).rest());
        turns.iter().for_each(|&notches| machine.turn_wheel(notches));
        outcome(reloaded(&machine)).unwrap()
    };
    assert_eq!([count(2, &[3, 4]), count(2, &[3, -4]), count(2, &[i16::MAX; 3])], [7, 0xFFFF, 0x7FFD]);
    assert_eq!(count(1, &[3, 4]), 0);
}

#[test]
fn a_search_s_time_limit_reaches_the_host_and_outlasts_a_snapshot() {
    struct Limits(Vec<TimeLimit>);
    impl Services for Limits {
        fn poll_search(&mut self, _: u32, query: &Query) -> Result<Answer, String> {
            self.0.push(query.time);
            Ok(Answer::default())
        }
    }
    let mut program = Program::default();
    program.start_timed_search(1500).call(Syscall::StartSearch, &[RAM.start]);
    program.start_timed_search(NO_TIME_LIMIT).start_timed_search(USUAL_TIME).then(WFI);
    (1..=4).for_each(|handle| _ = program.call(Syscall::PollSearch, &[handle, RAM.start]));
    let (mut machine, mut host) = (power_on(2, program.rest()), Limits(Vec::new()));
    machine.run_frame(&mut host);
    assert_eq!((machine.call_log().count(), machine.calls().count()), (4, 1));
    reloaded(&machine).run_frame(&mut host);
    let limits =
        [TimeLimit::Within(Duration::from_millis(1500)), TimeLimit::Usual, TimeLimit::Open, TimeLimit::Usual];
    assert_eq!(host.0, limits.repeat(2));
}

#[test]
fn a_host_that_knows_no_time_limits_still_answers() {
    struct Earlier;
    impl Services for Earlier {
        fn search(&mut self, _: u32, _: &Question) -> Result<Answer, String> {
            Ok(Answer::default())
        }
    }
    let mut machine = power_on(2, Program::default().start_timed_search(NO_TIME_LIMIT).rest());
    machine.run_frame(&mut Earlier);
    assert_eq!(outcome(machine), Ok(1));
}
