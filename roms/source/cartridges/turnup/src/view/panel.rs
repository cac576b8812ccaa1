//! The panel beside the board: the name or the move list, the score and the way to the menu.

use alloc::{format, string::String, vec::Vec};

use coverdisk_flow::{EVEN_MATCH, ListedMove, Manner};
use coverdisk_rules::{Side, othello::Move};
use coverdisk_spectrum::{
    Area,
    Colour::*,
    Spectrum, Stroke, Style,
    sdk::{Role, flag},
};

use super::typed;
use crate::art::{BAR, counters, logo};

/// The panel, whose place the menus borrow.
pub const AREA: Area = Area::new(0, 18, 18, 14);
/// What a click on each side's score sends.
pub const BADGES: [Stroke; 2] = [Stroke::Command('1'), Stroke::Command('2')];
const LEFT: i32 = AREA.column + 1;
const WIDTH: i32 = AREA.columns - 2;
const LIST: Area = Area::new(1, LEFT, Manner::Spectrum.list_rows() as i32, WIDTH);

#[derive(PartialEq, Eq)]
pub struct Panel {
    /// The move list, when it has taken the name's place.
    pub moves: Option<Vec<ListedMove<Move>>>,
    /// The opening's name, which takes the level's place while the moves are listed.
    pub opening: &'static str,
    /// Each side's time, when there is a clock.
    pub times: [Option<String>; 2],
    /// Each side's counters.
    pub score: [u8; 2],
    /// Whose turn it is, until the game ends.
    pub to_move: Option<Side>,
    /// Unless two people play.
    pub level: Option<u8>,
    /// What each side is called.
    pub names: [String; 2],
}

impl Panel {
    /// The number of the listed move that has the cell at `row`, `column`.
    pub fn move_at(&self, row: i32, column: i32) -> Option<usize> {
        self.moves
            .iter()
            .flatten()
            .find(|listed| area_of(listed).contains(row, column))
            .map(|listed| listed.number)
    }

    /// Draws the score, and the rest too unless it is there from `before`.
    pub fn draw(&self, zx: &mut Spectrum, before: Option<&Panel>) {
        if before.is_none() {
            zx.clear(AREA, BAR);
            let foot = AREA.rows - 2;
            zx.at(foot, LEFT)
                .style(BAR)
                .button(Stroke::Menu)
                .ink(Yellow)
                .print("BREAK")
                .ink(White)
                .print(" = Menu");
        }
        if before.is_none_or(|before| before.moves != self.moves) {
            self.draw_top(zx);
        }
        for (side, row) in [(Side::Second, 8), (Side::First, 11)] {
            let is_next = self.to_move == Some(side);
            let style = if is_next { Style::new(Black, Yellow).bright() } else { Style::new(Black, Green) };
            let (name, count) = (&self.names[side.index()], self.score[side.index()]);
            let score = format_args!(" {name:<6.6}{count:>2} ");
            let pen = zx.at(row, LEFT + 2).style(style).button(BADGES[side.index()]);
            match &self.times[side.index()] {
                Some(time) => {
                    _ = pen.print(score).print('\n').role(Role::Text).print(format_args!("{time:>9} "))
                }
                None => _ = pen.tall().print(score),
            }
            counters::on_black(side).print(zx, row, LEFT, counters::INLAY);
        }
        let level = match self.level {
            None => "Two people".into(),
            Some(EVEN_MATCH) => "Even match".into(),
            Some(level) => format!("Level {level}"),
        };
        // The space keeps the longest name off the board's frame.
        let (ink, words) =
            if self.opening.is_empty() { (Cyan, level) } else { (Yellow, format!(" {}", self.opening)) };
        zx.at(14, AREA.column).style(BAR).ink(ink).centre(AREA.columns as usize, words);
    }

    fn draw_top(&self, zx: &mut Spectrum) {
        zx.clear(LIST, BAR);
        let Some(moves) = &self.moves else {
            for (index, letter) in (0..).zip(logo::NAME) {
                let (row, column) = if index < 4 { (1, 3 * index) } else { (4, 3 * index - 9) };
                logo::draw_letter(zx, letter, Area::new(row, LEFT + column, 3, 3));
            }
            return;
        };
        if moves.is_empty() {
            zx.at(LIST.row, LEFT).style(BAR).print("No moves yet");
        }
        for listed in moves {
            let (area, style) = (area_of(listed), if listed.is_current { BAR.paper(Blue) } else { BAR });
            let pen = zx
                .at(area.row, area.column)
                .style(style)
                .role(Role::Link)
                .flag(flag::CHECKED, listed.is_current);
            pen.ink(Cyan)
                .print(format_args!("{:2} ", listed.number))
                .ink(White)
                .print(format_args!("{:2}", typed(listed.mv)));
        }
    }
}

fn area_of(listed: &ListedMove<Move>) -> Area {
    Area::new(LIST.row + listed.row, LEFT + listed.column * WIDTH / 2, 1, WIDTH / 2)
}
