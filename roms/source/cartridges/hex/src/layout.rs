//! Where each hexagon goes, for any size of board in any size of window.

use coverdisk_rules::hex::Cell;
use coverdisk_sdk::{Point, Rect};

/// The widest and the narrowest that a cell is drawn.
const WIDEST: i32 = 64;
const NARROWEST: i32 = 8;
/// The room for letters above the board, and for numbers at its left.
const LETTERS: i32 = 16;
const NUMBERS: i32 = 14;
const MARGIN: i32 = 3;

/// A rhombus of hexagons, points upwards, inside a coloured band.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Cells along a side.
    pub size: u8,
    /// From one cell to the next in a row. It is even, as each row is set in by half of it.
    pub width: i32,
    /// From one row to the next.
    pub pitch: i32,
    /// The centre of the top left cell.
    pub first: Point,
    /// Whether `a1` is at the bottom right. Cells here are places on the screen, and only [`Layout::turn`] heeds it.
    pub is_turned: bool,
}

impl Layout {
    /// The largest board of this `size` that fits in the middle of `area`.
    pub fn fit(size: u8, area: Rect) -> Layout {
        let room = area.inset(MARGIN, MARGIN);
        // A board may be squashed a little rather than lose two pixels from every cell.
        let shapes = |half: i32| [14, 13].map(|sixteenths| (2 * half, (half * sixteenths + 4) / 8));
        let mut layout = Layout::default();
        for (width, pitch) in (NARROWEST / 2..=WIDEST / 2).rev().flat_map(shapes) {
            layout = Layout { size, width, pitch, ..Layout::default() };
            let needed = layout.with_coordinates();
            if needed.width <= room.width && needed.height <= room.height {
                break;
            }
        }
        Layout { first: room.centre() - layout.with_coordinates().centre(), ..layout }
    }

    /// The column or row of the game that shows at this place, or the other way about.
    pub fn turn(self, index: u8) -> u8 {
        if self.is_turned { self.size - 1 - index } else { index }
    }

    /// The height of a hexagon's point.
    pub fn cap(self) -> i32 {
        (self.pitch + 1) / 3
    }

    /// The band's thickness.
    pub fn band(self) -> i32 {
        if self.width >= 24 { 11 } else { 9 }
    }

    /// The centre of the cell in this column and row, which may be off the board.
    pub fn centre(self, column: i32, row: i32) -> Point {
        self.first + Point::new(column * self.width + row * self.width / 2, row * self.pitch)
    }

    /// The block round a cell, outline included.
    pub fn area(self, cell: Cell) -> Rect {
        let (centre, height) =
            (self.centre(cell.column().into(), cell.row().into()), self.pitch + self.cap());
        Rect::new(centre.x - self.width / 2, centre.y - height / 2, self.width + 1, height + 1)
    }

    /// The block round the cells and the band.
    pub fn bounds(self) -> Rect {
        let last = self.centre(i32::from(self.size) - 1, i32::from(self.size) - 1) - self.first;
        let centres = Rect::new(self.first.x, self.first.y, last.x + 1, last.y + 1);
        centres.inset(-self.width / 2 - self.band(), -(self.pitch + self.cap()) / 2 - self.band())
    }

    /// Whether `area` lies inside the rhombus that the corner cells' centres make, where cells hide all else.
    pub fn is_within_cells(self, area: Rect) -> bool {
        let last = i32::from(self.size) - 1;
        let left_at = |y: i32| self.first.x + (y - self.first.y) * self.width / (2 * self.pitch);
        area.y >= self.first.y
            && area.bottom() <= self.centre(0, last).y
            && area.x >= left_at(area.bottom())
            && area.right() <= left_at(area.y) + last * self.width
    }

    fn with_coordinates(self) -> Rect {
        let Rect { x, y, width, height } = self.bounds();
        Rect::new(x - NUMBERS, y - LETTERS, width + NUMBERS, height + LETTERS)
    }

    /// The cell under `point`: the one with the nearest centre.
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let offset = point - self.first;
        let above = offset.y.div_euclid(self.pitch);
        let nearest_in = |row: i32| ((offset.x + (1 - row) * self.width / 2).div_euclid(self.width), row);
        let distance = |&(column, row): &(i32, i32)| {
            let away = point - self.centre(column, row);
            away.x * away.x + away.y * away.y
        };
        let (column, row) = [above, above + 1].map(nearest_in).into_iter().min_by_key(distance)?;
        Cell::new(column.try_into().ok()?, row.try_into().ok()?).filter(|cell| cell.fits(self.size))
    }
}
