//! The opening screen, where the level and the starter are chosen.

use alloc::format;

use coverdisk_flow::{EVEN_MATCH, Tally};
use coverdisk_spectrum::{
    Area,
    Colour::*,
    Spectrum, Stroke, Style,
    sdk::{Role, flag},
};

use super::prompt;
use crate::art::{self, BAR, CARD, HIGHLIGHT, logo};

const BANNER: Area = Area::new(0, 0, 8, 32);
const LEVELS: Area = Area::new(12, 0, 8, 32);

/// What each level calls itself.
const RANKS: [&str; 9] = [
    "Just as I was in 1984",
    "Easily distracted",
    "Getting the hang of it",
    "A fair game",
    "Wide awake",
    "Club night regular",
    "County champion",
    "Frankly showing off",
    "Abandon hope",
];

#[derive(PartialEq, Eq)]
pub struct Opening {
    pub level: u8,
    /// The person's record at that level.
    pub tally: Tally,
    /// Who plays which colour.
    pub sides: &'static str,
    pub question: &'static str,
    pub is_yes: bool,
}

impl Opening {
    pub fn draw(&self, zx: &mut Spectrum, before: Option<&Opening>) {
        if before.is_none() {
            draw_fixtures(zx);
        }
        if before.is_none_or(|before| before.sides != self.sides) {
            zx.at(10, 0).style(Style::PLAIN).centre(32, self.sides);
            zx.clear(Area::new(21, 0, 1, 32), Style::PLAIN);
            zx.at(21, 0).role(Role::Message).print(self.question);
        }
        let levels = (1..).zip('1'..='9').chain([(EVEN_MATCH, 'E')]);
        for ((level, key), column) in levels.zip((1..).step_by(3)) {
            let is_chosen = level == self.level;
            let pen = zx.at(LEVELS.row + 2, column).style(if is_chosen { HIGHLIGHT.inverse() } else { CARD });
            let pen = pen.button(Stroke::Char(key.to_ascii_lowercase())).role(Role::Radio);
            pen.flag(flag::CHECKED, is_chosen).tall().centre(3, key);
        }
        let Tally { wins, losses, draws } = self.tally;
        let [rank, record] = match self.level {
            EVEN_MATCH => ["E: Even match".into(), "I play as well as you do".into()],
            level => [
                format!("{level}: {}", RANKS[usize::from(level) - 1]),
                format!("Won {wins}, lost {losses}, drawn {draws}"),
            ],
        };
        let pen = zx.at(LEVELS.row + 5, 1).style(CARD).role(Role::Message);
        pen.ink(Blue).centre(30, rank);
        zx.at(LEVELS.row + 6, 1).style(CARD).centre(30, record);
        prompt::draw_answers(zx, 23, 0, self.is_yes);
    }
}

fn draw_fixtures(zx: &mut Spectrum) {
    zx.clear(BANNER, BAR);
    for (index, letter) in logo::NAME.into_iter().enumerate() {
        logo::draw_letter(zx, letter, logo::banner_place(index, 1));
    }
    zx.describe(|labels| _ = labels.add(Role::Title, "TURN UP", Area::new(1, 3, 4, 26).pixels()));
    zx.at(6, 0).style(BAR).centre(32, "A game of Othello");
    zx.at(9, 0).style(Style::PLAIN).centre(32, "Trap my counters to turn them.");
    art::card(zx, LEVELS, "Level: press 1 to 9, or E");
    art::outline(zx, LEVELS);
    zx.at(23, 20).button(Stroke::Menu).ink(Blue).print("BREAK = Menu");
}
