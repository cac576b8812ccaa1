//! The processor's speed, on a program that Linux's emulators can run too.

#[allow(dead_code, reason = "the machine's tests use the rest")]
#[path = "../../../../crates/machine/tests/machine/assembler.rs"]
mod assembler;

use std::{io::Write, process::Command};

use anyhow::{Context, ensure};
use coverdisk_abi::map::{RAM, Region};
use coverdisk_machine::{Machine, NoServices, Rom, State};

use super::{Target, median, show};
use crate::project::peer_words;
use assembler::{A0, A7, ECALL, Program, branch, i_type, jal, r_type, store};

const SIEVE: Region = Region { start: RAM.start, size: 0x4000 };
const ROUNDS: u32 = 400;

/// Each round sieves for primes and, by a call, hashes each one into `a0`: loads, stores, multiplies, and
/// branches that are hard to foresee. It ends with Linux's `exit`, which stops the machine too.
fn program(rounds: u32) -> Program {
    let [return_address, base, end, round, number, place, flag, one] = [1, 8, 9, 18, 19, 20, 21, 22];
    let (add, add_immediate) = (|rd, a, b| r_type(0, 0, rd, a, b), |rd, a, n| i_type(0x13, 0, rd, a, n));
    let (unless_equal, if_below, unless_below) = (1, 6, 7);
    let mut program = Program::default();
    program.set(base, SIEVE.start).set(end, SIEVE.end()).set(round, rounds).set(one, 1).set(A0, 0);
    program.0.extend([
        add(place, base, 0), // each round: clear the sieve
        store(2, place, 0, 0),
        add_immediate(place, place, 4),
        branch(if_below, place, end, -8),
        add_immediate(number, 0, 2),
        add(place, base, number), // each number
        branch(unless_below, place, end, 44),
        i_type(0x03, 4, flag, place, 0),
        branch(unless_equal, flag, 0, 20),
        jal(return_address, 48),
        store(0, place, one, 0), // each multiple
        add(place, place, number),
        branch(if_below, place, end, -8),
        add_immediate(number, number, 1),
        r_type(0, 4, flag, A0, number),
        add(A0, A0, flag),
        jal(0, -44),
        add_immediate(round, round, -1),
        branch(unless_equal, round, 0, -72),
        add_immediate(A7, 0, 93),
        ECALL,
        r_type(1, 0, A0, A0, number), // the hash
        i_type(0x13, 5, flag, A0, 13),
        r_type(0, 4, A0, A0, flag),
        i_type(0x67, 0, 0, return_address, 0),
    ]);
    program
}

fn count_instructions(rounds: u32) -> anyhow::Result<f64> {
    let (mut machine, mut count) = (Machine::new(Rom::load(&program(rounds).elf(SIEVE))?, 0), 0.0);
    while *machine.state() == State::Running {
        machine.step(&mut NoServices);
        count += 1.0;
    }
    Ok(count)
}

pub fn millions_of_instructions() -> anyhow::Result<f64> {
    Ok((count_instructions(2)? - count_instructions(1)?) * f64::from(ROUNDS) / 1e6)
}

pub fn program_file() -> Vec<u8> {
    program(ROUNDS).elf(SIEVE)
}

/// Gives the program's hash.
pub fn run(file: &[u8]) -> anyhow::Result<u32> {
    let mut machine = Machine::new(Rom::load(file)?, 0);
    while *machine.state() == State::Running {
        machine.run_frame(&mut NoServices);
    }
    Ok(machine.registers()[A0 as usize])
}

pub fn measure(peer: Option<&str>) -> anyhow::Result<()> {
    let (millions, mut hash) = (millions_of_instructions()?, 0);
    let ours = median(5, || run(&program_file()).map(|result| hash = result))?;
    show("interpreter", millions / ours.as_secs_f64(), "million instructions/s", Target::AtLeast(150.0));

    let Some(peer) = peer else { return Ok(()) };
    let (name, arguments) = &peer_words(peer)?;
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(&program_file())?;
    #[cfg(unix)]
    file.as_file().set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    let theirs = median(5, || {
        let status =
            Command::new(name).args(arguments).arg(file.path()).status().context("can't run the peer")?;
        ensure!(
            status.code() == Some((hash & 0xFF) as i32),
            "the peer ended with {status}, but our hash is {hash:#x}"
        );
        Ok(())
    })?;
    show(&format!("  {name}"), millions / theirs.as_secs_f64(), "million instructions/s", Target::None);
    show("  ours/peer", theirs.div_duration_f64(ours), "x", Target::None);
    Ok(())
}
