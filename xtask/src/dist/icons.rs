//! The icon as macOS keeps it: PNG files of several sizes, each after a tag and a length.

use std::io;

use coverdisk_shell::icon;

const SIZES: [(&[u8; 4], usize); 4] = [(b"ic07", 128), (b"ic08", 256), (b"ic09", 512), (b"ic11", 32)];

pub fn icns() -> io::Result<Vec<u8>> {
    let tagged = |tag: &[u8; 4], bytes: &[u8]| [tag, &(8 + bytes.len() as u32).to_be_bytes(), bytes].concat();
    let icons =
        SIZES.iter().map(|&(tag, side)| Ok(tagged(tag, &png(side)?))).collect::<io::Result<Vec<_>>>()?;
    Ok(tagged(b"icns", &icons.concat()))
}

fn png(side: usize) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side as u32, side as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&icon::rgba(side / icon::SIDE))?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;

    /// A count, a line about each picture, and then the pictures.
    fn ico(sides: &[usize]) -> Vec<u8> {
        let mut file = [0, 1, sides.len() as u16].map(u16::to_le_bytes).concat();
        let pictures: Vec<_> = sides.iter().map(|&side| png(side).unwrap()).collect();
        let mut start = 6 + 16 * sides.len();
        for (&side, picture) in sides.iter().zip(&pictures) {
            file.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
            file.extend([picture.len() as u32, start as u32].map(u32::to_le_bytes).concat());
            start += picture.len();
        }
        [file, pictures.concat()].concat()
    }

    #[test]
    fn the_icon_for_windows_is_the_windows_own() {
        let (path, drawn) =
            (crate::project::root().unwrap().join("packaging/coverdisk.ico"), ico(&[16, 32, 48, 256]));
        if env::var_os("UPDATE_PICTURES").is_some() {
            fs::write(&path, &drawn).unwrap();
        }
        assert!(fs::read(path).unwrap() == drawn, "run this test with UPDATE_PICTURES=1");
    }
}
