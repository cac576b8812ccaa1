//! The devices, through their registers.

use coverdisk_abi::{
    CYCLES_PER_FRAME, Point,
    map::{POINTER, RAM, ROM, VIDEO},
    register::*,
    syscall::Syscall,
    video::{Mode, spectrum},
};
use coverdisk_machine::{Destination, Instruction, NoServices, State, Switches};

use crate::assembler::*;

const RED: [u8; 3] = [0xC0, 0, 0];
const BLUE: [u8; 3] = [0, 0, 0xC0];

#[test]
fn a_border_change_shows_from_the_beams_line_down() {
    let mut program = Program::default();
    program.poke(BORDER, 2).poke_word(ALARM, CYCLES_PER_FRAME / 2).then(WFI).poke(BORDER, 1).rest();
    let picture = program.run(1).picture();
    assert_eq!([0, 119, 120, 239].map(|y| picture.colour(0, y)), [RED, RED, BLUE, BLUE]);
    assert_eq!(program.run(2).picture().colour(0, 0), BLUE);
}

#[test]
fn a_cell_has_two_colours_which_flash_swaps_every_16_frames() {
    let mut program = Program::default();
    program.poke(VIDEO.start + 2048 + 256 + 32 + 3, 0x80);
    program.poke(VIDEO.start + 6144 + 9 * 32 + 3, spectrum::FLASH | 1 << 3 | 2).rest();
    let ink_and_paper =
        |machine: &coverdisk_machine::Machine| [0, 1].map(|x| machine.picture().colour(32 + 24 + x, 24 + 73));
    assert_eq!(
        [15, 16, 31, 32].map(|frames| ink_and_paper(&program.run(frames))),
        [[RED, BLUE], [BLUE, RED], [BLUE, RED], [RED, BLUE]]
    );

    let mut steadied = program.run(16);
    steadied.set_switches(Switches { steady: true, ghosting: false });
    assert_eq!(ink_and_paper(&steadied), [RED, BLUE]);
}

#[test]
fn a_held_picture_hides_drawing_but_the_pointer_still_moves() {
    let mut program = Program::default();
    program.poke(MODE, Mode::Amiga as u8).poke(PALETTE + 3, 0xAF).poke(PALETTE + 3 * 16 + 2, 0x50);
    program.poke(POINTER.start + 1, 1).poke(POINTER_TIP_X, 1).poke(POINTER_SHOWN, 1);
    program.poke(HOLD, 1).poke(VIDEO.start + 320, 0x01).then(WFI).poke(HOLD, 0).rest();
    let mut machine = program.run(1);
    machine.move_mouse(Point::new(639, 255));
    assert_eq!([machine.picture().colour(1, 1), machine.picture().colour(639, 255)], [[0; 3], [0, 0, 0x55]]);
    machine.run_frame(&mut NoServices);
    assert_eq!(machine.picture().colour(1, 1), [0xAA, 0, 0]);
}

#[test]
fn waiting_lasts_one_frame() {
    let mut program = Program::default();
    program.poke(WAITING, 1).rest();
    assert_eq!([1, 2].map(|frames| program.run(frames).is_waiting()), [true, false]);
}

#[test]
fn the_store_is_offered_only_while_the_processor_sleeps() {
    assert!(Program::default().repeat().run(1).settled_store().is_none());
    assert!(Program::default().rest().run(1).settled_store().is_some());
}

#[test]
fn instructions_take_the_cycles_that_the_manual_gives() {
    let load = i_type(0x03, 2, T1, T0, 0);
    for (word, cycles) in [
        (r_type(0, 0, 1, 1, 1), 1),
        (load, 2),
        (jal(0, 8), 2),
        (branch(1, 0, 0, 8), 1),
        (r_type(1, 0, 1, 1, 1), 3),
        (r_type(1, 4, 1, 1, 1), 16),
    ] {
        let mut machine = Program::default().set(T0, RAM.start).then(word).run(0);
        (0..3).for_each(|_| _ = machine.step(&mut NoServices));
        assert_eq!(machine.cycle() - 2, cycles, "{}", Instruction::decode(word));
    }
}

#[test]
fn code_in_ram_runs() {
    let mut program = Program::default();
    program
        .poke_word(RAM.start, i_type(0x13, 0, A0, 0, 42))
        .poke_word(RAM.start + 4, jal(0, 0))
        .then(i_type(0x67, 0, 0, T0, -4));
    assert_eq!(program.run(1).registers()[A0 as usize], 42);
}

#[test]
fn each_mistake_is_a_fault_that_names_it() {
    let program = Program::default;
    for (program, reason) in [
        (program().then(0xFFFF_FFFF), "illegal instruction 0xffffffff"),
        (program().then(0x0010_0073), "breakpoint"),
        (program().then(i_type(0x03, 2, T0, 0, 0)), "bad read from 0x00000"),
        (program().poke(ROM.start, 1), "bad write to 0x10000"),
        (program().then(jal(0, 6)), "bad jump to 0x10006"),
        (program().then(jal(0, -4)), "bad jump to 0x0fffc"),
        (program().poke(MODE, 3), "no video mode 3"),
        (program().set(A7, 999).then(ECALL), "no syscall 999"),
        (program().call(Syscall::ShowMoves, &[0xFFFF_FFFE, 4]), "bad read from 0xfffffffe in a syscall"),
        (program().call(Syscall::ShowLabels, &[RAM.start, 1025]), "1025 labels are more than 1024"),
        (program().call(Syscall::PollSearch, &[7, RAM.start]), "no search has handle 7"),
        (program().call(Syscall::StartCartridge, &[0, 0]), "no cartridge 0"),
    ] {
        assert_eq!(program.fault(), reason);
    }
}

#[test]
fn a_panic_shows_its_message_without_control_characters() {
    let mut program = Program::default();
    program.poke_word(RAM.start, u32::from_le_bytes(*b"Oh\x1b!")).call(Syscall::Panic, &[RAM.start, 4]);
    let machine = program.run(2);
    assert_eq!(machine.labels().text()[..3], ["Cartridge fault", "Untitled", "Oh !"]);
    assert_eq!(machine.picture().colour(0, 0), RED);
}

#[test]
fn quitting_leaves_for_the_menu() {
    assert_eq!(
        *Program::default().call(Syscall::Quit, &[]).run(1).state(),
        State::Leaving(Destination::Menu)
    );
}
