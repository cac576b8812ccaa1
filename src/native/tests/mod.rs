//! The shell as the program sets it up, played with no window and no waiting for the clock.

mod drawing;
mod runtime;
mod shell;

use std::{thread, time::Duration};

use clap::Parser;
use coverdisk_abi::syscall::Syscall;
use coverdisk_display::Size;
use coverdisk_shell::{Runtime, Shell};
use tempfile::TempDir;

use crate::commands::play;

/// While an engine thinks, this is two minutes or more by the clock.
const MOST_FRAMES: u32 = 120_000;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    play: play::Args,
}

/// Switches on in silence, as the program would with these arguments. `@` stands for the data folder.
fn switch_on(arguments: &str, folder: &TempDir) -> Runtime {
    let arguments = format!("coverdisk --mute --no-wait --seed 1 --data-dir @ {arguments}");
    let arguments =
        arguments.split_whitespace().map(|word| word.replace('@', folder.path().to_str().unwrap()));
    Flags::parse_from(arguments).play.switch_on().unwrap()
}

/// Plays on a full HD screen, from when the cartridge first waits.
pub fn with_shell(arguments: &str, play: impl FnOnce(&mut Shell)) {
    let folder = TempDir::new().unwrap();
    let mut runtime = switch_on(arguments, &folder);
    runtime.settle();
    play(&mut Shell::new(runtime, Size { width: 1920, height: 1080 }));
}

pub trait Hurry {
    /// Runs frames without waiting for the clock.
    fn hurry(&mut self, frames: u32);
    /// Runs until the cartridge waits for the person.
    fn settle(&mut self);
    fn moves(&self) -> String;
}

impl Hurry for Runtime {
    fn hurry(&mut self, frames: u32) {
        (0..frames).for_each(|_| _ = self.advance(self.next_frame()));
    }

    fn settle(&mut self) {
        for _ in 0..MOST_FRAMES {
            self.hurry(1);
            if self.console.is_idle() {
                return;
            }
            // An engine's thread needs real time.
            let machine = self.console.machine();
            if machine
                .calls()
                .any(|call| call.syscall == Syscall::PollSearch && call.frame + 1 == machine.frame())
            {
                thread::sleep(Duration::from_millis(1));
            }
        }
        panic!("it never waits: {:?}", self.console.machine().labels().text());
    }

    fn moves(&self) -> String {
        self.console.machine().moves().into()
    }
}
