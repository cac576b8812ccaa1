//! A chart of how a contest swung between two sides.

use alloc::{string::String, vec::Vec};

use coverdisk_sdk::{Rect, blitter::Canvas};

use crate::colour::*;

/// The height of a point at the very top.
const TOP: i32 = 1000;
/// The most points that a label spells out.
const MAX_DIGITS: usize = 64;

/// A line that rises when one side leads and falls when the other does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// Each point's height from 0 to 1000, once it is known.
    pub points: Vec<Option<u16>>,
    /// The points that are picked out.
    pub marks: Vec<usize>,
    /// The point that a rule is drawn through.
    pub current: usize,
    /// What the space above the middle is filled with, and the space below it.
    pub colours: [u8; 2],
}

impl Graph {
    /// The point nearest to `x` pixels into a graph of this `width` with `count` points.
    pub fn point_at(x: i32, width: i32, count: usize) -> usize {
        let (span, last) = (plot(Rect::new(0, 0, width, 0)), count.saturating_sub(1) as i32);
        (((x - span.x) * last + span.width / 2) / span.width).clamp(0, last) as usize
    }

    pub(super) fn paint(&self, canvas: Canvas, area: Rect) {
        canvas.fill(area, WHITE);
        canvas.outline(area, BLACK);
        let plot = plot(area);
        let (middle, last) = (plot.centre().y, (self.points.len() as i32 - 1).max(1));
        let x_of = |index: usize| plot.x + index as i32 * plot.width / last;
        let y_of = |index: usize| {
            let height = i32::from((*self.points.get(index)?)?);
            Some(plot.bottom() - height * plot.height / TOP)
        };
        for column in 0..=plot.width {
            let (index, part) = ((column * last / plot.width) as usize, column * last % plot.width);
            let Some(from) = y_of(index) else { continue };
            let y = from + (y_of(index + 1).unwrap_or(from) - from) * part / plot.width;
            let bar = Rect::new(plot.x + column, y.min(middle), 1, (y - middle).abs());
            canvas.fill(bar, self.colours[usize::from(y > middle)]);
        }
        canvas.fill(Rect { y: middle, height: 1, ..area }, BLACK);
        canvas.fill(Rect { x: x_of(self.current), width: 1, ..area }, BLACK);
        for (x, y) in self.marks.iter().filter_map(|&index| Some((x_of(index), y_of(index)?))) {
            canvas.fill(Rect::new(x - 3, y - 3, 7, 7), BLACK);
            canvas.fill(Rect::new(x - 2, y - 2, 5, 5), YELLOW);
        }
    }

    /// A digit for each known point, or for an even sample of them.
    pub(super) fn digits(&self) -> String {
        let sample = self.points.iter().step_by(self.points.len().div_ceil(MAX_DIGITS).max(1));
        sample.flatten().map(|&height| char::from(b'0' + (height / 100).min(9) as u8)).collect()
    }
}

/// Leaves room for a mark on a point at the edge.
fn plot(area: Rect) -> Rect {
    area.inset(5, 5)
}
