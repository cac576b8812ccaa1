//! Orders for the blitter, which draws in the 16-colour modes.

use bytemuck::{Pod, Zeroable};

use crate::{Point, Rect};

crate::numbered! {
    /// What the blitter does to each pixel of its target.
    Operation {
        /// Sets it to `colour`.
        Fill = 0,
        /// Exclusive-ors it with `colour`.
        Invert = 1,
        /// Takes it from the block of the picture at `from`, which may overlap.
        Copy = 2,
        /// Sets it to `colour` where `source`, a bit a pixel with the high bit leftmost, has a 1.
        Stencil = 3,
        /// Takes it from `source`, a byte a pixel. A byte above 15 leaves it alone.
        Sprite = 4,
        /// Sets it to `colour` where the 8x8 bits at `source`, tiled from `from`, have a 1.
        Pattern = 5,
    }
}

/// One order. It takes 16 cycles, and one more for every 8 pixels inside the clip.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Blit {
    /// An [`Operation`].
    pub operation: u8,
    /// 0 to 15.
    pub colour: u8,
    /// How many more times each column of a stencil or sprite is drawn: 1 doubles its width.
    pub stretch_x: u8,
    /// The same for each row.
    pub stretch_y: u8,
    /// The address of a stencil, sprite or pattern.
    pub source: u32,
    /// Bytes from one row of the source to the next.
    pub stride: u32,
    /// Where a copy comes from, or where a pattern's corner lies.
    pub from: Point,
    /// The pixels to draw.
    pub target: Rect,
    /// Nothing outside this changes.
    pub clip: Rect,
}
