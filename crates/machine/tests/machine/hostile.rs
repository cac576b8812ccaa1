//! Cartridges that do their worst. Each frame must still end, in bounded work.

use coverdisk_abi::{
    map::{RAM, REGISTERS},
    register::BLIT,
    syscall::Syscall,
};
use coverdisk_machine::{Answer, Machine, Question, Rom, Services, State};
use fastrand::Rng;

use crate::assembler::*;

#[derive(Default)]
struct Counting {
    searches: u32,
    records: u32,
}

impl Services for Counting {
    fn file_record(&mut self, _line: &str) {
        self.records += 1;
    }

    fn search(&mut self, _handle: u32, _question: &Question) -> Result<Answer, String> {
        self.searches += 1;
        Ok(Answer::default())
    }
}

fn one_frame(program: &Program) -> (Machine, Counting) {
    let (mut machine, mut host) =
        (Machine::new(Rom::bare(&program.bytes()).unwrap(), 0), Counting::default());
    machine.run_frame(&mut host);
    (machine, host)
}

#[test]
fn an_endless_loop_only_uses_up_its_frames() {
    let machine = Program::default().repeat().run(3);
    assert_eq!((machine.frame(), machine.state()), (3, &State::Running));
}

#[test]
fn floods_of_syscalls_are_held_to_a_few_a_frame() {
    assert_eq!(one_frame(Program::default().call(Syscall::StartSearch, &[RAM.start]).repeat()).1.searches, 4);
    assert_eq!(
        one_frame(Program::default().call(Syscall::FileRecord, &[RAM.start, 9]).repeat()).1.records,
        20
    );
}

#[test]
fn wild_arguments_never_upset_the_host() {
    let mut random = Rng::with_seed(1);
    let mut wild = move || match random.u8(..6) {
        0 => random.u32(..8),
        1 => random.u32(..2000),
        2 => RAM.start + random.u32(..64),
        3 => [i32::MAX, i32::MIN, -1, i16::MAX.into(), i16::MIN.into()][random.usize(..5)] as u32,
        4 => RAM.end() + random.u32(..0x40000),
        _ => random.u32(..),
    };
    let mut survivors = 0;
    for round in 0..3000 {
        let mut program = Program::default();
        for field in 0..14 {
            program.poke_word(RAM.start + 4 * field, wild());
        }
        match round % 3 {
            0 => program
                .call(Syscall::ALL[wild() as usize % Syscall::ALL.len()], &[wild(), wild(), wild(), wild()]),
            1 => program.poke_word(BLIT, RAM.start),
            _ => program.poke_word(REGISTERS.start + wild() % 256, wild()),
        };
        let (machine, _) = one_frame(program.rest());
        assert_eq!(machine.frame(), 1);
        survivors += u32::from(*machine.state() == State::Running);
    }
    assert!((500..2900).contains(&survivors), "{survivors} ran on: the arguments should be a mixture");
}
