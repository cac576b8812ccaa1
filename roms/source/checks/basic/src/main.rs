//! Each of BASIC's words once, some of them on purpose off the edge of the screen.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use coverdisk_spectrum::{Colour, Glyph, Spectrum, cartridge, glyph, udg};

cartridge!(main, title: "Basic", machine: "ZX Spectrum", origin: "A check of the toolkit");

const FACE: char = udg('A');
#[rustfmt::skip]
const SMILE: Glyph = glyph([
    ".######.",
    "########",
    "##.##.##",
    "########",
    "#.####.#",
    "##....##",
    "########",
    ".######.",
]);

fn main() {
    let mut zx = Spectrum::new();
    zx.border(Colour::Cyan);
    print(&mut zx);
    plot(&mut zx);

    let name = zx.input("Name? ");
    let number = zx.input_number("Number? ");
    zx.cls();
    zx.at(0, 0).print(name).print(" has ").print(number).print('K');
    zx.key();
}

fn print(zx: &mut Spectrum) {
    let mut pen = zx.at(0, 0);
    for character in ' '..='~' {
        pen = pen.print(character);
    }
    for (column, colour) in (0..).step_by(4).zip(Colour::ALL) {
        zx.at(4, column).paper(colour).print("  ").bright().print("  ");
    }
    zx.define(FACE, SMILE);
    zx.at(6, 0).ink(Colour::Red).print(FACE).print(udg('B')).print("▛▀▜▚▞").inverse().print("£5");
    zx.at(6, 12).tall().print("Tall");
    for (row, column) in [(-1, 0), (24, 0), (5, 40), (i32::MAX, i32::MIN)] {
        zx.at(row, column).print("unseen");
    }
    let (letter, is_face) = (zx.character_at(6, 12), zx.character_at(6, 0) == FACE);
    zx.at(10, 0).print(format_args!("SCREEN$ {letter} {is_face}"));
}

fn plot(zx: &mut Spectrum) {
    zx.ink(Colour::Blue);
    zx.circle(128, 40, 32);
    zx.circle(255, 40, 20);
    zx.ink(Colour::Red);
    zx.plot(0, 0);
    zx.draw(1000, 300);
    zx.ink(Colour::Black);
    let (on, off) = (zx.point(0, 0), zx.point(0, -100));
    zx.at(9, 0).print(format_args!("POINT {on} {off}"));
}
