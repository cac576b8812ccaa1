//! The cabinet round the picture: a television's for the Spectrum, and a monitor's for each of the others.

mod painter;
mod sides;

use coverdisk_abi::video::Mode;

use crate::{Image, Placement, layout::through_glass, light::mix};
use painter::{Colour, Painter, Place, Shape, noise, shaded};
use sides::Sides;

// In heights of the picture.
/// The dark glass between the picture and the cabinet.
const GAP: f32 = 0.011;
/// How far from the picture the cabinet slopes in towards the tube.
const SLOPE: f32 = 0.04;
/// The farthest that the cabinet reaches from the picture, sideways and up or down. The room shows beyond.
const REACH: [f32; 2] = [0.38, 0.11];
/// The narrowest strip beside the tube that has room for controls.
const NARROWEST_SIDE: f32 = 0.125;

const TEAK: Colour = [92.0, 56.0, 30.0];
const CHARCOAL: Colour = [33.0, 32.0, 32.0];
const BEIGE: Colour = [158.0, 147.0, 124.0];
const PALE_GREY: Colour = [156.0, 156.0, 148.0];
const WALL: Colour = [24.0, 22.0, 26.0];

/// What goes round the picture, if the look has a bezel: the whole screen, black wherever the picture lies.
pub fn bezel(placement: Placement) -> Option<Image> {
    if !placement.look.bezel || placement.size.area() == 0 {
        return None;
    }
    let view = placement.viewport();
    let mut painter = Painter::new(placement.size, view);
    let unit = painter.unit;
    let picture = Shape::new([0.0; 2], [view.width as f32 / unit, 1.0], 0.0);
    let screen = Shape::new(
        [0.0; 2],
        [placement.size.width, placement.size.height].map(|n| (n + 2) as f32 / unit),
        0.0,
    );
    let half = [0, 1].map(|axis| picture.half[axis] + REACH[axis]);
    let cabinet = Shape { half, radius: 0.03, ..picture };

    painter.frame(screen, Some(cabinet.grown(-0.03)), |place, _| {
        shaded(WALL, 1.0 - 0.7 / (1.0 + 12.0 * cabinet.distance(place).max(0.0)) + grain(place, unit))
    });
    let case = match placement.mode {
        Mode::Spectrum => CHARCOAL,
        Mode::Amiga => BEIGE,
        Mode::Archimedes => PALE_GREY,
    };
    let edge = cabinet.half[0].min(screen.half[0]);
    let veneer = if placement.mode == Mode::Spectrum && edge > picture.half[0] + 0.1 { 0.036 } else { 0.0 };
    painter.frame(cabinet, Some(picture), |place @ [x, y], _| {
        let is_wood = veneer > 0.0 && (x.abs() > edge - veneer || y.abs() > cabinet.half[1] - veneer);
        let colour = if is_wood { teak(if x.abs() > edge - veneer { [x, y] } else { [y, x] }) } else { case };
        let rounding = (1.0 + cabinet.distance(place) / 0.012).max(0.0);
        let rounding = if rounding > 0.0 { 0.4 * rounding * cabinet.facing(place) } else { 0.0 };
        shaded(colour, 1.0 - 0.14 * y - 0.03 * x - 0.08 * x * x + rounding + grain(place, unit))
    });

    let (inner, outer) = (picture.half[0] + SLOPE + 0.028, edge - veneer - 0.028);
    let sides = Sides { out: inner.midpoint(outer), width: (outer - inner).min(0.24) };
    match placement.mode {
        _ if sides.width < NARROWEST_SIDE => {}
        Mode::Spectrum => sides::television(&mut painter, sides),
        Mode::Amiga => sides::rgb_monitor(&mut painter, sides, case),
        Mode::Archimedes => sides::multisync(&mut painter, sides, case),
    }
    surround(&mut painter, picture, placement.curvature(), case);
    Some(painter.image)
}

/// The slope from the cabinet's face down to the glass, whose edge follows the picture's curve.
fn surround(painter: &mut Painter, picture: Shape, curvature: f32, case: Colour) {
    let unit = painter.unit;
    // Even on a tiny screen, the cabinet keeps clear of every pixel that the picture touches.
    let gap = GAP.max(2.0 / unit);
    let glass = Shape { radius: 2.5 * gap, ..picture.grown(gap) };
    let rim = Shape { radius: 0.035, ..picture.grown(SLOPE.max(gap)) };
    let from_glass = |place: Place| {
        let seen = through_glass([0, 1].map(|axis| 0.5 + 0.5 * place[axis] / picture.half[axis]), curvature);
        glass.distance([0, 1].map(|axis| (2.0 * seen[axis] - 1.0) * picture.half[axis]))
    };
    let hole = Some(picture.grown(-curvature - gap));
    painter.frame(rim.grown(0.003), hole, |place, _| shaded(case, 1.22 - 0.12 * place[1]));
    painter.frame(rim, hole, |place @ [x, y], _| {
        let out = from_glass(place);
        let nearness = (-rim.distance(place) / (out - rim.distance(place)).max(0.001)).clamp(0.0, 1.0);
        // The four faces meet in soft mitres. The top one is in shadow, and the bottom one catches the light.
        let upright = ((x.abs() - picture.half[0] - y.abs() + picture.half[1]) / 0.03 + 0.5).clamp(0.0, 1.0);
        let face = (0.72 + 0.24 * y.signum()) * (1.0 - upright) + (0.68 + 0.07 * x.signum()) * upright;
        let plastic = shaded(case, face * (1.0 - 0.45 * nearness * nearness) + grain(place, unit));
        mix([0.0; 3], plastic, (0.5 + out * unit).clamp(0.0, 1.0))
    });
}

/// The texture of moulded plastic. It also hides the steps in a slow change of shade.
fn grain([x, y]: Place, unit: f32) -> f32 {
    0.014 * noise((x * unit).floor() as i32, (y * unit).floor() as i32)
}

/// Veneer whose figure runs along the second axis.
fn teak([across, along]: Place) -> Colour {
    let ring = across * 420.0 + 1.6 * (along * 7.0 + across * 40.0).sin() + 0.5 * (along * 19.0).sin();
    let (this, share) = (ring.floor(), ring - ring.floor());
    shaded(TEAK, 1.0 + 0.2 * (noise(this as i32, 0) * (1.0 - share) + noise(this as i32 + 1, 0) * share))
}
