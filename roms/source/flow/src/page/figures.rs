//! A page's graphs, bars and codes as blocks of ink, which any machine can fill.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_abi::{Point, Rect};

use super::Line;

impl Line {
    /// The blocks that draw it in `area`, on a screen whose smallest square has these `pixel`s. Words have none.
    pub fn blocks(&self, area: Rect, pixel: Point) -> Vec<Rect> {
        match self {
            Line::Text(_) | Line::Row { .. } => Vec::new(),
            Line::Graph(values) => graph(values, area, pixel),
            Line::Bar(percent) => {
                let inside = area.inset(2 * pixel.x, 2 * pixel.y);
                let mut blocks = outline(area, pixel);
                blocks.push(Rect { width: inside.width * i32::from(*percent) / 100, ..inside });
                blocks
            }
            Line::Code(rows) => code(rows, area, pixel),
        }
    }

    /// What the label of those blocks says, and for a graph a digit for each height.
    pub fn label(&self) -> (String, String) {
        match self {
            Line::Text(_) | Line::Row { .. } => Default::default(),
            Line::Graph(values) => {
                let ((low, high), width) = (range(values), values.len().clamp(2, 60) as i32);
                let digits = heights(values, width, 9).map(|height| char::from(b'0' + height as u8));
                (format!("From {low} to {high}"), digits.collect())
            }
            Line::Bar(percent) => (format!("{percent}% done"), String::new()),
            Line::Code(_) => ("QR code".into(), String::new()),
        }
    }

    /// The figures to write beside the top and the bottom of a graph.
    pub fn scale(&self) -> Option<[String; 2]> {
        let Line::Graph(values) = self else { return None };
        let (low, high) = range(values);
        Some([high, low].map(|value| format!("{value}")))
    }
}

fn outline(area: Rect, pixel: Point) -> Vec<Rect> {
    let (across, down) = (Rect { height: pixel.y, ..area }, Rect { width: pixel.x, ..area });
    vec![
        across,
        down,
        Rect { y: area.bottom() - pixel.y, ..across },
        Rect { x: area.right() - pixel.x, ..down },
    ]
}

/// Each step of the curve reaches back to the one before, so that a steep part has no gaps.
fn graph(values: &[i32], area: Rect, pixel: Point) -> Vec<Rect> {
    let (mut blocks, plot, pen) = (outline(area, pixel), area.inset(3 * pixel.x, 3 * pixel.y), 2 * pixel.y);
    let mut before = None;
    for (step, height) in (0..).zip(heights(values, plot.width / pixel.x, plot.height - pen)) {
        let y = plot.bottom() - pen - height;
        let from = before.replace(y).unwrap_or(y);
        blocks.push(Rect::new(plot.x + step * pixel.x, y.min(from), pixel.x, (y - from).abs() + pen));
    }
    blocks
}

/// A block for each run of dark modules.
fn code(rows: &[Vec<bool>], area: Rect, pixel: Point) -> Vec<Rect> {
    let side = rows.len() as i32;
    let scale = (area.height / pixel.y / (side + 4)).max(1);
    let module = Point::new(scale * pixel.x, scale * pixel.y);
    let corner = area.centre() - Point::new(side * module.x / 2, side * module.y / 2);
    let mut blocks = Vec::new();
    for (row, modules) in (0..).zip(rows) {
        let mut x = corner.x;
        for run in modules.chunk_by(PartialEq::eq) {
            let block = Rect::new(x, corner.y + row * module.y, run.len() as i32 * module.x, module.y);
            blocks.extend(run[0].then_some(block));
            x = block.right();
        }
    }
    blocks
}

/// For each of a graph's `width` columns, how high it is, from 0 to `top`. A level graph is half way up.
fn heights(values: &[i32], width: i32, top: i32) -> impl Iterator<Item = i32> {
    let (low, high) = range(values);
    let (last, span) = (values.len().saturating_sub(1) as i32, (width - 1).max(1));
    (0..if values.is_empty() { 0 } else { width }).map(move |x| {
        let (place, part) = (x * last / span, x * last % span);
        let [from, to] = [place, last.min(place + 1)].map(|place| (values[place as usize] - low) * top);
        (from + (to - from) * part / span).checked_div(high - low).unwrap_or(top / 2)
    })
}

fn range(values: &[i32]) -> (i32, i32) {
    (values.iter().copied().min().unwrap_or(0), values.iter().copied().max().unwrap_or(0))
}
