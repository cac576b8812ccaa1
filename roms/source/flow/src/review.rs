//! Going over a game: each move's worth beside the best there was.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

use coverdisk_abi::search::Value;
use coverdisk_rules::{History, Move, Position, Side, Verdict, chance_lost};

use crate::{Asked, Why, game_text::GameText};

/// The most reasons that are kept, so that the longest game's review fits in memory.
const MAX_REASONS: usize = 400;
const VERDICTS: [Verdict; 4] = [Verdict::Fine, Verdict::Slip, Verdict::Mistake, Verdict::Losing];

/// One move, judged.
#[derive(Clone, Debug)]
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
    /// From 0 to 100, unless there was no choice that mattered.
    accuracy: Option<u8>,
    /// Why, unless it was fine.
    pub why: Option<Box<Why<M>>>,
}

impl<M: Move> Reviewed<M> {
    /// What should have been played instead, unless the move was fine.
    pub fn better(&self) -> Option<M> {
        (self.verdict != Verdict::Fine).then_some(self.best)
    }

    /// Reads the coach's `NUMBER|VERDICT|ACCURACY|VALUE|BEST|BEST_VALUE|WHY`, and gives the cursor before the move.
    fn parse<P: Position<Move = M>>(line: &str, game: &GameText<P>) -> Option<(usize, Self)> {
        let mut fields = line.splitn(7, '|');
        let cursor = fields.next()?.parse::<usize>().ok()?.checked_sub(1)?;
        let judged = Reviewed {
            side: game.mover(cursor),
            played: *game.moves().get(cursor)?,
            verdict: *VERDICTS.get(fields.next()?.parse::<usize>().ok()?)?,
            accuracy: fields.next()?.parse().ok(),
            value: read_value(fields.next()?)?,
            best: fields.next()?.parse().ok()?,
            best_value: read_value(fields.next()?)?,
            why: Why::parse(fields.next()?).map(Box::new),
        };
        Some((cursor, judged))
    }

    /// The greater, the more it needs to be seen.
    fn gravity(&self) -> (bool, Verdict, u16) {
        let is_oversight = self.why.as_ref().is_some_and(|why| why.is_oversight());
        (is_oversight, self.verdict, chance_lost(self.best_value.chance, self.value.chance))
    }
}

fn read_value(field: &str) -> Option<Value> {
    let mut numbers = field.split(' ');
    Some(Value {
        score: numbers.next()?.parse().ok()?,
        chance: numbers.next()?.parse().ok()?,
        proof: numbers.next()?.parse().ok()?,
        plies: numbers.next()?.parse().ok()?,
    })
}

/// A game being gone over. The coach judges the person's moves first, and it can be stepped through meanwhile.
pub struct Review<P: Position> {
    /// Otherwise the person is only looking back, and must be shown no better moves.
    pub(crate) is_judging: bool,
    /// While verdicts are still to come.
    asked: Option<Asked>,
    /// A place for each move of the game.
    judged: Vec<Option<Reviewed<P::Move>>>,
    /// The game up to the cursor.
    shown: History<P>,
}

impl<P: Position> Review<P> {
    pub(crate) fn new(game: &History<P>) -> Self {
        Review { is_judging: false, asked: None, judged: vec![None; game.moves().len()], shown: game.clone() }
    }

    /// How many moves the game has.
    pub fn length(&self) -> usize {
        self.judged.len()
    }

    /// The move that follows `cursor`, once it has been judged.
    pub fn judged(&self, cursor: usize) -> Option<&Reviewed<P::Move>> {
        self.judged.get(cursor)?.as_ref()
    }

    /// How many moves have been judged.
    pub fn count(&self) -> usize {
        self.judged.iter().flatten().count()
    }

    /// Likewise, from 0 to 100.
    pub fn percent(&self) -> u8 {
        (100 * self.count() / self.length()) as u8
    }

    /// Whether every move has been judged.
    pub fn is_complete(&self) -> bool {
        self.count() == self.length()
    }

    /// How many moves have been made on the board that is shown. It starts at the end.
    pub fn cursor(&self) -> usize {
        self.shown.moves().len()
    }

    /// The move that comes next on the board that is shown, once it has been judged. Its `best` can be marked there.
    pub fn next_move(&self) -> Option<&Reviewed<P::Move>> {
        self.judged(self.cursor())
    }

    /// How well `side` played, from 0 to 100, by the moves that have been judged.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let own = self.judged.iter().flatten().filter(|mv| mv.side == side).filter_map(|mv| mv.accuracy);
        let (count, sum) = own.fold((0, 0), |(count, sum), accuracy| (count + 1, sum + u32::from(accuracy)));
        (sum + count / 2).checked_div(count).map(|mean| mean as u8)
    }

    /// The chances of `side`, from 0 to 1000, at the start and after each move, where they are known yet.
    pub fn chances(&self, side: Side) -> Vec<Option<u16>> {
        let chance = |mover, value: Value| if mover == side { value.chance } else { 1000 - value.chance };
        let at = |cursor: usize| {
            let before = cursor.checked_sub(1).and_then(|last| self.judged(last));
            let next = || self.judged(cursor).map(|mv| chance(mv.side, mv.best_value));
            before.map(|mv| chance(mv.side, mv.value)).or_else(next)
        };
        (0..=self.length()).map(at).collect()
    }

    /// The cursors before up to `count` of the moves that were not fine, by one `side` or both, the worst first.
    pub(crate) fn worst(&self, count: usize, side: Option<Side>) -> Vec<usize> {
        let counts =
            |mv: &&Reviewed<_>| mv.verdict != Verdict::Fine && side.is_none_or(|side| side == mv.side);
        let graded = |cursor| Some((self.judged(cursor).filter(counts)?.gravity(), cursor));
        let mut left: Vec<_> = (0..self.length()).filter_map(graded).collect();
        let take_worst = || {
            let worst = (0..left.len()).max_by_key(|&place| left[place])?;
            Some(left.remove(worst).1)
        };
        core::iter::from_fn(take_worst).take(count).collect()
    }

    /// Starts taking verdicts from the answer to a `review` question.
    pub(crate) fn judge(&mut self, asked: Asked) {
        (self.is_judging, self.asked) = (true, Some(asked));
    }

    /// Whether verdicts are still to come.
    pub(crate) fn is_at_work(&self) -> bool {
        self.asked.is_some()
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

    /// Takes in the verdicts that have come. Gives the cursors before their moves, or why there will be no more.
    pub(crate) fn advance(&mut self, game: &GameText<P>) -> Result<Vec<usize>, String> {
        let Some(mut asked) = self.asked.take() else { return Ok(Vec::new()) };
        let is_whole = asked.poll().transpose()?.is_some();
        let mut cursors = Vec::new();
        for (cursor, mut judged) in asked.take_lines().lines().filter_map(|line| Reviewed::parse(line, game))
        {
            let reasons = || self.judged.iter().flatten().filter(|mv| mv.why.is_some()).count();
            judged.why.take_if(|_| reasons() >= MAX_REASONS);
            self.judged[cursor] = Some(judged);
            cursors.push(cursor);
        }
        self.asked = (!is_whole).then_some(asked);
        Ok(cursors)
    }
}
