//! Reading the modem's commands, which `docs/hardware.md` lists.

use coverdisk_records::Record;

use super::report::SEATS;
use crate::{Act, Offer, Phrase, Seat, TimeControl};

pub const OFFERS: [(&str, Offer); 3] =
    [("draw", Offer::Draw), ("take-back", Offer::TakeBack), ("rematch", Offer::Rematch)];

pub enum Command<'a> {
    /// Asks for a report that is up to date with the person's files.
    Wake,
    /// The host has started this cartridge, or with no name one that may not use the modem.
    Cartridge(&'a str),
    Name(&'a str),
    Server(&'a str),
    Invite(Proposal),
    Host(Proposal),
    Post(Proposal),
    Join(&'a str),
    Resume,
    Quiet,
    Act(Act),
    HangUp,
}

/// A game to start.
pub struct Proposal {
    pub record: Record,
    /// `None` leaves it to chance.
    pub seat: Option<Seat>,
    pub clock: Option<TimeControl>,
}

impl Command<'_> {
    pub fn parse(line: &str) -> Option<Command<'_>> {
        let (word, rest) = split(line);
        let offer = || OFFERS.iter().find(|(name, _)| *name == rest).map(|&(_, offer)| offer);
        Some(match word {
            "wake" => Command::Wake,
            "cartridge" => Command::Cartridge(rest),
            "name" => Command::Name(rest),
            "server" => Command::Server(rest),
            "invite" => Command::Invite(Proposal::parse(rest)?),
            "host" => Command::Host(Proposal::parse(rest)?),
            "post" => Command::Post(Proposal::parse(rest)?),
            "join" => Command::Join(rest),
            "resume" => Command::Resume,
            "quiet" => Command::Quiet,
            "move" => {
                Command::Act(Act::Move { step: split(rest).0.parse().ok()?, text: split(rest).1.into() })
            }
            "resign" => Command::Act(Act::Resign),
            "offer" => Command::Act(Act::Offer(offer()?)),
            "accept" => Command::Act(Act::Accept(offer()?)),
            "decline" => Command::Act(Act::Decline),
            "say" => Command::Act(Act::Say(Phrase::ALL.into_iter().find(|phrase| phrase.text() == rest)?)),
            "hang-up" => Command::HangUp,
            _ => return None,
        })
    }
}

impl Proposal {
    /// Reads `SIDE CLOCK LINE`, such as `first 300+3 game=hex size=9`.
    fn parse(words: &str) -> Option<Proposal> {
        let (side, (clock, line)) = (split(words).0, split(split(words).1));
        let seat = SEATS.iter().position(|&name| name == side).map(|index| Seat::BOTH[index]);
        let clock = match clock.split_once('+') {
            Some((seconds, increment)) => {
                Some(TimeControl { seconds: seconds.parse().ok()?, increment: increment.parse().ok()? })
            }
            None => None,
        };
        Some(Proposal { record: Record::from_line(line).ok()?, seat, clock })
    }
}

fn split(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
