//! The keys that are not shortcuts on a menu.

use coverdisk_flow::DisplaySwitch;
use coverdisk_rules::four::Column;
use coverdisk_sdk::Stroke;

use super::{FourInaRow, Window};
use crate::{action::Action, view::board};

impl FourInaRow {
    pub(super) fn key(&mut self, window: Window, stroke: Stroke) {
        if window == Window::Drawer && self.drawer_key(stroke) {
            return;
        }
        match (window, &mut self.manual) {
            (Window::Manual, Some(manual)) => manual.key(&mut self.workbench, stroke),
            _ if let Some(command) = self.flow.shortcut_command(stroke) => self.act(command.into()),
            (Window::Drawer, _) => {}
            _ if self.flow.page_message().is_some() => {}
            _ if let Some(command) = self.flow.review_command(stroke) => self.act(command.into()),
            _ if self.flow.review().is_some() && !matches!(stroke, Stroke::Char(_)) => {}
            _ => self.game_key(stroke),
        }
    }

    fn game_key(&mut self, stroke: Stroke) {
        let turn = |column| board::place_of(column, self.flow.shows(DisplaySwitch::Turned));
        let beside = |steps| turn(Column::ALL[(turn(self.cursor).index() + steps) % Column::ALL.len()]);
        match stroke {
            Stroke::Left => self.cursor = beside(Column::ALL.len() - 1),
            Stroke::Right => self.cursor = beside(1),
            Stroke::Enter | Stroke::Down | Stroke::Char(' ') => self.act(Action::Drop(self.cursor)),
            Stroke::Escape => self.workbench.open_menus(),
            Stroke::Char(digit @ '0'..='9') => match Column::from_digit(digit) {
                Some(column) => self.act(Action::Drop(column)),
                None => self.refuse("The columns are 1 to 7.".into()),
            },
            _ => {}
        }
    }
}
