//! The patterns at each empty cell: its surroundings, and its part in the connections.

use coverdisk_rules::Side;

use crate::hex::{
    board::{BRIDGES, Board, RING, Region, Spot, Step, mirrored},
    knowledge::Roles,
};

/// How many values each feature of a cell can take, in the order of [`Patterns::new`].
const RANGES: [usize; 15] = [729, 27, 27, 27, 27, 27, 27, 72, 51, 51, 28, 28, 26, 82, 16];

/// Each value of each feature has a row of weights.
pub const PATTERN_ROWS: usize = total(&RANGES);

/// The last two moves, the latest first.
pub type Recent = [Option<Spot>; 2];

/// A position, described cell by cell as the mover sees it.
pub struct Patterns {
    pub board: Board,
    /// Every empty cell, with the moves first.
    pub cells: Vec<Cell>,
    /// How many of them are moves worth trying.
    pub moves: usize,
}

/// An empty cell.
pub struct Cell {
    pub spot: Spot,
    /// Whether it is seen with the board turned half way round, so that its nearer edge is always the top.
    pub turned: bool,
    pub rows: [u16; RANGES.len()],
    /// For the mover and the other side, how it is connected to each edge: 0 not, 1 semi, 2 fully.
    pub to_edges: [[u8; 2]; 2],
}

impl Patterns {
    /// Looks at `board`, where only `moves` are worth trying. The `roles` are known once its connections have been found.
    pub fn new(board: &Board, recent: Recent, roles: Option<&Roles>, moves: &[Spot]) -> Patterns {
        let (mover, last_line) = (board.mover, board.size - 1);
        let [ring, bridges] =
            if mover == Side::First { [RING, BRIDGES] } else { [mirrored(RING), mirrored(BRIDGES)] };
        let recent = recent.map(|spot| spot.map(|spot| spot.seen_by(mover)));
        let digits = [[1, 2, 0], [2, 1, 0]][mover.index()];
        let choice = (moves.len() + 1).ilog2().min(7) as usize;
        let describe = |spot: Spot, is_move: bool| {
            let (column, row) = spot.seen_by(mover);
            let turned = (2 * row, 2 * column) > (last_line, last_line);
            let sign: Step = if turned { -1 } else { 1 };
            let stone = |step: Step| digits[board.code(spot.offset(sign * step))];
            let near: [usize; 6] = std::array::from_fn(|turn| stone(ring[turn]));
            let wedge = |turn: usize| near[turn] + 3 * stone(bridges[turn]) + 9 * stone(2 * ring[turn]);
            let [across, down] = [column, row].map(|line| if turned { last_line - line } else { line });
            let across =
                if 2 * across <= last_line { across.min(5) } else { 11 - (last_line - across).min(5) };
            let [latest, earlier] = recent.map(|recent| match recent {
                None => 49,
                Some((x, y)) if (x - column).abs() > 3 || (y - row).abs() > 3 => 50,
                Some((x, y)) => (7 * (sign * (y - row) + 3) + sign * (x - column) + 3) as usize,
            });
            let roles = roles.map(|roles| [mover, !mover].map(|side| roles[side.index()][spot]));
            let [own_role, other_role, cuts, edges] = roles.map_or([27, 27, 25, 81], |[own, other]| {
                let edges = [own, other]
                    .map(|role| role.to_edges[usize::from(turned)] + 3 * role.to_edges[usize::from(!turned)]);
                [
                    edges[0] + 9 * own.joins,
                    edges[1] + 9 * other.joins,
                    own.cuts + 5 * other.cuts,
                    edges[0] + 9 * edges[1],
                ]
                .map(usize::from)
            });
            #[rustfmt::skip]
            let values = [
                near.iter().fold(0, |code, stone| 3 * code + stone),
                wedge(0), wedge(1), wedge(2), wedge(3), wedge(4), wedge(5),
                (12 * down.min(5) + across) as usize,
                latest, earlier,
                own_role, other_role, cuts, edges,
                2 * choice + usize::from(is_move),
            ];
            let to_edges = roles.map_or([[0; 2]; 2], |roles| roles.map(|role| role.to_edges));
            Cell { spot, turned, rows: rows(0, RANGES, values), to_edges }
        };
        let listed: Region = moves.iter().copied().collect();
        let mut cells = Vec::with_capacity((board.size * board.size) as usize);
        cells.extend(moves.iter().map(|&spot| describe(spot, true)));
        board.empties().filter(|&spot| !listed.has(spot)).for_each(|spot| cells.push(describe(spot, false)));
        Patterns { board: board.clone(), cells, moves: moves.len() }
    }
}

/// The rows that features with these `ranges` take up.
pub const fn total(ranges: &[usize]) -> usize {
    match ranges {
        [] => 0,
        [first, rest @ ..] => *first + total(rest),
    }
}

/// The row for each feature's value, where the features' rows follow one another from `first`.
#[inline(always)]
pub fn rows<const N: usize>(mut first: usize, ranges: [usize; N], values: [usize; N]) -> [u16; N] {
    let mut rows = [0; N];
    for feature in 0..N {
        rows[feature] = (first + values[feature]) as u16;
        first += ranges[feature];
    }
    rows
}
