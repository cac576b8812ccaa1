//! The installed app's icons.

use std::io;

use coverdisk_display::{Image, Size};
use coverdisk_shell::{
    canvas::{CASE, CLEAR},
    icon,
};

pub const SIDES: [usize; 4] = [32, 180, 192, 512];

pub fn png(side: usize) -> io::Result<Vec<u8>> {
    // A phone may cut an icon down to a circle, so the large ones have a margin.
    let zoom = if side <= 32 { side } else { side * 5 / 8 } / icon::SIDE;
    let margin = (side - zoom * icon::SIDE) / 2;
    let inside = |place: usize| Some(place.checked_sub(margin)? / zoom).filter(|&place| place < icon::SIDE);
    let pixel = |n: usize| {
        let colour = inside(n % side).zip(inside(n / side)).map(|(x, y)| icon::colour_at(x, y));
        colour.filter(|&colour| colour != CLEAR).unwrap_or(CASE) & 0x00FF_FFFF
    };
    let size = Size { width: side as u32, height: side as u32 };
    let mut file = Vec::new();
    Image { size, pixels: (0..side * side).map(pixel).collect() }.write_png(&mut file)?;
    Ok(file)
}
