//! The processor against QEMU's, on seeded random programs.

use std::{collections::BTreeSet, fs, os::unix::fs::PermissionsExt, process::Command};

use coverdisk_abi::map::{RAM, Region};
use coverdisk_machine::{Instruction, Machine, NoServices, Rom, State};
use fastrand::Rng;

use crate::assembler::*;

/// Loads and stores reach the first 4 KB from `BASE`; every result is then logged from `LOG`.
const DATA: Region = Region { start: RAM.start, size: 0x4000 };
const BASE: u32 = 31;
const LOG: u32 = 30;
const STEPS: usize = 2000;
const EDGES: [u32; 14] =
    [0, 1, 2, 31, 32, 33, 0x7F, 0x80, 0x8000, 0xFFFF, 0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFFE, 0xFFFF_FFFF];

fn random_step(program: &mut Program, random: &mut Rng) {
    let [rd, rs1, rs2] = [(); 3].map(|()| random.u32(..LOG));
    for register in [rs1, rs2] {
        match random.u8(..4) {
            0 | 1 => program.set(register, EDGES[random.usize(..EDGES.len())]),
            2 => program.set(register, random.u32(..)),
            _ => program,
        };
    }
    let immediate =
        if random.bool() { [-2048, -1, 0, 1, 2047][random.usize(..5)] } else { random.i32(-2048..2048) };
    let mut pick = |choices: &[u32]| choices[random.usize(..choices.len())];
    // What a jump skips, or doesn't.
    let marker = i_type(0x13, 4, rd, rd, 0x555);
    match pick(&[0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]) {
        0 => program.then(r_type(0, pick(&[0, 1, 2, 3, 4, 5, 6, 7]), rd, rs1, rs2)),
        1 => program.then(r_type(1, pick(&[0, 1, 2, 3, 4, 5, 6, 7]), rd, rs1, rs2)),
        2 => program.then(r_type(0x20, pick(&[0, 5]), rd, rs1, rs2)),
        3 => program.then(i_type(0x13, pick(&[0, 2, 3, 4, 6, 7]), rd, rs1, immediate)),
        4 => program.then(i_type(0x13, 1, rd, rs1, immediate & 31)),
        5 => program.then(i_type(0x13, 5, rd, rs1, immediate & 31 | pick(&[0, 0x400]) as i32)),
        6 => program.then((immediate as u32).wrapping_mul(0x10_1000) | rd << 7 | pick(&[0x37, 0x17])),
        7 => program.then(i_type(0x03, pick(&[0, 1, 2, 4, 5]), rd, BASE, immediate)),
        8 => program.then(store(pick(&[0, 1, 2]), BASE, rs2, immediate)),
        9 => program.then(branch(pick(&[0, 1, 4, 5, 6, 7]), rs1, rs2, 8)).then(marker),
        // Over a landing place, back to it if the branch is taken, and out.
        10 => program
            .then(jal(0, 8))
            .then(jal(0, 12))
            .then(branch(pick(&[0, 1, 4, 5, 6, 7]), rs1, rs2, -4))
            .then(marker),
        11 => program.then(jal(rd, 8)).then(marker),
        12 => {
            let through = rs1.max(1);
            program
                .then(through << 7 | 0x17)
                .then(i_type(0x67, 0, rd, through, pick(&[12, 13]) as i32))
                .then(marker)
        }
        _ => program.then(pick(&[0x0FF0_000F, 0x0000_100F])),
    };
    program.then(store(2, LOG, rd, 0)).then(i_type(0x13, 0, LOG, LOG, 4));
}

/// It ends with Linux's calls to print its data and exit. The first is no syscall here, so it stops there.
fn random_program(seed: u64) -> Program {
    let mut random = Rng::with_seed(seed);
    let mut program = Program::default();
    for register in 1..LOG {
        program.set(register, random.u32(..));
    }
    program.set(BASE, DATA.start + 2048).set(LOG, DATA.start + 0x1010);
    (0..STEPS).for_each(|_| random_step(&mut program, &mut random));
    for register in 0..LOG {
        program.then(store(2, LOG, register, 4 * register as i32));
    }
    program.set(A0, 1).set(A0 + 1, DATA.start).set(A0 + 2, DATA.size).set(A7, 64).then(ECALL);
    program.set(A0, 0).set(A7, 93).then(ECALL);
    program
}

#[test]
fn a_random_program_has_every_instruction() {
    let names = |&word: &u32| Instruction::decode(word).to_string().split(' ').next().unwrap().to_owned();
    let used: BTreeSet<String> = random_program(0).0.iter().map(names).collect();
    let rv32im = "add addi and andi auipc beq bge bgeu blt bltu bne div divu ecall fence jal jalr lb lbu lh lhu lui lw mul \
        mulh mulhsu mulhu or ori rem remu sb sh sll slli slt slti sltiu sltu sra srai srl srli sub sw xor xori";
    assert_eq!(used, rv32im.split_whitespace().map(String::from).collect());
}

#[test]
fn single_steps_end_where_a_whole_frame_does() {
    let whole = random_program(1).run(1);
    let mut stepped = random_program(1).run(0);
    while !stepped.step(&mut NoServices) {}
    assert_eq!((stepped.registers(), stepped.state()), (whole.registers(), whole.state()));
    assert_eq!(stepped.peek(DATA.start, DATA.size), whole.peek(DATA.start, DATA.size));
}

#[test]
#[ignore = "needs qemu-riscv32"]
fn random_programs_agree_with_qemu() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..200 {
        let (elf, path) = (random_program(seed).elf(DATA), folder.path().join(seed.to_string()));
        fs::write(&path, &elf).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        let theirs = Command::new("qemu-riscv32").arg(&path).output().expect("qemu-riscv32 runs");
        assert!(theirs.status.success(), "seed {seed}: {theirs:?}");

        let mut machine = Machine::new(Rom::load(&elf).unwrap(), 0);
        machine.run_frame(&mut NoServices);
        assert!(
            matches!(machine.state(), State::Faulted(fault) if fault.reason == "no syscall 64"),
            "{:?}",
            machine.state()
        );
        let ours = machine.peek(DATA.start, DATA.size).unwrap();
        assert_eq!(ours.len(), theirs.stdout.len());
        let difference = ours.iter().zip(&theirs.stdout).position(|(ours, theirs)| ours != theirs);
        assert_eq!(difference, None, "seed {seed}: the first byte that differs");
    }
}
