//! `cargo xtask bench kernels`: the same work with each set of instructions that this processor has.

use coverdisk_engines::{hex::learn::resnet, othello::training};
use coverdisk_rules::{Setup, othello::Othello};
use cpu_time::ThreadTime;
use fastrand::Rng;

use super::cancel::random_game;

pub fn run() -> anyhow::Result<()> {
    let rng = &mut Rng::with_seed(1);
    for (name, moves, depth) in [("Othello, 12 moves ahead", 24, 12), ("Othello, solving 18 squares", 42, 18)]
    {
        let position = |_| Ok(*random_game::<Othello>(Setup::default(), moves, rng)?.position());
        let positions = (0..20).map(position).collect::<anyhow::Result<Vec<_>>>()?;
        compare(name, training::searches_by_kernel(&positions, depth));
    }
    compare("Hex, 1,000 evaluations of 11x11", resnet::evaluations_by_kernel(11, 1000));
    Ok(())
}

/// The first way is the portable one.
fn compare(name: &str, ways: Vec<(&str, impl Fn())>) {
    println!("{name}");
    // The first run also unpacks the weights.
    ways.iter().rev().take(1).for_each(|(_, work)| work());
    let mut portable = None;
    for (kernel, work) in ways {
        let started = ThreadTime::now();
        work();
        let time = started.elapsed();
        println!("  {kernel:10}{time:>10.1?}{:>8.2} x", portable.get_or_insert(time).div_duration_f64(time));
    }
}
