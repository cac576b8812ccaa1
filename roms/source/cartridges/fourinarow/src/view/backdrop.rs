//! The Workbench behind the windows.

use alloc::{vec, vec::Vec};

use coverdisk_flow::Command;
use coverdisk_sdk::Point;

use super::Part;
use crate::{action::Action, art::icons};

/// The icons, down the right-hand side.
pub fn icons() -> Vec<Part> {
    let place = |row: i32| Point::new(597, 16 + 52 * row);
    vec![
        Part::icon(place(0), &icons::GAME, "FourInaRow", Action::Start),
        Part::icon(place(1), &icons::MANUAL, "Manual", Command::Help.into()),
        Part::icon(place(2), &icons::DISK, "Coverdisk", Action::AskToEject),
    ]
}
