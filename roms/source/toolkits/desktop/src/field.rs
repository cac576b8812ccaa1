//! Editing a line of text.

use alloc::string::String;

use coverdisk_sdk::Stroke;

/// A line of ASCII with a caret in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    text: String,
    caret: usize,
    capacity: usize,
    /// The text is only a suggestion, which typing replaces.
    is_selected: bool,
}

impl Field {
    /// A field of up to `capacity` characters that suggests `text`.
    pub fn new(text: &str, capacity: usize) -> Self {
        let text: String = text.chars().filter(char::is_ascii).take(capacity).collect();
        Field { caret: text.len(), text, capacity, is_selected: true }
    }

    /// What it holds.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many characters are before the caret.
    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Whether the next character typed replaces the whole text.
    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    /// Puts the caret after `column` characters, or at the end.
    pub fn place_caret(&mut self, column: usize) {
        self.caret = column.min(self.text.len());
        self.is_selected = false;
    }

    /// Follows a key, and says whether it was one that edits. Ctrl+U and Amiga+X empty the field.
    pub fn key(&mut self, stroke: Stroke) -> bool {
        let mut caret = self.caret;
        match stroke {
            Stroke::Char(typed) if typed.is_ascii() => {
                if self.is_selected {
                    self.text.clear();
                    caret = 0;
                }
                if self.text.len() < self.capacity {
                    self.text.insert(caret, typed);
                    caret += 1;
                }
            }
            Stroke::Backspace if caret > 0 => {
                caret -= 1;
                self.text.remove(caret);
            }
            Stroke::Delete if caret < self.text.len() => _ = self.text.remove(caret),
            Stroke::Backspace | Stroke::Delete => {}
            Stroke::Command('u' | 'x') => self.text.clear(),
            Stroke::Left => caret = caret.saturating_sub(1),
            Stroke::Right => caret += 1,
            Stroke::Home => caret = 0,
            Stroke::End => caret = self.text.len(),
            _ => return false,
        }
        self.place_caret(caret);
        true
    }
}
