//! Small numbers and the names of cells, ready made. A large board has hundreds, and `format!` is too slow
//! for that.

/// The side of the largest board.
const SIDE: usize = 19;
/// Each entry has room for a letter and two figures, and ends in a space if it has only one.
const ENTRY: usize = 3;

const NUMBERS: &str = as_text(table::<100>(100, 0).as_flattened());
const CELLS: &str = as_text(table::<{ SIDE * SIDE }>(SIDE, 1).as_flattened());

/// A number below 100, in figures.
pub fn number(number: u8) -> &'static str {
    &entry(NUMBERS, number.into(), number)[1..]
}

/// The name of a cell, such as `f6`, from its column and row counted from 0.
pub fn cell(column: u8, row: u8) -> &'static str {
    entry(CELLS, usize::from(column) * SIDE + usize::from(row), row + 1)
}

fn entry(table: &'static str, index: usize, number: u8) -> &'static str {
    &table[ENTRY * index..ENTRY * (index + 1) - usize::from(number < 10)]
}

/// For each letter from `a`, `count` numbers from `first`.
const fn table<const ENTRIES: usize>(count: usize, first: usize) -> [[u8; ENTRY]; ENTRIES] {
    let mut entries = [[0; ENTRY]; ENTRIES];
    let mut index = 0;
    while index < ENTRIES {
        let (letter, number) = (b'a' + (index / count) as u8, (first + index % count) as u8);
        entries[index] = match number {
            ..10 => [letter, b'0' + number, b' '],
            _ => [letter, b'0' + number / 10, b'0' + number % 10],
        };
        index += 1;
    }
    entries
}

const fn as_text(bytes: &[u8]) -> &str {
    let Ok(text) = str::from_utf8(bytes) else { panic!("the tables are ASCII") };
    text
}
