//! What the menus' commands do in a game with a friend.

use coverdisk_rules::Position;

use crate::{
    Command, DisplaySwitch, GameFlow, Switch,
    flow::friend::{Offer, Stage},
};

impl Command {
    /// Whether it neither changes the game nor asks an engine about it.
    const fn only_looks(self) -> bool {
        match self {
            Command::Toggle(Switch::Display(switch)) => !matches!(switch, DisplaySwitch::Warnings),
            _ => matches!(
                self,
                Command::Friend
                    | Command::Page(_)
                    | Command::Help
                    | Command::Quit
                    | Command::Copy
                    | Command::Paste
                    | Command::Library
                    | Command::Browse(_)
                    | Command::ScrollList(_)
                    | Command::LookBack
                    | Command::LookAt(_)
                    | Command::Seek(_)
                    | Command::Step(_)
                    | Command::EndReview
            ),
        }
    }

    /// Whether it plays on from a finished game, which is then no longer the friend's.
    const fn leaves_friend(self) -> bool {
        matches!(
            self,
            Command::Undo
                | Command::Redo
                | Command::PlayOn
                | Command::SetPlayer(..)
                | Command::SetPlayers(_)
                | Command::SwapPlayers
        )
    }
}

impl<P: Position> GameFlow<P> {
    /// Whether a command means something else than usual, because there is a friend to ask.
    pub fn asks_friend(&self, command: Command) -> bool {
        match command {
            Command::Undo if self.would_undelete() => false,
            Command::Undo | Command::Resign | Command::NewGame => self.is_playing_friend(),
            Command::Rematch => self.has_friend(),
            Command::TogglePlayer(_) => self.has_friend() && !self.is_analysing(),
            _ => false,
        }
    }

    /// Whether a command can be run, if that differs from usual.
    pub(crate) fn allows_with_friend(&self, command: Command) -> Option<bool> {
        let call = self.call()?;
        let (is_playing, to_move) = (self.is_playing_friend(), self.position().to_move());
        let moves = self.game().moves().len();
        Some(match command {
            Command::Rematch => !is_playing && call.has_company(),
            _ if !is_playing || command.only_looks() => return None,
            Command::Play(_) => return None,
            Command::Undo if self.would_undelete() => true,
            Command::Undo => call.has_company() && moves > usize::from(call.side == Some(to_move)),
            Command::Resign if call.stage == Stage::Post => call.side == Some(to_move),
            Command::Resign => call.has_company(),
            _ => matches!(command, Command::NewGame | Command::TogglePlayer(_)),
        })
    }

    /// Says whether that was all that the command had to do.
    pub(crate) fn run_with_friend(&mut self, command: Command) -> bool {
        if !self.asks_friend(command) {
            if command.leaves_friend() && !self.is_analysing() && !self.would_undelete() {
                self.hang_up();
            }
            return false;
        }
        match command {
            Command::Undo => self.offer(Offer::TakeBack),
            Command::Rematch => self.offer(Offer::Rematch),
            Command::Resign => self.command_modem("resign"),
            _ => self.open_modem_page(),
        }
        true
    }
}
