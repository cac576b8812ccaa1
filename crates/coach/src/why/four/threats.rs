//! Threats made, allowed and wasted, one or two at a time.

use coverdisk_rules::{
    Side,
    four::{Cell, Column},
};

use super::{
    Choice, Found,
    grid::{Grid, above, cells},
    landing,
};
use crate::why::{Explanation, Reason, Role, choice::plies, winning_moves};

/// "column 4, row 2", with rows counted from the bottom.
pub fn named(cell: Cell) -> String {
    format!("column {}, row {}", cell.column(), cell.row() + 1)
}

/// `explanation`, pointing at `threats` of `side` on `grid` and at the bricks that make them.
pub fn showing_threats(
    explanation: Explanation<Column>,
    grid: Grid,
    side: Side,
    threats: &[Cell],
) -> Explanation<Column> {
    let bricks = threats.iter().fold(0, |bricks, &cell| bricks | grid.makers(side, cell));
    explanation.showing(Role::Target, threats.iter().copied()).showing(Role::Piece, cells(bricks))
}

/// A move by which `side` makes a double threat, the grid after it, and the two threats.
fn find_double_threat(grid: Grid, side: Side) -> Option<(Cell, Grid, [Cell; 2])> {
    grid.playable().filter(|&cell| !grid.is_threat(side, cell)).find_map(|cell| {
        let next = grid.with(side, cell);
        Some((cell, next, next.double_threat(side)?))
    })
}

fn describe([first, second]: [Cell; 2]) -> String {
    if first.column() == second.column() {
        format!("two threats, one above the other in column {}", first.column())
    } else {
        format!("two threats, in columns {} and {}", first.column(), second.column())
    }
}

pub fn allows_double_threat(played: &Choice, better: &Choice) -> Found {
    let other = !played.side();
    let (cell, grid, threats) = find_double_threat(played.after().into(), other)?;
    let loses_anyway = plies(better.value).is_some_and(|plies| plies <= 4 && plies % 2 == 0);
    if loses_anyway || find_double_threat(better.after().into(), other).is_some() {
        return None;
    }
    let (name, column) = (played.other(), cell.column());
    let text = format!(
        "Now {name} can play column {column} and make {}. Only one can be stopped.",
        describe(threats)
    );
    let line = vec![played.mv, column, threats[0].column(), threats[1].column()];
    Some(showing_threats(Explanation::new(Reason::DoubleThreat, text, line), grid, other, &threats))
}

pub fn makes_double_threat(choice: &Choice) -> Found {
    let grid = Grid::from(choice.after());
    let threats = grid.double_threat(choice.side())?;
    let text = format!("makes {}. {} can stop only one", describe(threats), choice.other());
    let line = vec![choice.mv, threats[0].column(), threats[1].column()];
    Some(showing_threats(Explanation::new(Reason::DoubleThreat, text, line), grid, choice.side(), &threats))
}

pub fn prevents_double_threat(choice: &Choice) -> Found {
    let other = !choice.side();
    let (cell, grid, threats) = find_double_threat(choice.before().into(), other)?;
    let after = Grid::from(choice.after());
    // A threat of the mover's own would only put the double threat off.
    let is_forcing =
        after.playable().any(|cell| after.is_threat(other, cell) || after.is_threat(!other, cell));
    if is_forcing || find_double_threat(after, other).is_some() {
        return None;
    }
    let text = format!(
        "stops {} from playing column {} to make {}",
        choice.other(),
        cell.column(),
        describe(threats)
    );
    Some(showing_threats(Explanation::new(Reason::DoubleThreat, text, choice.line(2)), grid, other, &threats))
}

/// The brick goes under its own side's threat, which the other side then blocks.
pub fn wastes_threat(played: &Choice, better: &Choice) -> Found {
    let (grid, side) = (Grid::from(played.before()), played.side());
    let threat = above(landing(played)).filter(|&cell| grid.is_threat(side, cell))?;
    (played.reply()? == played.mv).then(|| {
        let (mover, other, cell) = (played.mover(), played.other(), named(threat));
        let text = format!(
            "This plays under {mover}'s own threat in {cell}, so {other} can block it. Better was {better}."
        );
        showing_threats(Explanation::new(Reason::UnderThreat, text, played.line(2)), grid, side, &[threat])
    })
}

/// The move stays out of a column where the other side would make four on top of it.
pub fn keeps_from_under(choice: &Choice) -> Found {
    let (grid, other) = (Grid::from(choice.before()), !choice.side());
    let mut threats = grid.playable().filter_map(above).filter(|&cell| grid.is_threat(other, cell));
    let threat = threats.next().filter(|_| winning_moves(choice.after()).is_empty())?;
    let text = format!(
        "is a safe place to wait: a brick in column {} would let {} make four on top of it",
        threat.column(),
        choice.other()
    );
    Some(showing_threats(Explanation::new(Reason::UnderThreat, text, choice.line(2)), grid, other, &[threat]))
}

/// A threat that `side` has after `line` but not before, and that can't be blocked at once.
fn new_threat(choice: &Choice, line: &[Column], side: Side) -> Option<(Cell, Grid)> {
    let (before, grid) = (Grid::from(choice.before()), Grid::from(&choice.after_line(line)));
    let is_new = |&cell: &Cell| grid.is_threat(side, cell) && !before.is_threat(side, cell);
    Some((Cell::all().filter(is_new).find(|&cell| !grid.is_playable(cell))?, grid))
}

pub fn makes_threat(choice: &Choice) -> Found {
    let (threat, grid) = new_threat(choice, &[choice.mv], choice.side())?;
    let text = format!("makes a threat in {}. {} can't play under that now", named(threat), choice.other());
    Some(showing_threats(
        Explanation::new(Reason::Threat, text, choice.line(4)),
        grid,
        choice.side(),
        &[threat],
    ))
}

pub fn allows_threat(played: &Choice, better: &Choice) -> Found {
    let other = !played.side();
    let (line, (threat, grid)) = [2, 4].into_iter().find_map(|plies| {
        let line = played.line(plies);
        let found = new_threat(played, &line, other)?;
        Some((line, found))
    })?;
    new_threat(better, &better.line(line.len()), other).is_none().then(|| {
        let (name, reply, cell) = (played.other(), line[1], named(threat));
        let text = format!(
            "Now {name} can answer in column {reply} and build a lasting threat in {cell}. \
             Better was {better}."
        );
        showing_threats(Explanation::new(Reason::Threat, text, line), grid, other, &[threat])
    })
}
