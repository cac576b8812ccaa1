//! One move in one position, with what the searches say of it.

use std::fmt;

use coverdisk_engines::{MoveOf, MoveValue, Proof, Report, Value};
use coverdisk_rules::{History, Outcome, Position, Side};

use super::{
    Coached, Effort, LONGEST_LINE, Searches,
    words::{capitalised, side_name},
};

/// A legal move. It displays as a sentence names it.
pub struct Choice<'a, E: Coached> {
    searches: &'a Searches<'a, E>,
    /// The game up to the move.
    pub game: &'a History<E::Position>,
    /// The game with it.
    next: History<E::Position>,
    /// The move.
    pub mv: MoveOf<E>,
    /// Its worth to the side that makes it.
    pub value: Value,
}

impl<'a, E: Coached> Choice<'a, E> {
    /// `mv` at the end of `game`, valued with as little new searching as will do. It is nothing if `mv` is illegal.
    pub fn new(searches: &'a Searches<'a, E>, game: &'a History<E::Position>, mv: MoveOf<E>) -> Option<Self> {
        let mut next = game.clone();
        next.play(mv).ok()?;
        let mut choice = Choice { searches, game, next, mv, value: Value::EVEN };
        let report = searches.report(game, Effort::Full);
        let listed = report.moves.iter().find(|entry| entry.mv == mv).map(|entry| entry.value);
        let known = listed.or((report.best() == Some(mv)).then_some(report.value));
        choice.value = match (choice.after().outcome(), known) {
            (Some(outcome), _) => choice.final_value(outcome, known.unwrap_or(report.value)),
            (None, Some(value)) => value,
            (None, None) => reversed(choice.replies().value),
        };
        Some(choice)
    }

    /// Values the move by a search of the position after it, unless its value is exact already. Two moves compare
    /// fairly only when they have been searched alike.
    pub fn look_deeper(&mut self) {
        let is_exact = plies(self.value).is_some()
            || self.value.proof == Some(Proof::Draw)
            || (self.value.proof.is_some() && self.before().margin().is_some());
        if !is_exact {
            let deeper = reversed(self.replies().value);
            if deeper.proof.is_some() || self.value.proof.is_none() {
                self.value = deeper;
            }
        }
    }

    /// The value of a move that ends the game. The engines' scores differ in scale, so it borrows the size of `known`.
    fn final_value(&self, outcome: Outcome, known: Value) -> Value {
        let size = self.after().margin().map_or(i32::from(known.score).abs().max(1), |margin| margin as i32);
        match outcome {
            Outcome::Win(side) if side == self.side() => Value::proved(size, Proof::Win { plies: Some(1) }),
            Outcome::Win(_) => Value::proved(-size, Proof::Loss { plies: Some(1) }),
            Outcome::Draw => Value::proved(0, Proof::Draw),
        }
    }

    /// The position in which it is made.
    pub fn before(&self) -> &E::Position {
        self.game.position()
    }

    /// The position that it leaves.
    pub fn after(&self) -> &E::Position {
        self.next.position()
    }

    /// The position after `line`, which starts where this move does.
    pub fn after_line(&self, line: &[MoveOf<E>]) -> E::Position {
        line.iter().fold(self.before().clone(), |position, &mv| after(&position, mv))
    }

    /// Who makes it.
    pub fn side(&self) -> Side {
        self.before().to_move()
    }

    /// The name of `side`.
    pub fn name_of(&self, side: Side) -> String {
        side_name(E::Position::GAME, side)
    }

    /// The mover's name.
    pub fn mover(&self) -> String {
        self.name_of(self.side())
    }

    /// The other side's name.
    pub fn other(&self) -> String {
        self.name_of(!self.side())
    }

    /// The cells that show it.
    pub fn cells(&self) -> Vec<(u8, u8)> {
        E::cells(self.before(), self.mv)
    }

    /// What to call it when it is the advice and `reply` has just been named: "Playing there first", if they share a
    /// cell.
    pub fn instead_of(&self, played: &Self, reply: MoveOf<E>) -> String {
        let is_same = E::cells(played.after(), reply) == self.cells();
        if is_same { "Playing there first".into() } else { capitalised(&self.to_string()) }
    }

    /// The other moves that could be made, in a game whose engine values them all.
    pub fn rivals(&self) -> Vec<MoveValue<MoveOf<E>>> {
        let mut moves = self.searches.report(self.game, Effort::Full).moves;
        moves.retain(|entry| entry.mv != self.mv);
        moves
    }

    /// Another move in the same position, if it is legal.
    pub fn rival(&self, mv: MoveOf<E>) -> Option<Self> {
        Choice::new(self.searches, self.game, mv)
    }

    /// Whether the search found nothing better.
    pub fn is_best(&self) -> bool {
        let best = self.searches.report(self.game, Effort::Full).value;
        (best.proof, best.score) == (self.value.proof, self.value.score)
    }

    /// The search of the position that it leaves.
    pub fn replies(&self) -> Report<MoveOf<E>> {
        self.searches.report(&self.next, Effort::Full)
    }

    /// The best answer to it, unless it ends the game.
    pub fn reply(&self) -> Option<MoveOf<E>> {
        self.replies().best()
    }

    /// The move and the best play after it, for `plies` in all or to the end of the game.
    pub fn line(&self, plies: usize) -> Vec<MoveOf<E>> {
        self.line_after(&[], plies)
    }

    /// The same, but with the move followed by `replies`, which must be legal.
    pub fn line_after(&self, replies: &[MoveOf<E>], plies: usize) -> Vec<MoveOf<E>> {
        let (mut game, start) = (self.next.clone(), self.game.moves().len());
        replies.iter().for_each(|&mv| game.play(mv).expect("the reply is legal"));
        let end = start + plies.min(LONGEST_LINE);
        while game.moves().len() < end && game.position().outcome().is_none() && !self.searches.is_cancelled()
        {
            let effort = if game.moves().len() == start + 1 { Effort::Full } else { Effort::Quick };
            let report = self.searches.report(&game, effort);
            // A proof vouches for its first move only.
            let trusted = if report.value.proof.is_some() { 1 } else { TRUSTED_PLIES };
            let played = report.line.iter().take(trusted).take_while(|&&mv| game.play(mv).is_ok()).count();
            if played == 0 {
                break;
            }
        }
        game.moves()[start..end.min(game.moves().len())].to_vec()
    }
}

/// How much of a search's best line is taken before searching again. Its tail has had little thought.
const TRUSTED_PLIES: usize = 3;

impl<E: Coached> fmt::Display for Choice<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&E::name(self.mv))
    }
}

/// The position after a legal move.
pub fn after<P: Position>(position: &P, mv: P::Move) -> P {
    let mut next = position.clone();
    next.play(mv).expect("the move is legal");
    next
}

/// How many moves by both sides a proved win or loss takes, when that is known.
pub fn plies(value: Value) -> Option<u8> {
    match value.proof? {
        Proof::Win { plies } | Proof::Loss { plies } => plies,
        Proof::Draw => None,
    }
}

/// The value of a move, from that of the position which it leaves to the other side.
fn reversed(value: Value) -> Value {
    let plies = plies(value).and_then(|plies| plies.checked_add(1));
    let proof = value.proof.map(|proof| match proof {
        Proof::Win { .. } => Proof::Loss { plies },
        Proof::Draw => Proof::Draw,
        Proof::Loss { .. } => Proof::Win { plies },
    });
    Value { score: -value.score, chance: 1000 - value.chance, proof }
}
