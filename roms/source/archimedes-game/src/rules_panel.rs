//! The part of the options window that differs from game to game.

use alloc::{string::String, vec::Vec};

use archimedes::{Icon, Look, text};
use coverdisk_rules::Setup;
use coverdisk_sdk::{Rect, Stroke};

use crate::{Action, action::Setting};

/// A game's controls for what is settled before the first move. It holds what they show until `OK`.
pub trait RulesPanel {
    /// What its group is called.
    const HEADING: &str;

    /// Controls that show `setup`.
    fn new(setup: Setup) -> Self;

    /// The controls, in a group whose top is at `y`. Each [does](control) a number of its own.
    fn icons(&self, y: i32) -> Vec<Icon<Action>>;

    /// Follows a click on the control with this number.
    fn press(&mut self, control: u8);

    /// Follows a key.
    fn key(&mut self, _stroke: Stroke) {}

    /// What has been chosen, or what is wrong with it.
    fn setup(&self) -> Result<Setup, String>;
}

/// The action that leads to [`RulesPanel::press`] with this `number`.
pub fn control(number: u8) -> Action {
    Action::Set(Setting::Rules(number))
}

/// A radio button that is as wide as its text.
pub fn radio(text: &'static str, is_on: bool, x: i32, y: i32, action: Action) -> Icon<Action> {
    Icon::new(Look::Radio(is_on), text, Rect::new(x, y, 24 + text::width(text), 20)).does(action)
}
