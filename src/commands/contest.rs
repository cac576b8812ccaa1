//! `coverdisk match`: which of two players is stronger.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, ensure};
use coverdisk_arena::contest::{Conditions, Contest, Ending, Entrant, Journal, Openings, Point, Score};
use coverdisk_engines::{Engine, for_game};
use coverdisk_rules::{Game, History, Position};

use super::{
    Failure,
    flags::{SeedFlag, SetupFlags, ThreadsFlag, TimeFlag, seconds},
    input, progress,
};

const PLAYERS: &str = "\
A player is a level, such as 3 or max, or the command line of a GTP program, in quotes.
A level takes switches: max+threads=2, 5+time=0.1, and in fourinarow 5+merge, 5+endgame and 5+normal.";

#[derive(clap::Args)]
#[command(after_help = PLAYERS)]
pub struct Args {
    /// turnup, hex, hneftafl or fourinarow
    game: Game,
    /// The player whose score is printed
    one: String,
    /// Its opponent
    other: String,
    /// How many games to play [default: 100, or two for each line of --openings]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Move lists to start from, each played from both sides; without it, openings are random and even
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The length of the random openings; 0 plays from the start
    #[arg(long, value_name = "N", conflicts_with = "openings", value_parser = clap::value_parser!(u8).range(..=40))]
    opening_moves: Option<u8>,
    /// End a game as soon as one of our levels proves who wins
    #[arg(long)]
    adjudicate: bool,
    /// Keep the games in this file, and resume the match that it already holds
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// How long past its time a program may stay silent before it forfeits the game
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    patience: Duration,
    #[command(flatten)]
    time: TimeFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    setup: SetupFlags,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    for_game!(args.game, E => play::<E>(&args))
}

fn play<E: Engine>(args: &Args) -> anyhow::Result<()> {
    let entrant = |text| Entrant::parse(args.game, text).map_err(|bad| Failure::Usage(bad.to_string()));
    let entrants = [&entrant(&args.one)?, &entrant(&args.other)?];
    let for_program = entrants.iter().any(|entrant| entrant.is_program());
    let listed = args.openings.as_ref().map(|path| read_openings(path, args, for_program)).transpose()?;
    let usual_games = listed.as_ref().map_or(100, |openings| 2 * openings.len());
    let games = args.games.map_or(usual_games, |games| games as usize);
    let (mut journal, mut score) = (None, Score::default());
    if let Some(path) = &args.record {
        let opened = match &listed {
            Some(openings) => Journal::open_with_openings(path, &args.title(), openings),
            None => Journal::open(path, &args.title()),
        };
        let (opened, so_far) = opened.with_context(|| path.display().to_string())?;
        (journal, score) = (Some(opened), so_far);
    }
    let openings = match listed {
        Some(openings) => Openings::<E>::listed(openings).context("there are no openings")?,
        None => Openings::random(args.setup.setup(), args.opening_moves.map(usize::from))?,
    };

    let mut contest = Contest::new(entrants, openings, args.conditions());
    let bar = progress::bar(games).with_position(score.games() as u64);
    for index in score.games()..games {
        let played = contest.play(index)?;
        if let Some(journal) = &mut journal {
            journal
                .add_as(&played, args.game.side_name(contest.side_in(index)))
                .context("can't add to the record")?;
        }
        if let Ending::Forfeit(cause) = &played.ending {
            let loser = if played.point == Point::Lost { &args.one } else { &args.other };
            bar.suspend(|| writeln!(io::stderr(), "game {}: {loser} forfeits: {cause}", index + 1))?;
        }
        score.add(played.point, matches!(played.ending, Ending::Forfeit(_)));
        bar.set_message(score.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    writeln!(io::stdout(), "{} against {}: {}\nscore {score}", args.one, args.other, score.tally())?;
    if let [Some(one), Some(other)] = contest.time_a_move() {
        writeln!(io::stderr(), "mean time a move: {one:.1?} against {other:.1?}")?;
    }
    Ok(())
}

impl Args {
    fn conditions(&self) -> Conditions {
        let Args { adjudicate, patience, .. } = *self;
        let (time, threads, seed) = (self.time.time, self.threads.given(), self.seed.or_zero());
        Conditions { time, threads, seed, adjudicate, patience }
    }

    /// All that must be the same for a match to be resumed. It is stored, so its form is fixed.
    fn title(&self) -> String {
        let Conditions { time, threads, seed, adjudicate, .. } = self.conditions();
        let given = [
            time.map(|time| format!(" time={}", time.as_secs_f64())),
            threads.map(|threads| format!(" threads={threads}")),
            self.openings
                .as_ref()
                .and_then(|path| path.file_name())
                .map(|name| format!(" openings={}", name.display())),
            self.opening_moves.map(|moves| format!(" opening-moves={moves}")),
            adjudicate.then(|| " adjudicate=on".into()),
        ];
        let (setup, given) =
            (self.setup.setup().words(self.game), given.into_iter().flatten().collect::<String>());
        format!("{} against {}; {setup} seed={seed}{given}", self.one, self.other)
    }
}

fn read_openings<P: Position>(
    path: &Path,
    args: &Args,
    for_program: bool,
) -> anyhow::Result<Vec<History<P>>> {
    let records = coverdisk_records::read(&input::bytes(path)?, Some(P::GAME), &args.setup.setup());
    let check = |(record, number): (Result<coverdisk_records::Record, _>, usize)| {
        let record = record?;
        ensure!(record.game() == P::GAME, "opening {number} is one of {}", record.game());
        let game = record.history::<P>();
        ensure!(game.position().outcome().is_none(), "in opening {number} the game is already over");
        let plain_start = game.setup().board.is_none() && !game.setup().swap;
        ensure!(
            plain_start || !for_program,
            "opening {number} has a board or a swap, which GTP can't set up"
        );
        Ok(game)
    };
    records.into_iter().zip(1..).map(check).collect::<anyhow::Result<_>>().with_context(|| input::name(path))
}
