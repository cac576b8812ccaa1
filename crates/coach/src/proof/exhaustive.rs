//! A search for a forced win that tries every move and every answer, and knows only the rules.

use coverdisk_rules::{Outcome, Position, Side};

use super::after;

pub struct Exhaustive<P: Position> {
    attacker: Side,
    /// Whether the side to move can end the game in its favour. Most of the time goes here.
    wins_at_once: fn(&P) -> bool,
    /// The answer that last held, by the attacker's moves left. It is likely to hold again.
    defences: Vec<Option<P::Move>>,
}

impl<P: Position> Exhaustive<P> {
    pub fn new(attacker: Side, wins_at_once: fn(&P) -> bool) -> Self {
        Exhaustive { attacker, wins_at_once, defences: Vec::new() }
    }

    /// The fewest moves that the attacker needs, if that is `most` or fewer.
    pub fn shortest(&mut self, position: &P, most: u8) -> Option<u8> {
        self.defences.resize(usize::from(most) + 1, None);
        (0..=most).find(|&moves| self.wins(position, moves))
    }

    fn wins(&mut self, position: &P, moves: u8) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome == Outcome::Win(self.attacker);
        }
        if moves == 0 {
            return false;
        }
        if position.to_move() != self.attacker {
            return !self.has_defence(position, moves);
        }
        (self.wins_at_once)(position)
            || moves > 1
                && position.legal_moves().into_iter().any(|mv| self.wins(&after(position, mv), moves - 1))
    }

    fn has_defence(&mut self, position: &P, moves: u8) -> bool {
        if let Some(known) = self.defences[usize::from(moves)] {
            let mut next = position.clone();
            if next.play(known).is_ok() && !self.wins(&next, moves) {
                return true;
            }
        }
        let defence = position.legal_moves().into_iter().find(|&mv| !self.wins(&after(position, mv), moves));
        if defence.is_some() {
            self.defences[usize::from(moves)] = defence;
        }
        defence.is_some()
    }
}
