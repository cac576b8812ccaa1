//! The two ways to add up the lines: `Normal` and `Differential`.

use super::lines::{LINE_COUNT, Lines};

/// Keeps what it needs to score the board as bricks come and go. A cell is a bit number, and a brick
/// is its digit in a line.
pub trait Evaluation<'a> {
    /// An empty board whose lines are looked up in `table`.
    fn new(lines: &'a Lines, table: &'a [i16]) -> Self;

    /// Puts a brick into an empty cell.
    fn add(&mut self, cell: usize, brick: u8);

    /// Takes it out again.
    fn remove(&mut self, cell: usize, brick: u8);

    /// The first side's lead in points, were `brick` added at `cell`.
    fn lead_with(&mut self, cell: usize, brick: u8) -> i32;
}

/// Reads every line off the board at each leaf.
pub struct Normal<'a> {
    lines: &'a Lines,
    table: &'a [i16],
    board: [u8; 64],
}

impl<'a> Evaluation<'a> for Normal<'a> {
    fn new(lines: &'a Lines, table: &'a [i16]) -> Self {
        Normal { lines, table, board: [0; 64] }
    }

    fn add(&mut self, cell: usize, brick: u8) {
        self.board[cell] = brick;
    }

    fn remove(&mut self, cell: usize, _: u8) {
        self.board[cell] = 0;
    }

    fn lead_with(&mut self, cell: usize, brick: u8) -> i32 {
        self.add(cell, brick);
        let digit = |cell: &u8| usize::from(self.board[usize::from(cell % 64)]);
        let points = |(cells, origin): (&Vec<u8>, &u16)| {
            let contents = cells.iter().fold(0, |contents, cell| 3 * contents + digit(cell));
            i32::from(self.table[usize::from(*origin) + contents])
        };
        let lead = self.lines.cells.iter().zip(&self.lines.origin).map(points).sum();
        self.remove(cell, brick);
        lead
    }
}

/// Keeps the total, and looks up only the four lines through each new brick.
pub struct Differential<'a> {
    lines: &'a Lines,
    table: &'a [i16],
    entries: [u16; LINE_COUNT + 1],
    lead: i32,
}

impl Differential<'_> {
    fn gain(&self, entry: u16, change: u16) -> i32 {
        i32::from(self.table[usize::from(entry + change)]) - i32::from(self.table[usize::from(entry)])
    }
}

impl<'a> Evaluation<'a> for Differential<'a> {
    fn new(lines: &'a Lines, table: &'a [i16]) -> Self {
        Differential { lines, table, entries: lines.origin, lead: 0 }
    }

    fn add(&mut self, cell: usize, brick: u8) {
        self.lead = self.lead_with(cell, brick);
        for (line, place) in self.lines.through[cell] {
            self.entries[usize::from(line)] += place * u16::from(brick);
        }
    }

    fn remove(&mut self, cell: usize, brick: u8) {
        for (line, place) in self.lines.through[cell] {
            let (line, change) = (usize::from(line), place * u16::from(brick));
            self.entries[line] -= change;
            self.lead -= self.gain(self.entries[line], change);
        }
    }

    fn lead_with(&mut self, cell: usize, brick: u8) -> i32 {
        let gain =
            |&(line, place): &(u8, u16)| self.gain(self.entries[usize::from(line)], place * u16::from(brick));
        self.lead + self.lines.through[cell].iter().map(gain).sum::<i32>()
    }
}
