//! The displays on the processor, with every row redrawn.

use std::time::Duration;

use coverdisk_display::{Renderer, Size, Style};
use coverdisk_machine::Picture;

use super::{FULL_HD, Target, median, show};

const ULTRA_HD: Size = Size { width: 3840, height: 2160 };
const A_FRAME: Target = Target::Under(20.0);
pub const UNIT: &str = "ms a whole frame";

/// Shows each display's time for each game's picture, and gives them by their names.
pub fn measure(pictures: &[(&str, Picture)]) -> Vec<(String, f64)> {
    let cases = [
        (Style::Scanlines, FULL_HD, Target::Under(4.0)),
        (Style::Scanlines, ULTRA_HD, A_FRAME),
        (Style::Crt, FULL_HD, Target::None),
        (Style::Period, FULL_HD, A_FRAME),
    ];
    let mut figures = Vec::new();
    for (style, size, target) in cases {
        for (game, picture) in pictures {
            let name = format!("{style} at {}p, {game}", size.height);
            let milliseconds = 1e3 * full_redraw(picture.clone(), style, size).as_secs_f64();
            show(&name, milliseconds, UNIT, target);
            figures.push((name, milliseconds));
        }
    }
    figures
}

fn full_redraw(mut picture: Picture, style: Style, size: Size) -> Duration {
    let (mut renderer, mut field) = (Renderer::default(), 0);
    let redraw = || {
        // With every colour changed, no row can be skipped.
        picture.palette.as_flattened_mut().iter_mut().for_each(|level| *level ^= 2);
        field += 1;
        anyhow::ensure!(renderer.show(&picture, style.into(), size, field).len() == size.height as usize);
        Ok(())
    };
    median(31, redraw).expect("every row is drawn")
}
