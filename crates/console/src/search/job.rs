//! One search: from a cartridge's question to an engine's request, and from its report to an answer.

use std::{
    any::Any,
    ops::ControlFlow,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, OnceLock},
    time::Duration,
};

use coverdisk_abi::search::{self, NO_MOVE, switch};
use coverdisk_coach::even::WithEvenMatch;
use coverdisk_engines::{
    self as engines, Budget, Control, DataFile, Engine, MoveOf, Report, Request, for_game,
};
use coverdisk_machine::{Answer, Query, TimeLimit};
use coverdisk_records::game_named_in;
use coverdisk_rules::{History, Move, Position, Setup};

use crate::Thinking;

/// The engine that searched last. Keeping only one bounds the memory that their tables take.
pub type CachedEngine = Option<Box<dyn Any + Send>>;

/// A search in any game.
pub trait AnyJob: Send + Sync {
    fn run(&self, cached: &mut CachedEngine);
    fn answer(&self) -> Result<Answer, String>;
    fn cancel(&self);
    fn data_files(&self) -> Vec<DataFile>;
}

struct Job<E: Engine> {
    game: History<E::Position>,
    request: Request,
    control: Control<MoveOf<E>>,
    result: OnceLock<Result<Answer, String>>,
}

impl<E: Engine> AnyJob for Job<E> {
    fn run(&self, cached: &mut CachedEngine) {
        let mut engine: Box<E> = cached.take().and_then(|engine| engine.downcast().ok()).unwrap_or_default();
        let report =
            catch_unwind(AssertUnwindSafe(|| engine.search(&self.game, &self.request, &self.control)));
        if report.is_ok() {
            *cached = Some(engine);
        }
        self.result.get_or_init(|| {
            report.map(|report| answer(&report, true)).map_err(|_| "the engine failed".into())
        });
    }

    fn answer(&self) -> Result<Answer, String> {
        self.result.get().cloned().unwrap_or_else(|| Ok(answer(&self.control.progress(), false)))
    }

    fn cancel(&self) {
        self.control.cancel();
    }

    fn data_files(&self) -> Vec<DataFile> {
        E::data_files(&self.game, &self.request)
    }
}

pub fn new_job(query: &Query, thinking: Thinking) -> Result<Arc<dyn AnyJob>, String> {
    new_observed_job(query, thinking, None)
}

/// A job that shows `observer` what it has found as it goes.
pub fn new_observed_job(
    query: &Query,
    thinking: Thinking,
    observer: Option<fn(Answer)>,
) -> Result<Arc<dyn AnyJob>, String> {
    let question = &query.question;
    let game = game_named_in(&question.game)
        .and_then(Result::ok)
        .ok_or("a search's game line must start with game= and a game's name")?;
    if !(1..=game.top_level()).contains(&question.level) && search::even_rating(question.level).is_none() {
        return Err(format!("{game} has no level {}", question.level));
    }
    let request = request(query, thinking);
    for_game!(game, E => {
        let game = History::parse(&question.game, Setup::default()).map_err(|error| format!("a search's game line is wrong: {error}"))?;
        let control = observer.map_or_else(Control::default, |observer| {
            Control::with_observer(move |report| {
                observer(answer(report, false));
                ControlFlow::Continue(())
            })
        });
        let job = Job::<WithEvenMatch<E>> { game, request, control, result: OnceLock::new() };
        if job.game.position().outcome().is_some() {
            return Err("a search was asked for in a game that is over".into());
        }
        Ok(Arc::new(job))
    })
}

fn request(query: &Query, thinking: Thinking) -> Request {
    let question = &query.question;
    let purpose = match question.purpose {
        search::Purpose::Play => engines::Purpose::Play,
        search::Purpose::Analyse => engines::Purpose::Analyse,
        search::Purpose::Ponder => engines::Purpose::Ponder,
        search::Purpose::Field => engines::Purpose::Field,
    };
    let (budget, threads) = match thinking {
        Thinking::Reproducible => (Budget::Nodes, 1),
        Thinking::Live { threads, time } => {
            let time = match query.time {
                TimeLimit::Within(limit) => Some(limit),
                TimeLimit::Open => Some(Duration::MAX),
                _ => time.filter(|_| purpose == engines::Purpose::Play),
            };
            (time.map_or(Budget::Usual, Budget::Time), threads)
        }
    };
    let is_on = |switch: u16| question.switches & switch != 0;
    let options = engines::Options {
        whole_board: is_on(switch::WHOLE_BOARD),
        deepen_endgame: is_on(switch::DEEPEN_ENDGAME),
        merge_threats: is_on(switch::MERGE_THREATS),
        trace: is_on(switch::TRACE),
    };
    Request { purpose, level: question.level, budget, threads, seed: question.seed.into(), options }
}

fn answer<M: Move>(report: &Report<M>, finished: bool) -> Answer {
    let line = |moves: &[M]| moves.iter().map(|mv| mv.code()).collect();
    let progress = search::Progress {
        nodes: report.nodes.try_into().unwrap_or(u32::MAX),
        finished: finished.into(),
        depth: report.depth,
        percent: if finished { 100 } else { report.percent },
        reserved: [0; 3],
        value: value(report.value),
        line: line(&report.line),
    };
    let move_value = |entry: &engines::MoveValue<M>| search::MoveValue {
        code: entry.mv.code(),
        reply: entry.reply.map_or(NO_MOVE, M::code),
        value: value(entry.value),
    };
    let trace =
        report.trace.iter().map(|step| search::TraceStep { score: step.score, line: line(&step.line) });
    Answer { progress, moves: report.moves.iter().map(move_value).collect(), trace: trace.collect() }
}

fn value(value: engines::Value) -> search::Value {
    let (proof, plies) = match value.proof {
        None => (search::Proof::Unknown, None),
        Some(engines::Proof::Win { plies }) => (search::Proof::Win, plies),
        Some(engines::Proof::Draw) => (search::Proof::Draw, None),
        Some(engines::Proof::Loss { plies }) => (search::Proof::Loss, plies),
    };
    search::Value { score: value.score, chance: value.chance, proof: proof as u8, plies: plies.unwrap_or(0) }
}
