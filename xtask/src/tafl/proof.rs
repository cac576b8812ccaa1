//! An exhaustive search for a forced win, which tries every move of the side that would win.
//!
//! The engine only suggests which defence to try first, so its judgement can cost time but can't change the
//! answer. Repetition is ignored: a shortest forced win from a fresh start never repeats a position.

use std::collections::HashMap;

use coverdisk_engines::tafl::training::{SelfPlayer, built_in, wins_at_once};
use coverdisk_rules::{
    Game, Position, RuleSet, Setup, Side,
    tafl::{Board, Move, Tafl},
};

#[derive(clap::Args)]
pub struct Args {
    /// The side that is to win
    #[arg(value_parser = |name: &str| Game::Tafl.side_named(name).ok_or("expected swedes or muskovits"))]
    side: Side,
    /// The rule set
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// The longest win to look for, in that side's own moves
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(1..=MOST_MOVES as i64))]
    moves: u8,
}

const MOST_MOVES: usize = 12;
/// Holds the table to some 600 MB.
const MOST_REMEMBERED: usize = 28_000_000;

pub fn run(Args { side, rules, moves }: Args) -> anyhow::Result<()> {
    let start = *Tafl::start(&Setup { rules, ..Setup::default() })?.board();
    let (mut proof, name) = (Proof::new(rules), Game::Tafl.side_name(side));
    for moves in 1..=moves {
        let won = match side {
            Side::First => distinct_first_moves(&start).any(|mv| proof.loses(&start.after(mv), moves - 1)),
            Side::Second => proof.loses(&start, moves),
        };
        let verdict = if won { "have a" } else { "have no" };
        println!(
            "the {name} {verdict} forced win in {moves} of their moves ({} positions so far)",
            proof.nodes
        );
        if won {
            break;
        }
    }
    Ok(())
}

/// The start has all eight symmetries, so any first move is like one that goes left from the top arm.
fn distinct_first_moves(start: &Board) -> impl Iterator<Item = Move> {
    start.moves().filter(|mv| mv.from.row() < 4 && mv.to.column() < mv.from.column())
}

struct Proof {
    adviser: SelfPlayer<'static>,
    /// For a position with the attacker to move, the most moves that are known to be too few.
    too_few: HashMap<u64, u8>,
    /// The two defences that last held, by the attacker's moves left.
    defences: [[Option<Move>; 2]; MOST_MOVES + 1],
    nodes: u64,
}

impl Proof {
    fn new(rules: RuleSet) -> Proof {
        let adviser = SelfPlayer::new(built_in(rules), 1000);
        Proof { adviser, too_few: HashMap::new(), defences: Default::default(), nodes: 0 }
    }

    /// Whether the side to move wins within so many of its own moves.
    fn wins(&mut self, board: &Board, moves: u8) -> bool {
        self.nodes += 1;
        if board.ending().is_some() {
            return false;
        }
        if wins_at_once(board) {
            return true;
        }
        if moves == 1 || self.too_few.get(&board.key()).is_some_and(|&known| known >= moves) {
            return false;
        }
        let won = board.moves().any(|mv| self.loses(&board.after(mv), moves - 1));
        if !won && self.too_few.len() < MOST_REMEMBERED {
            self.too_few.insert(board.key(), moves);
        }
        won
    }

    /// Whether the side to move has lost, or does within so many of the other's moves.
    fn loses(&mut self, board: &Board, moves: u8) -> bool {
        if board.ending().is_some() || moves == 0 {
            return board.ending().is_some();
        }
        // Near the root a poor defence is slow to refute. Near the leaves, the same defence for every attack is
        // what makes lines transpose.
        let advice = (moves >= 4).then(|| self.adviser.search(&Tafl::from(*board), 0).best);
        let recent = self.defences[usize::from(moves)];
        let likely =
            advice.into_iter().chain(recent.into_iter().flatten()).filter(|&mv| board.check(mv).is_ok());
        let defence = likely.chain(board.moves()).find(|&mv| !self.wins(&board.after(mv), moves));
        if defence.is_some() && !recent.contains(&defence) {
            self.defences[usize::from(moves)] = [defence, recent[0]];
        }
        defence.is_none()
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_rules::History;

    use super::*;

    #[test]
    fn seven_first_moves_stand_for_all_fifty_six() {
        assert_eq!(distinct_first_moves(&Board::start(RuleSet::Magazine)).count(), 7);
    }

    #[test]
    fn a_win_is_found_at_its_length_and_no_sooner() {
        // The chief goes to e3, and then has a way to both sides.
        let game = History::<Tafl>::parse("e3-f3 a4-a2 e4-b4 a2-a1 f3-f2 a1-b1", Setup::default()).unwrap();
        let mut proof = Proof::new(RuleSet::Magazine);
        assert_eq!([1, 2].map(|moves| proof.wins(game.position().board(), moves)), [false, true]);
    }
}
