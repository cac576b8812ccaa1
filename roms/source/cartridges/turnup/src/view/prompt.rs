//! Under the board: what the Spectrum has to say, and what it is asking.

use alloc::string::String;

use coverdisk_spectrum::{
    Area, Colour, Spectrum, Stroke, Style,
    sdk::{Role, flag},
};

use crate::art::{CARD, HIGHLIGHT};

const NEWS: Area = Area::new(19, 0, 3, 32);

/// Up to three lines: what has just happened, then a remark in a colour of its own.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct News {
    pub event: String,
    pub remark: Option<(Colour, String)>,
    /// Whether it stands a row higher, to make room for buttons.
    pub is_raised: bool,
}

impl News {
    /// Draws it, with the `lead` to a question in place of the remark. That stands a row clear of the answers.
    pub fn draw(&self, zx: &mut Spectrum, lead: &str) {
        zx.clear(Area { row: NEWS.row - 1, rows: NEWS.rows + 1, ..NEWS }, Style::PLAIN);
        let pen = zx
            .at(NEWS.row - i32::from(self.is_raised), NEWS.column)
            .role(Role::Message)
            .wrap(NEWS.columns as usize, &self.event);
        if !lead.is_empty() {
            let row = NEWS.row + NEWS.rows - 1;
            zx.at(row, NEWS.column).role(Role::Message).print(format_args!("{lead:32}"));
        } else if let Some((colour, remark)) = &self.remark {
            pen.ink(*colour).wrap(NEWS.columns as usize, remark);
        }
    }
}

/// The bottom two rows.
#[derive(PartialEq, Eq)]
pub enum Prompt {
    /// The move typed so far. When the person has none, a button offers to miss the turn.
    Move { question: &'static str, typed: String, is_stuck: bool },
    /// A line, then a question with Yes and No beside it, one of them under the cursor.
    YesNo { lead: String, question: &'static str, is_yes: bool },
    /// The computer's turn, with so many dots.
    Thinking(usize),
    /// Anything else.
    Report(&'static str),
}

impl Prompt {
    /// The line that leads up to it, which is drawn with the news.
    pub fn lead(&self) -> &str {
        if let Prompt::YesNo { lead, .. } = self { lead } else { "" }
    }

    pub fn draw(&self, zx: &mut Spectrum) {
        let bottom = Area::INPUT.row + 1;
        if !matches!(self, Prompt::Move { .. }) {
            zx.clear(Area::INPUT, Style::PLAIN);
        }
        match self {
            Prompt::Move { question, typed, is_stuck } => {
                zx.show_input(question, typed);
                if *is_stuck {
                    zx.at(bottom, 26).style(HIGHLIGHT).button(MISS).print(" Miss ");
                }
            }
            Prompt::YesNo { question, is_yes, .. } => {
                zx.at(bottom, 0).role(Role::Message).print(question);
                draw_answers(zx, bottom, 22, *is_yes);
            }
            Prompt::Thinking(dots) => _ = zx.at(bottom, 0).print("I'm thinking").print(&"..."[..*dots]),
            Prompt::Report(report) => _ = zx.at(bottom, 0).print(report),
        }
    }
}

/// What the Miss button sends: M and Enter in one.
pub const MISS: Stroke = Stroke::Command('m');

/// Yes and No, ten cells in all, with the one that Enter would choose in reverse.
pub fn draw_answers(zx: &mut Spectrum, row: i32, column: i32, is_yes: bool) {
    for (column, word, key, is_chosen) in [(column, " Yes ", 'y', is_yes), (column + 6, " No ", 'n', !is_yes)]
    {
        let style = if is_chosen { Style::new(Colour::White, Colour::Blue).bright() } else { CARD };
        zx.at(row, column).style(style).button(Stroke::Char(key)).flag(flag::FOCUSED, is_chosen).print(word);
    }
}
