//! Playing one game between any two players, the same way every time.

use std::{fmt, ops::ControlFlow};

use coverdisk_coach::even::{Rung, Sight, WithEvenMatch};
use coverdisk_engines::{Control, Engine, MoveOf, Request};
use coverdisk_rules::{Game, History, Outcome, Position, Setup, Side};
use fastrand::Rng;

use super::simulated::{Person, Simulated};

/// A game that lasts this many plies is a draw.
const LONGEST_GAME: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Person(Person),
    Rung(Rung),
    /// Even match at one of its levels.
    Even(u8),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Person(person) => write!(f, "{person:?}"),
            Player::Rung(Rung::Level(level)) | Player::Even(level) => write!(f, "level {level}"),
            Player::Rung(Rung::Sight(Sight { depth, attention, noise })) => {
                write!(f, "depth {depth}, attention {attention}, noise {noise}")
            }
        }
    }
}

pub fn first_slow_level(game: Game) -> u8 {
    if game == Game::Four { game.top_level() } else { game.top_level() - 1 }
}

/// The top level is stopped at its first report with this many nodes: a small part of what it has in play.
fn top_level_nodes(game: Game) -> u64 {
    match game {
        Game::Othello => 500_000,
        Game::Hex => 1000,
        Game::Tafl => 150_000,
        Game::Four => u64::MAX,
    }
}

/// Two random moves, since some levels always answer a position the same way.
pub fn random_opening<P: Position>(random: &mut Rng) -> History<P> {
    let mut game = usual_start::<P>();
    for _ in 0..2 {
        let mv = random.choice(game.position().legal_moves()).expect("no game is so short");
        game.play(mv).expect("a listed move is legal");
    }
    game
}

pub fn usual_start<P: Position>() -> History<P> {
    History::new(Setup::default()).expect("the usual start is sound")
}

/// Keeps an engine from one game to the next.
#[derive(Default)]
pub struct Table<E>(WithEvenMatch<E>);

impl<E: Engine<Position: Simulated>> Table<E> {
    /// Plays on from `game` with the first player as `side`, and gives that player's score.
    pub fn play(
        &mut self,
        mut game: History<E::Position>,
        players: [Player; 2],
        side: Side,
        random: &mut Rng,
    ) -> f64 {
        let seed = random.u64(..);
        while game.position().outcome().is_none() && game.moves().len() < LONGEST_GAME {
            let mv =
                self.choose(&game, players[usize::from(game.position().to_move() != side)], seed, random);
            game.play(mv).expect("every player's move is legal");
        }
        match game.position().outcome() {
            Some(Outcome::Win(winner)) => f64::from(winner == side),
            Some(Outcome::Draw) | None => 0.5,
        }
    }

    fn choose(
        &mut self,
        game: &History<E::Position>,
        player: Player,
        seed: u64,
        random: &mut Rng,
    ) -> MoveOf<E> {
        let request = |level| Request { seed, ..Request::play(level) };
        let report = match player {
            Player::Person(person) => return person.choose(game.position(), random),
            Player::Even(level) => self.0.search(game, &request(level), &Control::default()),
            Player::Rung(rung) => {
                let is_top = rung == Rung::Level(E::Position::GAME.top_level());
                let most = if is_top { top_level_nodes(E::Position::GAME) } else { u64::MAX };
                let control = Control::with_observer(move |report| {
                    if report.nodes < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                self.0.play_as(rung, game, &request(1), &control)
            }
        };
        report.best().expect("an engine always names a move")
    }
}
