//! The keys that mean the same in all four games.

use coverdisk_abi::keys::Stroke;
use coverdisk_rules::Position;

use crate::{Command, GameFlow, Manner, Switch, menus};

impl<P: Position> GameFlow<P> {
    /// What a key asks of the review, while there is one.
    pub fn review_command(&self, stroke: Stroke) -> Option<Command> {
        self.review()?;
        // On the other machines, the last three work the list of moves and the buttons.
        Some(match (stroke, self.manner()) {
            (Stroke::Left, _) => Command::Step(-1),
            (Stroke::Right | Stroke::Char('.'), _) => Command::Step(1),
            (Stroke::Home, _) => Command::Step(isize::MIN),
            (Stroke::End, _) => Command::Step(isize::MAX),
            (Stroke::Escape, _) => Command::EndReview,
            (Stroke::Enter, _) if self.is_looking_back() => Command::EndReview,
            (Stroke::Up, Manner::Amiga) => Command::PreviousListed,
            (Stroke::Down, Manner::Amiga) => Command::NextListed,
            (Stroke::Enter, Manner::Amiga) => Command::PlayOn,
            _ => return None,
        })
    }

    /// What so many notches of the mouse's wheel ask, when no toolkit has a use for them.
    pub fn wheel_command(&self, notches: i32, is_over_list: bool) -> Option<Command> {
        match notches as isize {
            0 => None,
            rows if is_over_list => Some(Command::ScrollList(rows)),
            moves => self.review().map(|_| Command::Step(moves)),
        }
    }

    /// The command that `stroke` runs on every machine.
    pub fn shortcut_command(&self, stroke: Stroke) -> Option<Command> {
        match stroke {
            Stroke::Help => Some(Command::Help),
            Stroke::Command('n') => Some(Command::NewGame),
            Stroke::Command('z') => Some(Command::Undo),
            // The window and the browser keep this chord for pasting, but a script or a terminal still sends it.
            Stroke::Command('v') if self.manner() == Manner::Archimedes => {
                Some(Command::Toggle(Switch::Values))
            }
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
