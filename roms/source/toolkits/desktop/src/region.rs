//! Sets of pixels, such as the parts of the screen that are out of date.

use alloc::vec::Vec;

use coverdisk_sdk::Rect;

/// With more blocks than this, painting one that holds them all is quicker.
const MAX_BLOCKS: usize = 16;

/// Blocks of pixels that don't overlap.
#[derive(Clone, Debug, Default)]
pub struct Region {
    blocks: Vec<Rect>,
}

impl Region {
    /// Its blocks.
    pub fn blocks(&self) -> &[Rect] {
        &self.blocks
    }

    /// Whether it has no pixels.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Takes in `area`, and perhaps more so as to stay simple.
    pub fn add(&mut self, area: Rect) {
        if area.is_empty() || self.blocks.iter().any(|block| block.intersection(area) == area) {
            return;
        }
        self.remove(area);
        self.blocks.push(area);
        if self.blocks.len() > MAX_BLOCKS {
            let bounds = self.blocks.drain(..).fold(area, Rect::union);
            self.blocks.push(bounds);
        }
    }

    /// Gives up exactly the pixels of `area`.
    pub fn remove(&mut self, area: Rect) {
        for index in (0..self.blocks.len()).rev() {
            if self.blocks[index].overlaps(area) {
                let block = self.blocks.swap_remove(index);
                self.blocks.extend(outside(block, area));
            }
        }
    }
}

/// The pixels of `block` that are not in `hole`: above it, below it and at its sides.
pub(crate) fn outside(block: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let hole = Some(block.intersection(hole)).filter(|hole| !hole.is_empty());
    let hole = hole.unwrap_or(Rect { height: 0, ..block });
    [
        Rect { height: hole.y - block.y, ..block },
        Rect { y: hole.bottom(), height: block.bottom() - hole.bottom(), ..block },
        Rect { x: block.x, width: hole.x - block.x, ..hole },
        Rect { x: hole.right(), width: block.right() - hole.right(), ..hole },
    ]
    .into_iter()
    .filter(|part| !part.is_empty())
}
