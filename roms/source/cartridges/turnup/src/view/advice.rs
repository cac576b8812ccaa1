//! What the coach adds under the board while play goes on: a hint's reason, or what may follow a game.

use alloc::{string::String, vec::Vec};

use coverdisk_flow::{Command, MenuItem};
use coverdisk_spectrum::{
    Area,
    Colour::{self, *},
    Spectrum, Style,
    sdk::{Role, flag},
};

use super::UNDER_BOARD;
use crate::art::HIGHLIGHT;

const BUTTON: Style = Style::new(Black, Yellow).bright();
/// Beside the line that is being typed.
const SHOW_ME: Area = Area::new(23, 23, 1, 9);
/// Between the news and the question.
const OFFER_ROW: i32 = 21;

#[derive(PartialEq, Eq)]
pub enum Advice {
    /// The hint, and the lines of its reason.
    Hint((Colour, String), Vec<String>),
    /// The buttons, and the one that has the cursor.
    Offers(Vec<MenuItem>, Option<usize>),
}

impl Advice {
    /// What a click on the cell at `row`, `column` asks for.
    pub fn command_at(&self, row: i32, column: i32) -> Option<Command> {
        match self {
            Advice::Hint(..) => SHOW_ME.contains(row, column).then_some(Command::Why),
            Advice::Offers(offers, _) => {
                placed(offers).find(|(_, area)| area.contains(row, column)).map(|(offer, _)| offer.command)
            }
        }
    }

    pub fn draw(&self, zx: &mut Spectrum) {
        match self {
            Advice::Hint((colour, hint), lines) => {
                zx.clear(Area { rows: 5, ..UNDER_BOARD }, Style::PLAIN);
                let top = UNDER_BOARD.row + i32::from(lines.len() < 4);
                zx.at(top, 0).ink(*colour).role(Role::Message).print(hint);
                draw_reason(zx, top + 1, lines);
                zx.at(SHOW_ME.row, SHOW_ME.column).style(BUTTON).role(Role::Button).print(" Show me ");
            }
            Advice::Offers(offers, cursor) => {
                for (index, (offer, area)) in placed(offers).enumerate() {
                    let is_chosen = *cursor == Some(index);
                    let pen = zx.at(area.row, area.column).style(if is_chosen { HIGHLIGHT } else { BUTTON });
                    pen.role(Role::Button).flag(flag::FOCUSED, is_chosen).print(offer.text);
                }
            }
        }
    }
}

/// Prints a reason's lines from `row` down.
pub fn draw_reason(zx: &mut Spectrum, row: i32, lines: &[String]) {
    for (row, line) in (row..).zip(lines) {
        zx.at(row, 0).role(Role::Message).print(line);
    }
}

fn placed(offers: &[MenuItem]) -> impl Iterator<Item = (&MenuItem, Area)> {
    let mut area = Area::new(OFFER_ROW, -1, 1, 0);
    offers.iter().map(move |offer| {
        area = Area { column: area.column + area.columns + 1, columns: offer.text.len() as i32, ..area };
        if area.column + area.columns > UNDER_BOARD.columns {
            (area.row, area.column) = (OFFER_ROW + 1, 0);
        }
        (offer, area)
    })
}
