//! Games of self-play, with what the search thought at each move, and their form as lines of text.

use std::{fmt, str::FromStr};

use coverdisk_rules::{
    Side,
    hex::{Cell, MAX_SIZE, MIN_SIZE},
};
use fastrand::Rng;

use super::Sample;
use crate::hex::{
    board::{Board, Spot},
    knowledge::Verdict,
    policy::Weights,
    tree::Tree,
};

/// The sizes played, each as often as it is listed.
const SIZES: [u8; 10] = [7, 9, 9, 11, 11, 11, 11, 11, 11, 13];
/// How often a move is a guess by the priors, so that the samples include the poor moves that searches meet.
const RANDOM_MOVE_RATE: f32 = 0.08;

/// How a position's value is drawn from the rest of its game.
#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    /// How much comes from how the game went on, and not from the position's own search.
    pub lambda: f32,
    /// None does after a move that had less than this share of the best move's visits.
    pub least_share: f32,
}

/// A game that the engine played against itself, up to where it was proved won.
///
/// As text it is the size and then a word a move. `f6` is a move that wasn't searched, and
/// `f6/540/f6=900,e7=100` one that was: worth 540 in 1000, with the playouts that went to each cell. `-` is a
/// last search that found a proof, as in `-/1000/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) size: u8,
    pub(super) turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Turn {
    pub played: Option<Spot>,
    pub chance: Option<u16>,
    pub visits: Vec<(Spot, u32)>,
}

impl Turn {
    /// A move that wasn't searched.
    pub fn unsearched(played: Option<Spot>) -> Turn {
        Turn { played, chance: None, visits: Vec::new() }
    }

    /// The last search of a game, which found this `verdict` with `mover` to move.
    pub fn proved(verdict: Verdict, mover: Side) -> Turn {
        let has_won = verdict.winner == mover;
        let visits = verdict.best.filter(|_| has_won).map(|spot| (spot, 1));
        Turn { played: None, chance: Some(1000 * u16::from(has_won)), visits: visits.into_iter().collect() }
    }
}

impl Game {
    /// Plays the game that `seed` leads to, searching `playouts` a move.
    pub fn play(weights: &Weights, playouts: u64, seed: u64) -> Game {
        let (mut rng, tree) = (Rng::with_seed(seed), Tree::default());
        let size = SIZES[rng.usize(..SIZES.len())];
        let (mut board, mut recent, mut turns) = (Board::empty(size), [None; 2], Vec::new());
        let mut worker = tree.worker(weights, rng.u64(..), true);
        let random_stones = rng.usize(1..=4);
        loop {
            let turn = if turns.len() < random_stones {
                Turn::unsearched(rng.choice(board.empties().collect::<Vec<_>>()))
            } else {
                tree.keep_reachable(&board, || false);
                let (root, enough) = (tree.root(&board, recent), worker.effort + playouts);
                worker.find_root_connections(&root);
                while worker.effort < enough && root.is_open() {
                    worker.sample(&root);
                }
                let state = root.link.node.lock();
                if let Some(verdict) = state.verdict {
                    turns.push(Turn::proved(verdict, board.mover));
                    return Game { size, turns };
                }
                let (best, chance) = state.best_move_and_chance();
                let guess = state.edges[rng.usize(..state.edges.len().min(10))].spot;
                let visits = state.edges.iter().map(|edge| (edge.spot, edge.visits as u32));
                Turn {
                    played: if rng.f32() < RANDOM_MOVE_RATE { Some(guess) } else { best },
                    chance: Some((chance * 1000.0) as u16),
                    visits: visits.filter(|&(_, visits)| visits > 0).collect(),
                }
            };
            let spot = turn.played.expect("an open position has a move");
            board.play(spot);
            recent = [Some(spot), recent[0]];
            turns.push(turn);
        }
    }

    /// The positions that were searched, with values as the patterns learn them.
    pub(in crate::hex) fn samples(&self) -> Vec<Sample> {
        self.samples_with(Lookahead { lambda: 0.7, least_share: 0.8 })
    }

    pub(super) fn samples_with(&self, Lookahead { lambda, least_share }: Lookahead) -> Vec<Sample> {
        let (mut board, mut recent, mut samples) = (Board::empty(self.size), [None; 2], Vec::new());
        for turn in &self.turns {
            if let Some(chance) = turn.chance {
                let visits = turn.visits.iter().map(|&(spot, visits)| (spot, visits as f32)).collect();
                samples.push(Sample {
                    board: board.clone(),
                    recent,
                    value: f32::from(chance) / 1000.0,
                    visits,
                });
            }
            turn.played.into_iter().for_each(|spot| board.play(spot));
            recent = [turn.played, recent[0]];
        }
        for next in (1..samples.len()).rev() {
            let (played, later) = (samples[next].recent[0], 1.0 - samples[next].value);
            let sample = &mut samples[next - 1];
            let most = sample.visits.iter().map(|&(_, visits)| visits).fold(0.0, f32::max);
            if sample
                .visits
                .iter()
                .any(|&(spot, visits)| Some(spot) == played && visits >= least_share * most)
            {
                sample.value += lambda * (later - sample.value);
            }
        }
        samples
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size)?;
        for Turn { played, chance, visits } in &self.turns {
            write!(f, " {}", played.map_or("-".into(), |spot| spot.cell().to_string()))?;
            if let Some(chance) = chance {
                let visits: Vec<String> =
                    visits.iter().map(|(spot, visits)| format!("{}={visits}", spot.cell())).collect();
                write!(f, "/{chance}/{}", visits.join(","))?;
            }
        }
        Ok(())
    }
}

/// A line that is not a game of self-play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadGame {
    word: usize,
}

impl fmt::Display for BadGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "word {} is damaged or missing", self.word)
    }
}

impl std::error::Error for BadGame {}

impl FromStr for Game {
    type Err = BadGame;

    fn from_str(line: &str) -> Result<Game, BadGame> {
        let mut words = line.split_whitespace();
        let size = words
            .next()
            .and_then(|word| word.parse().ok())
            .filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
        let size = size.ok_or(BadGame { word: 1 })?;
        let spot = |name: &str| name.parse::<Cell>().ok().filter(|cell| cell.fits(size)).map(Spot::from);
        let visit = |text: &str| {
            text.split_once('=').and_then(|(name, visits)| Some((spot(name)?, visits.parse().ok()?)))
        };
        let turn = |word: &str| {
            let mut parts = word.splitn(3, '/');
            let played = match parts.next()? {
                "-" => None,
                name => Some(spot(name)?),
            };
            let chance = parts.next().map(str::parse).transpose().ok()?;
            let visits =
                parts.next().unwrap_or_default().split_terminator(',').map(visit).collect::<Option<_>>()?;
            Some(Turn { played, chance, visits })
        };
        let turns: Vec<Turn> = words
            .zip(2..)
            .map(|(text, word)| turn(text).ok_or(BadGame { word }))
            .collect::<Result<_, _>>()?;
        match turns.last() {
            Some(Turn { played: None, chance: Some(_), .. }) => Ok(Game { size, turns }),
            _ => Err(BadGame { word: turns.len() + 2 }),
        }
    }
}
