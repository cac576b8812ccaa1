//! `coverdisk monitor`: play with the debugger's window beside the game's.

use super::play;

#[derive(clap::Args)]
pub struct Args {
    /// Start paused, before the first instruction
    #[arg(long)]
    paused: bool,
    #[command(flatten)]
    play: play::Args,
}

#[cfg(feature = "window")]
pub fn run(args: Args) -> anyhow::Result<()> {
    use crate::{monitor::Monitor, window::Display};

    args.play.play(|shell| match Display::connect() {
        Ok(display) => display.play(shell, Some(Monitor::new(args.paused))),
        Err(reason) => play::no_display(&reason),
    })
}

#[cfg(not(feature = "window"))]
pub fn run(args: Args) -> anyhow::Result<()> {
    args.play.play(|_| play::no_display(play::NO_WINDOW))
}
