//! `cargo xtask train hneftafl`: generations of self-play, each followed by a fresh fit.

use std::{fs, path::PathBuf};

use anyhow::Context;
use coverdisk_engines::tafl::training::Network;
use coverdisk_rules::RuleSet;
use fastrand::Rng;

use super::{
    chances, fit,
    selfplay::{self, Example},
};
use crate::project::save;

/// Each generation plays until it has this many more examples than the one before, up to [`MOST_EXAMPLES`].
const MORE_EXAMPLES: usize = 8000;
const MOST_EXAMPLES: usize = 120_000;
const ENDING_EXAMPLES: usize = 70_000;
const EPOCHS: usize = 8;
/// A small set of examples is passed over more often, until this many have been shown.
const FEWEST_SHOWN: usize = 600_000;

const CALIBRATION_NODES: u64 = 8000;

/// What to train. A run that is stopped goes on from its last whole generation.
#[derive(clap::Args)]
pub struct Args {
    /// The rule set; both if left out
    #[arg(long)]
    rules: Option<RuleSet>,
    /// How many rounds of playing and fitting
    #[arg(long, default_value_t = 13)]
    generations: usize,
    /// How many more start with few Swedes, under the magazine rules, where taking the chief is slow work
    #[arg(long, default_value_t = 3)]
    endings: usize,
    /// Positions searched for each move of self-play
    #[arg(long, default_value_t = 800)]
    nodes: u64,
    /// Games of longer searches, to whose results the chances are fitted at the end
    #[arg(long, default_value_t = 250)]
    calibrate: usize,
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
        let mut network = training.counting_soldiers();
        let endings = if rules == RuleSet::Magazine { args.endings } else { 0 };
        for generation in 1..=args.generations + endings {
            network = training.generation(generation, &network)?;
        }
        let rng = &mut Rng::with_seed(args.seed);
        let games = (0..args.calibrate).map(|_| chances::play(&network, rules, CALIBRATION_NODES, rng));
        let games: Vec<_> = games.collect();
        save(&args.out.join(format!("{rules}.bin")), &chances::calibrated(&network, &games).to_bytes())?;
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
    /// The weights that the first generation plays with.
    fn counting_soldiers(&self) -> Network {
        let rng = &mut Rng::with_seed(self.args.seed);
        let examples: Vec<_> = (0..MORE_EXAMPLES).map(|_| selfplay::by_counting(self.rules, rng)).collect();
        fit::to_network(&fit::fit(&examples, FEWEST_SHOWN / examples.len() / 2, rng), &examples)
    }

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
            let (start, count): (fn(_, &mut _) -> _, _) = match generation > self.args.generations {
                true => (selfplay::ending, ENDING_EXAMPLES),
                false => (selfplay::opening, (generation * MORE_EXAMPLES).min(MOST_EXAMPLES)),
            };
            while fresh.len() < count {
                fresh.extend(selfplay::play(
                    previous,
                    start(self.rules, &mut rng),
                    self.args.nodes,
                    &mut rng,
                ));
            }
            let lines: String = fresh.iter().map(Example::line).collect();
            save(&self.examples_file(generation), lines.as_bytes())?;
        }
        // The earliest generations played too badly to go on learning from.
        let mut examples = Vec::new();
        for earlier in 1 + generation.min(self.args.generations) / 3..=generation {
            examples.extend(self.read_examples(earlier)?);
        }
        let (training, held_out) = examples.split_at(examples.len() - examples.len() / 25);
        let model = fit::fit(training, EPOCHS.max(FEWEST_SHOWN / training.len()), &mut fitting_rng);
        let mean = examples.iter().map(|example| example.chance).sum::<f32>() / examples.len() as f32;
        eprintln!(
            "{} generation {generation}: {} examples, Swedes' mean chance {mean:.2}, error {:.4} ({:.4} on unseen games)",
            self.rules,
            examples.len(),
            fit::error(&model, &training[training.len() - held_out.len()..]),
            fit::error(&model, held_out),
        );
        let network = fit::to_network(&model, &examples);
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
