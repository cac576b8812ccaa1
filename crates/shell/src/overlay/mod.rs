//! What the host draws in front of the machine's picture: the card of keys, the set-up screen, the keyboard and
//! notices.
//!
//! It is drawn in big square pixels over the whole window, and doesn't go through the display filter. Like a
//! cartridge, it labels what it draws, for screen readers and tests.

pub mod card;
pub mod corner;
mod grid;
pub mod keyboard;
pub mod notices;
mod parts;
pub mod setup;

use coverdisk_machine::Label;

use crate::{
    Notice,
    canvas::{CLEAR, Canvas},
};
pub use grid::Grid;
use {card::Card, keyboard::KeyboardView, setup::SetupView};

/// All that decides how the overlay looks, so that it is painted only when this changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub grid: Grid,
    pub card: Option<Card>,
    pub setup: Option<SetupView>,
    pub keyboard: Option<KeyboardView>,
    pub has_corner_buttons: bool,
    pub notices: Vec<Notice>,
    /// A word that stays in the corner for as long as something is going on.
    pub badge: Option<&'static str>,
}

impl Overlay {
    pub fn paint(&self) -> Canvas {
        let area = self.grid.area();
        let mut canvas = Canvas::new(area.width, area.height, CLEAR);
        if self.has_corner_buttons {
            corner::paint(&mut canvas);
        }
        if let Some(keyboard) = &self.keyboard {
            keyboard.paint(&mut canvas);
        }
        if let Some(setup) = &self.setup {
            setup.paint(&mut canvas);
        }
        if let Some(card) = &self.card {
            card.paint(&mut canvas);
        }
        if let Some(badge) = self.badge {
            notices::paint_badge(badge, &mut canvas);
        }
        let dock = self.keyboard.as_ref().map(|view| view.keyboard.plan.dock).filter(|dock| dock.x == 0);
        notices::paint(&self.notices, dock.map_or(area.height, |dock| dock.y), &mut canvas);
        canvas
    }

    /// From the back to the front, placed in the window's own pixels. Notices have none.
    pub fn labels(&self) -> Vec<Label> {
        let room = self.grid.area();
        let mut labels = Vec::new();
        labels.extend(self.has_corner_buttons.then(|| corner::labels(room)).into_iter().flatten());
        labels.extend(self.keyboard.iter().flat_map(KeyboardView::labels));
        labels.extend(self.setup.iter().flat_map(SetupView::labels));
        labels.extend(self.card.iter().flat_map(|card| card.labels(room)));
        labels.iter_mut().for_each(|label| label.area = self.grid.in_window(label.area));
        labels
    }
}
