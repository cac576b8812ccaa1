//! FourInaRow's reasons.

mod grid;

use coverdisk_engines::{Proof, Purpose, four::FourEngine};
use coverdisk_rules::{
    Position, Side,
    four::{Cell, Column, Four},
};

use self::grid::{Grid, above, cells};
use super::{
    Coached, Effort, Explanation, Reason, Role, Rule,
    any_game::{self, USUAL_LINE},
    explanation::Place,
};

type Choice<'a> = super::Choice<'a, FourEngine>;
type Found = super::Found<FourEngine>;

/// How many more fours a cell must be part of for that to be a reason.
const MORE_FOURS: usize = 3;

impl Coached for FourEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(allows_double_threat),
        Rule::Merit(makes_double_threat),
        Rule::Fault(wastes_threat),
        Rule::Fault(any_game::allows_forced_win),
        Rule::Merit(any_game::forces_win),
        Rule::Hint(prevents_double_threat),
        Rule::Merit(makes_waiting_threat),
        Rule::Fault(allows_waiting_threat),
        Rule::Fault(any_game::changes_distance),
        Rule::Fault(is_off_centre),
        Rule::Hint(is_most_central),
        Rule::Hint(any_game::is_only_move),
    ];
    const PURPOSE: Purpose = Purpose::Analyse;
    const SHORT_WIN: u8 = 9;

    fn share(_: &Four, effort: Effort) -> f64 {
        match effort {
            Effort::Full => 1.5,
            Effort::Quick => 0.02,
        }
    }

    fn name(column: Column) -> String {
        format!("column {column}")
    }

    fn cells(position: &Four, column: Column) -> Vec<(u8, u8)> {
        Vec::from_iter(position.landing(column).map(Place::place))
    }

    fn win(position: &Four, column: Column) -> Explanation<Column> {
        let cell = position.landing(column).expect("the move is legal");
        let bricks = Grid::from(position).makers(position.to_move(), cell);
        let way = if cells(bricks).any(|brick| brick.row() == cell.row()) {
            "across"
        } else if cells(bricks).any(|brick| brick.column() == column) {
            "upwards"
        } else {
            "on a slant"
        };
        let text = format!("make four {way} in column {column}");
        Explanation::new(None, text, vec![column])
            .showing(Role::Target, [cell])
            .showing(Role::Piece, cells(bricks))
    }

    fn is_stacked(column: Column, reply: Column) -> bool {
        column == reply
    }
}

fn landing(choice: &Choice) -> Cell {
    choice.before().landing(choice.mv).expect("the move is legal")
}

/// "column 4, row 2", with rows counted from the bottom.
fn named(cell: Cell) -> String {
    format!("column {}, row {}", cell.column(), cell.row() + 1)
}

/// `explanation`, pointing at `threats` of `side` on `grid` and at the bricks that make them.
fn showing_threats(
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

fn allows_double_threat(played: &Choice, better: &Choice) -> Found {
    let other = !played.side();
    let (cell, grid, threats) = find_double_threat(played.after().into(), other)?;
    let loses_anyway = super::plies(better.value).is_some_and(|plies| plies <= 4 && plies % 2 == 0);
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

fn makes_double_threat(choice: &Choice) -> Found {
    let grid = Grid::from(choice.after());
    let threats = grid.double_threat(choice.side())?;
    let text = format!("makes {}. {} can stop only one", describe(threats), choice.other());
    let line = vec![choice.mv, threats[0].column(), threats[1].column()];
    Some(showing_threats(Explanation::new(Reason::DoubleThreat, text, line), grid, choice.side(), &threats))
}

fn prevents_double_threat(choice: &Choice) -> Found {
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
fn wastes_threat(played: &Choice, _: &Choice) -> Found {
    let (grid, side) = (Grid::from(played.before()), played.side());
    let threat = above(landing(played)).filter(|&cell| grid.is_threat(side, cell))?;
    (played.reply()? == played.mv).then(|| {
        let (mover, other, cell) = (played.mover(), played.other(), named(threat));
        let text = format!(
            "This plays under {mover}'s own threat in {cell}, so {other} can block it. It was worth keeping."
        );
        showing_threats(Explanation::new(Reason::UnderThreat, text, played.line(2)), grid, side, &[threat])
    })
}

/// The rows that fall to `side` as the columns fill: 0 for the first, third and fifth.
fn parity(position: &Four, side: Side) -> u8 {
    (position.brick_count() + u8::from(position.to_move() != side)) % 2
}

/// A waiting threat that `side` has after `line` and didn't before, with the words for it.
fn new_waiting_threat(choice: &Choice, line: &[Column], side: Side) -> Option<(Cell, Grid, String)> {
    let (before, end) = (choice.before(), choice.after_line(line));
    let (grid, parity) = (Grid::from(&end), parity(before, side));
    let is_new = |&cell: &Cell| !Grid::from(before).is_threat(side, cell);
    let threat = grid.waiting_threats(side, parity).find(is_new).filter(|_| end.outcome().is_none())?;
    let (rows, owner) = (
        ["Odd", "Even"][usize::from(parity)],
        if side == choice.side() { choice.mover() } else { choice.other() },
    );
    Some((
        threat,
        grid,
        format!("a threat in {}. {rows} rows fall to {owner} as the columns fill", named(threat)),
    ))
}

/// The first of these lengths of line after which `side` has a new waiting threat.
fn first_waiting_threat(
    choice: &Choice,
    side: Side,
    lengths: [usize; 3],
) -> Option<(Vec<Column>, Cell, Grid, String)> {
    lengths.into_iter().find_map(|plies| {
        let line = choice.line(plies);
        let (threat, grid, words) = new_waiting_threat(choice, &line, side)?;
        Some((line, threat, grid, words))
    })
}

fn makes_waiting_threat(choice: &Choice) -> Found {
    let Some(Proof::Win { .. }) = choice.value.proof else { return None };
    let (line, threat, grid, words) = first_waiting_threat(choice, choice.side(), [1, 3, 5])?;
    let text = format!("{} {words}, so it wins", if line.len() == 1 { "makes" } else { "leads to" });
    Some(showing_threats(Explanation::new(Reason::OddEven, text, line), grid, choice.side(), &[threat]))
}

fn allows_waiting_threat(played: &Choice, better: &Choice) -> Found {
    if played.value.chance > 0 || better.value.chance == 0 {
        return None;
    }
    let other = !played.side();
    let (line, threat, grid, words) = first_waiting_threat(played, other, [2, 4, 6])?;
    if Grid::from(&better.after_line(&better.line(line.len()))).is_threat(other, threat) {
        return None;
    }
    let text = format!("This loses: it lets {} build {words}. Better was {better}.", played.other());
    Some(showing_threats(Explanation::new(Reason::OddEven, text, line), grid, other, &[threat]))
}

fn open_fours(choice: &Choice, cell: Cell) -> usize {
    Grid::from(choice.before()).open_fours(choice.side(), cell).count()
}

/// The empty cells of the fours that the brick could be part of.
fn reach(choice: &Choice) -> impl Iterator<Item = Cell> {
    let fours = Grid::from(choice.before()).open_fours(choice.side(), landing(choice));
    cells(fours.fold(0, |all, four| all | four) & !choice.before().bricks(choice.side()))
}

fn is_off_centre(played: &Choice, better: &Choice) -> Found {
    let [few, many] = [played, better].map(|choice| open_fours(choice, landing(choice)));
    let [far, near] = [played, better].map(|choice| choice.mv.index().abs_diff(3));
    (many >= few + MORE_FOURS && near < far).then(|| {
        let text = format!("Nearer the middle, a brick in {better} could be part of {many} different fours. This one has {few}.");
        Explanation::new(Reason::Centre, text, better.line(USUAL_LINE)).showing(Role::Area, reach(better))
    })
}

fn is_most_central(choice: &Choice) -> Found {
    let (own, count) = (landing(choice), open_fours(choice, landing(choice)));
    let mut others = Grid::from(choice.before()).playable().filter(|&cell| cell != own);
    (count >= 2 * MORE_FOURS && others.all(|cell| open_fours(choice, cell) < count)).then(|| {
        let text = format!(
            "puts a brick where it could be part of {count} different fours, more than anywhere else"
        );
        Explanation::new(Reason::Centre, text, choice.line(USUAL_LINE)).showing(Role::Area, reach(choice))
    })
}
