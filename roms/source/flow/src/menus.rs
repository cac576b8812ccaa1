//! What the menus say of each command, for each machine to draw in its own manner.

use coverdisk_abi::keys::Stroke;
use coverdisk_rules::Position;

use crate::{
    Command, GameFlow, Manner,
    commands::{MORE, PLACED},
};

/// A command's names and keys.
pub struct Listing {
    pub command: Command,
    /// Its text and its letter on each machine, in the order of [`Manner`]. A space is no letter.
    names: [(&'static str, char); 3],
    /// The sign that runs it on every machine, with no menu open.
    pub sign: Option<char>,
    purpose: &'static str,
}

impl Listing {
    /// A command of the `More` menu. The Spectrum has room only for the `short` name, of ten letters or six for a
    /// switch, and chooses it with that `letter`.
    pub const fn more(
        command: Command,
        text: &'static str,
        (short, letter): (&'static str, char),
        purpose: &'static str,
    ) -> Self {
        Listing::placed(command, [(short, letter), (text, ' '), (text, ' ')], purpose)
    }

    pub const fn placed(command: Command, names: [(&'static str, char); 3], purpose: &'static str) -> Self {
        Listing { command, names, sign: None, purpose }
    }

    /// The same, with a shortcut that works on every machine. It is a sign, since the originals have taken nearly
    /// every letter, and a browser or a terminal keeps some chords for itself.
    pub const fn sign(self, sign: char) -> Self {
        Listing { sign: Some(sign), ..self }
    }
}

/// Every command that has a name.
pub fn listings() -> impl Iterator<Item = &'static Listing> {
    PLACED.iter().chain(MORE)
}

/// A command as a menu should show it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuItem {
    /// What it asks for.
    pub command: Command,
    /// What it says. It is empty for a command that only some cartridges have, which they name themselves.
    pub text: &'static str,
    /// The key to write beside it. On the Spectrum that is a letter, which works while the menu is open.
    pub shortcut: Option<Stroke>,
    /// A line of help.
    pub purpose: &'static str,
    /// Whether it can be chosen.
    pub is_enabled: bool,
    /// Whether it is ticked, if it is the kind that can be.
    pub is_on: Option<bool>,
}

impl<P: Position> GameFlow<P> {
    /// A command's item on this machine's menus.
    pub fn item(&self, command: Command) -> MenuItem {
        let listing = listings().find(|listing| listing.command == command);
        let (text, letter) = listing.map_or(("", ' '), |listing| listing.names[self.manner() as usize]);
        let shortcut = match (letter, self.manner()) {
            (' ', _) => listing.and_then(|listing| listing.sign).map(Stroke::Char),
            (_, Manner::Spectrum) => Some(Stroke::Char(letter)),
            (_, Manner::Archimedes | Manner::Amiga) => Some(Stroke::Command(letter)),
        };
        let purpose = match command {
            Command::Undo if self.would_undo_game() => "Bring back the last game",
            _ => listing.map_or("", |listing| listing.purpose),
        };
        let (is_enabled, is_on) = (self.can_run(command), self.is_on(command));
        MenuItem { command, text, shortcut, purpose, is_enabled, is_on }
    }

    /// The items of the `More` menu.
    pub fn more_items(&self) -> impl Iterator<Item = MenuItem> {
        let is_shown = |listing: &&Listing| listing.command != Command::PlayOn || self.is_studying();
        MORE.iter().filter(is_shown).map(|listing| self.item(listing.command))
    }
}
