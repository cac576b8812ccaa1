use coverdisk_abi::{Point, Rect, video::Mode};
use fastrand::Rng;

use super::*;
use crate::{
    Style,
    glow::Glow,
    light::{GAMMA, channels},
};

fn plain(mode: Mode, grey: u8) -> Picture {
    let pixels = vec![0; (mode.screen().width * mode.screen().height) as usize];
    Picture { mode, pixels, palette: [[grey; 3]; _] }
}

fn scribbled(mode: Mode, random: &mut Rng) -> Picture {
    let mut picture = plain(mode, 0);
    picture.palette = std::array::from_fn(|_| std::array::from_fn(|_| random.u8(..16) * 17));
    let mut colour = 0;
    picture.pixels.fill_with(|| {
        colour = if random.u8(..6) == 0 { random.u8(..19) } else { colour };
        colour
    });
    picture
}

/// Each adjustment is at one of its ends, past it, or anywhere.
fn adjusted(style: Style, random: &mut Rng) -> Look {
    let [scanlines, mask, glow, curvature, crop] = [0; 5].map(|_| [0, 255, random.u8(..)][random.usize(..3)]);
    let (whole_scale, bezel) = (random.bool(), random.bool());
    Look { scanlines, mask, glow, curvature, crop, whole_scale, bezel, ..style.into() }
}

fn every_display() -> impl Iterator<Item = (Mode, Style)> {
    Mode::ALL.iter().flat_map(|&mode| Style::ALL.iter().map(move |&style| (mode, style)))
}

/// As the shaders do it, the picture's light is added to the bezel's.
#[test]
fn the_fast_rows_agree_with_the_tube() {
    let mut random = Rng::with_seed(1);
    for (width, height) in [(1001, 803), (640, 512), (333, 777), (50, 40), (1, 1)] {
        for ((mode, style), is_adjusted) in every_display().flat_map(|it| [(it, false), (it, true)]) {
            let look = if is_adjusted { adjusted(style, &mut random) } else { style.into() };
            let (picture, size) = (scribbled(mode, &mut random), Size { width, height });
            crate::lanes::ONLY_PORTABLE.set(random.bool());
            let (image, placement) =
                (Renderer::still(&picture, look, size), Placement::new(mode, look, size));
            let (tube, signal) = (Tube::new(placement), Signal::new(&picture, placement, 0, None));
            let (glow, view) = (style.has_glass().then(|| Glow::of(&signal)), tube.viewport);
            let around = bezel(placement).unwrap_or(Image::black(size));
            for (x, y) in (0..view.height).step_by(13).flat_map(|y| (0..view.width).map(move |x| (x, y))) {
                let n = ((view.y + y) * width as i32 + view.x + x) as usize;
                let light = tube.shade(&signal, glow.as_ref(), x as usize, y as usize);
                let around = GAMMA.light(channels(around.pixels[n]));
                let slow = channels(GAMMA.pixel(std::array::from_fn(|c| light[c] + around[c])));
                let fast = channels(image.pixels[n]);
                assert!(
                    (0..3).all(|c| fast[c].abs_diff(slow[c]) <= 2),
                    "{placement:?} at {x},{y}: {fast:?}, {slow:?}"
                );
            }
        }
    }
}

#[test]
fn redrawing_a_change_gives_the_same_as_drawing_afresh() {
    let mut random = Rng::with_seed(2);
    let size = Size { width: 700, height: 601 };
    for look in Style::ALL.iter().flat_map(|&style| [style.into(), adjusted(style, &mut Rng::with_seed(4))]) {
        let (look, mut picture) = (Look { flashing: false, ..look }, scribbled(Mode::Spectrum, &mut random));
        let mut renderer = Renderer::default();
        renderer.show(&picture, look, size, 0);
        for line in [0, 30, 120, 239] {
            picture.pixels[line * 320..][..320].fill(3);
            assert!(renderer.show(&picture, look, size, line as u32).len() < 130);
            assert!(*renderer.image() == Renderer::still(&picture, look, size), "{look:?} at line {line}");
        }
        assert!(renderer.show(&picture, look, size, 1).is_empty(), "without flashing, nothing moves");
    }
}

#[test]
fn only_the_television_moves_and_its_phosphor_fades_in_a_few_fields() {
    let size = Size { width: 320, height: 240 };
    for (mode, style) in every_display() {
        let (picture, mut renderer) = (scribbled(mode, &mut Rng::with_seed(3)), Renderer::default());
        renderer.show(&picture, style.into(), size, 0);
        let has_moved = !renderer.show(&picture, style.into(), size, 1).is_empty();
        assert_eq!(has_moved, (mode, style) == (Mode::Spectrum, Style::Period));
        assert_eq!(has_moved, Placement::new(mode, style, size).moves());
    }

    let (look, mut renderer) = (Look { mask: 0, ..Style::Period.into() }, Renderer::default());
    let mut show = |grey, field| {
        renderer.show(&plain(Mode::Spectrum, grey), look, size, field);
        channels(renderer.image().pixels[120 * 320 + 160])
    };
    show(255, 0);
    let [red, green, blue] = show(0, 1);
    assert!(20 < red && red < blue && blue < green && green < 80, "{red} {green} {blue}");
    assert_eq!(show(0, 5), [0; 3]);
    assert_eq!(show(255, 6), [255; 3], "it lights at once");
}

/// The greatest over the least.
fn spread(values: &[f32]) -> f32 {
    values.iter().copied().fold(0.0, f32::max) / values.iter().copied().fold(1.0, f32::min)
}

/// Each row's green, in a strip of a plain screen that is two of the coarsest triads broad.
fn strip(image: &Image, x: usize) -> Vec<f32> {
    let light =
        |row: &[u32]| row[x..x + 12].iter().map(|&pixel| GAMMA.light(channels(pixel))[1] / 12.0).sum();
    let (rows, margin) = (image.pixels.chunks(image.size.width as usize), image.size.height as usize / 10);
    rows.skip(margin).take(8 * margin).map(light).collect()
}

#[test]
fn scanlines_show_but_make_no_bands() {
    for height in [911, 1080, 1200, 1440, 2160] {
        for (mode, style) in every_display().filter(|(_, style)| style.has_lines()) {
            let size = Size { width: height * 4 / 3, height };
            let image = Renderer::still(&plain(mode, 0xC0), style.into(), size);
            for x in [size.width as usize / 2, size.width as usize / 8] {
                let (rows, name) = (strip(&image, x), format!("{style} {mode:?} at {height}, column {x}"));
                let is_multisync = (mode, style) == (Mode::Archimedes, Style::Period);
                assert!(spread(&rows) > if is_multisync { 1.2 } else { 1.6 }, "{name}: no lines show");

                // What an eye sees from far enough away that single lines blur.
                let sigma = height as f32 / 250.0;
                let blur: Vec<f32> = (-32..=32).map(|n| (-0.5 * (n as f32 / sigma).powi(2)).exp()).collect();
                let seen = |rows: &[f32]| {
                    rows.iter().zip(&blur).map(|(a, b)| a * b).sum::<f32>() / blur.iter().sum::<f32>()
                };
                let blurred: Vec<f32> = rows.windows(blur.len()).map(seen).collect();
                assert!(spread(&blurred) < 1.01, "{name}: bands of {}", spread(&blurred));
                assert!(blurred[0] > 0.8 * GAMMA.light([0xC0; 3])[0], "{name}: too dim");
            }
        }
    }
}

#[test]
fn each_strength_takes_its_effect_from_nothing_to_more_than_usual() {
    let size = Size { width: 1000, height: 800 };
    let adjustments: [fn(&mut Look) -> &mut u8; 4] =
        [|it| &mut it.scanlines, |it| &mut it.mask, |it| &mut it.glow, |it| &mut it.curvature];
    for (&mode, (n, adjustment)) in
        Mode::ALL.iter().flat_map(|mode| std::iter::repeat(mode).zip(adjustments.iter().enumerate()))
    {
        let mut picture = plain(mode, 0xA0);
        let half = picture.pixels.len() / 2;
        picture.palette[1] = [0; 3];
        picture.pixels[half..].fill(1);
        let [none, usual, most] = [0, 100, Look::MAX_STRENGTH].map(|strength| {
            let mut look = Look { scanlines: 0, mask: 0, glow: 0, curvature: 0, ..Style::Period.into() };
            *adjustment(&mut look) = strength;
            Renderer::still(&picture, look, size).rgb()
        });
        let effect =
            |image: &[u8]| image.iter().zip(&none).map(|(&a, &b)| u64::from(a.abs_diff(b))).sum::<u64>();
        assert!(
            effect(&usual) > 10_000 && 4 * effect(&most) > 5 * effect(&usual),
            "adjustment {n} in {mode:?}"
        );
    }
}

#[test]
fn whole_scaling_and_the_crop_give_these_viewports() {
    let size = Size { width: 1920, height: 1080 };
    let viewport = |mode, whole_scale, crop| {
        Placement::new(mode, Look { whole_scale, crop, ..Look::default() }, size).viewport()
    };
    assert_eq!(viewport(Mode::Spectrum, false, 100), Rect::new(240, 0, 1440, 1080));
    assert_eq!(viewport(Mode::Spectrum, true, 0), Rect::new(320, 60, 1280, 960));
    assert_eq!(viewport(Mode::Spectrum, true, 50), Rect::new(240, 0, 1440, 1080));
    assert_eq!(viewport(Mode::Amiga, true, 100), Rect::new(320, 28, 1280, 1024));
}

#[test]
fn the_mouse_points_at_the_pixel_that_shows_under_it() {
    let mut random = Rng::with_seed(5);
    for ((mode, style), round) in every_display().flat_map(|it| (0..4).map(move |round| (it, round))) {
        let look = if round == 0 { style.into() } else { adjusted(style, &mut random) };
        let size = if round % 2 == 0 {
            Size { width: 1500, height: 720 }
        } else {
            Size { width: 960, height: 1300 }
        };
        let (placement, mut picture) = (Placement::new(mode, look, size), plain(mode, 0));
        // Near a corner, where the glass bends most.
        let spot = Point::new(placement.shown().x + 5, placement.shown().bottom() - 4);
        picture.palette[1] = [255; 3];
        picture.pixels[spot.y as usize * mode.screen().width as usize + spot.x as usize] = 1;
        let (image, around) = (Renderer::still(&picture, look, size), bezel(placement));
        let is_lit = |&n: &usize| image.pixels[n] != around.as_ref().map_or(0, |around| around.pixels[n]);
        let brightness = |&n: &usize| channels(image.pixels[n]).map(u32::from).iter().sum::<u32>();
        let brightest = (0..size.area()).filter(is_lit).max_by_key(brightness).unwrap() as u32;
        let point_at = |x: i64, y: i64| placement.point_at(x as f64, y as f64);
        assert_eq!(
            point_at((brightest % size.width).into(), (brightest / size.width).into()),
            spot,
            "{placement:?}"
        );

        let label = Rect::new(spot.x - 1, spot.y - 1, 4, 4);
        let middle = placement.area_of(label).centre();
        assert!(label.contains(point_at(middle.x.into(), middle.y.into())), "a label in {placement:?}");
        let view = placement.viewport();
        for x in [view.x - 2, view.right() + 1] {
            assert!(
                !mode.screen().contains(point_at(x.into(), view.centre().y.into())),
                "beside {placement:?}"
            );
        }
    }
}

#[test]
fn the_bezel_fills_a_wide_screen_and_never_covers_the_picture() {
    for (&mode, (width, height)) in Mode::ALL.iter().zip([(960, 540), (1290, 540), (800, 500)]) {
        let look = Look { bezel: true, curvature: Look::MAX_STRENGTH, ..Style::Period.into() };
        let placement = Placement::new(mode, look, Size { width, height });
        for (n, &pixel) in (0..).zip(&bezel(placement).unwrap().pixels) {
            let (x, y) = (n % width, n / width);
            let is_in_picture = mode.screen().contains(placement.point_at(x.into(), y.into()));
            let is_beside = !placement.viewport().inset(-8, -8).contains(Point::new(x as i32, y as i32));
            assert!(if pixel == 0 { !is_beside } else { !is_in_picture }, "{mode:?} at {x},{y}");
        }
    }
}

#[test]
fn a_screen_of_no_size_is_no_trouble() {
    for (mode, style) in every_display() {
        let look = Look { bezel: true, ..style.into() };
        assert!(Renderer::still(&plain(mode, 1), look, Size { width: 0, height: 0 }).pixels.is_empty());
    }
}
