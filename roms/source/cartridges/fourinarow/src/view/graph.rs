//! The review's graph: yellow's chances upwards from the middle, and red's downwards.

use alloc::{string::String, vec::Vec};

use amiga::{
    draw,
    pen::{BLUE, GREY, WHITE},
};
use coverdisk_sdk::{Labels, Rect, Role, blitter::Canvas};

use crate::art;

const EVEN: i32 = 500;

/// One position of the game.
#[derive(Clone, Copy, PartialEq)]
pub struct Bar {
    /// Yellow's chance, from 0 to 1000, once it is known.
    pub chance: Option<u16>,
    /// Whether a bad move led to it.
    pub is_blamed: bool,
}

#[derive(PartialEq)]
pub struct Graph {
    pub bars: Vec<Bar>,
    /// The one that the board shows.
    pub current: usize,
}

impl Graph {
    /// The full height of the bar with this index, of `count`.
    pub fn slot(area: Rect, index: usize, count: usize) -> Rect {
        let edge = |index: usize| area.x + area.width * index as i32 / count as i32;
        Rect { x: edge(index), width: edge(index + 1) - edge(index), ..area }
    }

    pub fn paint(&self, canvas: Canvas, area: Rect) {
        canvas.fill(area, art::HOLE);
        let (middle, reach) = (area.centre().y, area.height / 2 - 5);
        for (index, bar) in self.bars.iter().enumerate() {
            let slot = Graph::slot(area, index, self.bars.len());
            if index == self.current {
                canvas.fill(slot, BLUE);
            }
            let Some(chance) = bar.chance else { continue };
            let rise = (i32::from(chance) - EVEN) * reach / EVEN;
            let (y, pen) = if rise > 0 { (middle - rise, art::YELLOW) } else { (middle + 1, art::RED) };
            canvas.fill(Rect { y, height: rise.abs(), width: slot.width - 1, ..slot }, pen);
            if bar.is_blamed {
                canvas.fill(Rect { y: area.bottom() - 3, height: 2, width: slot.width - 1, ..slot }, WHITE);
            }
        }
        draw::chequer(canvas, Rect { y: middle, height: 1, ..area }, GREY);
    }

    pub fn label(&self, labels: &mut Labels, area: Rect) {
        let digit = |bar: &Bar| bar.chance.map(|chance| char::from(b'0' + (chance / 100).min(9) as u8));
        let digits: String = self.bars.iter().map_while(digit).collect();
        labels.add(Role::Graph, "Yellow's chances", area).detail(&digits);
    }
}
