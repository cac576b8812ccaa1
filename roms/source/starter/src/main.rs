//! A little man who walks about.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use coverdisk_spectrum::{Colour, Spectrum, Stroke, cartridge, glyph, udg};

cartridge!(main, title: env!("CARGO_PKG_NAME"), machine: "ZX Spectrum", origin: "Typed in at home");

const MAN: char = udg('a');

fn main() {
    let mut zx = Spectrum::new();
    zx.border(Colour::Cyan);
    #[rustfmt::skip]
    zx.define(MAN, glyph([
        "...##...",
        "...##...",
        ".######.",
        "#.####.#",
        "#.####.#",
        "..#..#..",
        "..#..#..",
        ".##..##.",
    ]));
    zx.at(0, 0).centre(32, "Walk with the arrow keys");

    let (mut row, mut column) = (12, 16);
    for steps in 0.. {
        zx.at(row, column).ink(Colour::Red).print(MAN);
        zx.at(23, 0).print("Steps: ").print(steps);
        let (down, right) = loop {
            match zx.key() {
                Stroke::Left => break (0, -1),
                Stroke::Right => break (0, 1),
                Stroke::Up => break (-1, 0),
                Stroke::Down => break (1, 0),
                _ => {}
            }
        };
        zx.at(row, column).print(' ');
        (row, column) = ((row + down).clamp(1, 22), (column + right).clamp(0, 31));
        zx.beep(0.02, 24 - row);
    }
}
