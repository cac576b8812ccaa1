//! `cargo xtask bench fourinarow`: the players' speed, and how much `Perfect` proves in its time.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use coverdisk_engines::{
    Budget, Control, Engine, Options, Proof, Request,
    four::{FourEngine, nodes_to_settle},
};
use coverdisk_rules::{
    Game, History, Position, Setup,
    four::{Column, Four},
};
use cpu_time::ThreadTime;

use super::cancel::{self, random_game};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
    /// Decides the random positions
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Level 10 with each switch of the Eval menu, on the same random positions, in processor time
    Original {
        /// How many positions, which have 0 to 24 bricks
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
        positions: u32,
    },
    /// What Perfect proves of random positions, and how long it takes
    Perfect {
        /// The bricks in a position, or several counts with commas between
        #[arg(long, value_delimiter = ',', default_value = "4,5,6,7,8,10", value_parser = clap::value_parser!(u8).range(..=30))]
        bricks: Vec<u8>,
        /// How many positions for each count
        #[arg(long, default_value_t = 50)]
        positions: usize,
        /// Think by the clock on this many threads. Without it the limit is a count of nodes, on any machine
        #[arg(long)]
        threads: Option<usize>,
    },
    /// Hunts for the positions where Perfect needs most nodes to keep its result
    Slowest {
        /// The bricks in a position, or several counts with commas between
        #[arg(long, value_delimiter = ',', default_value = "9,10,11,12,13,14,16", value_parser = clap::value_parser!(u8).range(1..=30))]
        bricks: Vec<u8>,
        /// How many positions for each count. Half are random, and the rest are changes to the slowest so far
        #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(2..))]
        positions: u32,
    },
    /// How long Perfect takes to stop
    Cancel,
}

pub fn run(args: Args) -> Result<()> {
    let rng = &mut fastrand::Rng::with_seed(args.seed);
    match args.subject {
        Subject::Original { positions } => original(positions, rng),
        Subject::Perfect { bricks, positions, threads } => perfect(&bricks, positions, threads, rng),
        Subject::Slowest { bricks, positions } => slowest(&bricks, positions, rng),
        Subject::Cancel => cancel::measure::<FourEngine>(Setup::default(), rng),
    }
}

fn original(positions: u32, rng: &mut fastrand::Rng) -> Result<()> {
    let usual = Options::default();
    let variants = [
        ("Differential", usual),
        ("Normal", Options { whole_board: true, ..usual }),
        ("merged threats", Options { merge_threats: true, ..usual }),
        ("endgame depth", Options { deepen_endgame: true, ..usual }),
    ];
    let mut totals = variants.map(|_| (Duration::ZERO, Duration::ZERO, 0));
    for number in 0..positions {
        let game = random_game(Setup::default(), number as usize % 25, rng)?;
        let mut reports = Vec::new();
        for ((_, options), (sum, longest, nodes)) in variants.into_iter().zip(&mut totals) {
            let (request, started) = (Request { options, ..Request::play(10) }, ThreadTime::now());
            let report = FourEngine::default().search(&game, &request, &Control::default());
            let time = started.elapsed();
            (*sum, *longest, *nodes) = (*sum + time, time.max(*longest), *nodes + report.nodes);
            reports.push(report);
        }
        ensure!(reports[0] == reports[1], "Normal and Differential disagree after {}", game.move_list());
    }
    println!("{:16}{:>10}{:>10}{:>12}{:>8}", "level 10", "mean", "longest", "mean nodes", "time");
    for ((name, _), (sum, longest, nodes)) in variants.into_iter().zip(totals) {
        let (mean, ratio) = (sum / positions, sum.div_duration_f64(totals[0].0));
        println!("{name:16}{mean:>10.1?}{longest:>10.1?}{:>12}{ratio:>6.2} x", nodes / u64::from(positions));
    }
    Ok(())
}

fn perfect(counts: &[u8], positions: usize, threads: Option<usize>, rng: &mut fastrand::Rng) -> Result<()> {
    let by_nodes = Request::play(Game::Four.top_level());
    let request = threads.map_or(by_nodes, |threads| Request { budget: Budget::Usual, threads, ..by_nodes });
    println!("bricks  exact  who wins  unproved   longest  mean nodes  most nodes");
    for &bricks in counts {
        let ([mut exact, mut winner, mut unproved], mut longest, mut nodes) =
            ([0; 3], Duration::ZERO, Vec::new());
        for _ in 0..positions {
            let (game, started) = (random_game(Setup::default(), bricks.into(), rng)?, Instant::now());
            let report = FourEngine::default().search(&game, &request, &Control::default());
            longest = longest.max(started.elapsed());
            nodes.push(report.nodes);
            match report.value.proof {
                None => unproved += 1,
                Some(Proof::Win { plies: None } | Proof::Loss { plies: None }) => winner += 1,
                Some(_) => exact += 1,
            }
        }
        let (mean, most) =
            (nodes.iter().sum::<u64>() / positions.max(1) as u64, nodes.iter().max().unwrap_or(&0));
        println!("{bricks:6}{exact:7}{winner:10}{unproved:10}{longest:>10.2?}{mean:12}{most:12}");
    }
    Ok(())
}

fn slowest(counts: &[u8], positions: u32, rng: &mut fastrand::Rng) -> Result<()> {
    /// A change is made to one of this many of the slowest positions.
    const RIVALS: usize = 8;
    println!("bricks  mean of random  most nodes  position");
    for &bricks in counts {
        let (mut found, mut total) = (Vec::<(u64, History<Four>)>::new(), 0);
        for number in 0..positions {
            let is_random = number < positions / 2;
            let rival = (!is_random).then(|| &found[rng.usize(..RIVALS.min(found.len()))].1);
            let game = match rival.and_then(|rival| changed(rival, rng)) {
                Some(game) => game,
                None => random_game(Setup::default(), bricks.into(), rng)?,
            };
            let nodes = nodes_to_settle(game.position());
            total += if is_random { nodes } else { 0 };
            if found.iter().all(|&(other, _)| other != nodes) {
                found.insert(found.partition_point(|&(other, _)| other > nodes), (nodes, game));
            }
        }
        let ((most, game), mean) = (&found[0], total / u64::from(positions / 2));
        println!("{bricks:6}{mean:16}{most:12}  {}", game.move_list());
    }
    Ok(())
}

/// The same game with one move changed and perhaps two exchanged, unless that breaks the rules or ends it.
fn changed(game: &History<Four>, rng: &mut fastrand::Rng) -> Option<History<Four>> {
    let mut moves = game.moves().to_vec();
    let [one, other, third] = [(); 3].map(|()| rng.usize(..moves.len()));
    moves[one] = rng.choice(Column::ALL)?;
    if rng.bool() {
        moves.swap(other, third);
    }
    let mut game = History::<Four>::new(Setup::default()).ok()?;
    moves.into_iter().try_for_each(|column| game.play(column)).ok()?;
    game.position().outcome().is_none().then_some(game)
}
