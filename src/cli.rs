//! The command line: which command runs, and the exit status that it ends with.

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    commands::{self, Failure},
    stderr::complain,
};

/// A small home computer with four board games from old magazines.
#[derive(Parser)]
#[command(name = "coverdisk", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play by script, with no window or sound device
    Run(commands::run::Args),
    /// Play with the debugger's window beside the game
    Monitor(commands::monitor::Args),
    /// Count the move sequences of a given length from the start
    Perft(commands::perft::Args),
    /// List your filed games, newest first
    Games(commands::games::Args),
    /// Check game records, and print the result of each game
    Replay(commands::replay::Args),
    /// Write game records in another format
    Convert(commands::convert::Args),
    /// Mark each move of a game with what it lost and what was better
    Review(commands::review::Args),
    /// Print puzzles from the built-in collection, as JSON
    Puzzles(commands::puzzles::Args),
    /// Find the exact value of a position on each line of a file
    Solve(commands::solve::Args),
    /// Play by GTP on standard input and output
    Engine(commands::engine::Args),
    /// Play two levels or GTP programs against each other
    Match(commands::contest::Args),
    /// Serve the web page, and carry games between friends
    Serve(commands::serve::Args),
    /// Write the settings, scores, games and snapshots as one file
    Export(commands::backup::Args),
    /// Take in a file from `export` or from the browser, keeping what is here too
    Import(commands::backup::Args),
    /// Make a small working cartridge project to start from
    New(commands::new::Args),
    /// Turn a linked program into a ROM file, with its length and checksum
    Seal(commands::seal::Args),
    /// Print completions for a shell
    Completions(commands::describe::CompletionArgs),
    /// Print the manual page
    Manual,
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Run(args) => commands::run::run(args),
            Command::Monitor(args) => commands::monitor::run(args),
            Command::Perft(args) => commands::perft::run(args),
            Command::Games(args) => commands::games::run(args),
            Command::Replay(args) => commands::replay::run(args),
            Command::Convert(args) => commands::convert::run(args),
            Command::Review(args) => commands::review::run(args),
            Command::Puzzles(args) => commands::puzzles::run(args),
            Command::Solve(args) => commands::solve::run(args),
            Command::Engine(args) => commands::engine::run(args),
            Command::Match(args) => commands::contest::run(args),
            Command::Serve(args) => commands::serve::run(args),
            Command::Export(args) => commands::backup::export(args),
            Command::Import(args) => commands::backup::import(args),
            Command::New(args) => commands::new::run(args),
            Command::Seal(args) => commands::seal::run(args),
            Command::Completions(args) => commands::describe::completions(args, Cli::command()),
            Command::Manual => commands::describe::manual(Cli::command()),
        }
    }
}

/// Runs the command that the program's arguments name. The status is 0 when it is done, 1 after bad input
/// and 2 after wrong usage.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    crate::windows::borrow_console();
    let Cli { command, play } = Cli::parse();
    match command.map_or_else(|| commands::play::run(play), Command::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

fn report(error: &anyhow::Error) -> ExitCode {
    // Whoever closed the pipe, as `head` does, has all that they wanted.
    if error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let failure = error.downcast_ref::<Failure>();
    if !matches!(failure, Some(Failure::Reported)) {
        complain(error);
        #[cfg(windows)]
        crate::windows::show_if_unseen(&format!("{error:#}"));
    }
    ExitCode::from(if matches!(failure, Some(Failure::Usage(_))) { 2 } else { 1 })
}
