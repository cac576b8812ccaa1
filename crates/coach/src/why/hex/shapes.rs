//! The shapes that a Hex player learns by sight: chains, bridges, edge templates and dead cells.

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

/// The stones of the same colour that touch `stone` or are an unbroken bridge away.
pub fn links(hex: &Hex, stone: Cell) -> Vec<Cell> {
    let whole = bridges(stone, hex.size())
        .filter(|(_, between)| between.iter().all(|&cell| hex.stone(cell).is_none()));
    let near = stone.neighbours(hex.size()).chain(whole.map(|(far, _)| far));
    near.filter(|&cell| hex.stone(cell) == hex.stone(stone)).collect()
}

/// The stones that `stone` reaches by touching and by bridges.
pub fn group(hex: &Hex, stone: Cell) -> Vec<Cell> {
    let (mut group, mut done) = (vec![stone], 0);
    while let Some(&cell) = group.get(done) {
        let new: Vec<_> = links(hex, cell).into_iter().filter(|next| !group.contains(next)).collect();
        group.extend(new);
        done += 1;
    }
    group
}

/// The cells of the bridges between `stone` and `ends`.
pub fn spans(hex: &Hex, stone: Cell, ends: &[Cell]) -> Vec<Cell> {
    bridges(stone, hex.size())
        .filter(|(far, _)| ends.contains(far))
        .flat_map(|(_, between)| between)
        .collect()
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
