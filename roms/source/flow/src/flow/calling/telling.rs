//! What the line under the board says in a game with a friend.

use alloc::{format, string::String};

use coverdisk_rules::{Outcome, Position, Side};

use crate::{
    GameFlow, Manner,
    flow::friend::{Call, Cause, Offer, Stage},
};

impl<P: Position> GameFlow<P> {
    /// How the game with a friend stands.
    pub fn friend_message(&self) -> Option<String> {
        let call = self.call().filter(|_| self.review.is_none() && !self.is_analysing())?;
        let result = self.friends_end().map(|(outcome, cause)| self.result_message(outcome, cause));
        Some(match (call.stage, result, self.offer_message()) {
            (_, Some(result), Some(offer)) => format!("{result} {offer}"),
            (_, Some(result), None) => result,
            (Stage::Dialling, ..) => format!("Dialling {}...", call.host),
            (Stage::Redialling, ..) => "NO CARRIER. Dialling again...".into(),
            (_, _, Some(offer)) => offer,
            // The Spectrum has a line of its own for the last move.
            _ => match self.game().moves().last().filter(|_| self.manner() != Manner::Spectrum) {
                Some(mv) => {
                    format!(
                        "{} played {mv}. {}",
                        self.subject(!self.position().to_move()),
                        self.turn_message()
                    )
                }
                None => self.turn_message(),
            },
        })
    }

    /// What a side's player is called at the start of a sentence.
    pub fn subject(&self, side: Side) -> String {
        let named = self.call().and_then(|call| call.players[side.index()].as_ref());
        match named.filter(|player| !player.name.is_empty()).and(self.player_name(side)) {
            _ if self.own_side() == Some(side) => "You".into(),
            Some(name) => name.into(),
            None if self.own_side().is_some() => "Your friend".into(),
            None => self.side_title(side),
        }
    }

    /// The sentence with the verb that suits its subject.
    fn does(&self, side: Side, own: &str, others: &str) -> String {
        format!("{} {}", self.subject(side), if self.own_side() == Some(side) { own } else { others })
    }

    pub(super) fn turn_message(&self) -> String {
        let (Some(call), mover) = (self.call(), self.position().to_move()) else { return String::new() };
        let is_away = |side: Side| call.players[side.index()].as_ref().is_some_and(|player| !player.is_here);
        let turn = match (call.side == Some(mover), call.is_unsent) {
            _ if self.position().outcome().is_some() => return String::new(),
            (true, true) => "Your move. Nobody has joined yet.".into(),
            (true, false) => "Your move.".into(),
            (false, true) if call.stage == Stage::Post => "Post the link. ~ shows it.".into(),
            (false, true) => "Nobody has joined yet. ~ has the link.".into(),
            (false, false) if is_away(mover) => format!("{} is away.", self.subject(mover)),
            (false, false) => format!("{} to move.", self.subject(mover)),
        };
        if is_away(!mover) { format!("{turn} {} is away.", self.subject(!mover)) } else { turn }
    }

    pub(crate) fn offer_message(&self) -> Option<String> {
        Some(match self.call()?.offer? {
            (by, Offer::Draw) => self.does(by, "offer a draw.", "offers a draw."),
            (by, Offer::TakeBack) => self.does(by, "ask to take back a move.", "asks to take back a move."),
            (by, Offer::Rematch) => self.does(by, "offer a rematch.", "offers a rematch."),
        })
    }

    fn result_message(&self, outcome: Outcome, cause: Cause) -> String {
        let Outcome::Win(winner) = outcome else {
            return if cause == Cause::Play { "It's a draw." } else { "A draw is agreed." }.into();
        };
        let win = self.does(winner, "win!", "wins!");
        match cause {
            Cause::Resignation => format!("{} resigned. {win}", self.subject(!winner)),
            Cause::Time => format!("{} ran out of time. {win}", self.subject(!winner)),
            Cause::Play | Cause::Agreement => win,
        }
    }

    /// What to say when a game that is in progress comes on to the board.
    pub(super) fn greeting(&self) -> Option<String> {
        let call = self.call().filter(|call| call.end.is_none())?;
        let start = match call.stage {
            Stage::Post => "By post",
            _ if call.round > 1 && self.game().moves().is_empty() => "Rematch",
            _ => "CONNECT",
        };
        let role =
            call.side.map_or("You are watching".into(), |side| format!("You play {}", self.side_title(side)));
        let turn =
            if call.is_unsent && call.stage != Stage::Post { String::new() } else { self.turn_message() };
        Some(format!("{start}. {role}. {turn}").trim_end().into())
    }

    /// What has happened besides moves.
    pub(super) fn news_since(&self, before: &Call) -> Option<String> {
        let call = self.call().filter(|call| call.round == before.round)?;
        let is_here =
            |call: &Call, side: Side| call.players[side.index()].as_ref().map(|player| player.is_here);
        let moved = Side::BOTH.into_iter().find(|&side| is_here(before, side) != is_here(call, side));
        let is_same_game = before.line == call.line && before.end == call.end;
        let news = match (&call.said, moved) {
            _ if call.stage == Stage::Redialling && before.stage != call.stage => {
                return self.friend_message();
            }
            _ if before.stage != call.stage => "CONNECT.".into(),
            (Some((_, by, phrase)), _) if before.said != call.said => {
                return Some(self.does(*by, "say: ", "says: ") + phrase);
            }
            (_, Some(side)) => match (is_here(before, side), is_here(call, side)) {
                (None, _) => format!("{} has joined.", self.subject(side)),
                (_, Some(true)) => format!("{} is back.", self.subject(side)),
                _ if call.end.is_some() => format!("{} has gone.", self.subject(side)),
                _ => return self.friend_message(),
            },
            _ if call.offer.is_some() && call.offer != before.offer => return self.friend_message(),
            _ if call.offer != before.offer && is_same_game => "The offer is off.".into(),
            _ => return None,
        };
        let state = if call.end.is_some() { self.friend_message()? } else { self.turn_message() };
        Some(format!("{news} {state}"))
    }
}
