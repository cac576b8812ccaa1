//! The flat filters, fast. Along an output row the beam is the same, so each pair of colours is worked
//! out once, and only pixels that straddle two colours need any more arithmetic.

use coverdisk_abi::video::COLOURS;
use coverdisk_machine::Picture;

use crate::{
    light::{GAMMA, channels, mix},
    tube::{Cover, Tube},
};

const UNKNOWN: u32 = u32::MAX;

/// The output pixels that lie wholly or first in one picture column.
struct Span {
    start: usize,
    end: usize,
    /// How much of the last of them lies in the next column.
    share_of_next: f32,
}

pub struct Rows {
    spans: Vec<Span>,
}

impl Rows {
    pub fn new(picture_width: usize, room: i32) -> Self {
        let mut spans: Vec<Span> =
            (0..picture_width).map(|_| Span { start: 0, end: 0, share_of_next: 0.0 }).collect();
        for x in 0..room as usize {
            let cover = Cover::at((x as f32 + 0.5) / room as f32, picture_width, room);
            let span = &mut spans[cover.first];
            let start = if span.end == 0 { x } else { span.start };
            *span = Span { start, end: x + 1, share_of_next: cover.share_of_second };
        }
        Rows { spans }
    }

    /// Draws row `y` of the viewport.
    pub fn draw(&self, tube: &Tube, picture: &Picture, y: i32, output: &mut [u32]) {
        let gamma = &*GAMMA;
        let down = (y as f32 + 0.5) / tube.viewport.height as f32;
        let (cover, wave) = (Cover::at(down, picture.height(), tube.viewport.height), tube.wave(down));
        let line = |y: usize| &picture.pixels[y * picture.width()..][..picture.width()];
        let upper = line(cover.first);
        let lower = if cover.share_of_second > 0.0 { line(cover.second) } else { upper };

        let mut known = [[UNKNOWN; COLOURS]; COLOURS];
        let mut pixel_of = |x: usize| {
            let pixel = &mut known[usize::from(upper[x])][usize::from(lower[x])];
            if *pixel == UNKNOWN {
                *pixel = gamma.pixel(tube.beam(upper[x], lower[x], cover.share_of_second, wave));
            }
            *pixel
        };

        // A run of columns in one colour is one fill, and a blend where it meets the next.
        let (mut x, mut drawn) = (0, 0);
        while x < upper.len() {
            let pixel = pixel_of(x);
            let last = x + run_length(&upper[x..]).min(run_length(&lower[x..])) - 1;
            let span = &self.spans[last];
            let end =
                self.spans[x..=last].iter().rev().map(|span| span.end).find(|&end| end > 0).unwrap_or(drawn);
            output[drawn..end].fill(pixel);
            if span.start < span.end && span.share_of_next > 0.0 && last + 1 < upper.len() {
                let [this, next] = [pixel, pixel_of(last + 1)].map(|pixel| gamma.light(channels(pixel)));
                output[end - 1] = gamma.pixel(mix(this, next, span.share_of_next));
            }
            (x, drawn) = (last + 1, end);
        }
    }
}

/// How many bytes at the start are the same, up to eight at a time. A run may be cut short.
#[inline]
fn run_length(bytes: &[u8]) -> usize {
    let same = u64::from_le_bytes([bytes[0]; 8]);
    let mut length = 0;
    for &word in bytes.as_chunks().0.iter().take(8) {
        let matching = (u64::from_le_bytes(word) ^ same).trailing_zeros() as usize / 8;
        length += matching;
        if matching < 8 {
            break;
        }
    }
    length.max(1)
}
