//! The shapes that a Hex player learns by sight: bridges, edge templates, dead cells and shortest ways.

use std::collections::VecDeque;

use coverdisk_rules::{
    Side,
    hex::{Cell, Hex},
};

/// The steps to a cell's neighbours, clockwise, as columns right and rows down.
const RING: [(i8, i8); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// Edge templates, with the edge at the bottom: the stone `X` can't be kept from it while the cells `.` are free.
/// Each row is half a cell to the right of the one above, as on the board.
#[rustfmt::skip]
const TEMPLATES: [&[&str]; 4] = [
    &[" X",
      ". ."],
    &["  X .",
      " . . .",
      ". . . ."],
    &["  . X .",
      " . . . .",
      ". .   . ."],
    &["     X .",
      "  . . . . .",
      " . . . . . .",
      ". . . . . . ."],
];

/// One of the board's four edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub side: Side,
    /// Whether it is the bottom or the right.
    pub is_far: bool,
}

impl Edge {
    pub fn both(side: Side) -> [Edge; 2] {
        [false, true].map(|is_far| Edge { side, is_far })
    }

    pub fn name(self) -> &'static str {
        [["top", "bottom"], ["left", "right"]][self.side.index()][usize::from(self.is_far)]
    }

    /// How many rows lie between `cell` and this edge.
    pub fn distance(self, cell: Cell, size: u8) -> u8 {
        let progress = if self.side == Side::First { cell.row() } else { cell.column() };
        if self.is_far { size - 1 - progress } else { progress }
    }

    /// The cell so many steps `along` this edge and `towards` it, which for the bottom are right and down.
    pub fn step(self, cell: Cell, along: i8, towards: i8, size: u8) -> Option<Cell> {
        let (along, towards) = if self.is_far { (along, towards) } else { (-along, -towards) };
        step(cell, if self.side == Side::First { (along, towards) } else { (towards, along) }, size)
    }
}

fn step(cell: Cell, (right, down): (i8, i8), size: u8) -> Option<Cell> {
    Cell::new(cell.column().checked_add_signed(right)?, cell.row().checked_add_signed(down)?)
        .filter(|cell| cell.fits(size))
}

/// The stones of `side`.
pub fn stones(hex: &Hex, side: Side) -> impl Iterator<Item = Cell> {
    Cell::all(hex.size()).filter(move |&cell| hex.stone(cell) == Some(side))
}

/// The stones that touch `stone` or one another, and have its colour.
pub fn chain(hex: &Hex, stone: Cell) -> Vec<Cell> {
    let (mut chain, mut done) = (vec![stone], 0);
    while let Some(&cell) = chain.get(done) {
        for next in cell.neighbours(hex.size()) {
            if hex.stone(next) == hex.stone(stone) && !chain.contains(&next) {
                chain.push(next);
            }
        }
        done += 1;
    }
    chain
}

/// Whether the chain of `stone` touches `edge`.
pub fn touches(hex: &Hex, stone: Cell, edge: Edge) -> bool {
    chain(hex, stone).into_iter().any(|cell| edge.distance(cell, hex.size()) == 0)
}

/// The cells a bridge away from `cell`, each with the two cells between.
pub fn bridges(cell: Cell, size: u8) -> impl Iterator<Item = (Cell, [Cell; 2])> {
    (0..6).filter_map(move |turn| {
        let (one, other) = (RING[turn], RING[(turn + 1) % 6]);
        Some((
            step(cell, (one.0 + other.0, one.1 + other.1), size)?,
            [step(cell, one, size)?, step(cell, other, size)?],
        ))
    })
}

/// The cells of each template that would fit between `stone` and `edge`, whatever stands on them.
pub fn templates(stone: Cell, edge: Edge, size: u8) -> impl Iterator<Item = Vec<Cell>> {
    let fitting =
        TEMPLATES.into_iter().filter(move |rows| rows.len() == usize::from(edge.distance(stone, size)) + 1);
    fitting.flat_map(|rows| [(rows, 1), (rows, -1)]).filter_map(move |(rows, mirror)| {
        let origin = rows[0].find('X')? as i8;
        let marks = rows
            .iter()
            .zip(0..)
            .flat_map(|(row, down)| row.match_indices('.').map(move |(at, _)| (at as i8, down)));
        marks.map(|(at, down)| edge.step(stone, (mirror * (at - origin) - down) / 2, down, size)).collect()
    })
}

/// A template between `stone` and `edge` that the other side has no stone in.
pub fn free_template(hex: &Hex, stone: Cell, edge: Edge) -> Option<Vec<Cell>> {
    templates(stone, edge, hex.size())
        .find(|cells| cells.iter().all(|&cell| hex.stone(cell) != Some(!edge.side)))
}

/// Whether the chain of `stone` touches `edge`, or has a template to it.
pub fn reaches(hex: &Hex, stone: Cell, edge: Edge) -> bool {
    touches(hex, stone, edge)
        || chain(hex, stone).into_iter().any(|cell| free_template(hex, cell, edge).is_some())
}

/// Whether a stone on the empty `cell` could never be needed by either side, by one of the three patterns of
/// neighbours (Bjornsson, Hayward, Johanson and van Rijswijck). An edge counts as a row of its side's stones.
pub fn is_dead(hex: &Hex, cell: Cell) -> bool {
    let is_off = |at: u8, by: i8| at.checked_add_signed(by).is_none_or(|at| at >= hex.size());
    let ring = RING.map(|(right, down)| match (is_off(cell.column(), right), is_off(cell.row(), down)) {
        (false, false) => step(cell, (right, down), hex.size()).and_then(|next| hex.stone(next)),
        (false, true) => Some(Side::First),
        (true, false) => Some(Side::Second),
        (true, true) => None,
    });
    let holds = |side: Side, start: usize, turns: &[usize]| {
        turns.iter().all(|turn| ring[(start + turn) % 6] == Some(side))
    };
    Side::BOTH.into_iter().flat_map(|side| (0..6).map(move |start| (side, start))).any(|(side, start)| {
        holds(side, start, &[0, 1, 2, 3])
            || holds(side, start, &[0, 1, 2]) && holds(!side, start, &[4])
            || holds(side, start, &[0, 1]) && holds(!side, start, &[3, 4])
    })
}

/// One side's shortest ways between its edges, if the other placed no more stones.
pub struct Routes {
    size: u8,
    /// For each cell, the stones needed to join it to either edge.
    needs: [Vec<u16>; 2],
    /// The stones needed in all.
    pub length: u16,
}

impl Routes {
    const CUT_OFF: u16 = 1000;

    pub fn new(hex: &Hex, side: Side) -> Routes {
        let size = hex.size();
        let needs = Edge::both(side).map(|edge| {
            let mut needs = vec![Self::CUT_OFF; usize::from(size).pow(2)];
            let on_edge = Cell::all(size).filter(|&cell| edge.distance(cell, size) == 0);
            let mut queue: VecDeque<_> = on_edge.map(|cell| (cell, 0)).collect();
            while let Some((cell, so_far)) = queue.pop_front() {
                let need = so_far + u16::from(hex.stone(cell).is_none());
                if hex.stone(cell) != Some(!side) && need < needs[index(cell, size)] {
                    needs[index(cell, size)] = need;
                    queue.extend(cell.neighbours(size).map(|next| (next, need)));
                }
            }
            needs
        });
        let far_edge = Cell::all(size).filter(|&cell| Edge { side, is_far: true }.distance(cell, size) == 0);
        let length = far_edge.map(|cell| needs[0][index(cell, size)]).min().unwrap_or(Self::CUT_OFF);
        Routes { size, needs, length }
    }

    /// How many more stones the shortest way through the empty `cell` takes than the shortest of all.
    pub fn detour(&self, cell: Cell) -> u16 {
        self.needs.iter().map(|needs| needs[index(cell, self.size)]).sum::<u16>() - 1 - self.length
    }

    /// The empty cells of one shortest way through the empty `cell`.
    pub fn through(&self, hex: &Hex, cell: Cell) -> Vec<Cell> {
        let mut way = vec![cell];
        for needs in &self.needs {
            let need = |cell: &Cell| needs[index(*cell, self.size)];
            let mut at = cell;
            while need(&at) > 1 {
                let beside = |next: Cell| {
                    if hex.stone(next).is_some() && need(&next) < Self::CUT_OFF {
                        chain(hex, next)
                    } else {
                        vec![at]
                    }
                };
                let around =
                    at.neighbours(self.size).flat_map(beside).flat_map(|cell| cell.neighbours(self.size));
                let Some(next) = around.filter(|&next| hex.stone(next).is_none()).min_by_key(need) else {
                    break;
                };
                if need(&next) >= need(&at) {
                    break;
                }
                at = next;
                way.push(at);
            }
        }
        way
    }
}

fn index(cell: Cell, size: u8) -> usize {
    usize::from(cell.row()) * usize::from(size) + usize::from(cell.column())
}
