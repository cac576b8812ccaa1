//! The rubber keyboard. It lights whatever is down in the matrix, and its keys can be pressed.

use std::sync::LazyLock;

use coverdisk_abi::{Point, Rect, keys::Keys};
use coverdisk_console::Input;
use coverdisk_fonts::{Glyph, sheet};

use crate::canvas::{BLACK, CASE, CYAN, Canvas, Colour, RED, SHADE, WHITE, YELLOW};

pub const RUBBER: Colour = 0xFF5A_6874;
const RUBBER_EDGE: Colour = 0xFF7C_8A96;
const SIGN: Colour = 0xFFFF_A094;
const KEYWORD: Colour = 0xFFC4_CCD4;

pub const HEIGHT: i32 = 118;
const WIDTH: i32 = 418;
const GAP: i32 = 4;
const PITCH: i32 = 37;

/// Each row's indent and its keys, as `name:legend` with `:width` after it if it is unusual. The top row has
/// the desktops' keys, and the legends below it are the BASIC words that were on the Spectrum's.
const ROWS: [(i32, &str); 5] = [
    (10, "escape:esc tab:tab menu:menu help:help ctrl:ctrl backspace:delete left: down: up: right:"),
    (10, "1: 2: 3: 4: 5: 6: 7: 8: 9: 0:"),
    (26, "q:plot w:draw e:rem r:run t:rand y:return u:if i:input o:poke p:print"),
    (36, "a:new s:save d:dim f:for g:goto h:gosub j:load k:list l:let enter:enter"),
    (
        10,
        "caps:caps_shift:45 z:copy x:clear c:cont v:cls b:border n:next m:pause symbol:symbol_shift space:break_space:53",
    ),
];

const ARROW_NAMES: [&str; 4] = ["left", "down", "up", "right"];
const ARROWS: [Glyph; 4] = sheet(
    "...#.... ..###... ...#.... ...#....
     ..##.... ..###... ..###... ...##...
     .######. ..###... .#####.. ######..
     #######. #######. #######. #######.
     .######. .#####.. ..###... ######..
     ..##.... ..###... ..###... ...##...
     ...#.... ...#.... ..###... ...#....
     ........ ........ ........ ........",
);

pub struct Cap {
    pub name: &'static str,
    pub legend: &'static str,
    pub chord: Keys,
    pub row: usize,
    /// From the keyboard's top left corner.
    area: Rect,
}

pub static CAPS: LazyLock<Vec<Cap>> = LazyLock::new(|| {
    let mut caps = Vec::new();
    for (row, (mut x, keys)) in ROWS.into_iter().enumerate() {
        let (y, height) = if row == 0 { (7, 13) } else { (3 + 22 * row as i32, 19) };
        for mut parts in keys.split(' ').map(|key| key.split(':')) {
            let (name, legend) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
            let width = parts.next().and_then(|width| width.parse().ok()).unwrap_or(PITCH - GAP);
            let chord = Keys::named(name).expect("each cap is named after a chord");
            caps.push(Cap { name, legend, chord, row, area: Rect::new(x, y, width, height) });
            x += width + GAP;
        }
    }
    caps
});

/// Where the keyboard lies, on an overlay that fills `room`.
pub fn area(room: Rect) -> Rect {
    Rect::new((room.width - WIDTH) / 2, room.height - HEIGHT, WIDTH, HEIGHT)
}

impl Cap {
    pub fn area(&self, room: Rect) -> Rect {
        self.area.moved(area(room).origin())
    }
}

pub fn cap_at(room: Rect, point: Point) -> Option<usize> {
    CAPS.iter().position(|cap| cap.area(room).inset(-GAP / 2, -1).contains(point))
}

/// The keyboard, while it is out.
pub struct Keyboard {
    /// The cap that the gamepad is on.
    cursor: usize,
    shows_cursor: bool,
    pressed: Option<Keys>,
    /// One finger can't hold two keys, so a shift stays down until after the next key.
    latched: Vec<Keys>,
}

impl Default for Keyboard {
    fn default() -> Self {
        let cursor = CAPS.iter().position(|cap| cap.name == "t").unwrap_or(0);
        Keyboard { cursor, shows_cursor: false, pressed: None, latched: Vec::new() }
    }
}

impl Keyboard {
    /// Shows the gamepad's cursor, and gives the cap that it is on.
    pub fn cursor(&mut self) -> usize {
        self.shows_cursor = true;
        self.cursor
    }

    /// Moves the cursor by a row or a key, wrapping round at the edges.
    pub fn steer(&mut self, by: Point) {
        let cap = self.cursor();
        let (from, columns) = (&CAPS[cap], CAPS.len() / ROWS.len());
        let wrapped =
            |place: usize, by: i32, count: usize| (place as i32 + by).rem_euclid(count as i32) as usize;
        self.cursor = wrapped(from.row, by.y, ROWS.len()) * columns + wrapped(cap % columns, by.x, columns);
    }

    pub fn press(&mut self, cap: usize) -> Vec<Input> {
        let chord = CAPS[cap].chord;
        let mut inputs = self.lift();
        if self.latched.contains(&chord) {
            self.latched.retain(|&shift| shift != chord);
            inputs.push(Input::Release(chord));
            return inputs;
        }
        if chord == chord.shifts() {
            self.latched.push(chord);
        } else {
            self.pressed = Some(chord);
        }
        inputs.push(Input::Hold(chord));
        inputs
    }

    pub fn lift(&mut self) -> Vec<Input> {
        if self.pressed.is_some() { self.let_go() } else { Vec::new() }
    }

    /// Lets go of everything, latched or not.
    pub fn let_go(&mut self) -> Vec<Input> {
        self.pressed.take().into_iter().chain(self.latched.drain(..)).map(Input::Release).collect()
    }

    pub fn view(&self, down: Keys) -> KeyboardView {
        KeyboardView { down, cursor: self.shows_cursor.then_some(self.cursor) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyboardView {
    pub down: Keys,
    pub cursor: Option<usize>,
}

impl KeyboardView {
    pub fn paint(&self, canvas: &mut Canvas) {
        let (room, case) = (canvas.area(), area(canvas.area()));
        canvas.fill(Rect::new(0, case.y, room.width, HEIGHT), BLACK);
        canvas.plate(Rect { y: case.y + 1, height: HEIGHT + 2, ..case }, SHADE, CASE);
        canvas.rainbow(Rect::new(case.x, case.y + 8, WIDTH + 27, HEIGHT), 7);
        canvas.fill(Rect::new(case.right() - 1, case.y + 2, 1, HEIGHT), SHADE);
        canvas.fill(Rect::new(case.right(), case.y, room.width, HEIGHT), BLACK);
        for (index, cap) in CAPS.iter().enumerate() {
            let (area, is_down) = (cap.area(room), cap.chord.without(self.down).is_empty());
            if self.cursor == Some(index) {
                canvas.fill_rounded(Rect { height: area.height + 1, ..area }.inset(-2, -1), YELLOW);
            }
            let sunk = area.moved(Point::new(0, 1));
            canvas.fill_rounded(sunk, if is_down { CYAN } else { BLACK });
            if is_down {
                cap.paint_legends(canvas, sunk, [BLACK, RED, BLACK]);
            } else {
                canvas.fill_rounded(area, RUBBER);
                canvas.fill(Rect { height: 1, ..area.inset(1, 0) }, RUBBER_EDGE);
                cap.paint_legends(canvas, area, [WHITE, SIGN, KEYWORD]);
            }
        }
    }
}

impl Cap {
    fn paint_legends(&self, canvas: &mut Canvas, area: Rect, [main, sign, keyword]: [Colour; 3]) {
        let half = |n: i32| Rect::new(area.x, area.y + 2 + 8 * n, area.width, 7);
        if let Some(arrow) = ARROW_NAMES.iter().position(|&name| name == self.name) {
            canvas.glyph(area.centre() - Point::new(3, 3), &ARROWS[arrow], 1, main);
        } else if let Some(key) = self.chord.iter().next().filter(|_| self.name.len() == 1) {
            let top = if self.legend.is_empty() { 6 } else { 3 };
            canvas.text(area.origin() + Point::new(4, top), &self.name.to_uppercase(), main);
            canvas.text(area.origin() + Point::new(22, top), &String::from_iter(key.symbol()), sign);
            canvas.small_text(half(1).moved(Point::new(0, 1)), self.legend, keyword);
        } else if let Some((upper, lower)) = self.legend.split_once('_') {
            let ink = if self.name == "symbol" { sign } else { main };
            canvas.small_text(half(0), upper, ink);
            canvas.small_text(half(1), lower, ink);
        } else {
            canvas.small_text(area, self.legend, main);
        }
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_abi::keys::Key;

    use super::*;

    #[test]
    fn it_has_the_spectrums_forty_keys_in_rows_of_ten_that_fit_the_case() {
        assert!(Key::all().take(40).all(|key| CAPS.iter().any(|cap| cap.chord == key.into())));
        assert!(CAPS.iter().enumerate().all(|(n, cap)| cap.row == n / 10 && cap.area.right() < WIDTH));
    }
}
