//! The flat filters, fast. The picture's rows are cut into runs of one colour, once for all the output rows that
//! cover them. Along an output row the beam is the same, so each colour is worked out once.

use coverdisk_abi::video::COLOURS;

use crate::{
    light::{GAMMA, channels, mix},
    signal::{Samples, Signal},
    tube::Tube,
};

const UNKNOWN: u32 = u32::MAX;
/// A short run is filled with this many pixels, without a loop. The next run covers what is too much.
const SHORT: usize = 8;

/// Output pixels that lie in one colour, above another or the same.
struct Run {
    colours: [u8; 2],
    end: usize,
    /// How much of the last of them lies in the next run.
    share_of_next: f32,
}

pub struct Rows {
    /// For each column of the picture: where the output pixels that start in it end, and how much of the last
    /// lies in the next column.
    columns: Vec<(usize, f32)>,
    runs: Vec<Run>,
    pixels: Vec<u32>,
}

impl Rows {
    pub fn new(tube: &Tube) -> Self {
        let room = tube.viewport.width as usize;
        let mut columns = vec![(0, 0.0); tube.across.samples];
        for x in 0..room {
            let cover = tube.across.cover((x as f32 + 0.5) / room as f32);
            columns[cover.first] = (x + 1, cover.share_of_second);
        }
        // On a small screen some columns have no pixel of their own.
        for x in 1..columns.len() {
            columns[x].0 = columns[x].0.max(columns[x - 1].0);
        }
        Rows { columns, runs: Vec::new(), pixels: vec![0; room + SHORT] }
    }

    /// Draws rows of the viewport, each given with its number.
    pub fn draw<'a>(
        &mut self,
        tube: &Tube,
        signal: &Signal,
        rows: impl Iterator<Item = (usize, &'a mut [u32])>,
    ) {
        let Samples::Indexed(pixels, palette) = &signal.samples else {
            unreachable!("only a television decodes its signal, and it has glass");
        };
        let (gamma, beams) = (&*GAMMA, palette.map(|colour| tube.beam(colour)));
        let mut cut = None;
        for (y, output) in rows {
            let down = (y as f32 + 0.5) / tube.viewport.height as f32;
            let (cover, wave) = (tube.down.cover(down), tube.wave(down));
            let lines = [cover.first, if cover.share_of_second > 0.0 { cover.second } else { cover.first }];
            if cut.replace(lines) != Some(lines) {
                self.cut_into_runs(lines.map(|y| &pixels[signal.row(y)]));
            }
            let mut known = [[UNKNOWN; COLOURS]; COLOURS];
            self.fill(|colours| {
                let [upper, lower] = colours.map(usize::from);
                let pixel = &mut known[upper][lower];
                if *pixel == UNKNOWN {
                    *pixel = gamma.pixel(beams[upper].light_above(beams[lower], cover.share_of_second, wave));
                }
                *pixel
            });
            output.copy_from_slice(&self.pixels[..output.len()]);
        }
    }

    fn cut_into_runs(&mut self, [upper, lower]: [&[u8]; 2]) {
        self.runs.clear();
        let mut x = 0;
        while x < upper.len() {
            let colours = [upper[x], lower[x]];
            x += run_length(&upper[x..]).min(run_length(&lower[x..]));
            let (end, share_of_next) = self.columns[x - 1];
            match self.runs.last_mut().filter(|last| last.colours == colours) {
                Some(last) => (last.end, last.share_of_next) = (end, share_of_next),
                None => self.runs.push(Run { colours, end, share_of_next }),
            }
        }
    }

    /// A run is one fill, and a blend where it meets the next.
    #[inline(always)]
    fn fill(&mut self, mut pixel_of: impl FnMut([u8; 2]) -> u32) {
        let gamma = &*GAMMA;
        let (mut drawn, mut before, mut share) = (0, 0, 0.0);
        for run in &self.runs {
            let pixel = pixel_of(run.colours);
            if share > 0.0 {
                let [this, next] = [before, pixel].map(|pixel| gamma.light(channels(pixel)));
                self.pixels[drawn - 1] = gamma.pixel(mix(this, next, share));
            }
            if run.end <= drawn + SHORT {
                self.pixels[drawn..drawn + SHORT].fill(pixel);
            } else {
                self.pixels[drawn..run.end].fill(pixel);
            }
            (drawn, before, share) = (run.end, pixel, run.share_of_next);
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
