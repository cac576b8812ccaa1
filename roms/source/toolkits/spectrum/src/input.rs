//! `INPUT`: a line typed at the bottom of the screen.

use alloc::string::String;

use coverdisk_sdk::{Role, flag};

use crate::{Area, Note, Spectrum, Stroke};

/// The noise that a Spectrum makes at a line that it can't take.
const RASP: Note = Note::hertz(65, 200);

impl Spectrum {
    /// `INPUT "prompt"; a$`: waits for a line, which with its prompt may fill the bottom two rows.
    pub fn input(&mut self, prompt: &str) -> String {
        self.edit(prompt, true, |line| Some(line.into()))
    }

    /// `INPUT "prompt"; n`: waits for a whole number.
    pub fn input_number(&mut self, prompt: &str) -> i32 {
        self.edit(prompt, false, |line| line.trim().parse().ok())
    }

    /// Shows a string `INPUT` that has got as far as `typed`, for a cartridge that takes the keys itself.
    pub fn show_input(&mut self, prompt: &str, typed: &str) {
        self.show_line(prompt, typed, "\"");
    }

    fn edit<T>(&mut self, prompt: &str, is_quoted: bool, read: impl Fn(&str) -> Option<T>) -> T {
        let quote = if is_quoted { "\"" } else { "" };
        let mut line = String::new();
        loop {
            let spare = self.show_line(prompt, &line, quote);
            match self.key() {
                Stroke::Char(character) if spare > 0 => line.push(character),
                Stroke::Backspace | Stroke::Delete => drop(line.pop()),
                Stroke::Enter if let Some(answer) = read(&line) => {
                    self.clear(Area::INPUT, self.style);
                    return answer;
                }
                Stroke::Char(_) | Stroke::Enter => self.play(&[RASP]),
                _ => {}
            }
        }
    }

    /// The line sits on the bottom row until it needs both. Gives the number of cells left.
    fn show_line(&mut self, prompt: &str, typed: &str, quote: &str) -> i32 {
        let length = (prompt.chars().count() + typed.chars().count() + 2 * quote.len() + 1) as i32;
        let row = Area::INPUT.row + i32::from(length <= Area::INPUT.columns);
        let style = self.style;
        self.clear(Area::INPUT, style);
        let pen =
            self.at(row, 0).role(Role::Message).print(prompt).role(Role::Text).flag(flag::FOCUSED, true);
        pen.print(quote).print(typed).flash().print(CURSOR).style(style).print(quote);
        Area::INPUT.rows * Area::INPUT.columns - length
    }
}

/// The Spectrum's cursor says which mode the keyboard is in: L is for letters.
const CURSOR: char = 'L';
