//! What each set has beside its tube: loudspeakers, vents and controls.

use super::painter::{Colour, Painter, Shape, noise, shaded};

/// The two strips of cabinet beside the tube, each `width` broad with its middle `out` from the picture's.
#[derive(Clone, Copy)]
pub struct Sides {
    pub out: f32,
    pub width: f32,
}

/// Places `step` apart, centred on nothing, that fit in `length`.
fn spaced(length: f32, step: f32) -> impl Iterator<Item = f32> + Clone {
    let count = (length / step) as i32;
    (0..count).map(move |n| (n as f32 - (count - 1) as f32 / 2.0) * step)
}

/// A slatted loudspeaker on the left, and a brushed panel with six channel buttons on the right.
pub fn television(painter: &mut Painter, Sides { out, width }: Sides) {
    const METAL: Colour = [132.0, 132.0, 128.0];
    const KEY: Colour = [40.0, 38.0, 37.0];
    const STRIPES: [Colour; 4] =
        [[190.0, 48.0, 40.0], [208.0, 170.0, 44.0], [56.0, 146.0, 66.0], [52.0, 140.0, 186.0]];
    const TUNED: usize = 5;

    painter.raised(Shape::new([-out, 0.0], [width, 1.04], 0.01), 0.003, |_| [44.0, 42.0, 41.0]);
    for y in spaced(1.0, 0.022) {
        painter.sunk(Shape::new([-out, y], [width - 0.036, 0.011], 0.0055), 0.22);
    }

    let unit = painter.unit;
    painter.raised(Shape::new([out, 0.0], [width, 1.04], 0.01), 0.003, |[x, y]| {
        shaded(METAL, 1.0 + 0.03 * noise((x * unit) as i32, 0) - 0.16 * y - 0.3 * y * y)
    });
    for (colour, x) in STRIPES.into_iter().zip(spaced(4.5, 1.0)) {
        painter.fill(Shape::new([out + x * 0.02, -0.468], [0.017, 0.012], 0.002), |_, _| colour);
    }
    painter.sunk(Shape::new([out, -0.215], [width - 0.04, 0.41], 0.008), 0.16);
    for (channel, y) in spaced(0.4, 0.064).enumerate() {
        let (y, lamp) = (y - 0.215, out - width / 2.0 + 0.038);
        let key = Shape::new([out + 0.013, y], [width - 0.088, 0.042], 0.005);
        if channel == TUNED {
            painter.raised(key.grown(-0.002), 0.002, |_| shaded(METAL, 0.62));
            painter.lamp(Shape::circle([lamp, y], 0.0055), [255.0, 60.0, 36.0]);
        } else {
            painter.raised(key, 0.005, |[_, at]| shaded(METAL, 0.95 - 5.0 * (at - y)));
            painter.fill(Shape::circle([lamp, y], 0.0055), |_, _| [58.0, 20.0, 16.0]);
        }
    }
    for (y, turn) in [(0.085, 0.1), (0.21, -0.04), (0.335, 0.2)] {
        dial(painter, [out, y], 0.047, KEY);
        painter.knob([out, y], 0.034, turn, KEY, [205.0; 3]);
    }
    painter.raised(Shape::new([out, 0.452], [0.07, 0.036], 0.005), 0.004, |_| KEY);
}

/// A stereo monitor: a perforated loudspeaker on each side, above its knobs and its switch.
pub fn rgb_monitor(painter: &mut Painter, Sides { out, width }: Sides, case: Colour) {
    for side in [-out, out] {
        painter.sunk(Shape::new([side, -0.16], [width, 0.7], 0.016), 0.9);
        for (row, y) in spaced(0.67, 0.0135).enumerate() {
            let step = 0.0156;
            for x in spaced(width - 0.02 - step * (row % 2) as f32, step) {
                painter.sunk(Shape::circle([side + x, y - 0.16], 0.0038), 0.25);
            }
        }
        painter.sunk(Shape::new([side, 0.365], [width, 0.29], 0.016), 0.9);
    }
    for (y, turn) in [(0.275, -0.12), (0.365, 0.06), (0.455, 0.17)] {
        dial(painter, [-out, y], 0.034, shaded(case, 0.45));
        painter.knob([-out, y], 0.024, turn, shaded(case, 1.05), shaded(case, 0.35));
    }
    painter.lamp(Shape::new([out, 0.3], [0.04, 0.012], 0.002), [255.0, 64.0, 40.0]);
    power_switch(painter, Shape::new([out, 0.405], [0.084, 0.084], 0.008), case);
}

/// Fine vents on each side, above two rows of small keys and a round switch.
pub fn multisync(painter: &mut Painter, Sides { out, width }: Sides, case: Colour) {
    for side in [-out, out] {
        for x in spaced(width - 0.02, 0.016) {
            painter.sunk(Shape::new([side + x, -0.13], [0.005, 0.74], 0.0025), 0.42);
        }
        painter.sunk(Shape::new([side, 0.285], [width, 0.002], 0.001), 0.6);
    }
    for y in [0.345, 0.405, 0.465] {
        for side in [-1.0, 1.0] {
            let key = Shape::new([-out + side * 0.03, y], [0.05, 0.028], 0.014);
            painter.sunk(key.grown(0.002), 0.45);
            painter.raised(key, 0.004, |_| shaded(case, 0.92));
            let sign = [[0.013, 0.0026], if side > 0.0 { [0.0026, 0.013] } else { [0.0; 2] }];
            for bar in sign.into_iter().filter(|bar| bar[0] > 0.0) {
                painter.fill(Shape::new(key.centre, bar, 0.0), |_, _| shaded(case, 0.45));
            }
        }
    }
    painter.lamp(Shape::new([out, 0.345], [0.03, 0.009], 0.0045), [70.0, 235.0, 90.0]);
    power_switch(painter, Shape::circle([out, 0.435], 0.038), case);
}

/// The marks round a knob.
fn dial(painter: &mut Painter, [x, y]: [f32; 2], radius: f32, ink: Colour) {
    for turn in spaced(0.8, 1.0 / 12.0) {
        let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
        painter.fill(Shape::circle([x + sin * radius, y - cos * radius], 0.0019), |_, _| ink);
    }
}

/// A push button, marked with a bar in a broken ring.
fn power_switch(painter: &mut Painter, button: Shape, case: Colour) {
    let ([x, y], face, ink) = (button.centre, shaded(case, 0.95), shaded(case, 0.42));
    painter.sunk(button.grown(0.003), 0.35);
    painter.raised(button, 0.005, |_| face);
    painter.fill(Shape::circle([x, y], 0.015), |_, _| ink);
    painter.fill(Shape::circle([x, y], 0.012), |_, _| face);
    painter.fill(Shape::new([x, y - 0.012], [0.012, 0.012], 0.0), |_, _| face);
    painter.fill(Shape::new([x, y - 0.01], [0.003, 0.018], 0.0015), |_, _| ink);
}
