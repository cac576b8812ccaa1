//! The loading screen: a counter setting like the sun, over a board that runs to the horizon.

use coverdisk_spectrum::{Area, Colour::*, Spectrum, Style};

use super::logo;

const HORIZON: i32 = 14;
const GROUND: Area = Area::new(HORIZON, 0, 9, 32);
/// The sun's colours, a row each, down to the horizon.
const SUNSET: [Style; 7] = {
    let dusk = Style::new(White, Black).bright();
    [dusk, dusk, dusk.ink(Yellow), dusk.ink(Yellow), dusk.ink(Yellow), dusk.ink(Red), dusk.ink(Magenta)]
};
/// The board as it recedes, from the nearest row: `x` is a black counter and `o` a white one.
const COUNTERS: [&[u8; 10]; 4] = [b"....xo....", b"...oox.x..", b"..x.xoo.o.", b".o.xoxx.x."];

pub fn draw(zx: &mut Spectrum) {
    zx.style(Style::new(White, Black));
    zx.cls();
    for _ in 0..70 {
        let (x, y) = (zx.random(256), 72 + zx.random(104));
        zx.plot(x, y);
    }
    draw_sky(zx);
    for (index, letter) in logo::NAME.into_iter().enumerate() {
        logo::draw_letter(zx, letter, logo::banner_place(index, [3, 2, 1, 1, 2, 3][index]));
    }
    zx.paint(GROUND, Style::new(Black, Green).bright(), is_ground_inked);
    zx.at(23, 0).ink(Cyan).bright().centre(32, "OTHELLO FOR THE 48K SPECTRUM");
}

fn draw_sky(zx: &mut Spectrum) {
    for (band, style) in (0..).zip(SUNSET) {
        let row = HORIZON - SUNSET.len() as i32 + band;
        zx.paint(Area::new(row, 9, 1, 14), style, |x, y| {
            let distance = (x - 56).pow(2) + (8 * band + y - 56).pow(2);
            let is_groove = (44 * 44..46 * 46).contains(&distance);
            distance < 55 * 55 && !is_groove && y < 10 - band
        });
        if band >= 3 {
            for column in [0, 23] {
                zx.paint(Area::new(row, column, 1, 9), Style::new(Blue, Black).bright(), |_, y| {
                    y % 4 < band - 2
                });
            }
        }
    }
    // Counters in mid-air, each further over than the last.
    for (row, column, width) in [(9, 1, 11), (8, 5, 5), (8, 24, 5), (9, 28, 11)] {
        zx.paint(Area::new(row - 1, column, 3, 3), Style::new(Cyan, Black).bright(), |x, y| {
            let lean = if column < 16 { y - 12 } else { 12 - y } * (11 - width) / 12;
            let reach = ((x - 12 - lean) * 11 / width).pow(2) + (y - 12).pow(2);
            reach < 115 && (column < 16 || reach > 60 || (x + y) % 2 == 0)
        });
    }
}

/// Looks through a pixel to the flat board, on which a square is 256 across.
fn is_ground_inked(x: i32, y: i32) -> bool {
    let scale = y + 14;
    let across = |x: i32| (x - 128) * 300 / scale + 5 * 256;
    let away = |y: i32| 44_000 / (y + 14) - 512;
    let (column, row) = (across(x).div_euclid(256), away(y).div_euclid(256));
    if column != across(x + 1).div_euclid(256) || row != away(y - 1).div_euclid(256) {
        return true;
    }
    let reach = (across(x).rem_euclid(256) - 128).pow(2) + (away(y).rem_euclid(256) - 128).pow(2);
    match COUNTERS.get(row as usize).and_then(|marks| marks.get(column as usize)) {
        Some(b'x') => reach < 104 * 104,
        Some(b'o') => (84 * 84..104 * 104).contains(&reach),
        _ => false,
    }
}
