//! `cargo xtask bench probcut`: how well Othello's shallow searches forecast deep ones, beside what ProbCut assumes.

use coverdisk_engines::othello::training::{SelfPlayer, built_in_network, forecast};
use coverdisk_rules::{Position, othello::Othello};

use super::selfplay::{self, Effort};

/// Empty squares, and the depths that are forecast there.
const CASES: [(u32, &[u32]); 7] = [
    (50, &[3, 6, 10]),
    (41, &[3, 6, 10]),
    (32, &[3, 6, 10]),
    (23, &[3, 6, 10]),
    (18, &[3, 6, 18]),
    (15, &[15]),
    (12, &[12]),
];

#[derive(clap::Args)]
pub struct Args {
    /// The games of self-play that the positions come from
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

pub fn run(Args { games }: Args) -> anyhow::Result<()> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let mut position = Othello::default();
        for turn in selfplay::play(built_in_network(), Effort { depth: 3, solves: 0 }, seed) {
            positions.push(position);
            position.play(turn.played).expect("the engine plays legal moves");
        }
    }
    let value = |position, depth| SelfPlayer::with(built_in_network(), 1 << 18).search(position, depth).1;
    println!("empties  shallow  deep  error in discs  assumed");
    for (empties, depths) in CASES {
        for &deep in depths {
            let (shallow, assumed) = forecast(empties, deep);
            let here = positions.iter().filter(|position| position.empty().len() == empties as usize);
            let squares: Vec<f32> = here.map(|at| (value(at, deep) - value(at, shallow)).powi(2)).collect();
            let error = (squares.iter().sum::<f32>() / squares.len() as f32).sqrt();
            println!("{empties:7}{shallow:9}{deep:6}{error:16.2}{assumed:9.2}");
        }
    }
    Ok(())
}
