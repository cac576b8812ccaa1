//! Where the games of a match start.

use coverdisk_engines::{Control, Engine, MoveValue, Purpose, Request, Value};
use coverdisk_rules::{BadSetup, Game, History, Position, Setup};
use fastrand::Rng;

/// An opening is even when the mover's chance is within this many thousandths of a half.
const EVEN_ENOUGH: u16 = 100;
/// How many random openings are tried in search of an even one.
const ATTEMPTS: usize = 4;

/// An opening for each pair of games.
pub struct Openings<E: Engine>(Source<E>);

enum Source<E: Engine> {
    Listed(Vec<History<E::Position>>),
    Random {
        engine: E,
        start: History<E::Position>,
        length: usize,
        last: Option<(usize, History<E::Position>)>,
    },
}

impl<E: Engine> Openings<E> {
    /// These games in order, and round again if the match is longer. `None` if there are none.
    pub fn listed(games: Vec<History<E::Position>>) -> Option<Self> {
        (!games.is_empty()).then_some(Openings(Source::Listed(games)))
    }

    /// Random openings of `length` moves, or of the game's usual few. The engine picks the last move so
    /// as to leave the game even, since a pair of games that one side always wins tells nothing.
    pub fn random(setup: Setup, length: Option<usize>) -> Result<Self, BadSetup> {
        let length = length.unwrap_or(match E::Position::GAME {
            Game::Othello => 6,
            Game::Hex if setup.size < 7 => 1,
            Game::Hex => 3,
            Game::Tafl => 4,
            Game::Four => 5,
        });
        Ok(Openings(Source::Random { engine: E::default(), start: History::new(setup)?, length, last: None }))
    }

    pub(super) fn get(&mut self, pair: usize, seed: u64) -> History<E::Position> {
        match &mut self.0 {
            Source::Listed(games) => games[pair % games.len()].clone(),
            Source::Random { start, length: 0, .. } => start.clone(),
            Source::Random { last: Some((made_for, game)), .. } if *made_for == pair => game.clone(),
            Source::Random { engine, start, length, last } => {
                // Each pair has a generator of its own, so that a resumed match meets the same openings.
                let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ pair as u64).fork();
                last.insert((pair, most_even(engine, start, *length, &mut rng))).1.clone()
            }
        }
    }
}

fn most_even<E: Engine>(
    engine: &mut E,
    start: &History<E::Position>,
    length: usize,
    rng: &mut Rng,
) -> History<E::Position> {
    let request = Request { purpose: Purpose::Analyse, ..Request::play(E::Position::GAME.top_level()) };
    let mut best = (u16::MAX, start.clone());
    for _ in 0..ATTEMPTS {
        let mut game = start.clone();
        for _ in 1..length {
            let moves = game.position().legal_moves();
            if let Some(mv) =
                rng.choice(moves.into_iter().filter(|&mv| goes_on(&game, mv)).collect::<Vec<_>>())
            {
                game.play(mv).expect("a listed move is legal");
            }
        }
        let mut moves = engine.search(&game, &request, &Control::default()).moves;
        moves.retain(|entry| goes_on(&game, entry.mv));
        rng.shuffle(&mut moves);
        let imbalance =
            |entry: &MoveValue<_>| entry.value.chance.abs_diff(Value::EVEN.chance).max(EVEN_ENOUGH);
        if let Some(entry) = moves.into_iter().min_by_key(imbalance).filter(|entry| imbalance(entry) < best.0)
        {
            game.play(entry.mv).expect("an engine's move is legal");
            best = (imbalance(&entry), game);
        }
        if best.0 == EVEN_ENOUGH {
            break;
        }
    }
    best.1
}

/// Whether there is still a game to play after this move.
fn goes_on<P: Position>(game: &History<P>, mv: P::Move) -> bool {
    let mut after = game.position().clone();
    after.play(mv).is_ok() && after.outcome().is_none()
}
