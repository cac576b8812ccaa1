//! A match: two players, and pairs of games in which each opening is played from both sides.

mod entrant;
mod journal;
mod openings;
mod peer;
mod player;
mod score;

use std::{
    io,
    time::{Duration, Instant},
};

use coverdisk_engines::Engine;
use coverdisk_rules::{History, MAX_MOVES, Outcome, Position, Side};

pub use entrant::{BadEntrant, Conditions, Entrant};
pub use journal::Journal;
pub use openings::Openings;
pub use score::{Point, Score};

use player::{Answer, Player};

/// Why a match can't go on.
#[derive(Debug, thiserror::Error)]
pub enum ContestError {
    /// A program can't be started, or doesn't speak GTP.
    #[error("can't play against \"{player}\": {cause}")]
    Player {
        /// Its command line.
        player: String,
        /// What went wrong.
        cause: String,
    },
    /// The file of games holds something else.
    #[error("line {line}: {cause}")]
    Journal {
        /// Where, counting from 1.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// The file of games can't be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// How a game of a match came to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By the rules.
    PlayedOut,
    /// The loser gave up.
    Resigned,
    /// An engine proved who wins.
    Proved,
    /// It reached [`MAX_MOVES`], which is a draw.
    TooLong,
    /// The loser broke a rule, died or hung, as this says.
    Forfeit(String),
}

/// A finished game of a match.
#[derive(Clone, Debug)]
pub struct Played {
    /// The game line.
    pub line: String,
    /// The result for the first-named player.
    pub point: Point,
    /// How it ended.
    pub ending: Ending,
}

/// A match in progress.
pub struct Contest<E: Engine> {
    players: [Box<dyn Player<E::Position>>; 2],
    openings: Openings<E>,
    conditions: Conditions,
    /// Each player's time and moves so far.
    thinking: [(Duration, u32); 2],
}

impl<E: Engine> Contest<E> {
    /// A match between two players, before its first game.
    pub fn new(entrants: [&Entrant; 2], openings: Openings<E>, conditions: Conditions) -> Self {
        let players = entrants.map(|entrant| entrant.player::<E>(&conditions));
        Contest { players, openings, conditions, thinking: Default::default() }
    }

    /// Plays the game with this index. In even ones the first-named player moves first after the opening.
    pub fn play(&mut self, index: usize) -> Result<Played, ContestError> {
        let mut game = self.openings.get(index / 2, self.conditions.seed);
        let own_side = self.side_in(index);
        let player_of = |side| usize::from(side != own_side);
        for player in &mut self.players {
            player.begin(game.setup(), self.conditions.seed.wrapping_add(index as u64))?;
        }
        let (outcome, ending) = loop {
            let mover = game.position().to_move();
            if let Some(end) = self.take_turn(&mut game, player_of(mover)) {
                break end;
            }
        };
        let point = match outcome {
            Outcome::Win(side) if player_of(side) == 0 => Point::Won,
            Outcome::Win(_) => Point::Lost,
            Outcome::Draw => Point::Drawn,
        };
        Ok(Played { line: game.line(), point, ending })
    }

    /// The first-named player's side in the game with this index.
    pub fn side_in(&mut self, index: usize) -> Side {
        let mover = self.openings.get(index / 2, self.conditions.seed).position().to_move();
        if index.is_multiple_of(2) { mover } else { !mover }
    }

    /// The mean time that each player has taken over a move, once it has made one.
    pub fn time_a_move(&self) -> [Option<Duration>; 2] {
        self.thinking.map(|(time, moves)| time.checked_div(moves))
    }

    /// Adds a move to the game, or says how the game ends.
    fn take_turn(&mut self, game: &mut History<E::Position>, player: usize) -> Option<(Outcome, Ending)> {
        let mover = game.position().to_move();
        let lose = |ending| Some((Outcome::Win(!mover), ending));
        if let Some(outcome) = game.position().outcome() {
            return Some((outcome, Ending::PlayedOut));
        }
        if game.moves().len() >= MAX_MOVES {
            return Some((Outcome::Draw, Ending::TooLong));
        }
        let (mv, winner) = match game.position().forced_pass() {
            Some(pass) => (pass, None),
            None => match self.ask(game, player) {
                Answer::Move { mv, proved_winner } => (mv, proved_winner),
                Answer::Resign => return lose(Ending::Resigned),
                Answer::Fault(cause) => return lose(Ending::Forfeit(cause)),
            },
        };
        if let Err(rule) = game.play(mv) {
            return lose(Ending::Forfeit(format!("it played {mv}: {rule}")));
        }
        let adjudicate = self.conditions.adjudicate && game.position().outcome().is_none();
        winner.filter(|_| adjudicate).map(|side| (Outcome::Win(side), Ending::Proved))
    }

    fn ask(&mut self, game: &History<E::Position>, player: usize) -> Answer<E::Position> {
        let started = Instant::now();
        let answer = self.players[player].answer(game);
        self.thinking[player].0 += started.elapsed();
        self.thinking[player].1 += 1;
        answer
    }
}
