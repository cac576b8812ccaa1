//! The numbers that make one picture tube differ from another.

use coverdisk_abi::video::Mode;

use crate::{Look, Style};

/// The narrowest beam whose lines are still a cosine that never dips below black.
const NARROWEST_BEAM: [f32; 2] = [0.19, 0.22];

/// How the phosphors are laid out. Each has red, green and blue side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phosphors {
    /// In unbroken stripes.
    Stripes,
    /// In stripes that are cut into slots, like the bricks of a wall on its side.
    Slots,
    /// In dots, with each row half a triad along from the last.
    Dots,
}

#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// The beam's σ, in lines, when it is dark and when it is at full strength.
    pub beam_width: [f32; 2],
    /// How much of the beam's pattern shows, from 0 to 1.
    pub scanlines: f32,
    /// Makes up for the dark gaps.
    pub gain: f32,
    /// The least breadth of the beam's spot, in samples of the signal. At 1 it blends each into the next.
    pub spot: f32,
    pub phosphors: Phosphors,
    /// How much of the other two colours each phosphor's part of the mask stops.
    pub mask: f32,
    /// How much light the glass scatters.
    pub glow: f32,
    /// How far the glass bulges.
    pub curvature: f32,
}

const SCANLINES: Model = Model {
    beam_width: [0.24, 0.295],
    scanlines: 1.0,
    gain: 1.2,
    spot: 0.0,
    phosphors: Phosphors::Stripes,
    mask: 0.0,
    glow: 0.0,
    curvature: 0.0,
};

const CRT: Model = Model { mask: 0.27, glow: 0.07, curvature: 0.03, ..SCANLINES };

const TELEVISION: Model = Model {
    beam_width: [0.25, 0.32],
    scanlines: 1.0,
    gain: 1.25,
    spot: 1.0,
    phosphors: Phosphors::Slots,
    mask: 0.3,
    glow: 0.07,
    curvature: 0.045,
};

const RGB_MONITOR: Model = Model {
    beam_width: [0.235, 0.285],
    scanlines: 1.0,
    gain: 1.3,
    spot: 0.9,
    phosphors: Phosphors::Slots,
    mask: 0.36,
    glow: 0.05,
    curvature: 0.028,
};

const MULTISYNC: Model = Model {
    beam_width: [0.3, 0.34],
    scanlines: 1.0,
    gain: 1.2,
    spot: 0.6,
    phosphors: Phosphors::Dots,
    mask: 0.26,
    glow: 0.035,
    curvature: 0.016,
};

impl Model {
    /// The style's tube, with the person's adjustments.
    pub fn of(look: Look, mode: Mode) -> Model {
        let usual = match (look.style, mode) {
            (Style::Sharp, _) => Model { scanlines: 0.0, ..SCANLINES },
            (Style::Scanlines, _) => SCANLINES,
            (Style::Crt, _) => CRT,
            (Style::Period, Mode::Spectrum) => TELEVISION,
            (Style::Period, Mode::Amiga) => RGB_MONITOR,
            (Style::Period, Mode::Archimedes) => MULTISYNC,
        };
        let [scanlines, mask, glow, curvature] = [look.scanlines, look.mask, look.glow, look.curvature]
            .map(|percent| f32::from(percent.min(Look::MAX_STRENGTH)) / 100.0);
        // Past their usual strength the lines can't show any more fully, so the beam narrows.
        let narrowing = (scanlines - 1.0).max(0.0);
        Model {
            beam_width: [0, 1]
                .map(|n| usual.beam_width[n] + (NARROWEST_BEAM[n] - usual.beam_width[n]) * narrowing),
            scanlines: usual.scanlines * scanlines.min(1.0),
            mask: usual.mask * mask,
            glow: usual.glow * glow,
            curvature: usual.curvature * curvature,
            ..usual
        }
    }
}
