//! High-resolution graphics. As on a Spectrum, `x` runs from 0 to 255 and `y` up from 0 to 175, starting above
//! the two rows of `INPUT`; a `y` down to -16 reaches those too.

use coverdisk_sdk::{
    Point,
    video::{
        self,
        spectrum::{PAPER, attribute_offset, bitmap_offset},
    },
};

use crate::Spectrum;

const TOP: i32 = 175;
/// Longer lines and wider circles are cut to this, which is still far off the screen.
const REACH: i32 = 4096;
const INK_BITS: u8 = 0o07;

impl Spectrum {
    /// `PLOT`: inks one pixel. The rest of the ink in its cell takes the same colour, which is the clash.
    pub fn plot(&mut self, x: i32, y: i32) {
        self.last_plotted = Point::new(x, y);
        if let Some((column, line, bit)) = locate(x, y) {
            let ink = self.style.attribute(true) & INK_BITS;
            change(bitmap_offset(column, line), |bits| bits | bit);
            change(attribute_offset(column, line / 8), |attribute| attribute & !INK_BITS | ink);
        }
    }

    /// `DRAW`: a line from the last point plotted, `right` and `up` by so many pixels.
    pub fn draw(&mut self, right: i32, up: i32) {
        let (from, right, up) = (self.last_plotted, right.clamp(-REACH, REACH), up.clamp(-REACH, REACH));
        let steps = right.abs().max(up.abs());
        for step in 1..=steps {
            let along = |distance: i32| (2 * distance * step + steps).div_euclid(2 * steps);
            self.plot(from.x.saturating_add(along(right)), from.y.saturating_add(along(up)));
        }
    }

    /// `CIRCLE`.
    pub fn circle(&mut self, x: i32, y: i32, radius: i32) {
        let radius = radius.clamp(0, REACH);
        for near in 0..=radius {
            let far = (radius * radius + radius - near * near).isqrt();
            if near > far {
                break;
            }
            for (a, b) in [(near, far), (far, near)] {
                for (right, up) in [(a, b), (-a, b), (a, -b), (-a, -b)] {
                    self.plot(x.saturating_add(right), y.saturating_add(up));
                }
            }
        }
    }

    /// `POINT`: whether a pixel is ink.
    pub fn point(&self, x: i32, y: i32) -> bool {
        locate(x, y).is_some_and(|(column, line, bit)| peek(bitmap_offset(column, line)) & bit != 0)
    }
}

/// A pixel's character column, its line from the top, and its bit.
fn locate(x: i32, y: i32) -> Option<(usize, usize, u8)> {
    let line = TOP.checked_sub(y)?;
    let is_on_screen = (0..PAPER.width).contains(&x) && (0..PAPER.height).contains(&line);
    is_on_screen.then(|| (x as usize / 8, line as usize, 0x80 >> (x % 8)))
}

fn peek(offset: usize) -> u8 {
    let mut byte = [0];
    video::peek(offset, &mut byte);
    byte[0]
}

fn change(offset: usize, how: impl FnOnce(u8) -> u8) {
    video::poke(offset, &[how(peek(offset))]);
}
