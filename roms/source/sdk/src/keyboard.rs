//! Scanning the key matrix, and turning presses into strokes that repeat.

pub use coverdisk_abi::keys::Stroke;
use coverdisk_abi::keys::{Key, Keys, ROWS};

use crate::{
    clock,
    registers::{KEY_COLUMNS, KEY_SELECT},
};

fn stroke_of(key: Key, down: Keys) -> Option<Stroke> {
    let caps = down.contains(Key::CAPS);
    if let Some(plain) = key.character() {
        return match plain {
            _ if down.contains(Key::CTRL) || down.contains(Key::AMIGA) => Some(Stroke::Command(plain)),
            _ if down.contains(Key::SYMBOL) => key.symbol().map(Stroke::Char),
            _ if !caps => Some(Stroke::Char(plain)),
            ' ' => Some(Stroke::Escape),
            '0' => Some(Stroke::Backspace),
            '5' => Some(Stroke::Left),
            '6' => Some(Stroke::Down),
            '7' => Some(Stroke::Up),
            '8' => Some(Stroke::Right),
            _ => Some(Stroke::Char(plain.to_ascii_uppercase())),
        };
    }
    Some(match key.name() {
        "enter" => Stroke::Enter,
        "escape" => Stroke::Escape,
        "tab" if caps => Stroke::BackTab,
        "tab" => Stroke::Tab,
        "menu" => Stroke::Menu,
        "home" => Stroke::Home,
        "end" => Stroke::End,
        "pageup" => Stroke::PageUp,
        "pagedown" => Stroke::PageDown,
        "delete" => Stroke::Delete,
        "help" | "f1" => Stroke::Help,
        name => Stroke::Function(name.strip_prefix('f')?.parse().ok()?),
    })
}

/// How a held key repeats, in frames.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    /// Before the first repeat.
    pub delay: u32,
    /// Between later ones.
    pub period: u32,
}

impl Repeat {
    /// As a ZX Spectrum does.
    pub const SPECTRUM: Repeat = Repeat { delay: 35, period: 5 };
}

pub struct Keyboard {
    repeat: Repeat,
    pub down: Keys,
    /// The key pressed last, what it meant then, and the frame in which it repeats.
    held: Option<(Key, Stroke, u32)>,
}

impl Keyboard {
    pub fn new(repeat: Repeat) -> Self {
        Keyboard { repeat, down: Keys::NONE, held: None }
    }

    /// Reports each key that has gone down since the last scan.
    pub fn scan(&mut self, mut report: impl FnMut(Stroke)) {
        let down = read_matrix();
        let pressed = down.without(self.down).without(Keys::SHIFTS);
        self.down = down;
        self.held = self.held.filter(|&(key, ..)| down.contains(key));
        if pressed.is_empty() {
            return;
        }
        for (key, stroke) in pressed.iter().filter_map(|key| Some((key, stroke_of(key, down)?))) {
            self.held = Some((key, stroke, clock::frame() + self.repeat.delay));
            report(stroke);
        }
    }

    pub fn is_holding(&self, stroke: Stroke) -> bool {
        self.held.is_some_and(|(_, held, _)| held == stroke)
    }

    /// The held key's stroke, when it is time for it again.
    pub fn repeated(&mut self) -> Option<Stroke> {
        let (_, stroke, due) = self.held.as_mut().filter(|(.., due)| clock::frame() >= *due)?;
        *due = clock::frame() + self.repeat.period;
        Some(*stroke)
    }
}

fn read_matrix() -> Keys {
    let pressed_in = |rows: u16| {
        KEY_SELECT.write(!rows);
        !KEY_COLUMNS.read() & 0x1F
    };
    if pressed_in(u16::MAX) == 0 {
        return Keys::NONE;
    }
    loop {
        // Keys change between frames, so a scan that crosses into the next might mix two chords.
        let frame = clock::frame();
        let down = (0..ROWS).fold(Keys::NONE, |down, row| down.with_row(row, pressed_in(1 << row)));
        if frame == clock::frame() {
            return down;
        }
    }
}
