//! Copying and pasting games. The clipboard itself is the front end's.

use coverdisk_console::ClipboardCommand;

use super::Runtime;
use crate::Notice;

impl Runtime {
    /// Gives the present game or its link to `write`, which puts it on the clipboard, and tells the person how that
    /// went.
    pub fn copy(&mut self, command: ClipboardCommand, write: impl FnOnce(String) -> Result<(), String>) {
        let (text, news) = match self.console.link().filter(|_| command == ClipboardCommand::CopyLink) {
            Some(link) => (Ok(link.into()), "The link is copied"),
            None => (self.console.copy(), "The game is copied"),
        };
        self.tell(text.and_then(write).map_or_else(Notice::Problem, |()| Notice::News(news.into())));
    }

    /// Opens the clipboard's text to be studied, or follows it if it is a friend's link, or tells the person why not.
    pub fn paste(&mut self, text: &str) {
        if let Err(cause) = self.console.paste(text) {
            self.tell(Notice::Problem(cause));
        }
    }
}
