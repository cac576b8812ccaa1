//! The panel beside the board: the name, the score and the way to the menu.

use alloc::format;

use coverdisk_rules::Side;
use coverdisk_spectrum::{Area, Colour::*, Spectrum, Stroke, Style};

use crate::art::{BAR, counters, logo};

/// The panel, whose place the menus borrow.
pub const AREA: Area = Area::new(0, 18, 18, 14);
/// What a click on each side's score sends.
pub const BADGES: [Stroke; 2] = [Stroke::Command('1'), Stroke::Command('2')];
const LEFT: i32 = AREA.column + 1;
const WIDTH: i32 = AREA.columns - 2;

#[derive(PartialEq, Eq)]
pub struct Panel {
    /// Each side's counters.
    pub score: [u8; 2],
    /// Whose turn it is, until the game ends.
    pub to_move: Option<Side>,
    /// Unless two people play.
    pub level: Option<u8>,
    /// What each side is called.
    pub names: [&'static str; 2],
}

impl Panel {
    /// Draws the score, and the rest too unless it is there from `before`.
    pub fn draw(&self, zx: &mut Spectrum, before: Option<&Panel>) {
        if before.is_none() {
            zx.clear(AREA, BAR);
            for (index, letter) in (0..).zip(logo::NAME) {
                let (row, column) = if index < 4 { (1, 3 * index) } else { (4, 3 * index - 9) };
                logo::draw_letter(zx, letter, Area::new(row, LEFT + column, 3, 3));
            }
            let foot = AREA.rows - 2;
            zx.at(foot, LEFT)
                .style(BAR)
                .button(Stroke::Menu)
                .ink(Yellow)
                .print("BREAK")
                .ink(White)
                .print(" = Menu");
        }
        for (side, row) in [(Side::Second, 8), (Side::First, 11)] {
            let is_next = self.to_move == Some(side);
            let style = if is_next { Style::new(Black, Yellow).bright() } else { Style::new(Black, Green) };
            let (name, count) = (self.names[side.index()], self.score[side.index()]);
            zx.at(row, LEFT + 2)
                .style(style)
                .button(BADGES[side.index()])
                .tall()
                .print(format_args!(" {name:<6}{count:>2} "));
            match side {
                Side::First => counters::BLACK.print(zx, row, LEFT, style),
                Side::Second => counters::WHITE.print(zx, row, LEFT, BAR.inverse()),
            }
        }
        let level = self.level.map_or("Two people".into(), |level| format!("Level {level}"));
        zx.at(14, LEFT).style(BAR).ink(Cyan).centre(WIDTH as usize, level);
    }
}
