//! Hneftafl's chores: fitting its evaluation, and studying the game with it.

mod balance;
mod chances;
mod depth;
mod fit;
mod learner;
mod openings;
mod proof;
mod selfplay;
pub mod train;

/// What to find out.
#[derive(clap::Subcommand)]
pub enum Study {
    /// Print openings that leave the sides about even, for `coverdisk match --openings`
    Openings(openings::Args),
    /// Play the engine against itself from the start, and count how the games end
    Balance(balance::Args),
    /// Play the engine against itself from random openings, and compare its chances with the results
    Chances(chances::Args),
    /// Try to prove that a side has a forced win from the start, ever deeper
    Prove(proof::Args),
    /// Show how deep the top level sees in a given time
    Depth(depth::Args),
}

pub fn run(study: Study) -> anyhow::Result<()> {
    match study {
        Study::Openings(args) => openings::run(args),
        Study::Balance(args) => balance::run(args),
        Study::Chances(args) => chances::run(args),
        Study::Prove(args) => proof::run(args),
        Study::Depth(args) => depth::run(args),
    }
}
