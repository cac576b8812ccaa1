//! The tubes that have glass, fast.
//!
//! The curve is taken one axis at a time. Each row of the signal is first stretched to the screen's columns, once.
//! A row of the screen then only blends those from above and below, eight pixels at a time with nothing to look up.

mod geometry;
mod scan;
mod stretched;

use crate::{
    glow::{self, Glow},
    lanes::{self, Eight, Lanes, Work, paired, widened},
    light::{GAMMA, channels},
    signal::Signal,
    tube::Tube,
};
use geometry::{Columns, Row, Sources};
use scan::Scan;
use stretched::Stretched;

pub struct Curved {
    columns: Vec<Columns>,
    rows: Vec<Row>,
    /// The beam's mean and swing.
    beams: Stretched,
    /// The glow, and how much more there is in the row below.
    glows: Stretched,
    scan: Scan,
}

impl Curved {
    pub fn new(tube: &Tube) -> Self {
        let (columns, curvature) = (geometry::columns(tube), tube.model.curvature);
        Curved {
            rows: (0..tube.viewport.height as usize).map(|y| geometry::row(tube, y)).collect(),
            beams: Stretched::new(tube.across, tube.down.samples, curvature, columns.len()),
            glows: Stretched::new(glow::ACROSS, glow::HEIGHT, curvature, columns.len()),
            scan: Scan::new(columns.len()),
            columns,
        }
    }

    /// Draws rows of the viewport, each given with its number. It leaves what the picture doesn't reach.
    pub fn draw<'a>(
        &mut self,
        tube: &Tube,
        signal: &Signal,
        rows: impl Iterator<Item = (usize, &'a mut [u32])>,
    ) {
        lanes::run(Drawing { curved: self, tube, signal, rows });
    }
}

struct Drawing<'a, R> {
    curved: &'a mut Curved,
    tube: &'a Tube,
    signal: &'a Signal,
    rows: R,
}

impl<'a, R: Iterator<Item = (usize, &'a mut [u32])>> Work for Drawing<'_, R> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Drawing { curved: Curved { columns, rows, beams, glows, scan }, tube, signal, rows: outputs } =
            self;
        let (gamma, glow) = (&*GAMMA, Glow::of(signal));
        let read_beams = signal.reader(|colour| {
            let beam = tube.beam(colour);
            paired(widened(beam.mean), widened(beam.swing))
        });
        let read_glow = |y: usize, output: &mut [Eight]| {
            let [row, below] =
                [y, (y + 1).min(glow::HEIGHT - 1)].map(|y| &glow.0[y * glow::WIDTH..][..glow::WIDTH]);
            for ((slot, &block), &below) in output.iter_mut().zip(row).zip(below) {
                *slot = paired(block, below - block) * tube.model.glow;
            }
        };
        beams.forget();
        glows.forget();

        for (y, output) in outputs {
            let Row { lit, runs, edge } = &rows[y];
            scan.start::<V>(tube, y, columns);
            for run @ &(_, Sources { row, covers_next, glow_row }) in runs {
                let below = (row + usize::from(covers_next)).min(signal.height - 1);
                for y in row..below + 1 {
                    beams.stretch::<V>(y, columns, &read_beams);
                }
                glows.stretch::<V>(glow_row, columns, &read_glow);
                scan.light::<V>(tube, run, columns, [beams.row(row), beams.row(below), glows.row(glow_row)]);
            }
            scan.finish::<V>(lit.clone(), output);
            for &(x, inside) in edge {
                output[x] = gamma.pixel(gamma.light(channels(output[x])).map(|light| light * inside));
            }
        }
    }
}
