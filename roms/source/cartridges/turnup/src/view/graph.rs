//! The review's graph: the person's chances after each move, with the worst moves in red.

use alloc::{string::String, vec::Vec};

use coverdisk_spectrum::{
    Area,
    Colour::*,
    Spectrum, Stroke, Style,
    sdk::{Labels, Role},
    udg,
};

use super::advice::draw_reason;

/// Where it is.
pub const AREA: Area = Area::new(18, 0, 5, 32);
/// The rows that a reason takes from it.
pub const REASON_ROWS: usize = 4;
const WIDTH: usize = 8 * AREA.columns as usize;
const CERTAIN: i32 = 1000;

#[derive(Clone, PartialEq, Eq)]
pub struct Graph {
    /// Whose chances they are, in twelve letters.
    pub title: &'static str,
    /// The person's chance, out of 1000, in each position, as far as that is known yet.
    pub chances: Vec<Option<u16>>,
    /// The positions in which the worst moves were made.
    pub blamed: Vec<usize>,
    /// The position on the board.
    pub cursor: usize,
    /// Why the next move is marked. The graph shrinks to make room for these lines.
    pub reason: Vec<String>,
}

/// What one column of cells shows.
#[derive(PartialEq, Eq)]
struct Strip {
    /// For each column of pixels, the row that the curve is on.
    levels: [Option<i32>; 8],
    cursor: Option<usize>,
    is_blamed: bool,
}

impl Graph {
    /// Draws the strips that differ from the graph `before`.
    pub fn draw(&self, zx: &mut Spectrum, before: Option<&Graph>) {
        let before = before.filter(|before| before.reason == self.reason);
        if before.is_none() {
            zx.clear(AREA, Style::PLAIN);
            draw_reason(zx, AREA.row, &self.reason);
        }
        if before.is_none_or(|before| before.title != self.title) {
            let row = AREA.row + AREA.rows;
            zx.clear(Area { row, rows: 1, ..AREA }, Style::PLAIN);
            zx.at(row, 0).ink(Blue).button(Stroke::Left).print("< Earlier");
            zx.at(row, 11).print(self.title);
            zx.at(row, 25).ink(Blue).button(Stroke::Right).print("Later >");
        }
        for column in 0..AREA.columns as usize {
            let strip = self.strip(column);
            if before.is_none_or(|before| before.strip(column) != strip) {
                strip.draw(zx, Area { column: column as i32, ..self.area() });
            }
        }
    }

    pub fn label(&self, labels: &mut Labels) {
        let digit = |chance: &u16| char::from(b'0' + (chance / 100).min(9) as u8);
        let digits: String = self.chances.iter().flatten().map(digit).collect();
        labels.add(Role::Graph, self.title, self.area().pixels()).detail(&digits);
    }

    /// What the reason leaves for it.
    fn area(&self) -> Area {
        let taken = self.reason.len() as i32;
        Area { row: AREA.row + taken, rows: AREA.rows - taken, ..AREA }
    }

    fn x_of(&self, position: usize) -> usize {
        position * (WIDTH - 1) / self.chances.len().saturating_sub(1).max(1)
    }

    fn strip(&self, column: usize) -> Strip {
        let level = |x: usize| {
            let along = x * self.chances.len().saturating_sub(1);
            let (position, part) = (along / (WIDTH - 1), (along % (WIDTH - 1)) as i32);
            let from = i32::from((*self.chances.get(position)?)?);
            let to = self.chances.get(position + 1).copied().flatten().map_or(from, i32::from);
            let chance = from + (to - from) * part / (WIDTH as i32 - 1);
            Some(1 + (CERTAIN - chance) * (8 * self.area().rows - 3) / CERTAIN)
        };
        let cursor = self.x_of(self.cursor);
        Strip {
            levels: core::array::from_fn(|x| level(8 * column + x)),
            cursor: (cursor / 8 == column).then_some(cursor % 8),
            is_blamed: self.blamed.iter().any(|&position| self.x_of(position + 1) / 8 == column),
        }
    }
}

/// The position under a column of cells, in a game of so many `moves`.
pub fn position_at(column: i32, moves: usize) -> usize {
    (column as usize * moves + 15) / (AREA.columns as usize - 1)
}

impl Strip {
    /// The person's share is white, and rises from the bottom.
    fn draw(&self, zx: &mut Spectrum, area: Area) {
        let style = if self.is_blamed { Style::new(Yellow, Red) } else { Style::new(White, Blue) }.bright();
        let cursor = self.cursor.map_or(0, |x| 0x80 >> x);
        for row in 0..area.rows {
            let glyph = core::array::from_fn(|line| {
                let y = 8 * row + line as i32;
                let below = self
                    .levels
                    .iter()
                    .fold(0, |bits, level| bits << 1 | u8::from(level.is_some_and(|level| y >= level)));
                below ^ (cursor | if y == 4 * area.rows { 0x88 } else { 0 })
            });
            zx.define(udg('F'), glyph);
            zx.at(area.row + row, area.column).style(style).print(udg('F'));
        }
    }
}
