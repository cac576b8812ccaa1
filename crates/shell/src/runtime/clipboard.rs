//! Copying and pasting games. The clipboard itself is the front end's.

use super::Runtime;
use crate::Notice;

impl Runtime {
    /// Gives the present game to `write`, which puts it on the clipboard, and tells the person how that went.
    pub fn copy(&mut self, write: impl FnOnce(String) -> Result<(), String>) {
        let copied = self.console.copy().and_then(write);
        self.tell(copied.map_or_else(Notice::Problem, |()| Notice::News("The game is copied".into())));
    }

    /// Opens the clipboard's text to be studied, or tells the person why not.
    pub fn paste(&mut self, text: &str) {
        if let Err(cause) = self.console.paste(text) {
            self.tell(Notice::Problem(cause));
        }
    }
}
