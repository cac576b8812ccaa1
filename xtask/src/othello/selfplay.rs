//! Games that the engine plays against itself, and their file.

use anyhow::{Context, Result, bail, ensure};
use coverdisk_engines::othello::training::{Evaluator, SelfPlayer};
use coverdisk_rules::{
    Move as _, Position,
    othello::{Move, Othello},
};

/// The file's name for itself, and the version of its layout. Each turn follows as four bytes: the move's
/// code, whether it was random, and the search's value in [`VALUE_STEP`]s.
const HEADER: &[u8] = b"Coverdisk Othello self-play 1\n";
const VALUE_STEP: f32 = 1.0 / 32.0;

/// How hard the players try.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Moves that they look ahead.
    pub depth: u32,
    /// With this many empty squares they search to the end.
    pub solves: u32,
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub played: Move,
    /// Whether it was played at random, in place of the best.
    pub is_random: bool,
    /// What the search thought of the position before it, in discs.
    pub value: f32,
}

/// Plays one game. It opens at random, and a side that is well ahead often blunders: that keeps games close,
/// and shows the evaluation the bad moves that a search spends most of its time on.
pub fn play(evaluator: Evaluator, effort: Effort, seed: u64) -> Vec<Turn> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (opening, generosity) = (random.usize(3..=10), random.f32() * 0.3);
    let (mut player, mut position, mut turns) =
        (SelfPlayer::with(evaluator, 1 << 17), Othello::default(), Vec::new());
    while position.outcome().is_none() {
        let empties = position.empty().len() as u32;
        let (best, value) =
            player.search(&position, if empties <= effort.solves { empties } else { effort.depth });
        let chance = match value {
            _ if turns.len() < opening => 1.0,
            _ if empties <= effort.solves => 0.25,
            6.0.. => generosity,
            _ => 0.03,
        };
        let played =
            if random.f32() < chance { random.choice(position.legal_moves()).unwrap_or(best) } else { best };
        position.play(played).expect("the engine plays legal moves");
        turns.push(Turn { played, is_random: played != best, value });
    }
    turns
}

pub fn to_bytes(games: &[Vec<Turn>]) -> Vec<u8> {
    let record = |turn: &Turn| {
        let [low, high] = ((turn.value / VALUE_STEP) as i16).to_le_bytes();
        [turn.played.code() as u8, turn.is_random.into(), low, high]
    };
    HEADER.iter().copied().chain(games.iter().flatten().flat_map(record)).collect()
}

/// Calls `each` with every game in a file: its turns, and the position before each.
pub fn read(file: &[u8], mut each: impl FnMut(&[(Othello, Turn)])) -> Result<()> {
    let Some((records, [])) = file.strip_prefix(HEADER).map(<[u8]>::as_chunks) else {
        bail!("this is not a whole file of self-play games");
    };
    let (mut position, mut game) = (Othello::default(), Vec::new());
    for (&[code, is_random, low, high], number) in records.iter().zip(1..) {
        let played = Move::from_code(code.into()).with_context(|| format!("turn {number} is not a move"))?;
        let value = f32::from(i16::from_le_bytes([low, high])) * VALUE_STEP;
        game.push((position, Turn { played, is_random: is_random != 0, value }));
        position.play(played).with_context(|| format!("turn {number} is illegal"))?;
        if position.outcome().is_some() {
            each(&game);
            game.clear();
            position = Othello::default();
        }
    }
    ensure!(game.is_empty(), "the last game is cut short");
    Ok(())
}
