//! The Spectrum's picture, encoded as PAL and decoded again as a cheap television does it.
//!
//! One wire carries `Y + U·sin ωt ± V·cos ωt`: brightness, with colour on a subcarrier, and V's sign changing
//! every line. The set tells the two apart only by frequency, and all its faults follow from that:
//!
//! - Colour gets a narrow band, so it bleeds sideways. It is averaged with the line before, so it bleeds down.
//! - Where colour changes sharply, some subcarrier escapes the notch and shows as dots.
//! - Fine detail in the brightness is taken for colour, so letters have fringes.
//!
//! The Spectrum's pixels and its subcarrier come from two crystals, so the phase slips and the dots crawl.

use std::{array::from_fn, f32::consts::TAU};

use coverdisk_abi::video::COLOURS;

use crate::{
    lanes::{self, Eight, LANES, Lanes, Work},
    light::channels,
};

/// Samples are taken at the Spectrum's 14 MHz clock, which is twice its pixels' rate.
pub const SAMPLES_A_PIXEL: usize = 2;
/// The subcarrier's cycles in a sample, and past a whole number in a line of 64 µs.
const CYCLES_A_SAMPLE: f32 = 4.433_619 / 14.0;
const CYCLES_A_LINE: f32 = 0.7516;
/// The fields in which the phase slips by a cycle. Each machine's crystals give their own rate.
const FIELDS_A_CYCLE: u32 = 12;

/// The σ, in samples, of the Gaussian that every filter here is made from. It passes 0.6 MHz.
const SIGMA: f32 = 3.0;
/// A filter's taps on each side of the middle one.
const REACH: usize = 9;
/// How much of the brightness near the subcarrier's frequency the encoder takes out.
const TRAP: f32 = 0.8;
/// Samples beyond each end of a line: room for two filters, one after the other, in whole vectors.
const MARGIN: usize = (2 * REACH).next_multiple_of(LANES);

/// Red, green and blue's shares of Y; and the scales of U, which is B - Y, and V, which is R - Y.
const LUMA: [f32; 3] = [0.299, 0.587, 0.114];
const U_SCALE: f32 = 0.493;
const V_SCALE: f32 = 0.877;

/// A symmetrical filter's taps, from the middle outwards.
struct Taps([f32; REACH + 1]);

impl Taps {
    /// The Gaussian's band, moved up to `cycles` a sample, with a gain of `gain`.
    fn around(cycles: f32, gain: f32) -> Taps {
        let bell: [f32; REACH + 1] = from_fn(|n| (-0.5 * (n as f32 / SIGMA).powi(2)).exp());
        let area = 2.0 * bell.iter().sum::<f32>() - bell[0];
        Taps(from_fn(|n| gain * bell[n] / area * (TAU * cycles * n as f32).cos()))
    }

    /// The output for the samples from `at`.
    #[inline(always)]
    fn apply<V: Lanes>(&self, input: &[f32], at: usize) -> V {
        let window = &input[at - REACH..at + REACH + LANES];
        let mut sum = load::<V>(window, REACH) * V::splat(self.0[0]);
        for n in 1..REACH + 1 {
            let pair = load::<V>(window, REACH - n) + load(window, REACH + n);
            sum = pair.mul_add(V::splat(self.0[n]), sum);
        }
        sum
    }
}

/// Rows of pixels, each a whole number of vectors long, as a television shows them in `field`.
pub fn transmit(rows: &[&[u8]], palette: &[[u8; 3]; COLOURS], field: u32) -> Vec<[u8; 3]> {
    let width = rows.first().map_or(0, |row| SAMPLES_A_PIXEL * row.len());
    let mut colours = vec![[0; 3]; width * rows.len()];
    let slip = (field % FIELDS_A_CYCLE) as f32 / FIELDS_A_CYCLE as f32;
    lanes::run(Field { rows, palette: palette.map(to_yuv), slip, width, colours: &mut colours });
    colours
}

struct Field<'a> {
    rows: &'a [&'a [u8]],
    palette: [[f32; 3]; COLOURS],
    /// The subcarrier's phase at its start, in cycles.
    slip: f32,
    width: usize,
    colours: &'a mut [[u8; 3]],
}

impl Work for Field<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let (mut line, outputs) = (Line::new(self.width), self.colours.chunks_mut(self.width.max(1)));
        for (y, (pixels, output)) in self.rows.iter().zip(outputs).enumerate() {
            line.tune((self.slip + y as f32 * CYCLES_A_LINE).fract(), if y % 2 == 0 { 1.0 } else { -1.0 });
            line.encode::<V>(pixels, &self.palette);
            line.decode::<V>(output, y == 0);
        }
    }
}

/// One line on its way through. Each list has a margin at both ends.
struct Line {
    low_pass: Taps,
    band_pass: Taps,
    /// The subcarrier's sine and cosine from a phase of nothing, and as they carry U and V in this line.
    oscillator: [Vec<f32>; 2],
    carriers: [Vec<f32>; 2],
    yuv: [Vec<f32>; 3],
    composite: Vec<f32>,
    /// The composite times each carrier.
    products: [Vec<f32>; 2],
    /// The delay line: the last line's U and V. It has no margins.
    delayed: Vec<[Eight; 2]>,
}

impl Line {
    fn new(width: usize) -> Line {
        let length = width + 2 * MARGIN;
        let phases = (0..length).map(|n| TAU * (n as f32 * CYCLES_A_SAMPLE).fract());
        Line {
            // A carrier's square averages a half, which a gain of 2 makes up for.
            low_pass: Taps::around(0.0, 2.0),
            band_pass: Taps::around(CYCLES_A_SAMPLE, 2.0),
            oscillator: [phases.clone().map(f32::sin).collect(), phases.map(f32::cos).collect()],
            carriers: from_fn(|_| vec![0.0; length]),
            yuv: from_fn(|_| vec![0.0; length]),
            composite: vec![0.0; length],
            products: from_fn(|_| vec![0.0; length]),
            delayed: vec![[Eight::ZERO; 2]; width / LANES],
        }
    }

    #[inline(always)]
    fn tune(&mut self, cycles: f32, sign_of_v: f32) {
        let ((sin, cos), [for_u, for_v]) = ((TAU * cycles).sin_cos(), &mut self.carriers);
        let oscillator = self.oscillator[0].iter().zip(&self.oscillator[1]);
        for ((for_u, for_v), (sine, cosine)) in for_u.iter_mut().zip(for_v).zip(oscillator) {
            (*for_u, *for_v) = (sine * cos + cosine * sin, sign_of_v * (cosine * cos - sine * sin));
        }
    }

    #[inline(always)]
    fn encode<V: Lanes>(&mut self, pixels: &[u8], palette: &[[f32; 3]; COLOURS]) {
        let end = self.composite.len() - MARGIN;
        for (c, samples) in self.yuv.iter_mut().enumerate() {
            let pairs = samples[MARGIN..].as_chunks_mut::<SAMPLES_A_PIXEL>().0.iter_mut();
            pairs.zip(pixels).for_each(|(pair, &pixel)| *pair = [palette[usize::from(pixel)][c]; _]);
            let (first, last) = (samples[MARGIN], samples[end - 1]);
            samples[..MARGIN].fill(first);
            samples[end..].fill(last);
        }
        let [y, u, v] = &self.yuv;
        for at in (MARGIN - REACH..end + REACH).step_by(LANES) {
            let carriers: [V; 2] = [load(&self.carriers[0], at), load(&self.carriers[1], at)];
            let luma = load::<V>(y, at) - self.band_pass.apply::<V>(y, at) * V::splat(TRAP);
            let composite = luma + carriers[0] * load(u, at) + carriers[1] * load(v, at);
            store(&mut self.composite, at, composite);
            store(&mut self.products[0], at, composite * carriers[0]);
            store(&mut self.products[1], at, composite * carriers[1]);
        }
    }

    #[inline(always)]
    fn decode<V: Lanes>(&mut self, output: &mut [[u8; 3]], is_first: bool) {
        let outputs = output.as_chunks_mut::<LANES>().0.iter_mut().zip(&mut self.delayed);
        for ((output, delayed), at) in outputs.zip((MARGIN..).step_by(LANES)) {
            let u: V = self.low_pass.apply(&self.products[0], at);
            let v: V = self.low_pass.apply(&self.products[1], at);
            // To take out the colour that was found is to put a notch at the subcarrier.
            let colour = u * load(&self.carriers[0], at) + v * load(&self.carriers[1], at);
            let y = load::<V>(&self.composite, at) - colour;
            let before = if is_first { [u, v] } else { [V::of(delayed[0]), V::of(delayed[1])] };
            *delayed = [u.numbers(), v.numbers()];
            let blue = (u + before[0]).mul_add(V::splat(0.5 / U_SCALE), y);
            let red = (v + before[1]).mul_add(V::splat(0.5 / V_SCALE), y);
            let green = (y - red * V::splat(LUMA[0]) - blue * V::splat(LUMA[2])) * V::splat(1.0 / LUMA[1]);
            let levels =
                [red.between_zero_and(255.0), green.between_zero_and(255.0), blue.between_zero_and(255.0)];
            output.iter_mut().zip(V::packed(levels)).for_each(|(colour, pixel)| *colour = channels(pixel));
        }
    }
}

/// A television's signals are made from levels with their gamma still in.
fn to_yuv(colour: [u8; 3]) -> [f32; 3] {
    let [red, green, blue] = colour.map(f32::from);
    let y = LUMA[0] * red + LUMA[1] * green + LUMA[2] * blue;
    [y, U_SCALE * (blue - y), V_SCALE * (red - y)]
}

#[inline(always)]
fn load<V: Lanes>(samples: &[f32], at: usize) -> V {
    V::of(Eight::new(samples[at..at + LANES].try_into().expect("it is that long")))
}

#[inline(always)]
fn store(samples: &mut [f32], at: usize, values: impl Lanes) {
    samples[at..at + LANES].copy_from_slice(values.numbers().as_array_ref());
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLACK: u8 = 0;
    const RED: u8 = 2;
    const CYAN: u8 = 5;
    const WHITE: u8 = 7;

    fn palette() -> [[u8; 3]; COLOURS] {
        from_fn(|n| [2, 4, 1].map(|bit| if n & bit == 0 { 0 } else { 0xC0 }))
    }

    /// The fourth line of a picture whose left and right halves meet at sample 32.
    fn halves(left: u8, right: u8, field: u32) -> Vec<[u8; 3]> {
        let row = [[left; 16], [right; 16]].concat();
        transmit(&[&row[..]; 4], &palette(), field).split_off(3 * 64)
    }

    fn distance(a: [u8; 3], b: [u8; 3]) -> u8 {
        (0..3).map(|c| a[c].abs_diff(b[c])).max().unwrap()
    }

    #[test]
    fn a_plain_colour_comes_through_whole_in_every_field() {
        for (colour, field) in (0..8).flat_map(|colour| (0..FIELDS_A_CYCLE).map(move |field| (colour, field)))
        {
            for sample in halves(colour, colour, field) {
                assert!(distance(sample, palette()[usize::from(colour)]) <= 1, "{colour}: {sample:?}");
            }
        }
    }

    #[test]
    fn colour_bleeds_farther_than_brightness() {
        let blurred = |left: u8, right: u8| {
            let is_pure = |&sample: &[u8; 3]| {
                [left, right].iter().any(|&colour| distance(sample, palette()[usize::from(colour)]) < 48)
            };
            halves(left, right, 0).iter().filter(|sample| !is_pure(sample)).count()
        };
        assert!(blurred(BLACK, WHITE) <= 2 && blurred(RED, CYAN) >= 4);
    }

    #[test]
    fn the_delay_line_carries_colour_one_line_down() {
        let rows = [[RED; 8], [WHITE; 8], [WHITE; 8]];
        let colours = transmit(&rows.each_ref().map(|row| &row[..]), &palette(), 0);
        let redness = |y: usize| i32::from(colours[16 * y + 8][0]) - i32::from(colours[16 * y + 8][1]);
        assert!((90..=102).contains(&redness(1)) && redness(2).abs() <= 1, "{} {}", redness(1), redness(2));
    }

    #[test]
    fn dots_crawl_where_colours_meet_and_nowhere_else() {
        let [now, later] = [0, FIELDS_A_CYCLE / 2].map(|field| halves(RED, CYAN, field));
        let change =
            |samples: std::ops::Range<usize>| samples.map(|n| distance(now[n], later[n])).max().unwrap();
        assert!(change(30..34) > 30 && change(0..16) <= 1 && change(48..64) <= 1);
        assert_eq!(now, halves(RED, CYAN, FIELDS_A_CYCLE));
    }
}
