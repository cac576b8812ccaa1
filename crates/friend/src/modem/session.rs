//! One game with a friend, and its rematches: through a server, or by post.

use coverdisk_records::Record;
use coverdisk_rules::{Outcome, Side};

use super::{Event, Network, kept::KeptGame};
use crate::{Act, Call, End, Ending, Order, Seat, Status, post::Post};

/// The most that are taken in one frame, so that no server can hold the machine up.
const MAX_EVENTS: usize = 64;

pub enum Carrier {
    Server(Box<Call>),
    Post {
        post: Post,
        /// Whether the last move was made here.
        has_moved: bool,
    },
}

pub struct Session {
    pub carrier: Carrier,
    /// What is kept of it, or is about to be.
    pub kept: KeptGame,
    /// Counts the modem's sessions, so that a cartridge can tell a new one.
    pub number: u32,
    /// Whether the cartridge should go straight to the board.
    pub is_quiet: bool,
}

impl Session {
    /// Passes on what the socket has done, and what it must do. Says whether there was any of either.
    pub fn exchange(&mut self, network: &mut dyn Network) -> bool {
        let Carrier::Server(call) = &mut self.carrier else { return false };
        let (now, mut was_active) = (network.now(), false);
        for event in std::iter::from_fn(|| network.next_event()).take(MAX_EVENTS) {
            match event {
                Event::Opened => call.opened(),
                Event::Received(text) => call.received(&text, now),
                Event::Closed(why) => call.closed(&why, now),
            }
            was_active = true;
        }
        while let Some(order) = call.poll(now) {
            match order {
                Order::Open(url) => network.open(&url),
                Order::Send(text) => network.send(&text),
                Order::Close => network.close(),
            }
            was_active = true;
        }
        was_active
    }

    pub fn act(&mut self, act: Act) -> Result<(), String> {
        match (&mut self.carrier, act) {
            (Carrier::Server(call), act) => call.act(act),
            (Carrier::Post { post, has_moved }, act) => {
                match act {
                    Act::Move { text, .. } => post.play(&text)?,
                    Act::Resign => post.resign()?,
                    _ => return Err("That can't be done by post.".into()),
                }
                *has_moved = true;
            }
        }
        Ok(())
    }

    pub fn call(&self) -> Option<&Call> {
        if let Carrier::Server(call) = &self.carrier { Some(call) } else { None }
    }

    /// Why the server has ended the call, once it has.
    pub fn failure(&self) -> Option<&crate::Refusal> {
        if let Status::Failed(refusal) = self.call()?.status() { Some(refusal) } else { None }
    }

    /// The game line, as the server has it.
    pub fn line(&self) -> Option<&str> {
        match &self.carrier {
            Carrier::Server(call) => call.game().map(|game| game.line.as_str()),
            Carrier::Post { post, .. } => Some(post.record.line()),
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        match &self.carrier {
            Carrier::Server(call) => call.seat(),
            Carrier::Post { post, .. } => Some(post.side.into()),
        }
    }

    pub fn round(&self) -> u32 {
        self.call().and_then(Call::game).map_or(1, |game| game.round)
    }

    pub fn end(&self) -> Option<End> {
        let record = match &self.carrier {
            Carrier::Server(call) => return call.game()?.end,
            Carrier::Post { post, .. } => &post.record,
        };
        let winner = if let Outcome::Win(side) = record.outcome()? { Some(side.into()) } else { None };
        Some(End { winner, by: record.notes.conceded.map_or(Ending::Play, |_| Ending::Resignation) })
    }

    /// The finished game, with its players' names.
    pub fn record(&self, own_name: &str) -> Option<Record> {
        let (seat, end) = (self.seat()?, self.end()?);
        let mut record = Record::from_line(self.line()?).ok()?.with_result(Some(end.outcome()));
        record.notes.players = Side::BOTH.map(|side| {
            let told = self.call().and_then(|call| call.game()?.player(side.into()));
            let is_own = side == seat.side();
            match told.map_or(if is_own { own_name } else { "" }, |player| &player.name) {
                "" if is_own => "Person".into(),
                "" => "Friend".into(),
                name => name.into(),
            }
        });
        Some(record)
    }
}
