//! What the requesters say.

use alloc::string::String;
use core::fmt::Write;

use amiga::Requester;
use coverdisk_flow::{Command, Tally};
use coverdisk_rules::Position;

use crate::{Flow, action::Action, art::icons, menus::LEVELS};

pub fn about() -> Requester<Action> {
    const TEXT: &str = "FourInaRow\n\n\
        After version 3.0, for Workbench 2,\n\
        by Ola Lundkvist.\n\n\
        Written and drawn afresh for Coverdisk,\n\
        with both of his wishes granted.";
    Requester::notice("About FourInaRow", TEXT).illustrated(&icons::GAME)
}

/// It suggests as many as give the person their last turn again.
pub fn undo(flow: &Flow) -> Requester<Action> {
    let has_answered = flow.choices().lone_person() == Some(flow.position().to_move());
    let suggestion = if has_answered && flow.game().moves().len() > 1 { 2 } else { 1 };
    Requester::number("Undo move", "How many moves shall I undo?", suggestion, Action::UndoMoves)
}

pub fn tally(flow: &Flow) -> Requester<Action> {
    let mut text = String::from("Level       Won   Lost  Drawn\n");
    for (name, (_, Tally { wins, losses, draws })) in LEVELS.into_iter().zip(flow.tallies()) {
        let _ = write!(text, "\n{name:8}{wins:7}{losses:7}{draws:7}");
    }
    Requester::notice("You against the Amiga", text)
}

pub fn reset_tally() -> Requester<Action> {
    Requester::question(
        "Reset tally",
        "Forget every win, loss and draw?",
        "Forget",
        Command::ResetScores.into(),
    )
}

pub fn eject() -> Requester<Action> {
    Requester::question(
        "System Request",
        "Leave the Workbench for\nthe menu of volume Coverdisk?",
        "Leave",
        Command::Quit.into(),
    )
    .illustrated(&icons::DISK)
}
