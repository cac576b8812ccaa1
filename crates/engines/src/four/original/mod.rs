//! Levels 1 to 10, by the method of the Amiga program: the level is the depth of a minimax search, and a
//! board is worth the sum of its lines.

mod evaluation;
mod lines;
mod search;
#[cfg(test)]
mod tests;
mod trace;

use coverdisk_rules::{
    Position, Side,
    four::{Column, Four, ROWS},
};

use self::{
    evaluation::{Differential, Evaluation, Normal},
    lines::FOUR,
    search::{INFINITY, Search},
    trace::Trace,
};
use super::{bits::CELLS, score};
use crate::{MoveValue, Options, Report, Value, limits::Limits};

/// The deepest level that uses this method.
pub const TOP_LEVEL: u8 = 10;

/// The lead in points that makes winning e times as likely as losing.
const SCALE: f32 = 250.0;

/// What to search for.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// The depth, before [`Options::deepen_endgame`].
    pub level: u8,
    /// The switches on the `Eval` menu.
    pub options: Options,
    /// The legal moves to choose from. Of equally good ones the earliest is played.
    pub columns: &'a [Column],
    /// Whether to list a value for each, in that order.
    pub value_all: bool,
}

/// The legal moves from the middle outwards. The seed and the position decide between left and right.
pub fn preferred_order(position: &Four, seed: u64) -> Vec<Column> {
    let [yellow, red] = Side::BOTH.map(|side| position.bricks(side));
    let rightwards = fastrand::Rng::with_seed(seed ^ yellow ^ red.rotate_left(29)).u8(..);
    let mut columns = position.legal_moves();
    columns.sort_by_key(|column| {
        let distance = column.index().abs_diff(3);
        (distance, (column.index() > 3) != (rightwards >> distance & 1 != 0))
    });
    columns
}

/// Searches a position whose game is not over, and tells `show` how it is getting on.
pub fn search(
    position: &Four,
    task: Task,
    limits: Limits<Column>,
    show: &dyn Fn(&Report<Column>),
) -> Report<Column> {
    let merge = task.options.merge_threats;
    if task.options.whole_board {
        deepen(Search::<Normal>::new(position, merge, limits), position, task, show)
    } else {
        deepen(Search::<Differential>::new(position, merge, limits), position, task, show)
    }
}

/// The original player's estimate of `columns`, for when the solver has none.
pub fn estimate(
    position: &Four,
    columns: &[Column],
    level: u8,
    value_all: bool,
    limits: Limits<Column>,
) -> Report<Column> {
    let options = Options { merge_threats: true, ..Options::default() };
    search(position, Task { level, options, columns, value_all }, limits, &|_| {})
}

/// Searches one ply deeper each time, so that there is a move whenever it is stopped.
fn deepen<E: Evaluation<'static>>(
    mut search: Search<E>,
    position: &Four,
    task: Task,
    show: &dyn Fn(&Report<Column>),
) -> Report<Column> {
    let last = depth(position, task.level, task.options.deepen_endgame);
    let mut report = Report::default();
    for depth in 1..=last {
        search.trace = Trace::new(task.options.trace && depth == last);
        // Each ply takes about as long as all those before it.
        let share = 50u32.checked_shr((last - depth).into()).unwrap_or(0) as usize;
        let progress = |done: usize, nodes: u64| {
            let percent = (share + share * done / task.columns.len()) as u8;
            if depth > 1 && percent > 0 {
                show(&Report { percent, nodes, ..report.clone() });
            }
        };
        match search_to(&mut search, position, task, depth, report.best(), progress) {
            Some(deeper) => report = deeper,
            None => break,
        }
    }
    let percent = if report.depth == last { 100 } else { 99 };
    Report { nodes: search.nodes, percent, trace: search.trace.into_steps(), ..report }
}

fn search_to<E: Evaluation<'static>>(
    search: &mut Search<E>,
    position: &Four,
    task: Task,
    depth: u8,
    expected: Option<Column>,
    progress: impl Fn(usize, u64),
) -> Option<Report<Column>> {
    let mut ranked: Vec<(usize, Column)> = task.columns.iter().copied().enumerate().collect();
    if !task.value_all {
        ranked.sort_by_key(|&(_, column)| Some(column) != expected);
    }
    let mut report = Report { depth, ..Report::default() };
    let (mut best, mut best_rank) = (-INFINITY, 0);
    for (done, (rank, column)) in ranked.into_iter().enumerate() {
        progress(done, search.nodes);
        let to_beat = best - i32::from(rank < best_rank);
        let points = search.score(column, depth, if task.value_all { -INFINITY } else { to_beat })?;
        if points > to_beat {
            (best, best_rank) = (points, rank);
            report.line = [column].into_iter().chain(search.reply).collect();
            report.value = value(points, position, depth);
        }
        if task.value_all {
            report.moves.push(MoveValue {
                mv: column,
                value: value(points, position, depth),
                reply: search.reply,
            });
        }
    }
    Some(report)
}

/// What `points` mean after looking `depth` plies ahead.
fn value(points: i32, position: &Four, depth: u8) -> Value {
    let bricks = position.brick_count();
    match u8::try_from(FOUR - points.abs() + 1) {
        Ok(plies) => score::proved(points.signum() as i8 * score::win_with(bricks + plies), bricks),
        Err(_) if bricks + depth == CELLS => score::proved(0, bricks),
        Err(_) => Value::estimate(points, SCALE),
    }
}

/// How far to look. When deepening: as far as there are no more lines of play than `level` plies hold on an
/// open grid.
fn depth(position: &Four, level: u8, deepen: bool) -> u8 {
    let empty = CELLS - position.brick_count();
    if !deepen {
        return level.min(empty);
    }
    // lines[n] counts the ways to drop n bricks into the columns taken so far.
    let mut lines = [0u128; CELLS as usize + 1];
    lines[0] = 1;
    for column in Column::ALL {
        let room = usize::from(ROWS - position.height(column));
        for n in (1..lines.len()).rev() {
            let mut interleavings = 1;
            for here in 1..=room.min(n) {
                interleavings = interleavings * (n + 1 - here) as u128 / here as u128;
                lines[n] += interleavings * lines[n - here];
            }
        }
    }
    let affordable = |&plies: &u8| lines[usize::from(plies)] <= 7u128.pow(level.into());
    (1..=empty).take_while(affordable).count() as u8
}
