//! Rounds of self-play, each followed by fitting the network to the latest games.

use std::{collections::VecDeque, num::NonZero, path::PathBuf};

use anyhow::Context;
use candle_core::Device;
use coverdisk_engines::hex::learn::resnet::{self, Record, ResNet};
use cpu_time::ProcessTime;
use fastrand::Rng;

use crate::{
    batch::Batch,
    folder::{Folder, load_resnet, save},
    learner::Learner,
    model::{self, Model},
    parallel,
    window::Window,
};

/// The batches whose gradients make one step. Each may be of another size.
const BATCHES: usize = 4;

/// Learns the weights from self-play. Run it again to carry on where it stopped, with any options.
#[derive(Clone, clap::Args)]
pub struct Training {
    /// Where each round's games and weights are kept
    #[arg(long, value_name = "DIR", default_value = "target/train/hex-network")]
    pub dir: PathBuf,
    /// Where the last round's weights go
    #[arg(long, value_name = "FILE", default_value = "crates/engines/src/hex/resnet/weights.bin")]
    pub out: PathBuf,
    /// Start a new folder from random weights, and not from the built-in ones
    #[arg(long)]
    pub untrained: bool,
    /// Add blocks to the network until it has this many
    #[arg(long, value_name = "N", default_value_t = 6)]
    pub blocks: u8,
    /// The round to stop after
    #[arg(long, value_name = "N", default_value_t = 40)]
    pub rounds: u16,
    /// Games in a round
    #[arg(long, value_name = "N", default_value = "200")]
    pub games: NonZero<usize>,
    /// The sizes played, each as often as it is listed
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(5..=19))]
    #[arg(default_value = "5,7,9,9,11,11,11,11,11,11,11,11,11,11,11,11,11,11,12,13,13,15,19")]
    pub sizes: Vec<u8>,
    /// The most evaluations for each move
    #[arg(long, value_name = "N", default_value = "24")]
    pub visits: NonZero<usize>,
    /// The latest rounds whose games are learnt from
    #[arg(long, value_name = "N", default_value = "20")]
    pub window: NonZero<usize>,
    /// How many times a position is shown to the network, on average
    #[arg(long, value_name = "N", default_value_t = 4.0)]
    pub reuse: f32,
    /// The learning rate
    #[arg(long, value_name = "N", default_value_t = 0.002)]
    pub rate: f64,
    /// Makes each step this many times as large as the usual 8,000 cells, as suits a graphics card
    #[arg(long, value_name = "N", default_value = "1")]
    pub batch_scale: NonZero<usize>,
    /// Games played or batches worked on at once, which changes nothing in the result
    #[arg(long, value_name = "N", default_value = "1")]
    pub threads: NonZero<usize>,
    /// Decides every choice made at random
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u16,
}

pub fn train(args: &Training, device: &Device) -> anyhow::Result<()> {
    let folder = Folder(args.dir.clone());
    if !folder.weights(0).exists() {
        let untrained = || ResNet::new(&model::untrained(&mut args.rng(0, 0)));
        let first = if args.untrained { &untrained() } else { ResNet::built_in() };
        save(&folder.weights(0), &first.to_bytes())?;
    }
    let done = (1..=args.rounds).take_while(|&round| folder.weights(round).exists()).count() as u16;
    let mut resnet = load_resnet(&folder.weights(done))?;
    let mut layers = resnet.layers();
    let grows = layers.blocks.len() < args.blocks.into();
    model::deepen(&mut layers, args.blocks.into(), &mut args.rng(0, 1 + usize::from(done)));
    let mut learner = Learner::new(Model::new(&layers, device)?)?;
    if folder.state(done).exists() && !grows {
        let path = folder.state(done);
        learner.restore(&path, device).with_context(|| format!("can't read {}", path.display()))?;
    }
    let mut rounds: VecDeque<Vec<Record>> = VecDeque::new();
    for round in (1..=done).rev().take(args.window.get()) {
        rounds.push_front(folder.games(round)?.iter().map(Record::new).collect());
    }

    for round in done + 1..=args.rounds {
        let started = ProcessTime::now();
        let records = play(args, &folder, round, &resnet)?;
        let (fresh, playing) = (records.iter().map(Record::positions).sum::<usize>(), started.elapsed());
        let [fresh_policy, fresh_value, ..] = mean_losses(&learner, &Window::new(records.iter()), device)?;
        rounds.push_back(records);
        rounds.drain(..rounds.len().saturating_sub(args.window.get()));
        let window = Window::new(rounds.iter().flatten());
        fit(args, round, &mut learner, &window, (args.reuse * fresh as f32) as usize, device)?;
        let [policy, value, ..] = mean_losses(&learner, &window, device)?;

        resnet = learner.resnet()?;
        learner.save(&folder.state(round))?;
        save(&folder.weights(round), &resnet.to_bytes())?;
        eprintln!(
            "round {round}: {fresh} positions in {:.0} s, with policy loss {fresh_policy:.3} and value loss \
             {fresh_value:.4}; {} fitted in {:.0} s, to {policy:.3} and {value:.4}",
            playing.as_secs_f32(),
            window.positions(),
            (started.elapsed() - playing).as_secs_f32(),
        );
    }
    save(&args.out, &resnet.to_bytes())
}

impl Training {
    /// The generator for one piece of work in a round.
    fn rng(&self, round: u16, piece: usize) -> Rng {
        Rng::with_seed(u64::from(self.seed) << 48 | u64::from(round) << 32 | piece as u64).fork()
    }
}

/// The games of `round`, after playing those that are missing.
fn play(args: &Training, folder: &Folder, round: u16, resnet: &ResNet) -> anyhow::Result<Vec<Record>> {
    let mut games = folder.games(round)?;
    while games.len() < args.games.get() {
        let (first, count) = (games.len(), (args.games.get() - games.len()).min(16 * args.threads.get()));
        let play = |number| {
            let mut rng = args.rng(round, 2 * (first + number));
            resnet::play(resnet, args.sizes[rng.usize(..args.sizes.len())], args.visits.get(), rng.u64(..))
        };
        for game in parallel::map(args.threads.get(), count, play) {
            folder.add_game(round, &game)?;
            games.push(game);
        }
    }
    Ok(games.iter().map(Record::new).collect())
}

/// Takes steps until this many `positions` have been shown.
fn fit(
    args: &Training,
    round: u16,
    learner: &mut Learner,
    window: &Window,
    positions: usize,
    device: &Device,
) -> anyhow::Result<()> {
    let (mut shown, mut first) = (0, 0);
    while shown < positions {
        let work = |number| {
            let examples =
                window.draw(args.batch_scale.get(), &mut args.rng(round, 2 * (first + number) + 1));
            anyhow::Ok((examples.len(), learner.slopes(&Batch::new(&examples, device)?)?))
        };
        let results = parallel::map(args.threads.get(), BATCHES, work);
        let (counts, slopes): (Vec<usize>, Vec<_>) = results.into_iter().collect::<Result<_, _>>()?;
        anyhow::ensure!(
            slopes.iter().flat_map(|slopes| &slopes.losses).all(|loss| loss.is_finite()),
            "the loss has run away in round {round}: try a lower --rate"
        );
        learner.step(&slopes, args.rate)?;
        (shown, first) = (shown + counts.iter().sum::<usize>(), first + BATCHES);
    }
    Ok(())
}

/// The losses on a sample of `window`.
fn mean_losses(learner: &Learner, window: &Window, device: &Device) -> anyhow::Result<[f32; 4]> {
    let (mut rng, mut means) = (Rng::with_seed(0), [0.0; 4]);
    let batches = (window.positions() / 16).clamp(1, 80);
    for _ in 0..batches {
        let batch = Batch::new(&window.draw(1, &mut rng), device)?;
        let losses = batch.losses(&learner.model.forward(&batch)?)?.to_vec1::<f32>()?;
        means.iter_mut().zip(losses).for_each(|(mean, loss)| *mean += loss / batches as f32);
    }
    Ok(means)
}
