//! The keys that mean the same in all four games.

use coverdisk_abi::keys::Stroke;
use coverdisk_rules::Position;

use crate::{Command, GameFlow, Manner, menus};

impl<P: Position> GameFlow<P> {
    /// What a key asks of the review, while there is one.
    pub fn review_command(&self, stroke: Stroke) -> Option<Command> {
        self.review()?;
        // On the other machines, the last three work the list of moves and the buttons.
        Some(match (stroke, self.manner()) {
            (Stroke::Left, _) => Command::Step(-1),
            (Stroke::Right, _) => Command::Step(1),
            (Stroke::Home, _) => Command::Step(isize::MIN),
            (Stroke::End, _) => Command::Step(isize::MAX),
            (Stroke::Escape, _) => Command::EndReview,
            (Stroke::Up, Manner::Amiga) => Command::PreviousListed,
            (Stroke::Down, Manner::Amiga) => Command::NextListed,
            (Stroke::Enter, Manner::Amiga) => Command::PlayOn,
            _ => return None,
        })
    }

    /// The command that `stroke` runs on every machine.
    pub fn shortcut_command(&self, stroke: Stroke) -> Option<Command> {
        let mut listings = menus::listings();
        listings.find(|listing| listing.sign.map(Stroke::Char) == Some(stroke)).map(|listing| listing.command)
    }
}
