//! Going over a game: each move's worth beside the best there was.

use alloc::vec::Vec;

use coverdisk_abi::search::{Purpose, Value};
use coverdisk_rules::{History, Outcome, Position, Side, Verdict, chance_lost};

use crate::{
    Host, Question,
    analysis::{Analysis, Valued},
    game_text::GameText,
    thinking::turned_round,
};

/// One move, judged.
#[derive(Clone, Copy, Debug)]
pub struct Reviewed<M> {
    /// Who made it.
    pub side: Side,
    /// The move.
    pub played: M,
    /// Its worth to that side.
    pub value: Value,
    /// The best move there was.
    pub best: M,
    /// That one's worth.
    pub best_value: Value,
    /// How bad the difference is.
    pub verdict: Verdict,
}

impl<M: Copy> Reviewed<M> {
    /// What should have been played instead, unless the move was fine.
    pub fn better(&self) -> Option<M> {
        (self.verdict != Verdict::Fine).then_some(self.best)
    }

    /// What it gave away, in thousandths of a game.
    fn lost(&self) -> u16 {
        chance_lost(self.best_value.chance, self.value.chance)
    }
}

/// A game being gone over. Moves are judged from the first, and it can be stepped through meanwhile.
pub struct Review<P: Position> {
    length: usize,
    /// Otherwise the person is only looking back, and must be shown no better moves.
    pub(crate) is_judging: bool,
    analysis: Analysis<P::Move>,
    /// The best there was for the move being judged, when the analysis gave that move no value. It is then judged
    /// by the position that it led to.
    best: Option<Valued<P::Move>>,
    judged: Vec<Reviewed<P::Move>>,
    /// The game up to the cursor.
    shown: History<P>,
}

impl<P: Position> Review<P> {
    pub(crate) fn new(game: &History<P>) -> Self {
        let length = game.moves().len();
        let (judged, shown) = (Vec::new(), game.clone());
        Review { length, is_judging: false, analysis: Analysis::default(), best: None, judged, shown }
    }

    /// How many moves the game has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The moves that have been judged so far, from the first.
    pub fn judged(&self) -> &[Reviewed<P::Move>] {
        &self.judged
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.judged.len() == self.length
    }

    /// How many moves have been made on the board that is shown. It starts at the end.
    pub fn cursor(&self) -> usize {
        self.shown.moves().len()
    }

    /// The move that comes next on the board that is shown, once it has been judged. Its `best` can be marked there.
    pub fn next_move(&self) -> Option<&Reviewed<P::Move>> {
        self.judged.get(self.cursor())
    }

    /// The chances of `side`, from 0 to 1000, at the start and after each move, where they are known yet.
    pub fn chances(&self, side: Side) -> Vec<Option<u16>> {
        let chance = |mover, value: Value| if mover == side { value.chance } else { 1000 - value.chance };
        let start = self.judged.first().map(|first| chance(first.side, first.best_value));
        let after = |number| self.judged.get(number).map(|mv: &Reviewed<_>| chance(mv.side, mv.value));
        [start].into_iter().chain((0..self.length()).map(after)).collect()
    }

    /// The cursors before up to `count` of the moves that were not fine, by one `side` or both, the worst first.
    pub(crate) fn worst(&self, count: usize, side: Option<Side>) -> Vec<usize> {
        let counts =
            |mv: &Reviewed<_>| mv.verdict != Verdict::Fine && side.is_none_or(|side| side == mv.side);
        let mut left: Vec<usize> = (0..self.judged.len()).filter(|&n| counts(&self.judged[n])).collect();
        let take_worst = || {
            let worst = (0..left.len())
                .max_by_key(|&n| (self.judged[left[n]].verdict, self.judged[left[n]].lost()))?;
            Some(left.remove(worst))
        };
        core::iter::from_fn(take_worst).take(count).collect()
    }

    /// Whether there is more to judge, and that is wanted.
    pub(crate) fn is_at_work(&self) -> bool {
        self.is_judging && !self.is_complete()
    }

    pub(crate) fn shown(&self) -> &History<P> {
        &self.shown
    }

    pub(crate) fn seek(&mut self, game: &History<P>, cursor: usize) {
        if cursor < self.cursor() {
            self.shown.truncate(cursor);
        }
        for &mv in game.moves().iter().take(cursor).skip(self.cursor()) {
            self.shown.play(mv).expect("the move was legal in the game");
        }
    }

    /// Says whether another move has been judged.
    pub(crate) fn advance(&mut self, host: &dyn Host, game: &GameText<P>, question: Question) -> bool {
        let number = self.judged.len();
        let Some(&played) = game.moves().get(number).filter(|_| self.is_judging) else { return false };
        let line = game.line_after(number + usize::from(self.best.is_some()));
        self.analysis.advance(host, Question { line, ..question }, Purpose::Analyse);
        let Some(values) = self.analysis.values() else { return false };
        let Some(&first) = values.first() else {
            self.analysis = Analysis::default();
            return false;
        };
        let side = game.mover(number);
        let (best, value) = match self.best.take() {
            // This analysis serves the next move too.
            Some(best) => (best, turned_round(first.value)),
            None => {
                let listed = values.iter().find(|valued| valued.mv == played).map(|valued| valued.value);
                let outcome = game.position().outcome().filter(|_| number + 1 == self.length);
                self.analysis = Analysis::default();
                let Some(value) = listed.or(outcome.map(|outcome| final_value(outcome, side))) else {
                    self.best = Some(first);
                    return false;
                };
                (first, value)
            }
        };
        let verdict = Verdict::of(best.value.chance, value.chance);
        self.judged.push(Reviewed { side, played, value, best: best.mv, best_value: best.value, verdict });
        true
    }
}

/// The worth to `side` of a move that ended the game.
fn final_value(outcome: Outcome, side: Side) -> Value {
    let chance = match outcome {
        Outcome::Win(winner) if winner == side => 1000,
        Outcome::Win(_) => 0,
        Outcome::Draw => 500,
    };
    Value { chance, ..Value::default() }
}
