//! Video memory into a picture.
//!
//! | Register                   | Bytes | Use                                               |
//! | -------------------------- | ----- | ------------------------------------------------- |
//! | `MODE`                     | 1     | 0 Spectrum, 1 Archimedes, 2 Amiga                 |
//! | `BORDER`                   | 1     | the Spectrum's border, from the beam's line down  |
//! | `HOLD`                     | 1     | 1 freezes the picture while the cartridge draws   |
//! | `POINTER_SHOWN`            | 1     | 1 shows the pointer sprite                        |
//! | `POINTER_TIP_X`, `_TIP_Y`  | 1     | the sprite's pixel that lies at the mouse         |
//! | `PALETTE`                  | 57    | red, green and blue for 19 colours                |

use coverdisk_abi::{
    CYCLES_PER_FRAME, Point,
    map::{POINTER, VIDEO},
    register::{BORDER, HOLD, MODE, PALETTE, POINTER_SHOWN, POINTER_TIP_X, POINTER_TIP_Y},
    video::{
        COLOURS, Mode, POINTER_SIZE,
        spectrum::{BRIGHT, FLASH, PAPER, attribute_offset, bitmap_offset},
    },
};

use super::{byte_of, set_byte_of};
use crate::{Cause, memory::Memory};

const SPECTRUM_LINES: usize = Mode::Spectrum.screen().height as usize;
const SPECTRUM_WIDTH: usize = Mode::Spectrum.screen().width as usize;
/// The cycles that copying the picture aside takes.
const HOLD_CYCLES: u64 = 512;

/// What the machine is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The mode, which gives its size and shape.
    pub mode: Mode,
    /// A place in the palette for each pixel, a row at a time.
    pub pixels: Vec<u8>,
    /// Red, green and blue, in sRGB.
    pub palette: [[u8; 3]; COLOURS],
}

impl Picture {
    /// Pixels in a row.
    pub fn width(&self) -> usize {
        self.mode.screen().width as usize
    }

    /// Rows.
    pub fn height(&self) -> usize {
        self.mode.screen().height as usize
    }

    /// The colour of a pixel.
    pub fn colour(&self, x: usize, y: usize) -> [u8; 3] {
        self.palette[usize::from(self.pixels[y * self.width() + x])]
    }
}

#[derive(Clone, Debug)]
pub struct Video {
    pub mode: Mode,
    pub pointer_shown: bool,
    pub pointer_tip: [u8; 2],
    pub palette: [u8; 3 * COLOURS],
    /// Video memory as it was when `HOLD` was set. It is empty while `HOLD` is clear.
    pub held: Vec<u8>,
    /// Each line's border so far in this frame, and in the frame that is showing.
    pub border: [u8; SPECTRUM_LINES],
    pub shown_border: [u8; SPECTRUM_LINES],
}

impl Default for Video {
    fn default() -> Self {
        Video {
            mode: Mode::Spectrum,
            pointer_shown: false,
            pointer_tip: [0; 2],
            palette: [0; _],
            held: Vec::new(),
            border: [0; _],
            shown_border: [0; _],
        }
    }
}

impl Video {
    pub fn read(&self, address: u32) -> u8 {
        match address {
            MODE => self.mode as u8,
            BORDER => self.border[SPECTRUM_LINES - 1],
            HOLD => (!self.held.is_empty()).into(),
            POINTER_SHOWN => self.pointer_shown.into(),
            POINTER_TIP_X => self.pointer_tip[0],
            POINTER_TIP_Y => self.pointer_tip[1],
            _ => byte_of(self.palette, PALETTE, address).unwrap_or(0),
        }
    }

    /// Gives the cycles for which it holds up the processor.
    pub fn write(
        &mut self,
        address: u32,
        byte: u8,
        cycles_into_frame: u32,
        memory: &Memory,
    ) -> Result<u64, Cause> {
        match address {
            MODE => self.mode = Mode::from_number(byte.into()).ok_or(Cause::Mode(byte))?,
            BORDER => {
                let line = cycles_into_frame as usize * SPECTRUM_LINES / CYCLES_PER_FRAME as usize;
                self.border[line..].fill(byte & 7);
            }
            HOLD if byte & 1 == 0 => self.held.clear(),
            HOLD if self.held.is_empty() => {
                self.held.extend_from_slice(memory.region(VIDEO));
                return Ok(HOLD_CYCLES);
            }
            POINTER_SHOWN => self.pointer_shown = byte & 1 == 1,
            POINTER_TIP_X => self.pointer_tip[0] = byte,
            POINTER_TIP_Y => self.pointer_tip[1] = byte,
            _ => _ = set_byte_of(&mut self.palette, PALETTE, address, byte),
        }
        Ok(0)
    }

    pub fn end_frame(&mut self) {
        self.shown_border = self.border;
        self.border = [self.read(BORDER); _];
    }

    /// Video memory, or the copy of it that `HOLD` made.
    pub fn shown_bytes<'a>(&'a self, memory: &'a Memory) -> &'a [u8] {
        if self.held.len() == VIDEO.size as usize { &self.held } else { memory.region(VIDEO) }
    }

    /// `VideoWatch` must know of all that this reads.
    pub fn picture(&self, memory: &Memory, mouse: Point, flash_swapped: bool) -> Picture {
        let bytes = self.shown_bytes(memory);
        let mut palette =
            std::array::from_fn(|n| std::array::from_fn(|c| (self.palette[3 * n + c] >> 4) * 0x11));
        let screen = self.mode.screen();
        let mut pixels = vec![0; (screen.width * screen.height) as usize];
        if self.mode == Mode::Spectrum {
            palette.iter_mut().zip(0..16).for_each(|(colour, number)| *colour = spectrum_colour(number));
            self.draw_spectrum(bytes, flash_swapped, &mut pixels);
        } else {
            for (pair, &byte) in pixels.as_chunks_mut().0.iter_mut().zip(bytes) {
                *pair = [byte >> 4, byte & 15];
            }
        }
        if self.pointer_shown {
            self.draw_pointer(memory.region(POINTER), mouse, &mut pixels);
        }
        Picture { mode: self.mode, pixels, palette }
    }

    fn draw_spectrum(&self, bytes: &[u8], flash_swapped: bool, pixels: &mut [u8]) {
        for (line, &colour) in pixels.chunks_mut(SPECTRUM_WIDTH).zip(&self.shown_border) {
            line.fill(colour & 7);
        }
        let lines = pixels.chunks_mut(SPECTRUM_WIDTH).skip(PAPER.y as usize).take(PAPER.height as usize);
        for (y, line) in lines.enumerate() {
            for (column, cell) in
                line[PAPER.x as usize..PAPER.right() as usize].chunks_exact_mut(8).enumerate()
            {
                let attribute = bytes[attribute_offset(column, y / 8)];
                let bright = if attribute & BRIGHT == 0 { 0 } else { 8 };
                let (ink, paper) = (attribute & 7 | bright, attribute >> 3 & 7 | bright);
                let swap = if flash_swapped && attribute & FLASH != 0 { 0xFF } else { 0 };
                let bits = bytes[bitmap_offset(column, y)] ^ swap;
                for (bit, pixel) in cell.iter_mut().enumerate() {
                    *pixel = if bits << bit & 0x80 == 0 { paper } else { ink };
                }
            }
        }
    }

    fn draw_pointer(&self, sprite: &[u8], mouse: Point, pixels: &mut [u8]) {
        let screen = self.mode.screen();
        let corner = mouse - Point::new(self.pointer_tip[0].into(), self.pointer_tip[1].into());
        for (n, &colour) in sprite.iter().enumerate() {
            let at = corner + Point::new((n % POINTER_SIZE) as i32, (n / POINTER_SIZE) as i32);
            if (1..=3).contains(&colour) && screen.contains(at) {
                pixels[(at.y * screen.width + at.x) as usize] = 15 + colour;
            }
        }
    }
}

/// Bit 0 is blue, 1 red, 2 green and 3 bright.
fn spectrum_colour(number: u8) -> [u8; 3] {
    let level = if number & 8 == 0 { 0xC0 } else { 0xFF };
    [2, 4, 1].map(|bit| if number & bit == 0 { 0 } else { level })
}
