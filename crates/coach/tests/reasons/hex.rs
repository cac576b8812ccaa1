//! Hex's checks, on boards small enough to solve. They know no patterns, and search or count instead.

use std::collections::HashMap;

use coverdisk_coach::why::{Reason, Role};
use coverdisk_engines::hex::HexEngine;
use coverdisk_rules::{
    Side,
    hex::{Cell, Hex, Move},
};
use fastrand::Rng;

use crate::{
    any_game::{distance, is_key_cell},
    careless_game,
    case::{Case, after, solved},
    check_games, parse,
};

const SIZE: u8 = 7;
const EDGES: [&str; 4] = ["top", "bottom", "left", "right"];

/// A set of cells, with a bit for each.
type Cells = u64;

fn set(cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | 1 << (8 * cell.row() + cell.column()))
}

fn cells_where(is_in: impl Fn(Cell) -> bool) -> Cells {
    set(Cell::all(SIZE).filter(|&cell| is_in(cell)))
}

fn held(hex: &Hex, by: Option<Side>) -> Cells {
    cells_where(|cell| hex.stone(cell) == by)
}

/// How many rows lie between a cell and one of [`EDGES`].
fn height(cell: Cell, edge: usize) -> u8 {
    [cell.row(), SIZE - 1 - cell.row(), cell.column(), SIZE - 1 - cell.column()][edge]
}

fn along(edge: usize) -> Cells {
    cells_where(|cell| height(cell, edge) == 0)
}

/// The eighth column is off the board, so a step can't wrap round into a cell.
fn widened(cells: Cells) -> Cells {
    cells | cells << 1 | cells >> 1 | cells << 8 | cells >> 8 | cells << 7 | cells >> 7
}

/// The cells of `within` that are joined to `start`.
fn flood(start: Cells, within: Cells) -> Cells {
    let wider = widened(start & within) & within;
    if wider == start { start } else { flood(wider, within) }
}

/// The cells that touch both of two which don't touch each other.
fn between(one: Cell, other: Cell) -> Cells {
    let [near, far] = [one, other].map(|cell| set(cell.neighbours(SIZE)));
    if near & set([other]) == 0 { near & far } else { 0 }
}

fn is_bridge(hex: &Hex, one: Cell, other: Cell) -> bool {
    hex.stone(one) == hex.stone(other) && (between(one, other) & held(hex, None)).count_ones() == 2
}

/// A game of joining a stone to an edge inside a few empty cells.
struct Race {
    stone: Cells,
    edge: Cells,
    known: HashMap<(Cells, Cells), Option<Cells>>,
}

impl Race {
    /// The empty cells that the stone needs, if it gets through with the other side to move.
    fn holds(&mut self, own: Cells, empty: Cells) -> Option<Cells> {
        if flood(self.stone, own) & self.edge != 0 {
            return Some(0);
        }
        if let Some(&known) = self.known.get(&(own, empty)) {
            return known;
        }
        let (mut untried, mut needed) =
            (empty, (flood(self.stone, own | empty) & self.edge != 0).then_some(0));
        while untried != 0 && needed.is_some() {
            let left = empty & !(1 << untried.ilog2());
            let mut answers = (0..64).map(|bit| 1 << bit).filter(|answer| left & answer != 0);
            let used = answers.find_map(|answer| Some(self.holds(own | answer, left & !answer)? | answer));
            // Only a block in the cells that this answer used could do better.
            untried &= used.unwrap_or(0);
            needed = needed.zip(used).map(|(needed, used)| needed | used);
        }
        self.known.insert((own, empty), needed);
        needed
    }
}

/// The fewest stones that `side` needs to join its edges, if it is given the cells `free`.
fn stones_needed(hex: &Hex, side: Side, free: Cells) -> usize {
    let (own, empty) = (held(hex, Some(side)) | free, held(hex, None));
    let [start, goal] = [0, 1].map(|far| along(2 * side.index() + far));
    let grow = |&reached: &Cells| {
        let placed = reached | (widened(reached) | start) & empty;
        Some(flood(placed, placed | own))
    };
    std::iter::successors(Some(flood(start, own)), grow).position(|reached| reached & goal != 0).unwrap()
}

fn placed(mv: Move) -> Option<Cell> {
    if let Move::Place(cell) = mv { Some(cell) } else { None }
}

fn named_edge(case: &Case<Hex>) -> usize {
    EDGES.iter().position(|edge| case.says(&format!("the {edge}"))).unwrap()
}

fn marked(case: &Case<Hex>, roles: &[Role]) -> Cells {
    set(case.marked(roles).into_iter().map(|(column, row)| Cell::new(column, row).unwrap()))
}

/// The new stone touches or bridges to each of two stones that were apart.
fn agrees_on_link(case: &Case<Hex>) -> bool {
    let ((side, plies), ends) = (case.gainer(), case.named_after::<Cell>(" link"));
    let (hex, new) = (case.at(plies), placed(case.why.line[plies - 1]).unwrap());
    let is_linked = |&end: &Cell| {
        hex.stone(end) == Some(side)
            && (end.neighbours(SIZE).any(|cell| cell == new) || is_bridge(&hex, end, new))
    };
    ends[..2].iter().all(is_linked)
        && flood(set([ends[0]]), held(case.game.position(), Some(side))) & set([ends[1]]) == 0
}

fn agrees_on_bridge(case: &Case<Hex>) -> bool {
    if !case.says("bridge from") {
        return agrees_on_link(case);
    }
    let (hex, better, ends) =
        (case.game.position(), placed(case.better).unwrap(), case.named_after::<Cell>("bridge from"));
    if case.says("makes a bridge") {
        return is_bridge(&case.at(1), ends[0], better)
            && height(better, named_edge(case)) < height(ends[0], named_edge(case));
    }
    let (owner, span) =
        (if case.says("cuts") { !case.side() } else { case.side() }, between(ends[0], ends[1]));
    ends[..2].iter().all(|&end| hex.stone(end) == Some(owner))
        && span & held(hex, None) == set([better])
        && span & held(hex, Some(!owner)) != 0
}

/// Among the last few moves and the line are two pushes side by side, each blocked on the next row towards the edge.
fn agrees_on_ladder(case: &Case<Hex>) -> bool {
    let (edge, end, earlier) = (named_edge(case), case.end(), case.game.moves());
    let moves = earlier[earlier.len().saturating_sub(3)..].iter().chain(&case.why.line);
    let touch = |one: Cell, other| one.neighbours(SIZE).any(|cell| cell == other);
    Vec::from_iter(moves.filter_map(|&mv| placed(mv))).windows(4).any(|stones| {
        let row = height(stones[0], edge);
        end.stone(stones[0]) == Some(Side::BOTH[edge / 2])
            && stones.iter().zip([0, 1, 0, 1]).all(|(&stone, nearer)| height(stone, edge) + nearer == row)
            && [(0, 1), (0, 2), (1, 3), (2, 3)]
                .into_iter()
                .all(|(one, other)| touch(stones[one], stones[other]))
    })
}

fn agrees_on_template(case: &Case<Hex>) -> bool {
    let ((side, plies), edge) = (case.gainer(), named_edge(case));
    let stone = if case.says("keeps") {
        case.named_after("keeps")[0]
    } else {
        placed(case.why.line[plies - 1]).unwrap()
    };
    // A cell has one mark, so the move that was played may hide part of the area.
    let (hex, area) = (case.at(plies), marked(case, &[Role::Area, Role::Better, Role::Played]));
    let mut race = Race { stone: set([stone]), edge: along(edge), known: HashMap::new() };
    edge / 2 == side.index() && race.holds(held(&hex, Some(side)), area & held(&hex, None)).is_some()
}

/// However the board is filled, the cell's colour doesn't change who wins.
fn is_dead(hex: &Hex, cell: Cell) -> bool {
    let (mut rng, empty, cell) = (Rng::with_seed(1), held(hex, None), set([cell]));
    let blue_wins =
        |filling: Cells| flood(along(0), held(hex, Some(Side::First)) | filling & empty) & along(1) != 0;
    (0..2000).map(|_| rng.u64(..)).all(|filling| blue_wins(filling | cell) == blue_wins(filling & !cell))
}

fn agrees(solver: &mut HexEngine, reason: Reason, case: &Case<Hex>) -> bool {
    let (hex, side, (gainer, plies)) = (case.game.position(), case.side(), case.gainer());
    let (played, better) = (case.played.and_then(placed), placed(case.better));
    match reason {
        Reason::Bridge => agrees_on_bridge(case),
        Reason::Ladder => agrees_on_ladder(case),
        Reason::EdgeTemplate => agrees_on_template(case),
        Reason::DeadCell => is_dead(hex, played.unwrap()),
        Reason::Connection if case.says("can't be cut") => solved(solver, &case.at(plies), gainer) > 0,
        Reason::Connection => agrees_on_link(case),
        Reason::MustPlay => {
            let outside = held(hex, None) & !marked(case, &[Role::Area, Role::Better]);
            let mut moves = Cell::all(SIZE).filter(|&cell| set([cell]) & outside != 0);
            set(played) & !outside == 0
                && moves.all(|cell| solved(solver, &after(hex, Move::Place(cell)), side) < 0)
        }
        Reason::Route => {
            let needed = |free| stones_needed(hex, case.side_after(""), set(free));
            let stated = case.named_after::<usize>("");
            needed(better) < needed(None)
                && needed(played) == needed(None)
                && stated.iter().all(|&stones| stones == needed(None))
        }
        Reason::Centre => {
            let ring = |cell| (0..4).map(|edge| height(cell, edge)).min().unwrap();
            let lone = played.unwrap();
            ring(lone) == 0
                && ring(better.unwrap()) > 1
                && lone.neighbours(SIZE).all(|cell| hex.stone(cell).is_none())
        }
        Reason::Swap => case.why.line[plies - 1] == Move::Swap,
        Reason::Distance => solved(solver, &case.at(1), distance(case).0) > 0,
        Reason::KeyCell => is_key_cell(case, |_, mv| placed(mv).map(|cell| (cell.column(), cell.row()))),
        _ => false,
    }
}

#[test]
fn every_reason_in_hex_is_true() {
    use Reason::*;
    let games = (0..12).map(|seed| careless_game::<HexEngine>("size=7", 1 + seed as u8 % 3, seed));
    let rarer = ["size=7 swap=on d4 c5 resign", "size=7 d4 b2 e5 c2 c1", "size=7 b1 a2 a1"].map(parse::<Hex>);
    let mut solver = HexEngine::default();
    let shared = [MissedWin, MissedBlock, Win, Block, Centre];
    check_games::<HexEngine>(games.chain(rarer), &shared, |reason, case| agrees(&mut solver, reason, case));
}
