//! The commands that need no window, run as a person runs them.

mod backup;
mod contest;
mod earlier_releases;
mod engine;
mod examples;
mod games;
mod hexgui;
mod keeping;
mod opentafl;
mod public_data;
mod puzzles;
mod records;
mod review;
mod run;
mod serve;
mod solve;
mod usage;

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_coverdisk");

/// A game of FourInaRow that red is about to win with the last brick, in column 1.
const LAST_BRICK: &str = "21113141657234567765432765432234567765432";

/// How a run of the program ended.
#[derive(Debug)]
struct Ended {
    status: i32,
    out: String,
    err: String,
}

/// Runs the program with these arguments and this on its standard input.
fn run_with(arguments: &[&str], input: &str) -> Ended {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may well end without reading it all.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// The same, for arguments with no spaces in them.
fn run(arguments: &str, input: &str) -> Ended {
    run_with(&arguments.split(' ').collect::<Vec<_>>(), input)
}

impl Ended {
    /// The output of a run that succeeded.
    #[track_caller]
    fn output(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    fn assert_failed(&self, status: i32, message: &str) {
        assert!(self.status == status && self.err.contains(message), "expected {message:?}: {self:?}");
    }
}

fn first_words(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.split(' ').next()).collect()
}
