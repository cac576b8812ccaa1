//! Writing the modem's report, whose lines `docs/hardware.md` lists.

use std::{
    fmt::{Display, Write},
    time::Duration,
};

use coverdisk_records::Record;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{
    commands::OFFERS,
    session::{Carrier, Session},
};
use crate::{Act, Call, End, Ending, GameState, Seat, Status, post::after_move};

/// The largest QR code that the machines' screens can show.
const MAX_MODULES: i32 = 41;
pub const SEATS: [&str; 2] = ["first", "second"];

#[derive(Default)]
pub struct Report(pub String);

impl Report {
    pub fn add(&mut self, name: &str, value: impl Display) {
        let value = value.to_string().replace(char::is_control, " ");
        let _ = writeln!(self.0, "{name} {value}");
    }

    pub fn flag(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.0.extend([name, "\n"]);
        }
    }

    pub fn add_session(&mut self, session: &Session, now: Duration) {
        self.add("call", session.number);
        self.flag("quiet", session.is_quiet);
        if !session.kept.game.is_empty() {
            self.add("game", &session.kept.game);
        }
        match &session.carrier {
            Carrier::Server(call) => self.add_call(call, now),
            Carrier::Post { post, has_moved } => {
                self.add("stage", "post");
                self.add("line", post.record.line());
                self.flag("unsent", if session.end().is_some() { *has_moved } else { !post.is_to_move() });
            }
        }
        if session.line().is_some() {
            self.add("round", session.round());
            self.add("link", &session.kept.link);
            code(&session.kept.link).into_iter().for_each(|code| self.add("code", code));
        }
        session.seat().into_iter().for_each(|seat| self.add("side", SEATS[seat.index()]));
        if let Some(End { winner, by }) = session.end() {
            let by = match by {
                Ending::Play => "play",
                Ending::Resignation => "resignation",
                Ending::Time => "time",
                Ending::Agreement => "agreement",
                Ending::Length => "length",
            };
            self.add("end", format_args!("{} {by}", winner.map_or("draw", |seat| SEATS[seat.index()])));
        }
    }

    fn add_call(&mut self, call: &Call, now: Duration) {
        let stage = match call.status() {
            Status::Dialling => "dialling",
            Status::Connected => "connected",
            Status::Redialling | Status::Failed(_) => "redialling",
        };
        let is_sending = call.waiting().next().is_some();
        let is_our_turn = |game: &GameState| game.end.is_some() || call.seat() == Some(game.to_move);
        self.add("stage", stage);
        self.add("dial", call.link().server.host());
        self.flag("sending", is_sending);
        self.flag("waiting", is_sending || !call.game().is_some_and(is_our_turn));
        let Some(game) = call.game() else { return };

        // A move shows from when it is made, though the server may have yet to store it.
        let moved = call.waiting().find_map(|act| match act {
            Act::Move { step, text } if *step == game.step && game.end.is_none() => {
                after_move(&game.line, text)
            }
            _ => None,
        });
        let record = moved.or_else(|| Record::from_line(&game.line).ok());
        self.add("line", record.as_ref().map_or("", Record::line));
        self.add("step", game.step);
        self.flag("unsent", game.players.contains(&None) && game.end.is_none());
        for (seat, player) in SEATS.iter().zip(&game.players) {
            if let Some(player) = player {
                self.add(
                    seat,
                    format_args!("{} {}", if player.present { "here" } else { "away" }, player.name),
                );
            }
        }
        self.add("watchers", game.watchers);
        if let Some([first, second]) = seconds_left(call, now) {
            self.add("clock", format_args!("{first} {second}"));
        }
        if let Some((seat, offer)) = game.offer {
            let (word, _) = OFFERS.iter().find(|(_, known)| *known == offer).expect("all are listed");
            self.add("offer", format_args!("{} {word}", SEATS[seat.index()]));
        }
        if let Some(said) = game.said {
            self.add(
                "said",
                format_args!("{} {} {}", said.number, SEATS[said.by.index()], said.phrase.text()),
            );
        }
    }
}

/// A clock reads 0 only when its time has run out.
pub fn seconds_left(call: &Call, now: Duration) -> Option<[u128; 2]> {
    let [first, second] = Seat::BOTH.map(|seat| Some(call.time_left(seat, now)?.as_millis().div_ceil(1000)));
    Some([first?, second?])
}

/// Each row of the QR code as a hexadecimal number, whose lowest bit is at the left.
fn code(link: &str) -> Option<String> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok().filter(|code| code.size() <= MAX_MODULES)?;
    let row = |y| (0..code.size()).map(|x| u64::from(code.get_module(x, y)) << x).sum::<u64>();
    Some((0..code.size()).map(|y| format!("{:x}", row(y))).collect::<Vec<_>>().join(" "))
}
