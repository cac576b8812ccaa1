//! A game with a friend. The modem has the game itself, and the board follows its report.
//!
//! To the store it is a game under study, with a person at each side: the modem files it, and it is never counted.

mod allowing;
mod following;
mod telling;

use alloc::{boxed::Box, format};
use core::cell::Cell;

use coverdisk_abi::modem::field;
use coverdisk_rules::{Outcome, Position, Side};

use super::{FlowEvent, GameFlow};
use crate::{
    Player,
    flow::friend::{Call, CallPage, Cause, Inviting, Offer, Report},
};

/// The most letters of a name that fit in a sentence.
const LONGEST_NAME: usize = 12;

/// What the flow knows of the modem.
#[derive(Default)]
pub struct Modem {
    stamp: u32,
    report: Report,
    /// The number and round of the call whose game is on the board.
    on_board: Option<(u32, u32)>,
    /// Whether the board has yet to catch up with the report.
    is_behind: bool,
    /// Whether that game's end has been announced. After that, the person may do as they like with the board.
    has_ended: bool,
    /// The frame of the last command, until the report has been read in a later one.
    commanded: Cell<Option<u32>>,
    /// The frame in which to show the link by post, once the move has been seen.
    link_due: Option<u32>,
}

impl<P: Position> GameFlow<P> {
    /// Whether the modem has a call, which the first tick will take up.
    pub fn is_called(&self) -> bool {
        self.host.read_modem(&mut 0).is_some_and(|report| field(&report, "stage").is_some())
    }

    /// Whether there is a game with a friend, in progress or just over.
    pub fn has_friend(&self) -> bool {
        self.call().is_some()
    }

    /// What a side's player is called in that game.
    pub fn player_name(&self, side: Side) -> Option<&str> {
        let call = self.call().filter(|_| self.modem.on_board.is_some())?;
        Some(match call.players[side.index()].as_ref().map_or("", |player| &player.name) {
            "" if call.side == Some(side) => "You",
            "" if call.side.is_some() => "Friend",
            "" => "Player",
            name => name[..name.len().min(LONGEST_NAME)].trim_end(),
        })
    }

    /// The side that this person plays in it.
    pub fn own_side(&self) -> Option<Side> {
        self.call()?.side
    }

    pub(crate) fn modem_report(&self) -> &Report {
        &self.modem.report
    }

    pub(crate) fn call(&self) -> Option<&Call> {
        self.modem.report.call.as_ref()
    }

    pub(crate) fn frame(&self) -> u32 {
        self.host.frame()
    }

    /// Whether a game with a friend is in progress, so that the engines give no help.
    pub(crate) fn is_playing_friend(&self) -> bool {
        self.has_friend() && !self.modem.has_ended
    }

    /// Who plays a side.
    pub(crate) fn player(&self, side: Side) -> Player {
        match self.call() {
            Some(call) if self.is_playing_friend() => {
                let is_own = call.side == Some(side) && !self.modem.is_behind;
                if is_own { Player::Person } else { Player::Friend }
            }
            _ => self.choices.player(side),
        }
    }

    /// How the game on the board ended, if it is a friend's.
    pub(super) fn friends_end(&self) -> Option<(Outcome, Cause)> {
        self.call().filter(|_| self.modem.has_ended && !self.is_analysing())?.end
    }

    pub(crate) fn command_modem(&self, command: &str) {
        self.host.command_modem(command);
        self.modem.commanded.set(Some(self.host.frame()));
    }

    /// Whether the report allows for every command so far.
    pub(crate) fn has_modem_answered(&self) -> bool {
        self.modem.commanded.get().is_none()
    }

    pub(super) fn is_modem_busy(&self) -> bool {
        self.modem.is_behind || self.modem.link_due.is_some() || !self.has_modem_answered()
    }

    pub(crate) fn open_modem_page(&mut self) {
        if self.has_friend() {
            self.open_article(Box::new(CallPage));
        } else {
            self.open_article(Box::new(Inviting::default()));
        }
    }

    /// Shows the person's move at once. If the server refuses it, the report takes it back.
    pub(super) fn send_move(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        self.show_move(mv, Player::Person)?;
        self.command_modem(&format!("move {} {mv}", self.call().map_or(0, |call| call.step)));
        Ok(())
    }

    fn show_move(&mut self, mv: P::Move, by: Player) -> Result<(), P::Illegal> {
        let before = self.position().clone();
        self.saved.game.text.play(mv)?;
        self.changed(FlowEvent::Moved { before, mv, by });
        Ok(())
    }

    /// Makes an offer, or accepts the friend's if it is the same.
    pub(crate) fn offer(&mut self, offer: Offer) {
        let is_agreed = self.call().and_then(Call::offered) == Some(offer);
        self.command_modem(&[if is_agreed { "accept" } else { "offer" }, offer.word()].join(" "));
    }

    /// Ends any call. Its game stays on the board, to be studied.
    pub(crate) fn hang_up(&mut self) {
        if self.modem.report.call.take().is_some() {
            self.command_modem("hang-up");
            self.forget_call();
            self.say("You have hung up.");
        }
    }

    fn forget_call(&mut self) {
        let modem = &mut self.modem;
        (modem.on_board, modem.is_behind, modem.has_ended, modem.link_due) = (None, false, false, None);
        self.emit(FlowEvent::FriendChanged);
    }
}
