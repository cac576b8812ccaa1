//! `cargo xtask train hneftafl`: generations of self-play, each followed by a fresh fit.

use std::{fs, path::PathBuf};

use anyhow::Context;
use coverdisk_engines::tafl::training::{HIDDEN, INPUTS, LOGIT, Network};
use coverdisk_rules::{RuleSet, tafl::Square};
use fastrand::Rng;

use super::{
    fit::{Model, soldier_value},
    selfplay::{self, Example},
};
use crate::project::save;

/// Each generation plays until it has this many more examples than the one before, up to [`MOST_EXAMPLES`].
const MORE_EXAMPLES: usize = 6000;
const MOST_EXAMPLES: usize = 36_000;
const EPOCHS: usize = 6;

/// What to train. A run that is stopped goes on from its last whole generation.
#[derive(clap::Args)]
pub struct Args {
    /// The rule set; both if left out
    #[arg(long)]
    rules: Option<RuleSet>,
    /// How many rounds of playing and fitting
    #[arg(long, default_value_t = 10)]
    generations: usize,
    /// Positions searched for each move of self-play
    #[arg(long, default_value_t = 1200)]
    nodes: u64,
    /// Decides every choice made at random
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Where examples are kept between runs
    #[arg(long, default_value = "target/train/hneftafl")]
    work: PathBuf,
    /// Where the weights go
    #[arg(long, default_value = "crates/engines/src/tafl/weights")]
    out: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let chosen = |rules: &RuleSet| args.rules.is_none_or(|only| only == *rules);
    for rules in [RuleSet::Magazine, RuleSet::Ashton].into_iter().filter(chosen) {
        let folder = args.work.join(format!("{rules}-seed{}-nodes{}", args.seed, args.nodes));
        let training = Training { args: &args, rules, folder };
        let mut network = counting_soldiers();
        for generation in 1..=args.generations {
            network = training.generation(generation, &network)?;
        }
        save(&args.out.join(format!("{rules}.bin")), &network.to_bytes())?;
    }
    Ok(())
}

/// The training of one rule set.
struct Training<'a> {
    args: &'a Args,
    rules: RuleSet,
    folder: PathBuf,
}

impl Training<'_> {
    /// The weights after `generation`, whose games `previous` plays. Work that is on file is not done again.
    fn generation(&self, generation: usize, previous: &Network) -> anyhow::Result<Network> {
        let weights = self.folder.join(format!("{generation}.bin"));
        if let Some(network) = fs::read(&weights).ok().and_then(|bytes| Network::from_bytes(&bytes)) {
            return Ok(network);
        }
        let mut rng = Rng::with_seed(self.args.seed.wrapping_mul(1 << 20).wrapping_add(generation as u64));
        let mut fitting_rng = rng.fork();
        if !self.examples_file(generation).exists() {
            let mut fresh = Vec::new();
            while fresh.len() < (generation * MORE_EXAMPLES).min(MOST_EXAMPLES) {
                fresh.extend(selfplay::play(previous, self.rules, self.args.nodes, &mut rng));
            }
            let lines: String = fresh.iter().map(Example::line).collect();
            save(&self.examples_file(generation), lines.as_bytes())?;
        }
        // The earliest generations played too badly to go on learning from.
        let mut examples = Vec::new();
        for earlier in 1 + generation / 3..=generation {
            examples.extend(self.read_examples(earlier)?);
        }
        let (training, held_out) = examples.split_at(examples.len() - examples.len() / 25);
        let model = Model::fit(training, EPOCHS, &mut fitting_rng);
        let mean = examples.iter().map(|example| example.chance).sum::<f32>() / examples.len() as f32;
        eprintln!(
            "{} generation {generation}: {} examples, Swedes' mean chance {mean:.2}, error {:.4} ({:.4} on unseen games)",
            self.rules,
            examples.len(),
            model.error(&training[training.len() - held_out.len()..]),
            model.error(held_out),
        );
        let network = model.to_network(soldier_value(&examples));
        save(&weights, &network.to_bytes())?;
        Ok(network)
    }

    fn examples_file(&self, generation: usize) -> PathBuf {
        self.folder.join(format!("{generation}.txt"))
    }

    fn read_examples(&self, generation: usize) -> anyhow::Result<Vec<Example>> {
        let path = self.examples_file(generation);
        let text = fs::read_to_string(&path).with_context(|| format!("reading {}", path.display()))?;
        let parse = |(line, number): (&str, usize)| {
            Example::parse(line, self.rules).with_context(|| format!("{}, line {number}", path.display()))
        };
        text.lines().zip(1..).map(parse).collect()
    }
}

/// All that the first generation knows: a follower is worth two Muskovits.
fn counting_soldiers() -> Network {
    let mut rows = Box::new([[0; HIDDEN]; INPUTS]);
    for square in 0..Square::COUNT {
        rows[square][0] = LOGIT as i16 / 2;
        rows[Square::COUNT + square][0] = -LOGIT as i16 / 4;
    }
    Network { soldier: LOGIT as i16 / 3, output: [[0; HIDDEN]; 2], rows }
}
