//! Games of the engine against itself, as examples to learn from.

use anyhow::Context;
use coverdisk_engines::tafl::training::{LOGIT, Network, SearchResult, SelfPlayer};
use coverdisk_rules::{
    Outcome, Position, RuleSet, Setup, Side,
    tafl::{Board, EDGE, Piece, Square, Tafl},
};
use fastrand::Rng;

use super::fit::sigmoid;

/// A game this long is going nowhere, and keeps the search's last value as its result.
const LONGEST_GAME: usize = 160;
/// How much of an example's label comes from the rest of the game, not from its own search: TD(lambda).
const LAMBDA: f32 = 0.7;
/// What is left of a lead after each ply of waiting for it, so that the winner makes haste.
const DISCOUNT: f32 = 0.997;
/// About how far a search of self-play looks ahead.
const PLIES_SEEN: i32 = 4;
/// One move in so many is made at random, so that the network also sees the sort of position it must refute.
const RANDOM_MOVE_EVERY: u32 = 20;

/// A quiet position, and the Swedes' chance in it.
#[derive(Clone, Copy)]
pub struct Example {
    pub board: Board,
    pub chance: f32,
}

impl Example {
    /// Its line in a file of examples.
    pub fn line(&self) -> String {
        format!("{} {} {:.5}\n", cells(&self.board), self.board.to_move().index(), self.chance)
    }

    /// Reads what [`Example::line`] wrote.
    pub fn parse(line: &str, rules: RuleSet) -> anyhow::Result<Example> {
        let [cells, side, chance] = line.split(' ').collect::<Vec<_>>()[..] else {
            anyhow::bail!("expected a board, a side and a chance")
        };
        let starter = *Side::BOTH.get(side.parse::<usize>()?).context("the side must be 0 or 1")?;
        let position = Tafl::start(&Setup { rules, starter, board: Some(cells.into()), ..Setup::default() })?;
        Ok(Example { board: *position.board(), chance: chance.parse()? })
    }
}

/// The Swedes' chance, given a search for the side to move.
fn swedish_chance(result: SearchResult, to_move: Side) -> f32 {
    let chance = sigmoid(for_swedes(result.score, to_move) as f32 / LOGIT as f32);
    discounted(chance, result.plies_left().unwrap_or(PLIES_SEEN))
}

pub fn for_swedes(score: i32, to_move: Side) -> i32 {
    if to_move == Side::First { score } else { -score }
}

fn discounted(chance: f32, plies: i32) -> f32 {
    0.5 + (chance - 0.5) * DISCOUNT.powi(plies)
}

/// A random position, with all that the first generation knows: a follower is worth two Muskovits.
pub fn by_counting(rules: RuleSet, rng: &mut Rng) -> Example {
    let mut position = opening(rules, rng);
    (0..rng.u8(..30)).for_each(|_| play_at_random(&mut position, rng));
    let board = *position.board();
    let [swedes, muskovits] = Side::BOTH.map(|side| board.soldiers(side).len() as f32);
    Example { board, chance: sigmoid(swedes / 2.0 - muskovits / 4.0) }
}

/// Plays one game from `position`.
pub fn play(network: &Network, mut position: Tafl, nodes: u64, rng: &mut Rng) -> Vec<Example> {
    let mut player = SelfPlayer::new(network, nodes);
    let mut seen = Vec::new();
    while position.outcome().is_none() && seen.len() < LONGEST_GAME {
        let (board, result) = (*position.board(), player.search(&position, rng.u64(..)));
        let over = result.plies_left().is_some_and(|plies| plies <= 3);
        let escaping = board.chief().is_some_and(|chief| board.reach(chief).meets(EDGE));
        let quiet = !over && !escaping && board.captures(result.best).is_empty();
        let slipped = quiet && rng.u32(..RANDOM_MOVE_EVERY) == 0;
        seen.push((Example { board, chance: swedish_chance(result, board.to_move()) }, quiet, slipped));
        if over {
            break;
        } else if slipped {
            play_at_random(&mut position, rng);
        } else {
            position.play(result.best).expect("the engine's move is legal");
        }
    }
    let mut later = (position.outcome() == Some(Outcome::Draw)).then_some(0.5);
    for (example, _, slipped) in seen.iter_mut().rev() {
        if let Some(later) = later.filter(|_| !*slipped) {
            example.chance += LAMBDA * (discounted(later, 1) - example.chance);
        }
        later = Some(example.chance);
    }
    seen.into_iter().filter(|&(_, quiet, _)| quiet).map(|(example, ..)| example).collect()
}

/// A few random moves, in half of the games after taking some soldiers off: that teaches what they are worth,
/// and gives a close game even where the usual start favours one side.
pub fn opening(rules: RuleSet, rng: &mut Rng) -> Tafl {
    let removed = Side::BOTH.map(|_| if rng.u8(..3) == 0 { rng.usize(1..=4) } else { 0 });
    without(removed, rules, rng)
}

/// An opening that soon leads to the hunt for the chief's last followers.
pub fn ending(rules: RuleSet, rng: &mut Rng) -> Tafl {
    without([rng.usize(2..=6), rng.usize(0..=6)], rules, rng)
}

/// A few random moves from the start, with this many of each side's soldiers `removed`.
fn without(removed: [usize; 2], rules: RuleSet, rng: &mut Rng) -> Tafl {
    let start = Board::start(rules);
    let mut cells = cells(&start);
    for (side, removed) in Side::BOTH.into_iter().zip(removed) {
        for square in rng.choose_multiple(start.soldiers(side), removed) {
            cells.replace_range(square.index()..=square.index(), "-");
        }
    }
    let setup = Setup { rules, board: Some(cells), ..Setup::default() };
    let mut position = Tafl::start(&setup).expect("the start is still sound with soldiers missing");
    (0..rng.u8(1..=10)).for_each(|_| play_at_random(&mut position, rng));
    position
}

/// Makes any legal move, if there is one.
fn play_at_random(position: &mut Tafl, rng: &mut Rng) {
    if let Some(mv) = rng.choice(position.legal_moves()) {
        position.play(mv).expect("a listed move is legal");
    }
}

fn cells(board: &Board) -> String {
    let letter = |square| match board.piece_at(square) {
        Some(Piece::Swede) => 'X',
        Some(Piece::Muskovit) => 'O',
        Some(Piece::Chief) => 'K',
        None => '-',
    };
    Square::all().map(letter).collect()
}
