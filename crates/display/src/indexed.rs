//! The picture with no filter, still as places in its palette.

use std::io::{self, Write};

use coverdisk_machine::Picture;

use crate::Size;

/// The picture's pixels at another size, each taken from the nearest.
pub fn resized(picture: &Picture, size: Size) -> Vec<u8> {
    let (width, height) = (size.width as usize, size.height as usize);
    let row = |y: usize| &picture.pixels[y * picture.height() / height * picture.width()..];
    (0..height).flat_map(|y| (0..width).map(move |x| row(y)[x * picture.width() / width])).collect()
}

/// Writes the picture, [`resized`], as a PNG file with a palette.
pub fn write_png(picture: &Picture, size: Size, output: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(output, size.width, size.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(picture.palette.as_flattened());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&resized(picture, size))?;
    Ok(writer.finish()?)
}
