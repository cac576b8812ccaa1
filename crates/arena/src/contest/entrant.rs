//! A player as it is named on the command line, and the conditions that it plays under.

use std::time::Duration;

use coverdisk_engines::{Budget, Engine, Options, Request};
use coverdisk_rules::Game;

use super::{
    peer::Peer,
    player::{Native, Player},
};

/// What holds for both players, unless a level's switches say otherwise.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The time for a move. Without it a level searches its own count of nodes, so that a match repeats.
    pub time: Option<Duration>,
    /// The threads for each player: one, unless given.
    pub threads: Option<usize>,
    /// Decides the random openings and the engines' choices.
    pub seed: u64,
    /// Whether a game ends as soon as one of our engines proves who wins.
    pub adjudicate: bool,
    /// How long past its time a program may stay silent before it forfeits.
    pub patience: Duration,
}

/// A level with its switches, such as `5+merge` or `max+threads=2`, or the command line of a GTP program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Level(Level),
    Program(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Level {
    number: u8,
    options: Options,
    time: Option<Duration>,
    threads: Option<usize>,
}

/// Why a text names no player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadEntrant(String);

impl Entrant {
    /// Reads a player of `game`. A command line is split into words as a shell would, but no shell runs.
    pub fn parse(game: Game, text: &str) -> Result<Entrant, BadEntrant> {
        let lower = text.trim().to_ascii_lowercase();
        let mut parts = lower.split('+');
        let top = game.top_level();
        let number = match parts.next().unwrap_or_default() {
            "max" => top,
            digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                let number = digits.parse().ok().filter(|number| (1..=top).contains(number));
                number.ok_or_else(|| {
                    BadEntrant(format!("the levels of {game} are 1 to {top} and max, not {text:?}"))
                })?
            }
            _ => {
                let words = shlex::split(text).filter(|words| !words.is_empty());
                let unreadable =
                    || BadEntrant(format!("{text:?} is not a command line: is a quote left open?"));
                return words.map(|words| Entrant(Kind::Program(words))).ok_or_else(unreadable);
            }
        };
        let mut level = Level { number, ..Level::default() };
        for switch in parts {
            level.switch(game, switch).ok_or_else(|| {
                BadEntrant(format!(
                    "{switch:?} is not a switch: they are time=SECONDS, threads=N and, in fourinarow, merge, \
                     endgame and normal"
                ))
            })?;
        }
        Ok(Entrant(Kind::Level(level)))
    }

    /// Whether this is another program, which can only be told a position by the moves that lead to it.
    pub fn is_program(&self) -> bool {
        matches!(self.0, Kind::Program(_))
    }

    pub(super) fn player<E: Engine>(&self, conditions: &Conditions) -> Box<dyn Player<E::Position>> {
        match &self.0 {
            Kind::Level(level) => {
                Box::new(Native { engine: E::default(), request: level.request(conditions) })
            }
            Kind::Program(command) => Box::new(Peer::new(command.clone(), *conditions)),
        }
    }
}

impl Level {
    fn switch(&mut self, game: Game, switch: &str) -> Option<()> {
        match (game, switch, switch.split_once('=')) {
            (Game::Four, "merge", _) => self.options.merge_threats = true,
            (Game::Four, "endgame", _) => self.options.deepen_endgame = true,
            (Game::Four, "normal", _) => self.options.whole_board = true,
            (.., Some(("threads", count))) => {
                self.threads = Some(count.parse().ok().filter(|count| (1..=256).contains(count))?);
            }
            (.., Some(("time", seconds))) => {
                let seconds = seconds.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 86_400.0)?;
                self.time = Some(Duration::from_secs_f64(seconds));
            }
            _ => return None,
        }
        Some(())
    }

    fn request(&self, conditions: &Conditions) -> Request {
        let threads = self.threads.or(conditions.threads);
        let budget = match self.time.or(conditions.time) {
            Some(time) => Budget::Time(time),
            // A count of nodes is always searched on one thread.
            None if threads.is_some_and(|threads| threads > 1) => Budget::Usual,
            None => Budget::Nodes,
        };
        Request { budget, threads: threads.unwrap_or(1), options: self.options, ..Request::play(self.number) }
    }
}
