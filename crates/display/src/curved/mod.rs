//! The tubes that have glass, fast.
//!
//! The curve is taken one axis at a time. Each row of the signal is first stretched to the screen's columns, once.
//! A row of the screen then only blends those from above and below, eight pixels at a time with nothing to look up.

mod geometry;
mod scan;
mod stretched;

use wide::f32x4;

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
    columns: Columns,
    rows: Vec<Row>,
    /// The beam's mean and swing.
    beams: Stretched,
    /// The glow, and nothing.
    glows: Stretched,
    scan: Scan,
}

impl Curved {
    pub fn new(tube: &Tube) -> Self {
        let (columns, curvature) = (geometry::columns(tube), tube.model.curvature);
        let blocks = columns.bulges.len();
        Curved {
            rows: (0..tube.viewport.height as usize).map(|y| geometry::row(tube, y)).collect(),
            beams: Stretched::new(tube.across, tube.down.samples, curvature, blocks),
            glows: Stretched::new(glow::ACROSS, glow::HEIGHT, curvature, blocks),
            scan: Scan::new(blocks),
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
            for (slot, &block) in output.iter_mut().zip(&glow.0[y * glow::WIDTH..][..glow::WIDTH]) {
                *slot = paired(block * tube.model.glow, f32x4::ZERO);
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
                let glow_below = (glow_row + 1).min(glow::HEIGHT - 1);
                for y in glow_row..glow_below + 1 {
                    glows.stretch::<V>(y, columns, &read_glow);
                }
                let rows = [beams.row(row), beams.row(below), glows.row(glow_row), glows.row(glow_below)];
                scan.light::<V>(tube, run, columns, rows);
            }
            scan.finish::<V>(lit.clone(), output);
            for &(x, inside) in edge {
                output[x] = gamma.pixel(gamma.light(channels(output[x])).map(|light| light * inside));
            }
        }
    }
}
