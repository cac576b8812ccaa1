//! Plugs the engines into the machine's search syscalls.

use std::{
    any::Any,
    collections::{HashMap, hash_map::Entry},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, OnceLock, Weak, mpsc},
    thread,
};

use coverdisk_abi::search::{self, NO_MOVE, switch};
use coverdisk_engines::{self as engines, Budget, Control, Engine, MoveOf, Report, Request, for_game};
use coverdisk_machine::{Answer, Question};
use coverdisk_rules::{Game, History, Move, Position, Setup};

use crate::Thinking;

/// The engine that searched last. Keeping only one bounds the memory that their tables take.
type Seat = Option<Box<dyn Any + Send>>;

pub struct Thinker {
    thinking: Thinking,
    /// For reproducible searches, which run on the caller's thread.
    seat: Seat,
    has_searched_this_frame: bool,
    /// Answers that stand for the whole of this frame, so that a recording can say what each poll got.
    answered: HashMap<u32, Answer>,
    /// Answers from a recording, which take the engines' place.
    recorded: HashMap<u32, Answer>,
    /// The searches that are open, whether or not their turn has come.
    jobs: HashMap<u32, Arc<dyn AnyJob>>,
    /// For live searches, which it takes in turn.
    worker: Option<mpsc::Sender<Weak<dyn AnyJob>>>,
}

impl Thinker {
    pub fn new(thinking: Thinking) -> Self {
        Thinker {
            thinking,
            seat: None,
            has_searched_this_frame: false,
            answered: HashMap::new(),
            recorded: HashMap::new(),
            jobs: HashMap::new(),
            worker: None,
        }
    }

    pub fn start_frame(&mut self) {
        self.has_searched_this_frame = false;
        self.answered.clear();
    }

    pub fn replay(&mut self, handle: u32, answer: Answer) {
        self.recorded.insert(handle, answer);
    }

    pub fn search(&mut self, handle: u32, question: &Question) -> Result<Answer, String> {
        if let Some(answer) = self.recorded.get(&handle).or(self.answered.get(&handle)) {
            return Ok(answer.clone());
        }
        let answer = self.ask_engine(handle, question)?;
        self.answered.insert(handle, answer.clone());
        Ok(answer)
    }

    fn ask_engine(&mut self, handle: u32, question: &Question) -> Result<Answer, String> {
        let is_live = self.thinking != Thinking::Reproducible;
        let job = match self.jobs.entry(handle) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let job = new_job(question, self.thinking)?;
                if is_live {
                    let worker = self.worker.get_or_insert_with(start_worker);
                    worker.send(Arc::downgrade(&job)).map_err(|_| "the engines' thread could not start")?;
                }
                slot.insert(job)
            }
        };
        // One a frame, so that a cartridge can't make a frame take minutes.
        if !is_live && !std::mem::replace(&mut self.has_searched_this_frame, true) {
            job.run(&mut self.seat);
        }
        job.answer()
    }

    pub fn end_search(&mut self, handle: u32) {
        self.recorded.remove(&handle);
        self.jobs.remove(&handle).inspect(|job| job.cancel());
    }

    pub fn end_every_search(&mut self) {
        self.recorded.clear();
        self.answered.clear();
        self.jobs.drain().for_each(|(_, job)| job.cancel());
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.end_every_search();
    }
}

fn start_worker() -> mpsc::Sender<Weak<dyn AnyJob>> {
    let (sender, jobs) = mpsc::channel::<Weak<dyn AnyJob>>();
    let work = move || {
        // The picture and the sound come first. On Linux this lowers only this thread and those it starts.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        let mut seat = None;
        jobs.iter().filter_map(|job| job.upgrade()).for_each(|job| job.run(&mut seat));
    };
    // If the thread can't start, the receiver is dropped with it and sending fails.
    let _ = thread::Builder::new().name("engines".into()).stack_size(16 << 20).spawn(work);
    sender
}

/// A search in any game.
trait AnyJob: Send + Sync {
    fn run(&self, seat: &mut Seat);
    fn answer(&self) -> Result<Answer, String>;
    fn cancel(&self);
}

struct Job<E: Engine> {
    game: History<E::Position>,
    request: Request,
    control: Control<MoveOf<E>>,
    result: OnceLock<Result<Answer, String>>,
}

impl<E: Engine> AnyJob for Job<E> {
    fn run(&self, seat: &mut Seat) {
        let mut engine: Box<E> = seat.take().and_then(|engine| engine.downcast().ok()).unwrap_or_default();
        let report =
            catch_unwind(AssertUnwindSafe(|| engine.search(&self.game, &self.request, &self.control)));
        if report.is_ok() {
            *seat = Some(engine);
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
}

/// The game that a game line says it is of.
pub fn game_of(line: &str) -> Option<Game> {
    line.split(' ').next()?.strip_prefix("game=")?.parse().ok()
}

fn new_job(question: &Question, thinking: Thinking) -> Result<Arc<dyn AnyJob>, String> {
    let game =
        game_of(&question.game).ok_or("a search's game line must start with game= and a game's name")?;
    if !(1..=game.top_level()).contains(&question.level) {
        return Err(format!("{game} has no level {}", question.level));
    }
    let request = request(question, thinking);
    for_game!(game, E => {
        let game = History::parse(&question.game, Setup::default()).map_err(|error| format!("a search's game line is wrong: {error}"))?;
        let job = Job::<E> { game, request, control: Control::default(), result: OnceLock::new() };
        if job.game.position().outcome().is_some() {
            return Err("a search was asked for in a game that is over".into());
        }
        Ok(Arc::new(job))
    })
}

fn request(question: &Question, thinking: Thinking) -> Request {
    let purpose = match question.purpose {
        search::Purpose::Play => engines::Purpose::Play,
        search::Purpose::Analyse => engines::Purpose::Analyse,
        search::Purpose::Ponder => engines::Purpose::Ponder,
        search::Purpose::Field => engines::Purpose::Field,
    };
    let (budget, threads) = match thinking {
        Thinking::Reproducible => (Budget::Nodes, 1),
        Thinking::Live { threads, time: Some(time) } if purpose == engines::Purpose::Play => {
            (Budget::Time(time), threads)
        }
        Thinking::Live { threads, .. } => (Budget::Usual, threads),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_s_later_searches_are_checked_at_once_and_run_in_their_turn() {
        let mut thinker = Thinker::new(Thinking::Reproducible);
        let finished = |thinker: &mut Thinker, handle, game: &str| {
            let purpose = search::Purpose::Play;
            let question = Question { game: game.into(), purpose, level: 1, switches: 0, seed: 0 };
            thinker.search(handle, &question).map(|answer| answer.progress.finished == 1)
        };
        assert_eq!(finished(&mut thinker, 1, "game=turnup"), Ok(true));
        assert_eq!(finished(&mut thinker, 2, "game=turnup f5"), Ok(false));
        assert!(finished(&mut thinker, 3, "game=turnup a1").is_err());
        thinker.start_frame();
        assert_eq!(finished(&mut thinker, 2, "game=turnup f5"), Ok(true));
    }
}
