//! The 25 rows, columns and diagonals that can hold four, and the table that each is looked up in.

use std::sync::LazyLock;

use coverdisk_rules::four::{Cell, Column};

/// Points for four in a row.
pub const FOUR: i32 = 10_000;
/// Points for each way to finish a three.
pub const THREE: i32 = 100;
/// Points for a two, by how many fours it could grow into.
const TWO: [i32; 4] = [0, 10, 15, 20];

/// How many lines there are.
pub const LINE_COUNT: usize = 25;

/// The lines, built when first needed.
pub static LINES: LazyLock<Lines> = LazyLock::new(Lines::new);

/// A line's contents are a number in base 3, with a digit a cell: 0 empty, 1 the first side, 2 the second.
pub struct Lines {
    /// Each line's cells by bit number, the most significant first.
    pub cells: Vec<Vec<u8>>,
    /// Where each line's entries start in the tables. A spare line at the end has no cells.
    pub origin: [u16; LINE_COUNT + 1],
    /// For each bit number, its four lines and its place value in each. The spare line stands in for a
    /// diagonal that is too short.
    pub through: [[(u8, u16); 4]; 64],
    /// The first side's points less the second's.
    pub points: Vec<i16>,
    /// The same without the threes, for when those are counted by square.
    pub points_but_threes: Vec<i16>,
}

impl Lines {
    fn new() -> Lines {
        let mut lines = Lines {
            cells: Vec::new(),
            origin: [0; LINE_COUNT + 1],
            through: [[(LINE_COUNT as u8, 0); 4]; 64],
            points: vec![0],
            points_but_threes: vec![0],
        };
        let origins = [4, 5, 6, 7].map(|length| lines.tabulate(length));
        for (direction, step) in [(0, 1), (1, -1), (1, 0), (1, 1)].into_iter().enumerate() {
            for start in Cell::all().filter(|&cell| along(cell, step, -1).is_none()) {
                let cells: Vec<u8> =
                    (0..).map_while(|n| along(start, step, n)).map(|c| c.bit().ilog2() as u8).collect();
                if cells.len() >= 4 {
                    let line = lines.cells.len();
                    for (&cell, place) in cells.iter().rev().zip(0..) {
                        lines.through[usize::from(cell)][direction] = (line as u8, 3u16.pow(place));
                    }
                    lines.origin[line] = origins[cells.len() - 4];
                    lines.cells.push(cells);
                }
            }
        }
        lines
    }

    /// Adds every line of this length to the tables, and says where they start.
    fn tabulate(&mut self, length: u32) -> u16 {
        let origin = self.points.len() as u16;
        for contents in 0..3u32.pow(length) {
            let holding = |digit| (0..length).filter(move |&n| contents / 3u32.pow(n) % 3 == digit);
            let [first, second] = [1, 2].map(|digit| holding(digit).map(|n| 1u8 << n).sum());
            let lead = |three| points(first, second, length, three) - points(second, first, length, three);
            self.points.push(lead(THREE) as i16);
            self.points_but_threes.push(lead(0) as i16);
        }
        origin
    }
}

fn along(start: Cell, (right, up): (i8, i8), steps: i8) -> Option<Cell> {
    let column = Column::new((start.column().index() as i8 + steps * right) as u8)?;
    Cell::new(column, (start.row() as i8 + steps * up) as u8)
}

/// What the best of `own` bricks in a line are worth, at `three` for each way to finish a three.
fn points(own: u8, others: u8, length: u32, three: i32) -> i32 {
    let open = (0..=length - 4).map(|start| 0b1111u8 << start).filter(|four| four & others == 0);
    let holding = |count| open.clone().filter(move |four| (four & own).count_ones() == count);
    let finishes = holding(3).fold(0, |cells, four| cells | four & !own);
    if holding(4).next().is_some() {
        FOUR
    } else if finishes != 0 {
        three * finishes.count_ones() as i32
    } else {
        TWO[holding(2).count().min(3)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_worth_what_the_original_says() {
        let value = |line: &str| {
            let cells = |mark| line.match_indices(mark).map(|(n, _)| 1u8 << n).sum();
            points(cells('X'), cells('O'), line.len() as u32, THREE)
        };
        assert_eq!(
            ["OXXXX..", "..XXX..", "OXXX...", "XX.X", "XXX.XXX"].map(value),
            [FOUR, 200, 100, 100, 100]
        );
        assert_eq!(["XX.....", ".XX....", "..XX...", "OXXXO..", "...X..."].map(value), [10, 15, 20, 0, 0]);
        assert_eq!(LINES.cells.len(), LINE_COUNT);
    }
}
