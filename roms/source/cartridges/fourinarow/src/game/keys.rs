//! The keys that are not shortcuts on a menu.

use coverdisk_rules::four::Column;
use coverdisk_sdk::Stroke;

use super::{FourInaRow, Window};
use crate::{action::Action, view::review};

impl FourInaRow {
    pub(super) fn key(&mut self, window: Window, stroke: Stroke) {
        match (window, &mut self.manual) {
            (Window::Manual, Some(manual)) => manual.key(&mut self.bench, stroke),
            _ if stroke == Stroke::Help => self.act(Action::Help),
            _ if self.table.review().is_some() => self.review_key(stroke),
            _ => self.game_key(stroke),
        }
    }

    fn game_key(&mut self, stroke: Stroke) {
        let beside = |steps| Column::ALL[(self.cursor.index() + steps) % Column::ALL.len()];
        match stroke {
            Stroke::Left => self.cursor = beside(Column::ALL.len() - 1),
            Stroke::Right => self.cursor = beside(1),
            Stroke::Enter | Stroke::Down | Stroke::Char(' ') => self.act(Action::Drop(self.cursor)),
            Stroke::Escape => self.bench.open_menus(),
            Stroke::Char(digit @ '0'..='9') => match Column::from_digit(digit) {
                Some(column) => self.act(Action::Drop(column)),
                None => self.refuse("The columns are 1 to 7.".into()),
            },
            _ => {}
        }
    }

    fn review_key(&mut self, stroke: Stroke) {
        let Some(review) = self.table.review() else { return };
        let (cursor, mut worst) = (review.cursor(), review::worst(review).into_iter());
        let target = match stroke {
            Stroke::Left => cursor.checked_sub(1),
            Stroke::Right => Some(cursor + 1),
            Stroke::Home => Some(0),
            Stroke::End => Some(review.length()),
            Stroke::Up => worst.rfind(|&before| before < cursor),
            Stroke::Down => worst.find(|&before| before > cursor),
            Stroke::Enter => return self.act(Action::PlayOn),
            Stroke::Escape => return self.close(Window::Review),
            Stroke::Char(_) => return self.game_key(stroke),
            _ => None,
        };
        target.into_iter().for_each(|cursor| self.act(Action::Seek(cursor)));
    }
}
