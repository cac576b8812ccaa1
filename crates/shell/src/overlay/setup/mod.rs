//! The set-up screen: a panel of pages, each a list of rows. What its rows do is in `shell/setup.rs`.

mod frame;
mod labels;
mod paint;
mod rows;

use super::grid::Grid;
use crate::{command::Feature, settings::Settings, slots::Slot};
pub use frame::{Frame, Part};
pub use rows::{Job, Page, Row, SlotButton};

/// What the screen is waiting to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which key or button the chosen row's job is to have.
    Binding,
    /// Whether to do what was just asked for, as it can't be undone.
    Sure,
}

/// The set-up screen, while it is out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub page: Page,
    /// The row that the cursor is on, or `None` for the tabs.
    pub chosen: Option<usize>,
    /// Which of a slot's buttons it is on.
    pub button: SlotButton,
    /// The first row in view.
    pub top: usize,
    pub question: Option<Question>,
    /// What has just been done or refused. It takes the place of the chosen row's help.
    pub message: Option<String>,
    /// Read when their page is shown.
    pub slots: Vec<Slot>,
    /// Whether a gamepad was used last, so that the hints name its buttons.
    pub is_on_pad: bool,
}

impl Setup {
    pub fn new(page: Page) -> Self {
        let (chosen, button) = (Some(0), SlotButton::Save);
        Setup {
            page,
            chosen,
            button,
            top: 0,
            question: None,
            message: None,
            slots: Vec::new(),
            is_on_pad: false,
        }
    }

    /// Moves the cursor, which drops any question or message.
    pub fn choose(&mut self, row: Option<usize>, button: SlotButton) {
        if (row, button) != (self.chosen, self.button) {
            (self.chosen, self.button, self.question, self.message) = (row, button, None, None);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupView {
    pub setup: Setup,
    pub settings: Settings,
    pub rows: Vec<Row>,
    pub frame: Frame,
}

impl SetupView {
    pub fn new(setup: &Setup, settings: &Settings, lacks: &[Feature], grid: Grid) -> Self {
        let rows = setup.page.rows(lacks);
        let frame = Frame::new(grid, setup.page, rows.len(), setup.top);
        SetupView { setup: setup.clone(), settings: *settings, rows, frame }
    }

    pub fn chosen_row(&self) -> Option<Row> {
        self.rows.get(self.setup.chosen?).copied()
    }

    pub fn slot(&self, slot: usize) -> &Slot {
        self.setup.slots.get(slot).unwrap_or(&Slot::Empty)
    }

    /// The words under the list.
    fn help(&self) -> String {
        match (&self.setup.message, self.chosen_row()) {
            (Some(message), _) => message.clone(),
            (None, Some(Row::Slot(slot))) if let Slot::Unreadable(cause) = self.slot(slot) => cause.clone(),
            (None, Some(row)) => row.help(&self.settings),
            (None, None) => "Left and right turn the pages".into(),
        }
    }
}
