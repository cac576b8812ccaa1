//! The project's own chores, run as `cargo xtask`.

#![forbid(unsafe_code)]

mod bench;
mod dist;
mod four;
mod hex;
mod lessons;
mod libretro;
mod othello;
mod project;
mod puzzles;
mod ratings;
mod roms;
mod soak;
mod tafl;
mod toolchain;
mod web;

use clap::Parser;

/// Builds cartridges, weights, books and packages, and runs the benchmarks.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Build the cartridges into their ROM images
    Roms(roms::Args),
    /// Run a cargo command on code for the machine
    RomCargo(roms::CargoArgs),
    /// Build the static site for browsers, in target/web
    Web(web::Args),
    /// Build the core for RetroArch, in target/libretro
    Libretro(libretro::Args),
    /// Pack the program for Linux, Windows or macOS, in target/dist
    Dist(dist::Args),
    /// Have each cartridge play itself, to show up faults and leaks
    Soak(soak::Args),
    /// Measure speed and memory
    Bench(bench::Args),
    /// Rate the levels and Even match's ladder by matches
    Ratings(ratings::Args),
    /// Check that simulated newcomers score evenly against Even match
    EvenMatch(ratings::check::Args),
    /// Compute FourInaRow's opening book
    Book(four::book::Args),
    /// Compute Turn Up's opening book
    OthelloBook(othello::book::Args),
    /// Mine the coach's puzzles from self-play, and prove them
    #[command(subcommand)]
    Puzzles(puzzles::Step),
    /// Have the engines check the coach's lessons
    Lessons(lessons::Args),
    /// Study Hneftafl's openings and balance
    #[command(subcommand)]
    Hneftafl(tafl::Study),
    /// Fit an engine's weights to self-play
    #[command(subcommand)]
    Train(Train),
}

#[derive(clap::Subcommand)]
enum Train {
    /// Turn Up's pattern evaluation
    #[command(visible_alias = "turnup")]
    Othello(othello::Args),
    /// The network of Turn Up's top level
    OthelloNetwork(othello::NetworkArgs),
    /// Hex's priors and playouts
    Hex(hex::Args),
    /// The network of Hex's top level
    HexNetwork(hex::network::Args),
    /// Hneftafl's evaluation, for each rule set
    Hneftafl(tafl::train::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Roms(args) => roms::build(args),
        Task::RomCargo(args) => roms::cargo(args),
        Task::Web(args) => web::run(args),
        Task::Libretro(args) => libretro::build(args),
        Task::Dist(args) => dist::pack(args),
        Task::Soak(args) => soak::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Ratings(args) => ratings::run(args),
        Task::EvenMatch(args) => ratings::check::run(args),
        Task::Book(args) => four::book::run(args),
        Task::OthelloBook(args) => othello::book::run(args),
        Task::Puzzles(step) => puzzles::run(step),
        Task::Lessons(args) => lessons::run(args),
        Task::Hneftafl(study) => tafl::run(study),
        Task::Train(Train::Othello(args)) => othello::run(args),
        Task::Train(Train::OthelloNetwork(args)) => othello::train_network(args),
        Task::Train(Train::HexNetwork(args)) => hex::network::train(args),
        Task::Train(Train::Hex(args)) => hex::train(&args),
        Task::Train(Train::Hneftafl(args)) => tafl::train::run(args),
    }
}
