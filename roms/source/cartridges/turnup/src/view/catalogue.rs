//! The person's games as the catalogue of a tape.

use alloc::{format, string::String, vec::Vec};

use coverdisk_flow::{Browse, Library, LibraryButton, ascii};
use coverdisk_spectrum::{
    Area, Colour, Spectrum, Stroke, glyph,
    sdk::{Role, flag},
    udg,
};

use crate::art::{self, CARD, HIGHLIGHT};

const PAGE: Area = Area::new(0, 0, 22, 32);
/// The rows of games.
pub const GAMES: Area = Area::new(2, 0, 10, 32);
const WIDTH: usize = 30;
const BUTTONS: Area = Area::new(18, 0, 4, 32);
/// The row and column of each button, in order.
const PLACES: [(i32, i32); 8] = [(18, 1), (18, 11), (18, 21), (19, 1), (19, 11), (19, 21), (20, 1), (20, 21)];

const CASSETTE: [u8; 8] =
    glyph(["........", "#######.", "#.....#.", "#.#.#.#.", "#.....#.", "#######.", "........", "........"]);

#[derive(PartialEq, Eq)]
pub struct Catalogue {
    title: String,
    place: String,
    /// Whether there are pages before this one, and after it.
    has_pages: [bool; 2],
    /// Each game's row, and whether it is selected.
    games: Vec<(String, bool)>,
    details: [String; 3],
    buttons: Vec<LibraryButton>,
    /// What Enter would do.
    cursor: Browse,
    message: String,
    /// The name that is being typed.
    name: Option<String>,
}

/// The library's buttons, and the way out.
pub fn buttons(library: &Library) -> Vec<LibraryButton> {
    let mut buttons = library.buttons();
    buttons.insert(5, LibraryButton { browse: Browse::Close, text: "Back", key: 'b', is_enabled: true });
    buttons
}

impl Catalogue {
    pub fn new(library: &Library, cursor: Browse, name: Option<&str>) -> Catalogue {
        let games = library.page().map(|(game, below)| {
            let title = if game.name.is_empty() && !game.date.is_empty() { &game.date } else { &game.title };
            (format!("{:17.17} {:>10}", ascii(title), game.result), below == 0)
        });
        let details = library.selected().map(|game| {
            let [first, second] = game.sides.each_ref().map(|side| ascii(&side.replace("(level ", "(L")));
            [first, second, format!("{:14}{:>16}", game.length(), game.date)]
        });
        Catalogue {
            title: ascii(library.title()),
            place: library.place(),
            has_pages: [-1, 1].map(|pages| library.can(Browse::Page(pages))),
            games: games.collect(),
            details: details.unwrap_or_default(),
            buttons: buttons(library),
            cursor,
            message: ascii(&library.message()),
            name: name.map(Into::into),
        }
    }

    pub fn draw(&self, zx: &mut Spectrum) {
        zx.cls();
        art::card(zx, PAGE, &format!("Tape: {:.19}", self.title));
        zx.begin_panel(Role::Window, "Tape catalogue", Area::SCREEN);
        zx.define(udg('G'), CASSETTE);
        for (row, (text, is_selected)) in (GAMES.row..).zip(&self.games) {
            let style = if *is_selected { HIGHLIGHT } else { CARD };
            zx.clear(Area { row, rows: 1, ..GAMES }, style);
            zx.at(row, 1).style(style.ink(Colour::Red)).print(udg('G'));
            zx.at(row, 3)
                .style(style)
                .role(Role::Link)
                .flag(flag::CHECKED | flag::FOCUSED, *is_selected)
                .print(text);
        }
        zx.at(12, 1).style(CARD.ink(Colour::Blue)).centre(WIDTH, &self.place);
        let turns = [(1, "Prev", Stroke::PageUp), (27, "Next", Stroke::PageDown)];
        for ((column, text, key), _) in
            turns.into_iter().zip(self.has_pages).filter(|&(_, has_page)| has_page)
        {
            zx.at(12, column).style(CARD.ink(Colour::Red)).button(key).print(text);
        }
        for (row, line) in (14..).zip(&self.details) {
            zx.at(row, 1).style(CARD).print(format_args!("{line:.WIDTH$}"));
        }
        zx.paint(Area::new(BUTTONS.row - 1, 1, 1, WIDTH as i32), CARD, |x, y| y == 4 && x % 2 == 0);
        art::outline(zx, PAGE);
        match &self.name {
            Some(name) => draw_naming(zx, name),
            None => self.draw_buttons(zx),
        }
    }

    fn draw_buttons(&self, zx: &mut Spectrum) {
        for (button, (row, column)) in self.buttons.iter().zip(PLACES) {
            let (is_chosen, key) = (button.browse == self.cursor, Stroke::Char(button.key));
            let style = art::item_style(is_chosen, button.is_enabled);
            let shown_key = if button.is_enabled { button.key.to_ascii_uppercase() } else { '-' };
            let key_style = if button.is_enabled { style.ink(Colour::Red) } else { style };
            let pen = zx.at(row, column).style(key_style).button(key).role(Role::Text);
            pen.print(shown_key)
                .print(' ')
                .style(style)
                .button(key)
                .flag(flag::FOCUSED, is_chosen)
                .flag(flag::DISABLED, !button.is_enabled)
                .print(button.text);
        }
        // A message that needs only one row keeps clear of the card.
        let row = Area::INPUT.row + i32::from(self.message.len() <= 32);
        zx.at(row, 0).ink(Colour::Blue).role(Role::Message).wrap(32, &self.message);
    }
}

fn draw_naming(zx: &mut Spectrum, name: &str) {
    zx.at(BUTTONS.row + 1, 1).style(CARD).role(Role::Field).print("Type a name.");
    zx.at(BUTTONS.row + 1, 16).style(CARD.ink(Colour::Red)).button(Stroke::Enter).print("OK");
    zx.at(BUTTONS.row + 1, 21).style(CARD.ink(Colour::Red)).button(Stroke::Escape).print("Cancel");
    zx.show_input("Name? ", name);
}
