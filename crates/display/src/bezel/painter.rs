//! Smooth shapes, lit from above left. Places are in heights of the picture, from its middle, so that a drawing
//! suits any screen.

use coverdisk_abi::Rect;

use crate::{
    Image, Size,
    light::{channels, mix},
};

pub type Place = [f32; 2];
/// Red, green and blue from 0 to 255, in sRGB.
pub type Colour = [f32; 3];

/// Where the light comes from.
const TO_THE_LIGHT: Place = [-0.45, -0.89];

pub fn shaded(colour: Colour, brightness: f32) -> Colour {
    colour.map(|level| level * brightness)
}

/// A number from -1 to 1 that depends only on a place on a grid.
pub fn noise(x: i32, y: i32) -> f32 {
    let mixed = x.cast_unsigned().wrapping_mul(0x9E37_79B1) ^ y.cast_unsigned().wrapping_mul(0x85EB_CA6B);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    f32::from(((mixed ^ mixed >> 13) >> 16) as u16) / 32_768.0 - 1.0
}

/// A rectangle with round corners.
#[derive(Clone, Copy)]
pub struct Shape {
    pub centre: Place,
    pub half: [f32; 2],
    pub radius: f32,
}

impl Shape {
    pub fn new(centre: Place, [width, height]: [f32; 2], radius: f32) -> Shape {
        Shape { centre, half: [width / 2.0, height / 2.0], radius }
    }

    pub fn circle(centre: Place, radius: f32) -> Shape {
        Shape { centre, half: [radius; 2], radius }
    }

    pub fn grown(self, by: f32) -> Shape {
        Shape { half: self.half.map(|half| half + by), radius: (self.radius + by).max(0.0), ..self }
    }

    /// How far outside it a place is.
    pub fn distance(self, place: Place) -> f32 {
        let [x, y] =
            [0, 1].map(|axis| (place[axis] - self.centre[axis]).abs() - self.half[axis] + self.radius);
        (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt() + x.max(y).min(0.0) - self.radius
    }

    /// How squarely its nearest edge faces the light, from -1 to 1.
    pub fn facing(self, place: Place) -> f32 {
        const STEP: f32 = 0.001;
        let nearer = [0, 1].map(|axis| place[axis] + STEP * TO_THE_LIGHT[axis]);
        (self.distance(nearer) - self.distance(place)) / STEP
    }
}

pub struct Painter {
    pub image: Image,
    middle: [f32; 2],
    /// Pixels in the picture's height.
    pub unit: f32,
}

impl Painter {
    pub fn new(size: Size, viewport: Rect) -> Painter {
        let middle = [(viewport.x, viewport.width), (viewport.y, viewport.height)];
        let middle = middle.map(|(start, length)| start as f32 + length as f32 / 2.0);
        Painter { image: Image::black(size), middle, unit: viewport.height as f32 }
    }

    /// Paints a shape, but for a `hole` that need not be visited. `paint` is given each place and the colour there.
    pub fn frame(&mut self, shape: Shape, hole: Option<Shape>, paint: impl Fn(Place, Colour) -> Colour) {
        let Size { width, height } = self.image.size;
        let pixels = |shape: Shape, axis: usize, room: u32| {
            let at =
                |side: f32| (shape.centre[axis] + side * shape.half[axis]) * self.unit + self.middle[axis];
            (at(-1.0) as usize).min(room as usize)..(at(1.0).ceil() as usize).min(room as usize)
        };
        let (columns, rows) = (pixels(shape, 0, width), pixels(shape, 1, height));
        let hole = hole.map(|hole| (pixels(hole, 0, width), pixels(hole, 1, height)));
        for y in rows {
            let gap = hole.clone().filter(|(_, rows)| rows.contains(&y));
            let gap = gap.map_or(columns.end..columns.end, |(columns, _)| columns);
            for x in (columns.start..gap.start).chain(gap.end..columns.end) {
                let place =
                    [(x, 0), (y, 1)].map(|(at, axis)| (at as f32 + 0.5 - self.middle[axis]) / self.unit);
                let cover = (0.5 - shape.distance(place) * self.unit).min(1.0);
                if cover > 0.0 {
                    let pixel = &mut self.image.pixels[y * width as usize + x];
                    let below = channels(*pixel).map(f32::from);
                    let [red, green, blue] =
                        mix(below, paint(place, below), cover).map(|level| (level + 0.5) as u8);
                    *pixel = u32::from_be_bytes([0, red, green, blue]);
                }
            }
        }
    }

    pub fn fill(&mut self, shape: Shape, paint: impl Fn(Place, Colour) -> Colour) {
        self.frame(shape, None, paint);
    }

    /// A button or a plate, with a shadow below it and an edge that is `bevel` broad.
    pub fn raised(&mut self, shape: Shape, bevel: f32, colour: impl Fn(Place) -> Colour) {
        let blur = 2.0 * bevel;
        let centre = [0, 1].map(|axis| shape.centre[axis] - TO_THE_LIGHT[axis] * bevel);
        let shadow = Shape { centre, ..shape };
        self.fill(shadow.grown(blur), |place, below| {
            shaded(below, 1.0 - 0.5 * (1.0 - shadow.distance(place) / blur).clamp(0.0, 1.0).powi(2))
        });
        self.fill(shape, |place, _| {
            let slope = (1.0 + shape.distance(place) / bevel).clamp(0.0, 1.0);
            shaded(colour(place), 1.0 + 0.5 * slope * shape.facing(place))
        });
    }

    /// A slot or a hole, which keeps `brightness` of the colour there. Its far lip catches the light.
    pub fn sunk(&mut self, shape: Shape, brightness: f32) {
        const LIP: f32 = 0.0018;
        self.fill(shape.grown(LIP), |place, below| {
            let lip = (1.0 + shape.distance(place) / LIP).clamp(0.0, 1.0);
            shaded(below, 1.0 - 0.25 * lip * shape.facing(place))
        });
        self.fill(shape, |_, below| shaded(below, brightness));
    }

    /// A knob with a line that points `turn` of a circle clockwise from the top.
    pub fn knob(&mut self, centre: Place, radius: f32, turn: f32, colour: Colour, line: Colour) {
        self.raised(Shape::circle(centre, radius), radius / 5.0, |[_, y]| {
            shaded(colour, 1.0 - 0.12 * (y - centre[1]) / radius)
        });
        let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
        for step in 6..16 {
            let out = radius * step as f32 / 20.0;
            self.fill(
                Shape::circle([centre[0] + sin * out, centre[1] - cos * out], radius / 14.0),
                |_, _| line,
            );
        }
    }

    /// A lit lamp, with its halo.
    pub fn lamp(&mut self, shape: Shape, colour: Colour) {
        const HALO: f32 = 0.014;
        self.sunk(shape.grown(0.0015), 0.4);
        self.fill(shape.grown(HALO), |place, below| {
            mix(below, colour, 0.35 * (1.0 - shape.distance(place) / HALO).clamp(0.0, 1.0).powi(3))
        });
        self.fill(shape, |place, _| {
            mix(colour, [255.0; 3], -0.5 * shape.distance(place).min(0.0) / shape.half[1])
        });
    }
}
