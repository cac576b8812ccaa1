//! Hneftafl's chores: fitting its evaluation, and studying the game with it.

mod balance;
mod depth;
mod fit;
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
    /// Try to prove that a side has a forced win from the start, ever deeper
    Prove(proof::Args),
    /// Show how deep the top level sees in a given time
    Depth(depth::Args),
}

pub fn run(study: Study) -> anyhow::Result<()> {
    match study {
        Study::Openings(args) => openings::run(args),
        Study::Balance(args) => balance::run(args),
        Study::Prove(args) => proof::run(args),
        Study::Depth(args) => depth::run(args),
    }
}
