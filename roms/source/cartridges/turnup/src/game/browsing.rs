//! Going through the tape's catalogue. Up and Down choose a game, and Left and Right what Enter does with it.

use alloc::string::String;

use coverdisk_flow::{Browse, Command, ascii};
use coverdisk_spectrum::{
    Action, Stroke,
    sdk::abi::library::{GameId, MAX_NAME},
};

use super::{Screen, TurnUp};
use crate::view::catalogue::{self, Catalogue};

/// A game, and the name that is being typed for it.
pub struct Naming {
    game: GameId,
    name: String,
    /// Whether that is still the old name, which typing replaces.
    is_untouched: bool,
}

impl TurnUp {
    pub(super) fn act_in_catalogue(&mut self, action: Action, cursor: Browse) {
        let Some(library) = self.flow.library() else { return };
        let mut buttons = catalogue::buttons(library);
        buttons.retain(|button| button.is_enabled || button.browse == cursor);
        let place = buttons.iter().position(|button| button.browse == cursor).unwrap_or(0);
        let beside = |steps: usize| Screen::Catalogue(buttons[(place + steps) % buttons.len()].browse);
        let browse = match action {
            Action::Key(Stroke::Right | Stroke::Tab) => return self.screen = beside(1),
            Action::Key(Stroke::Left | Stroke::BackTab) => return self.screen = beside(buttons.len() - 1),
            Action::Key(Stroke::Enter | Stroke::Char(' ')) => Some(cursor),
            Action::Key(Stroke::Menu | Stroke::Char('b')) => Some(Browse::Close),
            Action::Key(stroke) => library.key(stroke),
            Action::Click { row, column } if catalogue::GAMES.contains(row, column) => library
                .page()
                .nth((row - catalogue::GAMES.row) as usize)
                .map(|(_, below)| Browse::Move(below)),
            Action::Click { .. } => None,
        };
        match (browse.filter(|&browse| library.can(browse)), library.selected()) {
            (Some(Browse::Rename), Some(game)) => {
                self.naming = Some(Naming { game: game.id, name: ascii(&game.name), is_untouched: true });
            }
            (Some(browse), _) => self.flow.run(Command::Browse(browse)),
            (None, _) => {}
        }
    }

    pub(super) fn act_in_naming(&mut self, action: Action) {
        let (Some(naming), Action::Key(stroke)) = (&mut self.naming, action) else { return };
        match stroke {
            Stroke::Char(typed) if naming.is_untouched => naming.name = typed.into(),
            Stroke::Char(typed) if naming.name.len() < MAX_NAME => naming.name.push(typed),
            Stroke::Backspace | Stroke::Delete => _ = naming.name.pop(),
            Stroke::Enter if !naming.is_untouched => self.flow.rename_game(naming.game, &naming.name),
            _ => {}
        }
        naming.is_untouched = false;
        self.naming.take_if(|_| matches!(stroke, Stroke::Enter | Stroke::Escape));
    }

    /// The catalogue has the screen for just as long as the library is open.
    pub(super) fn follow_library(&mut self) {
        match (self.screen, self.flow.library()) {
            (Screen::Catalogue(_), None) => self.go_to(self.behind_menus()),
            (Screen::Catalogue(_), Some(_)) => return,
            (_, Some(_)) => self.flow.run(Command::Browse(Browse::Close)),
            (_, None) => {}
        }
        self.naming = None;
    }

    pub(super) fn show_catalogue(&mut self, cursor: Browse) {
        let Some(library) = self.flow.library() else { return };
        let name = self.naming.as_ref().map(|naming| naming.name.as_str());
        self.display.show_catalogue(&mut self.zx, Catalogue::new(library, cursor, name));
    }
}
