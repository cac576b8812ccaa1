//! `coverdisk review`: where a game was lost.

use std::{
    io::{self, Write},
    time::Duration,
};

use coverdisk_arena::{
    for_solver,
    review::{self, Reviewed},
};
use coverdisk_coach::{
    review::{self as coach, Judgement},
    why::{Coached, Reason},
};
use coverdisk_engines::{
    Budget, Control, Engine, MoveOf, Proof, Request, SolveOptions, Solver, Value, for_game,
};
use coverdisk_records::Record;
use coverdisk_rules::{Game, Move, Side, Verdict};
use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    flags::{SeedFlag, ThreadsFlag, TimeFlag},
    input::RecordFiles,
    progress, replay,
};

/// How long the solver may try a position, unless `--time` is longer.
const SOLVING_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    records: RecordFiles,
    #[command(flatten)]
    time: TimeFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    seed: SeedFlag,
    /// Print a JSON object for each move, with the coach's reason for each mark
    #[arg(long)]
    json: bool,
}

/// What `--json` says of a move.
#[derive(Serialize)]
struct Described {
    number: usize,
    side: &'static str,
    r#move: String,
    mark: &'static str,
    reason: Option<&'static str>,
    text: String,
    better: Option<String>,
    line: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut gap = "";
    let complaints = args.records.for_each(|record| {
        let game = record.game();
        if args.json {
            for described in for_game!(game, E => coached::<E>(&record, &args)) {
                writeln!(io::stdout(), "{}", serde_json::to_string(&described)?)?;
            }
            return Ok(());
        }
        let table = for_solver!(game, S => table(game, &solved::<S>(&record, &args)))
            .unwrap_or_else(|| for_game!(game, E => table(game, &analysed::<E>(&record, &args))));
        writeln!(io::stdout(), "{gap}{game}: {}\n{table}", replay::summary(&record))?;
        gap = "\n";
        Ok(())
    })?;
    complaints.verdict()
}

fn bar(record: &Record, doing: &'static str) -> ProgressBar {
    progress::bar(record.moves()).with_message(doing)
}

fn coached<E: Coached>(record: &Record, args: &Args) -> Vec<Described> {
    let options = coach::Options {
        budget: args.time.time.map_or(Budget::Nodes, Budget::Time),
        threads: args.threads.or_all_cores(),
        seed: args.seed.or_zero(),
        ..coach::Options::default()
    };
    let bar = bar(record, "analysing");
    let judged = coach::review::<E>(&record.history(), &options, &Control::default(), |_| bar.inc(1));
    judged.into_iter().map(|judgement| described(record.game(), judgement)).collect()
}

fn described<M: Move>(game: Game, judgement: Judgement<M>) -> Described {
    let Judgement { number, side, played, best, verdict, explanation, .. } = judgement;
    let better = explanation.is_some().then(|| best.to_string());
    let (reason, text, line) = explanation.map(|why| (why.reason, why.text, why.line)).unwrap_or_default();
    Described {
        number,
        side: game.side_name(side),
        r#move: played.to_string(),
        mark: verdict.mark(),
        reason: reason.map(Reason::code),
        text,
        better,
        line: line.iter().map(M::to_string).collect(),
    }
}

fn analysed<E: Engine>(record: &Record, args: &Args) -> Vec<Reviewed<MoveOf<E>>> {
    let request = Request {
        budget: args.time.time.map_or(Budget::Nodes, Budget::Time),
        threads: args.threads.or_all_cores(),
        seed: args.seed.or_zero(),
        ..Request::play(record.game().top_level())
    };
    let bar = bar(record, "analysing");
    review::analyse::<E>(&record.history(), &request, || bar.inc(1))
}

fn solved<S: Solver>(record: &Record, args: &Args) -> Vec<Reviewed<MoveOf<S>>> {
    let mut moves = analysed::<S>(record, args);
    let options = SolveOptions { threads: args.threads.or_all_cores(), book: true };
    let (limit, bar) = (args.time.time.unwrap_or_default().max(SOLVING_TIME), bar(record, "solving"));
    review::prove::<S>(&record.history(), &mut moves, &options, limit, || bar.inc(1));
    moves
}

fn table<M: Move>(game: Game, moves: &[Reviewed<M>]) -> String {
    let mut lines =
        vec![format!("{:>4}  {:9}  {:7}  {:>8}  {:>4}  better", "move", "side", "played", "worth", "lost")];
    for entry in moves {
        let (verdict, lost) = (entry.verdict(), percent(entry.lost()));
        let played = format!("{}{}", entry.played.mv, verdict.mark());
        let (side, value) = (game.side_name(entry.side), worth(game, entry.played.value));
        let mut line = format!("{:>4}  {side:9}  {played:7}  {value:>8}  {lost:>4}", entry.number);
        if entry.best.mv != entry.played.mv {
            line += &format!("  {} ({})", entry.best.mv, worth(game, entry.best.value));
        }
        if verdict != Verdict::Fine {
            line += &format!(", {verdict}");
        }
        lines.push(line);
    }
    for side in Side::BOTH {
        let own = moves.iter().filter(|entry| entry.side == side && entry.verdict() != Verdict::Fine);
        lines.extend(own.max_by_key(|entry| entry.lost()).map(|worst| {
            let (name, Reviewed { number, played, best, .. }) = (game.side_name(side), worst);
            format!("worst for {name}: move {number}, {} instead of {}", played.mv, best.mv)
        }));
    }
    lines.join("\n")
}

/// The mover's chance or, once it is certain, the result.
fn worth(game: Game, value: Value) -> String {
    let result = match value.proof {
        None => return percent(value.chance),
        Some(Proof::Draw) => return "draw".into(),
        Some(Proof::Win { .. }) => "win",
        Some(Proof::Loss { .. }) => "loss",
    };
    match game {
        Game::Othello | Game::Four => format!("{result} {:+}", value.score),
        Game::Hex | Game::Tafl => result.into(),
    }
}

fn percent(thousandths: u16) -> String {
    format!("{}%", (thousandths + 5) / 10)
}
