//! The picture as it reaches the tube: cropped, and for a television, decoded from PAL.

use std::ops::Range;

use coverdisk_abi::video::COLOURS;
use coverdisk_machine::Picture;

use crate::{
    Placement,
    light::{GAMMA, channels},
    pal,
};

/// How much of the light of a television's red, green and blue is left a field later. Its red phosphor is a
/// rare earth, which dies quickly. The others are zinc sulphides, which have a long faint tail.
const PERSISTENCE: [f32; 3] = [0.015, 0.06, 0.04];

#[derive(Clone, PartialEq, Eq)]
pub enum Samples {
    /// Places in a palette.
    Indexed(Vec<u8>, [[u8; 3]; COLOURS]),
    /// Red, green and blue, in sRGB.
    Direct(Vec<[u8; 3]>),
}

#[derive(Clone, PartialEq, Eq)]
pub struct Signal {
    pub width: usize,
    pub height: usize,
    pub samples: Samples,
    field: u32,
}

impl Signal {
    /// The samples in a row, and the rows.
    pub fn size(placement: Placement) -> (usize, usize) {
        let (shown, to_a_pixel) =
            (placement.shown(), if placement.is_television() { pal::SAMPLES_A_PIXEL } else { 1 });
        (shown.width as usize * to_a_pixel, shown.height as usize)
    }

    /// The signal in the television's `field`, with what lingers of the last one that had this placement.
    pub fn new(picture: &Picture, placement: Placement, field: u32, before: Option<&Signal>) -> Signal {
        let ((width, height), shown) = (Signal::size(placement), placement.shown());
        let field = if placement.moves() { field } else { 0 };
        let rows = picture.pixels.chunks(picture.width()).skip(shown.y as usize).take(height);
        let rows: Vec<_> = rows.map(|row| &row[shown.x as usize..shown.right() as usize]).collect();
        if !placement.is_television() {
            return Signal {
                width,
                height,
                field,
                samples: Samples::Indexed(rows.concat(), picture.palette),
            };
        }
        let mut colours = pal::transmit(&rows, &picture.palette, field);
        if let Some(Signal { samples: Samples::Direct(earlier), field: then, .. }) = before
            && placement.moves()
        {
            linger(&mut colours, earlier, field.wrapping_sub(*then).max(1));
        }
        Signal { width, height, field, samples: Samples::Direct(colours) }
    }

    /// A way to read rows with `convert` applied to each colour, which for a palette is done only once.
    pub fn reader<T: Copy>(&self, convert: impl Fn([u8; 3]) -> T) -> impl Fn(usize, &mut [T]) {
        self.folder(convert, |slot, value| *slot = value)
    }

    /// The same, with each value folded into what is there.
    pub fn folder<T: Copy>(
        &self,
        convert: impl Fn([u8; 3]) -> T,
        fold: impl Fn(&mut T, T),
    ) -> impl Fn(usize, &mut [T]) {
        // With a place for every byte, none needs checking.
        let mut converted = [convert([0; 3]); 256];
        if let Samples::Indexed(_, palette) = &self.samples {
            converted[..COLOURS].copy_from_slice(&palette.map(&convert));
        }
        move |y, output| match &self.samples {
            Samples::Indexed(pixels, _) => {
                let pairs = output.iter_mut().zip(&pixels[self.row(y)]);
                pairs.for_each(|(slot, &pixel)| fold(slot, converted[usize::from(pixel)]));
            }
            Samples::Direct(colours) => {
                let pairs = output.iter_mut().zip(&colours[self.row(y)]);
                pairs.for_each(|(slot, &colour)| fold(slot, convert(colour)));
            }
        }
    }

    /// From the first row that differs between two signals of one size, to the last.
    pub fn rows_unlike(&self, other: &Signal) -> Range<usize> {
        let differs = |y: &usize| match (&self.samples, &other.samples) {
            (Samples::Indexed(ours, palette), Samples::Indexed(theirs, their_palette)) => {
                palette != their_palette || ours[self.row(*y)] != theirs[self.row(*y)]
            }
            (Samples::Direct(ours), Samples::Direct(theirs)) => ours[self.row(*y)] != theirs[self.row(*y)],
            _ => true,
        };
        let ends = (0..self.height).find(differs).zip((0..self.height).rfind(differs));
        ends.map_or(0..0, |(first, last)| first..last + 1)
    }

    #[cfg(test)]
    pub fn colour(&self, x: usize, y: usize) -> [u8; 3] {
        match &self.samples {
            Samples::Indexed(pixels, palette) => palette[usize::from(pixels[self.row(y)][x])],
            Samples::Direct(colours) => colours[self.row(y)][x],
        }
    }

    /// Where a row lies among the samples.
    pub fn row(&self, y: usize) -> Range<usize> {
        y * self.width..(y + 1) * self.width
    }
}

/// A phosphor lights at once and fades slowly, so it shows the brighter of its new light and what is left.
fn linger(colours: &mut [[u8; 3]], earlier: &[[u8; 3]], fields: u32) {
    let left = PERSISTENCE.map(|share| share.powf(fields as f32));
    let faded: [[u8; 3]; 256] = std::array::from_fn(|level| {
        let light = GAMMA.light([level as u8; 3]);
        channels(GAMMA.pixel(std::array::from_fn(|c| light[c] * left[c])))
    });
    for (colour, earlier) in colours.iter_mut().zip(earlier) {
        *colour = std::array::from_fn(|c| colour[c].max(faded[usize::from(earlier[c])][c]));
    }
}
