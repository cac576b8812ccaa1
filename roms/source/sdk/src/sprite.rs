//! Pictures drawn in the source, so that a diff shows them.

use coverdisk_abi::{Point, Rect};

/// A picture in up to 16 colours, a byte a pixel. Make one with [`sprite!`](crate::sprite!).
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    /// Pixels in a row.
    pub width: i32,
    /// The rows, from the top.
    pub pixels: &'a [u8],
}

impl Sprite<'_> {
    /// The pixel that lets the background through.
    pub const CLEAR: u8 = 0xFF;

    /// Rows.
    pub const fn height(&self) -> i32 {
        self.pixels.len() as i32 / self.width
    }

    /// The pixels that it covers when its corner is `at`.
    pub const fn area(&self, at: Point) -> Rect {
        Rect::new(at.x, at.y, self.width, self.height())
    }

    /// Where its corner goes to put it in the middle of `area`.
    pub const fn centred_in(&self, area: Rect) -> Point {
        Point::new(area.x + (area.width - self.width) / 2, area.y + (area.height - self.height()) / 2)
    }

    #[doc(hidden)]
    pub const fn read<const N: usize>(key: &[(char, u8)], rows: &[&str]) -> [u8; N] {
        let mut pixels = [Self::CLEAR; N];
        let width = rows[0].len();
        let mut at = 0;
        while at < N {
            assert!(rows[at / width].len() == width, "a sprite's rows are all the same length");
            let mark = rows[at / width].as_bytes()[at % width] as char;
            let mut entry = 0;
            while entry < key.len() && key[entry].0 != mark {
                entry += 1;
            }
            if entry < key.len() {
                pixels[at] = key[entry].1;
            } else {
                assert!(mark == '.' || mark == ' ', "a sprite has a mark that is not in its key");
            }
            at += 1;
        }
        pixels
    }
}

/// A [`Sprite`] from a key of marks and colours, and rows of those marks. A dot or a space is clear.
///
/// ```ignore
/// const TICK: Sprite = sprite!([('#', 7)], ["...#", "#.#.", ".#.."]);
/// ```
#[macro_export]
macro_rules! sprite {
    ($key:expr, $rows:expr $(,)?) => {{
        const SPRITE_ROWS: &[&str] = &$rows;
        const SPRITE_PIXELS: [u8; SPRITE_ROWS.len() * SPRITE_ROWS[0].len()] =
            $crate::Sprite::read(&$key, SPRITE_ROWS);
        $crate::Sprite { width: SPRITE_ROWS[0].len() as i32, pixels: &SPRITE_PIXELS }
    }};
}
