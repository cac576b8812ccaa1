//! Finished pixels, and saving them.

use std::io::{self, Write};

use crate::{Size, light::channels};

/// A screen's pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Its size.
    pub size: Size,
    /// Each as `0x00RRGGBB`, a row at a time.
    pub pixels: Vec<u32>,
}

impl Default for Image {
    fn default() -> Self {
        Image::black(Size { width: 0, height: 0 })
    }
}

impl Image {
    pub(crate) fn black(size: Size) -> Image {
        Image { size, pixels: vec![0; size.area()] }
    }

    /// Red, green and blue bytes for each pixel.
    pub fn rgb(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|&pixel| channels(pixel)).collect()
    }

    /// Writes it as a PNG file.
    pub fn write_png(&self, output: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(output, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgb())?;
        Ok(writer.finish()?)
    }
}
