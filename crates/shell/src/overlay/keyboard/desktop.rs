//! The Archimedes' keyboard, with its red function keys, and the Amiga's.

use coverdisk_abi::{Point, Rect, video::Mode};
use coverdisk_fonts::{Glyph, sheet};

use super::{Cap, KeyboardView, plan::BROW};
use crate::{
    canvas::{Align, BLACK, CYAN, Canvas, Colour, Font, GREEN, RED, WHITE},
    overlay::parts::arrow,
    typing::shifted,
};

/// A key's top and its skirt.
type Plastic = [Colour; 2];

struct Finish {
    case: Colour,
    edge: Colour,
    letters: Plastic,
    others: Plastic,
    functions: Plastic,
    function_ink: Colour,
}

const ARCHIMEDES: Finish = Finish {
    case: 0xFFE0_DCCC,
    edge: 0xFFA8_A494,
    letters: [0xFFF4_F2E8, 0xFFC4_C0B0],
    others: [0xFFBC_B8AC, 0xFF8C_887C],
    functions: [0xFFD8_3028, 0xFF94_1C18],
    function_ink: WHITE,
};

const AMIGA: Finish = Finish {
    case: 0xFFD4_C8A8,
    edge: 0xFF9C_9070,
    letters: [0xFFF0_EAD4, 0xFFBC_B498],
    others: [0xFFB8_A888, 0xFF88_7A5C],
    functions: [0xFFB8_A888, 0xFF88_7A5C],
    function_ink: INK,
};

const INK: Colour = 0xFF28_2622;
/// What shows between the keys.
const WELL: Colour = 0xFF3C_3830;
const LIT: Plastic = [CYAN, 0xFF18_90A8];
const CURSOR: Colour = 0xFF10_48E0;

/// The slanting letters on the left and right Amiga keys: one solid, and one hollow.
const AMIGA_KEYS: [Glyph; 2] = sheet(
    ".....### .....###
     ....#### ....#..#
     ...##.## ...#...#
     ..##..## ..#..#.#
     .####### .#.....#
     ##....## #..###.#
     ##....## ###..###
     ........ ........",
);

pub fn paint(view: &KeyboardView, canvas: &mut Canvas) {
    let plan = view.keyboard.plan;
    let finish = if plan.machine == Mode::Amiga { AMIGA } else { ARCHIMEDES };
    canvas.plate(plan.case, finish.edge, finish.case);
    paint_brow(canvas, Rect { height: BROW, ..plan.case.inset(6, 0) }, plan.machine, &finish);
    for cap in plan.caps() {
        let cell = plan.cell(cap);
        canvas.fill(Rect::new(cell.x - 1, cell.y - 1, cell.width + 1, cell.height + 1), WELL);
    }
    for cap in plan.caps() {
        let is_function = cap.name.len() > 1 && cap.name.starts_with('f');
        let is_lit = view.is_lit(cap);
        let ([top, skirt], ink) = match cap.character() {
            _ if is_lit => (LIT, BLACK),
            _ if is_function => (finish.functions, finish.function_ink),
            None if cap.name != "space" => (finish.others, INK),
            _ => (finish.letters, INK),
        };
        let cell = plan.cell(cap);
        let key = Rect { width: cell.width - 1, height: cell.height - 1, ..cell };
        let face = Rect::new(key.x + 1, key.y + i32::from(is_lit), key.width - 2, key.height - 2);
        canvas.fill_rounded(key, skirt);
        canvas.fill_rounded(face, top);
        if view.keyboard.cursor == Some(cap) {
            canvas.fill_rounded(key.inset(-1, -1), CURSOR);
            canvas.fill(key.inset(1, 1), top);
        }
        paint_legend(canvas, cap, plan.machine, face, ink);
        if cap.name == "capslock" {
            let lamp = if view.keyboard.has_caps_lock { RED } else { WELL };
            canvas.fill(Rect::new(face.right() - 4, face.y + 2, 2, 2), lamp);
        }
    }
}

fn paint_brow(canvas: &mut Canvas, brow: Rect, machine: Mode, finish: &Finish) {
    let name = if machine == Mode::Amiga { "A M I G A" } else { "Archimedes" };
    canvas.words(brow, Align::Left, name, INK);
    let lamp = Rect::new(brow.right() - 12, brow.y + 5, 12, 3);
    canvas.fill(lamp, if machine == Mode::Amiga { RED } else { GREEN });
    canvas.write(Font::Small, Rect { width: brow.width - 15, ..brow }, Align::Right, "power", WELL);
    if machine == Mode::Amiga {
        for y in [4, 6, 8] {
            canvas.fill(Rect::new(brow.x + 68, brow.y + y, brow.width - 114, 1), finish.edge);
        }
    }
}

fn paint_legend(canvas: &mut Canvas, cap: &Cap, machine: Mode, face: Rect, ink: Colour) {
    let words = match (cap.character(), cap.name) {
        (Some(plain), _) if plain.is_ascii_lowercase() || cap.shifted == cap.chord => {
            return canvas.words(face, Align::Centre, &cap.name.to_uppercase(), ink);
        }
        (Some(plain), _) => {
            let line = |x, y| face.moved(Point::new(x, y));
            canvas.words(line(3, -4), Align::Centre, &shifted(plain).to_string(), ink);
            return canvas.words(line(-3, 4), Align::Centre, cap.name, ink);
        }
        (_, "amiga") => {
            let is_right = cap.left > 60;
            return canvas.glyph(
                face.centre() - Point::new(4, 3),
                &AMIGA_KEYS[usize::from(is_right)],
                1,
                ink,
            );
        }
        (_, "space") => "",
        (_, "escape") => "esc",
        (_, "backspace") => "←",
        (_, "insert") => "ins",
        (_, "delete") => "del",
        (_, "end") if machine == Mode::Archimedes => "copy",
        (_, "pageup") => "page\nup",
        (_, "pagedown") => "page\ndown",
        (_, "capslock") => "caps\nlock",
        (_, "numlock") => "num\nlock",
        (_, "scrolllock") => "scrl\nlock",
        (_, "enter") => "ent",
        (_, name) => name,
    };
    if words.starts_with('f') && face.width >= 23 {
        canvas.words(face, Align::Centre, &words.to_uppercase(), ink);
    } else if !arrow(canvas, face, cap.name, ink) {
        canvas.small_text(face, words, ink);
    }
}
