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
        match stroke {
            Stroke::Help => Some(Command::Help),
            Stroke::Command('n') => Some(Command::NewGame),
            Stroke::Command('z') => Some(Command::Undo),
            Stroke::Char(typed) => {
                self.shortcuts().find(|&(sign, _)| sign == typed).map(|(_, command)| command)
            }
            _ => None,
        }
    }

    /// Each sign that is a shortcut, and its command.
    pub fn shortcuts(&self) -> impl Iterator<Item = (char, Command)> {
        menus::listings().filter_map(|listing| Some((listing.sign?, listing.command)))
    }
}
