//! The blitter.
//!
//! | Register | Bytes | Use                                                              |
//! | -------- | ----- | ---------------------------------------------------------------- |
//! | `BLIT`   | 4     | write: the address of an order, which runs at the last byte      |

use coverdisk_abi::{
    Point, Rect,
    blit::{Blit, Operation},
    map::VIDEO,
    register::BLIT,
    video::{Mode, ROW_BYTES},
};

use super::set_byte_of;
use crate::{Cause, memory::Memory};

/// All of video memory, whichever mode is showing.
const SURFACE: Rect = Mode::Archimedes.screen();
const WIDTH: usize = SURFACE.width as usize;
/// In a row of colours, a pixel to leave alone.
const CLEAR: u8 = 0xFF;

#[derive(Clone, Debug, Default)]
pub struct Blitter {
    pub order_address: [u8; 4],
}

impl Blitter {
    /// Gives the cycles that the order took.
    pub fn write(&mut self, address: u32, byte: u8, memory: &mut Memory) -> Result<u64, Cause> {
        if !set_byte_of(&mut self.order_address, BLIT, address, byte) {
            return Ok(0);
        }
        let bytes = memory.read(u32::from_le_bytes(self.order_address), size_of::<Blit>() as u32)?;
        run(bytemuck::pod_read_unaligned(bytes), memory)
    }
}

fn run(mut order: Blit, memory: &mut Memory) -> Result<u64, Cause> {
    let operation = Operation::from_number(order.operation.into()).ok_or(Cause::Blit(order.operation))?;
    order.colour &= 15;
    order.target = order.target.limited();
    order.from = Rect::new(order.from.x, order.from.y, 0, 0).limited().origin();
    let mut area = order.target.intersection(order.clip.limited()).intersection(SURFACE);
    if operation == Operation::Copy {
        area = area.intersection(SURFACE.moved(order.target.origin() - order.from));
    }
    if area.is_empty() {
        return Ok(16);
    }
    // A copy downwards goes from the bottom up, so as not to read rows that it has written.
    let upwards = operation == Operation::Copy && order.from.y < order.target.y;
    // Clear pixels round a row out to whole bytes.
    let mut padded = [CLEAR; WIDTH];
    let (first, width) = (area.x as usize % 2, area.width as usize);
    let bytes = (first + width).div_ceil(2);
    for row in 0..area.height {
        let start = Point::new(area.x, if upwards { area.bottom() - 1 - row } else { area.y + row });
        if operation == Operation::Fill {
            fill_row(memory.region_mut(VIDEO), start, width, order.colour);
        } else {
            work_out_row(operation, &order, start, memory, &mut padded[first..][..width])?;
            paint_row(memory.region_mut(VIDEO), index(start) / 2, &padded.as_chunks().0[..bytes]);
        }
    }
    Ok(16 + (area.width * area.height) as u64 / 8)
}

/// The colours that the order gives to the run of pixels from `start`.
fn work_out_row(
    operation: Operation,
    order: &Blit,
    start: Point,
    memory: &Memory,
    colours: &mut [u8],
) -> Result<(), Cause> {
    let offset = start - order.target.origin();
    let (first, scale) = (offset.x as usize, usize::from(order.stretch_x) + 1);
    let last = (first + colours.len() - 1) / scale;
    let source_row = offset.y as u32 / (u32::from(order.stretch_y) + 1);
    let source = |length: usize| {
        memory.read(order.source.wrapping_add(source_row.wrapping_mul(order.stride)), length as u32)
    };
    let ink_if = |byte: u8, bit: usize| if byte << (bit % 8) & 0x80 != 0 { order.colour } else { CLEAR };
    let screen = |from: Point, n: usize| pixel(memory.region(VIDEO), index(from) + n);
    match operation {
        Operation::Fill => each(colours, |_| order.colour),
        Operation::Invert => each(colours, |n| screen(start, n) ^ order.colour),
        Operation::Copy => each(colours, |n| screen(order.from + offset, n)),
        Operation::Stencil if scale == 1 => {
            let bits = source(last / 8 + 1)?;
            each(colours, |n| ink_if(bits[(first + n) / 8], first + n));
        }
        Operation::Stencil => {
            let bits = source(last / 8 + 1)?;
            each(colours, |n| ink_if(bits[(first + n) / scale / 8], (first + n) / scale));
        }
        Operation::Sprite if scale == 1 => colours.copy_from_slice(&source(last + 1)?[first..]),
        Operation::Sprite => {
            let bytes = source(last + 1)?;
            each(colours, |n| bytes[(first + n) / scale]);
        }
        Operation::Pattern => {
            let phase = start - order.from;
            let bits = memory.read(order.source, 8)?[phase.y.rem_euclid(8) as usize];
            each(colours, |n| ink_if(bits, phase.x.rem_euclid(8) as usize + n));
        }
    }
    Ok(())
}

fn each(colours: &mut [u8], colour_of: impl Fn(usize) -> u8) {
    colours.iter_mut().enumerate().for_each(|(n, colour)| *colour = colour_of(n));
}

/// Goes by whole bytes, with no branch, so that the compiler can do many at once.
fn paint_row(video: &mut [u8], first_byte: usize, pairs: &[[u8; 2]]) {
    let over = |old: u8, new: u8| if new < 16 { new } else { old };
    for (byte, &[left, right]) in video[first_byte..].iter_mut().zip(pairs) {
        *byte = over(*byte >> 4, left) << 4 | over(*byte & 15, right);
    }
}

/// Most drawing is filling, so that goes by whole bytes.
fn fill_row(video: &mut [u8], start: Point, length: usize, colour: u8) {
    let (first, end) = (index(start), index(start) + length);
    set_pixel(video, first, colour);
    set_pixel(video, end - 1, colour);
    video[first.div_ceil(2)..end / 2].fill(colour * 0x11);
}

fn index(point: Point) -> usize {
    point.y as usize * ROW_BYTES * 2 + point.x as usize
}

fn pixel(video: &[u8], index: usize) -> u8 {
    video[index / 2] >> (4 - index % 2 * 4) & 15
}

fn set_pixel(video: &mut [u8], index: usize, colour: u8) {
    let shift = 4 - index % 2 * 4;
    video[index / 2] = video[index / 2] & !(15 << shift) | colour << shift;
}

#[cfg(test)]
mod tests {
    use coverdisk_abi::map::RAM;

    use super::*;
    use crate::Rom;

    /// What the manual says of one pixel, with none of the short cuts.
    fn expected(order: &Blit, before: &Memory, at: Point) -> u8 {
        let screen = |point| pixel(before.region(VIDEO), index(point));
        if !order.target.contains(at) || !order.clip.contains(at) {
            return screen(at);
        }
        let offset = at - order.target.origin();
        let (x, y) =
            (offset.x as u32 / (order.stretch_x as u32 + 1), offset.y as u32 / (order.stretch_y as u32 + 1));
        let byte = |offset| before.read(order.source + offset, 1).unwrap()[0];
        let ink = |byte: u8, bit: u32| (byte >> (7 - bit % 8) & 1 == 1).then_some(order.colour);
        let tile = at - order.from;
        let colour = match Operation::from_number(order.operation.into()).unwrap() {
            Operation::Fill => Some(order.colour),
            Operation::Invert => Some(screen(at) ^ order.colour),
            Operation::Copy => SURFACE.contains(order.from + offset).then(|| screen(order.from + offset)),
            Operation::Stencil => ink(byte(y * order.stride + x / 8), x),
            Operation::Sprite => Some(byte(y * order.stride + x)).filter(|&colour| colour < 16),
            Operation::Pattern => ink(byte(tile.y.rem_euclid(8) as u32), tile.x.rem_euclid(8) as u32),
        };
        colour.unwrap_or(screen(at))
    }

    #[test]
    fn random_orders_do_what_the_manual_says() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut memory = Memory::new(&Rom::bare(&[]).unwrap());
        memory.region_mut(RAM).fill_with(|| random.u8(..) & 0x97);
        memory.region_mut(VIDEO).fill_with(|| random.u8(..));
        for _ in 0..600 {
            let mut rect =
                || Rect::new(random.i32(-9..20), random.i32(-9..20), random.i32(-1..30), random.i32(-1..30));
            let (target, clip, from) = (rect(), rect(), rect().origin());
            let order = Blit {
                operation: random.u8(..6),
                colour: random.u8(..16),
                stretch_x: random.u8(..3),
                stretch_y: random.u8(..3),
                source: RAM.start + random.u32(..1000),
                stride: random.u32(..40),
                from,
                target,
                clip,
            };
            let before = memory.clone();
            run(order, &mut memory).unwrap();
            for at in (0..52 * 52).map(|n| Point::new(n % 52, n / 52)) {
                assert_eq!(
                    pixel(memory.region(VIDEO), index(at)),
                    expected(&order, &before, at),
                    "{order:?} at {at:?}"
                );
            }
        }
    }
}
