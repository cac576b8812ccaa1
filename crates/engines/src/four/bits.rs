//! Sets of cells, laid out as [`Cell::bit`](coverdisk_rules::four::Cell::bit) says: a byte a column.

use coverdisk_rules::four::Column;

/// Cells in the grid.
pub const CELLS: u8 = 42;
/// The bottom row.
pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
/// Every cell.
pub const GRID: u64 = BOTTOM * 0b11_1111;
/// How far a bit moves for a step down to the right, right, and up to the right. A step up is 1.
pub const ACROSS: [u32; 3] = [7, 8, 9];

/// The cells of `column`.
pub fn column_cells(column: Column) -> u64 {
    0b11_1111 << (8 * column.index())
}

/// The column of the first of `cells`.
pub fn column_of(cells: u64) -> Column {
    Column::ALL[cells.trailing_zeros() as usize / 8]
}

/// The cells that a brick can be dropped into.
#[inline(always)]
pub fn playable(filled: u64) -> u64 {
    (filled + BOTTOM) & GRID
}

/// The empty cells where one more of `bricks` would make four in a row.
#[inline(always)]
pub fn threats(bricks: u64, filled: u64) -> u64 {
    let mut found = bricks << 1 & bricks << 2 & bricks << 3;
    for step in ACROSS {
        let (before, after) = (bricks << step, bricks >> step);
        found |= before & bricks << (2 * step) & (bricks << (3 * step) | after);
        found |= after & bricks >> (2 * step) & (bricks >> (3 * step) | before);
    }
    found & GRID & !filled
}

/// The first cell of each four in a row among `cells`, in the direction of `step`.
#[inline(always)]
pub fn four_starts(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// Those of `cells` that are part of four in a row.
#[inline(always)]
pub fn in_fours(cells: u64) -> u64 {
    let spread = |step: u32| {
        let starts = four_starts(cells, step);
        let halves = starts | starts << step;
        halves | halves << (2 * step)
    };
    spread(1) | spread(7) | spread(8) | spread(9)
}

/// In each column, the cells up to and including the lowest of `cells`: all of them when it has none.
#[inline(always)]
pub fn up_to(cells: u64) -> u64 {
    let stops = cells | BOTTOM << 6;
    (stops ^ (stops - BOTTOM)) & GRID
}

/// The same cells seen in a mirror.
#[inline(always)]
pub fn mirrored(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// Each of `cells` on its own, the lowest bit first.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}
