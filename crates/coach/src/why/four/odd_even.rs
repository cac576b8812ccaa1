//! Odd and even rows. As the columns fill, the starter gets the odd rows and the other side the even (Allis).

use coverdisk_rules::{
    Outcome, Position, Side,
    four::{Cell, Column, Four},
};

use super::{
    Choice, Found,
    grid::{Grid, above},
    threats::{named, showing_threats},
};
use crate::why::{Explanation, LONGEST_LINE, Reason, choice::plies};

/// The rows that fall to `side` as the columns fill: 0 for the first, third and fifth.
fn parity(position: &Four, side: Side) -> u8 {
    (position.brick_count() + u8::from(position.to_move() != side)) % 2
}

/// A threat on its owner's kind of row, and the line that makes or uses it.
struct WaitingThreat {
    side: Side,
    cell: Cell,
    line: Vec<Column>,
    /// The grid on which it stands.
    grid: Grid,
}

impl WaitingThreat {
    /// One that `side` has newly made within three moves of the line after `choice`.
    fn made(choice: &Choice, side: Side) -> Option<Self> {
        let (before, first) = (choice.before(), if side == choice.side() { 1 } else { 2 });
        [first, first + 2, first + 4].into_iter().find_map(|plies| {
            let line = choice.line(plies);
            let end = Some(choice.after_line(&line)).filter(|end| end.outcome().is_none())?;
            let (grid, is_new) = (Grid::from(&end), |&cell: &Cell| !Grid::from(before).is_threat(side, cell));
            let cell = grid.waiting_threats(side, parity(before, side)).find(is_new)?;
            Some(WaitingThreat { side, cell, line, grid })
        })
    }

    /// The one by which `side` wins at the end of best play, when the other has no safe move left but under it.
    fn decisive(choice: &Choice, side: Side) -> Option<Self> {
        let plies = plies(choice.value).map(usize::from).filter(|&plies| plies <= LONGEST_LINE)?;
        let line = choice.line(plies);
        let [earlier @ .., under, last] = &line[..] else { return None };
        let position = choice.after_line(earlier);
        let (grid, cell) = (Grid::from(&position), above(position.landing(*under)?)?);
        let is_squeezed = under == last && !grid.playable().any(|cell| grid.is_threat(side, cell));
        let has_won = line.len() == plies && choice.after_line(&line).outcome() == Some(Outcome::Win(side));
        (is_squeezed && has_won && cell.row() % 2 == parity(choice.before(), side)).then_some(WaitingThreat {
            side,
            cell,
            line,
            grid,
        })
    }

    /// "column 4, row 2. Even rows fall to Red as the columns fill".
    fn describe(&self, choice: &Choice) -> String {
        let rows = ["Odd", "Even"][usize::from(self.cell.row() % 2)];
        format!("{}. {rows} rows fall to {} as the columns fill", named(self.cell), choice.name_of(self.side))
    }

    fn explain(self, text: String) -> Explanation<Column> {
        showing_threats(
            Explanation::new(Reason::OddEven, text, self.line),
            self.grid,
            self.side,
            &[self.cell],
        )
    }
}

pub fn makes_waiting_threat(choice: &Choice) -> Found {
    let threat = (choice.value.chance == 1000).then(|| WaitingThreat::made(choice, choice.side()))??;
    let verb = if threat.line.len() == 1 { "making" } else { "building" };
    let text = format!("wins by {verb} a threat in {}", threat.describe(choice));
    Some(threat.explain(text))
}

pub fn allows_waiting_threat(played: &Choice, better: &Choice) -> Found {
    let (other, is_lost) = (!played.side(), played.value.chance == 0 && better.value.chance > 0);
    let threat = is_lost.then(|| WaitingThreat::made(played, other))??;
    let instead = Grid::from(&better.after_line(&better.line(threat.line.len())));
    (!instead.is_threat(other, threat.cell)).then(|| {
        let text = format!(
            "This lets {} build a threat in {}. Better was {better}.",
            played.other(),
            threat.describe(played)
        );
        threat.explain(text)
    })
}

pub fn wins_by_waiting(choice: &Choice) -> Found {
    let threat = (choice.value.chance == 1000).then(|| WaitingThreat::decisive(choice, choice.side()))??;
    let text = format!("wins in the end with a threat in {}", threat.describe(choice));
    Some(threat.explain(text))
}

pub fn loses_by_waiting(played: &Choice, better: &Choice) -> Found {
    let is_lost = played.value.chance == 0 && better.value.chance > 0;
    let threat = is_lost.then(|| WaitingThreat::decisive(played, !played.side()))??;
    let text = format!(
        "In the end {} must play under the threat in {}. Better was {better}.",
        played.mover(),
        threat.describe(played)
    );
    Some(threat.explain(text))
}
