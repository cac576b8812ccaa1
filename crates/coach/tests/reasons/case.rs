//! One thing that the coach has said, and ways to read it.

use std::{fmt, str::FromStr};

use coverdisk_coach::why::{Explanation, LONGEST_LINE, LONGEST_TEXT, Role};
use coverdisk_engines::{Control, SolveOptions, Solver};
use coverdisk_rules::{History, Outcome, Position, Side};

pub struct Case<'a, P: Position> {
    /// The game up to the move.
    pub game: &'a History<P>,
    /// The mistake, unless this is a hint.
    pub played: Option<P::Move>,
    pub better: P::Move,
    pub why: Explanation<P::Move>,
}

impl<P: Position> Case<'_, P> {
    /// The side to move.
    pub fn side(&self) -> Side {
        self.game.position().to_move()
    }

    /// Whether the line shows what the mistake allows, and not what the better move does.
    pub fn is_fault(&self) -> bool {
        self.played == Some(self.why.line[0])
    }

    /// The side that the line favours, and how many plies it takes for that side to have moved.
    pub fn gainer(&self) -> (Side, usize) {
        if self.is_fault() { (!self.side(), 2) } else { (self.side(), 1) }
    }

    /// The position after so many moves of the line.
    pub fn at(&self, plies: usize) -> P {
        self.why.line[..plies].iter().fold(self.game.position().clone(), |position, &mv| after(&position, mv))
    }

    /// The position at the end of the line.
    pub fn end(&self) -> P {
        self.at(self.why.line.len())
    }

    /// Every position that a move of the line leaves.
    pub fn positions(&self) -> impl Iterator<Item = P> {
        (1..=self.why.line.len()).map(|plies| self.at(plies))
    }

    pub fn after_played(&self) -> P {
        after(self.game.position(), self.played.expect("a hint has no such reason"))
    }

    pub fn after_better(&self) -> P {
        after(self.game.position(), self.better)
    }

    /// The column and row of each cell that is marked in one of these roles.
    pub fn marked(&self, roles: &[Role]) -> Vec<(u8, u8)> {
        let marks = self.why.highlights.iter().filter(|mark| roles.contains(&mark.role));
        marks.map(|mark| (mark.column, mark.row)).collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.why.text.contains(words)
    }

    /// The numbers, cells or moves that the sentence names after its first `words`.
    pub fn named_after<T: FromStr>(&self, words: &str) -> Vec<T> {
        let (_, rest) = self.why.text.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {self}"));
        rest.split([' ', ',', '.', ':']).filter_map(|word| word.parse().ok()).collect()
    }

    /// The first side that the sentence names after its first `words`.
    pub fn side_after(&self, words: &str) -> Side {
        let names = self.named_after::<String>(words);
        names.iter().find_map(|name| P::GAME.side_named(name.trim_end_matches("'s"))).unwrap()
    }

    /// Whether it would fit a page, and its line can be played.
    pub fn is_well_formed(&self) -> bool {
        let Explanation { text, line, highlights, .. } = &self.why;
        let mut position = self.game.position().clone();
        let cells =
            std::collections::BTreeSet::from_iter(highlights.iter().map(|mark| (mark.column, mark.row)));
        (text.is_ascii() && text.len() <= LONGEST_TEXT && text.ends_with('.') && !text.contains('|'))
            && (1..=LONGEST_LINE).contains(&line.len())
            && (self.is_fault() || line[0] == self.better)
            && line.iter().all(|&mv| position.play(mv).is_ok())
            && cells.len() == highlights.len()
            && self.played != Some(self.better)
    }
}

impl<P: Position> fmt::Display for Case<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Case { game, played, better, why } = self;
        write!(f, "{}\n{}\nplayed {played:?}, better {better}\n{why:?}", game.line(), game.position())
    }
}

pub fn after<P: Position>(position: &P, mv: P::Move) -> P {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}

/// What `position` is worth to `side`, by the exact solver.
pub fn solved<S: Solver>(solver: &mut S, position: &S::Position, side: Side) -> i32 {
    let margin = position.margin().unwrap_or(1) as i32;
    let (value, owner) = match position.outcome() {
        Some(Outcome::Draw) => (0, side),
        Some(Outcome::Win(winner)) => (margin, winner),
        None => {
            let solution =
                solver.solve(position, &SolveOptions { threads: 1, book: true }, &Control::default());
            (solution.unwrap().value, position.to_move())
        }
    };
    if owner == side { value } else { -value }
}

/// Whether the solver finds that every other move gives a worse result.
pub fn is_only_move<S: Solver>(solver: &mut S, case: &Case<S::Position>) -> bool {
    let before = case.game.position();
    let mut result = |mv| solved(solver, &after(before, mv), case.side()).signum();
    let best = result(case.better);
    best == i32::from(case.says("wins"))
        && before.legal_moves().into_iter().all(|mv| mv == case.better || result(mv) < best)
}
