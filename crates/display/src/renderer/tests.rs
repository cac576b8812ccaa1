use coverdisk_abi::{Point, video::Mode};

use super::*;
use crate::{
    glow::Glow,
    light::{GAMMA, channels},
};

const FILTERS: [Filter; 3] = [Filter::Sharp, Filter::Scanlines, Filter::Crt];

fn plain(mode: Mode, grey: u8) -> Picture {
    let pixels = vec![0; (mode.screen().width * mode.screen().height) as usize];
    Picture { mode, pixels, palette: [[grey; 3]; _] }
}

fn scribbled(mode: Mode, random: &mut fastrand::Rng) -> Picture {
    let mut picture = plain(mode, 0);
    picture.palette = std::array::from_fn(|_| std::array::from_fn(|_| random.u8(..16) * 17));
    let mut colour = 0;
    picture.pixels.fill_with(|| {
        colour = if random.u8(..6) == 0 { random.u8(..19) } else { colour };
        colour
    });
    picture
}

#[test]
fn the_fast_rows_agree_with_the_tube() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(1001, 803), (640, 512), (333, 777), (50, 40), (1, 1)] {
        for (&mode, filter) in
            Mode::ALL.iter().flat_map(|mode| [(mode, Filter::Scanlines), (mode, Filter::Crt)])
        {
            let (picture, size) = (scribbled(mode, &mut random), Size { width, height });
            let image = Renderer::screenshot(&picture, filter, size);
            let tube = Tube::new(Layout { mode, filter, size }, &picture.palette);
            let glow = (filter == Filter::Crt).then(|| Glow::of(&picture));
            let view = tube.viewport;
            for (x, y) in (0..view.height).step_by(7).flat_map(|y| (0..view.width).map(move |x| (x, y))) {
                let fast = channels(image.pixels[((view.y + y) * width as i32 + view.x + x) as usize]);
                let slow = channels(GAMMA.pixel(tube.shade(&picture, glow.as_ref(), x, y)));
                assert!(
                    (0..3).all(|c| fast[c].abs_diff(slow[c]) <= 2),
                    "{filter} {mode:?} {size:?} at {x},{y}: {fast:?}, {slow:?}"
                );
            }
        }
    }
}

#[test]
fn redrawing_a_change_gives_the_same_as_drawing_afresh() {
    let mut random = fastrand::Rng::with_seed(2);
    let size = Size { width: 700, height: 601 };
    for filter in FILTERS {
        let mut picture = scribbled(Mode::Spectrum, &mut random);
        let mut renderer = Renderer::default();
        renderer.draw(&picture, filter, size);
        for line in [0, 30, 120, 239] {
            picture.pixels[line * 320..][..320].fill(3);
            assert!(renderer.draw(&picture, filter, size).len() < 100);
            assert!(
                *renderer.image() == Renderer::screenshot(&picture, filter, size),
                "{filter} at line {line}"
            );
        }
        assert!(renderer.draw(&picture, filter, size).is_empty());
    }
}

#[test]
fn scanlines_show_but_make_no_bands() {
    for height in [1080, 1200, 1440, 911] {
        for &mode in Mode::ALL {
            let image =
                Renderer::screenshot(&plain(mode, 0xC0), Filter::Scanlines, Size { width: 2000, height });
            let rows: Vec<f32> =
                image.pixels[1000..].iter().step_by(2000).map(|&p| GAMMA.light(channels(p))[0]).collect();
            let spread = |values: &[f32]| {
                values.iter().copied().fold(0.0, f32::max) / values.iter().copied().fold(1.0, f32::min)
            };
            assert!(spread(&rows) > 1.8, "{mode:?} at {height}: the lines show");

            // What an eye sees from far enough away that single lines blur.
            let blur: Vec<f32> = (-12..=12).map(|n: i32| (-(n * n) as f32 / 32.0).exp()).collect();
            let seen = |rows: &[f32]| {
                rows.iter().zip(&blur).map(|(a, b)| a * b).sum::<f32>() / blur.iter().sum::<f32>()
            };
            let blurred: Vec<f32> = rows.windows(blur.len()).map(seen).collect();
            assert!(spread(&blurred) < 1.01, "{mode:?} at {height}: bands of {}", spread(&blurred));
            assert!(blurred[0] > 0.8 * GAMMA.light([0xC0; 3])[0], "{mode:?} at {height}: too dim");
        }
    }
}

#[test]
fn the_mouse_points_at_the_pixel_that_shows_under_it() {
    for filter in FILTERS {
        for (mode, size) in [
            (Mode::Spectrum, Size { width: 1500, height: 720 }),
            (Mode::Amiga, Size { width: 960, height: 1300 }),
        ] {
            let mut picture = plain(mode, 0);
            let spot = Point::new(20, 230);
            picture.palette[1] = [255; 3];
            picture.pixels[spot.y as usize * mode.screen().width as usize + spot.x as usize] = 1;
            let image = Renderer::screenshot(&picture, filter, size);
            let brightness = |&n: &usize| channels(image.pixels[n]).map(u32::from).iter().sum::<u32>();
            let brightest = (0..size.area()).max_by_key(brightness).unwrap() as u32;
            let layout = Layout { mode, filter, size };
            assert_eq!(
                layout.point_at((brightest % size.width).into(), (brightest / size.width).into()),
                spot,
                "{filter}"
            );
            assert!(!mode.screen().contains(layout.point_at(1.0, 1.0)), "the black bars are off the picture");
        }
    }
}

#[test]
fn a_screen_of_no_size_is_no_trouble() {
    let image = Renderer::screenshot(&plain(Mode::Amiga, 1), Filter::Crt, Size { width: 0, height: 0 });
    assert!(image.pixels.is_empty());
}
