//! The machine's and the window's figures, each beside its target.

mod beside;
mod displays;
pub mod interpreter;
#[cfg(target_os = "linux")]
mod window;

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Context;
use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_console::{
    Console, Disk, Options,
    script::{Camera, Runner},
};
use coverdisk_display::Size;
use coverdisk_machine::{Picture, Rom};

use crate::project;

const FULL_HD: Size = Size { width: 1920, height: 1080 };
/// A whole game on each cartridge, from `tests/scripts`.
const SCRIPTS: [&str; 4] = ["turnup-win", "hex-two-people", "hneftafl-escape", "fourinarow-win"];

#[derive(clap::Args)]
#[group(id = "machine")]
pub struct Args {
    /// Another RV32IM emulator's command line, such as qemu-riscv32. A Linux ELF file is added to it
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// The program whose window is measured [default: this checkout's, built for release]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Leave out the figures that need Xvfb, openbox and xdotool
    #[arg(long)]
    no_window: bool,
    /// Compare the displays and the window with another checkout's, which has been built for release
    #[arg(long, value_name = "FOLDER")]
    beside: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    Under(f64),
    None,
}

pub fn show(name: &str, value: f64, unit: &str, target: Target) {
    let verdict = |is_met| if is_met { "met" } else { "NOT MET" };
    let target = match target {
        Target::AtLeast(least) => format!("at least {least}: {}", verdict(value >= least)),
        Target::Under(most) => format!("under {most}: {}", verdict(value < most)),
        Target::None => String::new(),
    };
    println!("{}", format!("{name:40}{value:>9.2} {unit:26}{target}").trim_end());
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let root = project::root()?;
    let other = args.beside.as_deref().map(beside::Checkout::at).transpose()?;
    interpreter::measure(args.peer.as_deref())?;
    let pictures =
        SCRIPTS.iter().map(|name| script_speed(&root, name)).collect::<anyhow::Result<Vec<_>>>()?;
    let times = displays::measure(&pictures);
    other.iter().try_for_each(|other| other.compare_displays(&times))?;
    #[cfg(target_os = "linux")]
    if !args.no_window {
        window::measure(&project::program(&root, args.program)?, other.map(|other| other.program))?;
    }
    Ok(())
}

/// The middle one of several tries' times.
fn median(tries: usize, mut work: impl FnMut() -> anyhow::Result<()>) -> anyhow::Result<Duration> {
    let mut timed = |_| {
        let started = Instant::now();
        work().map(|()| started.elapsed())
    };
    let mut times = (0..tries).map(&mut timed).collect::<anyhow::Result<Vec<_>>>()?;
    times.sort();
    Ok(times[tries / 2])
}

/// Shows how much faster than real time a script runs, and gives its game and its last picture.
fn script_speed(root: &Path, name: &'static str) -> anyhow::Result<(&'static str, Picture)> {
    let game = name.split('-').next().unwrap_or(name);
    let script = fs::read_to_string(root.join(format!("tests/scripts/{name}.txt"))).context(name)?;
    let cartridge =
        Disk::default().guest(game, Rom::load(&fs::read(root.join(format!("roms/{game}.rom")))?)?);
    let mut end = None;
    let time = median(5, || {
        let console = Console::new(Disk::default(), cartridge.clone(), Options::default());
        let mut runner = Runner::new(console, Camera::default());
        script.lines().try_for_each(|line| runner.run_line(line, &mut io::sink())).context(name)?;
        end = Some(runner.console);
        Ok(())
    })?;
    let console = end.context("it was run")?;
    let seconds = f64::from(console.machine().frame()) / f64::from(FRAMES_PER_SECOND);
    show(&format!("script {name}"), seconds / time.as_secs_f64(), "times real time", Target::AtLeast(100.0));
    Ok((game, console.machine().picture()))
}
