//! The processor, the devices and the syscalls, with the real engines behind them. The input is a program.
#![no_main]

use coverdisk_abi::map::{RAM, REGISTERS, ROM};
use coverdisk_console::{Cartridge, Console, Disk, Options};
use coverdisk_machine::{Instruction, Rom, State};

const MOST_INSTRUCTIONS: u32 = 3000;

libfuzzer_sys::fuzz_target!(|code: &[u8]| {
    // Addresses to start from in a0, a1 and a2, since the fuzzer would take long to find them.
    let addresses = [ROM.start, RAM.start, REGISTERS.start].into_iter().zip(10..);
    let prelude = addresses.flat_map(|(address, register)| (address | register << 7 | 0x37).to_le_bytes());
    let Ok(rom) = Rom::bare(&prelude.chain(code.iter().copied()).collect::<Vec<_>>()) else { return };
    if let Some(&word) = code.first_chunk() {
        assert!(!Instruction::decode(u32::from_le_bytes(word)).to_string().is_empty());
    }
    let cartridge = Cartridge { name: "fuzz".into(), rom };
    let mut console =
        Console::new(Disk { menu: None, games: vec![cartridge.clone()] }, cartridge, Options::default());
    let mut frames = 0;
    for _ in 0..MOST_INSTRUCTIONS {
        frames += u32::from(console.step());
        if frames == 3 || *console.machine().state() != State::Running {
            break;
        }
    }
    let machine = console.machine();
    assert_eq!(machine.registers()[0], 0);
    assert!(machine.labels().text().iter().all(|line| !line.contains(char::is_control)));
    if frames == 3 {
        assert_eq!(machine.picture().mode, machine.mode());
    }
});
