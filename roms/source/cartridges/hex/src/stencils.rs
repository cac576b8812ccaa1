//! The hexagon, the nought and the cross, cut to fit the cells.

use alloc::{vec, vec::Vec};

use crate::layout::Layout;

/// Bitmaps that each cover a cell's [area](Layout::area).
#[derive(Default)]
pub struct Stencils {
    /// The whole hexagon.
    pub outline: Vec<u8>,
    /// All of it but the outline.
    pub inside: Vec<u8>,
    /// A thick rim, for the keyboard's cursor.
    pub rim: Vec<u8>,
    /// Blue's nought and red's cross.
    pub marks: [Vec<u8>; 2],
}

impl Stencils {
    pub fn cut(layout: Layout) -> Stencils {
        let (half, cap) = (layout.width / 2, layout.cap());
        let height = layout.pitch + cap;
        // How far from the middle the hexagon reaches in row `y`, when it is made `inset` smaller.
        let hexagon = |y: i32, inset: i32| match y.min(height - y) - inset {
            ..0 => -1,
            depth => ((2 * depth + 1) * half / (2 * cap)).min(half - inset),
        };
        let radius = (layout.width * 11 / 32).max(3);
        let stroke = (layout.width / 7).max(2);
        let circle = |y: i32, radius: i32| {
            let square = radius * radius + radius - (y - height / 2).pow(2);
            square.checked_isqrt().unwrap_or(-1)
        };
        let cross = |y: i32| {
            let (down, arm, thickness) = ((y - height / 2).abs(), radius * 3 / 4, (stroke + 1) / 2);
            // Its arms end squarely.
            (down - thickness - 1, (down + thickness).min(2 * arm + thickness - 1 - down))
        };
        let cut = |span: &dyn Fn(i32) -> (i32, i32)| symmetrical(half, height, span);
        Stencils {
            outline: cut(&|y| (-1, hexagon(y, 0))),
            inside: cut(&|y| (-1, hexagon(y, 1))),
            rim: cut(&|y| (hexagon(y, 2 + layout.width / 20), hexagon(y, 0))),
            marks: [cut(&|y| (circle(y, radius - stroke), circle(y, radius))), cut(&cross)],
        }
    }
}

/// A bitmap whose every row is set beyond the first distance from the middle, and up to the second.
fn symmetrical(half: i32, height: i32, span: &dyn Fn(i32) -> (i32, i32)) -> Vec<u8> {
    let stride = (2 * half as usize + 1).div_ceil(8);
    let mut bits = vec![0; stride * (height as usize + 1)];
    for (y, row) in (0..).zip(bits.chunks_mut(stride)) {
        let (hole, reach) = span(y);
        for distance in hole.max(-1) + 1..reach.min(half) + 1 {
            let (left, right) = ((half - distance) as usize, (half + distance) as usize);
            row[left / 8] |= 0x80 >> (left % 8);
            row[right / 8] |= 0x80 >> (right % 8);
        }
    }
    bits
}
