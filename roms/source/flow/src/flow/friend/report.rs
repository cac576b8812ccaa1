//! Reading the modem's report. Text from the other end is made ASCII here, once.

use alloc::{string::String, vec::Vec};

use coverdisk_abi::modem::field;
use coverdisk_rules::{Outcome, Side};

use crate::ascii;

/// All that the modem knows.
#[derive(Default)]
pub struct Report {
    /// `None` when the machine has no modem, and `false` while the host is fetching it.
    pub is_ready: Option<bool>,
    pub name: String,
    /// The server's address, or nothing.
    pub server: String,
    pub can_host: bool,
    /// Whether there is a seat to go back to.
    pub can_resume: bool,
    /// What went wrong with the last command or call, and a number that tells it from the time before.
    pub problem: Option<(u32, String)>,
    pub call: Option<Call>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Dialling,
    Connected,
    Redialling,
    Post,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Draw,
    TakeBack,
    Rematch,
}

impl Offer {
    const ALL: [Offer; 3] = [Offer::Draw, Offer::TakeBack, Offer::Rematch];

    /// The modem's word for it.
    pub const fn word(self) -> &'static str {
        ["draw", "take-back", "rematch"][self as usize]
    }
}

/// What decided a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Play,
    Resignation,
    Time,
    Agreement,
}

/// Someone with a seat.
#[derive(PartialEq, Eq)]
pub struct Seated {
    /// It may be empty.
    pub name: String,
    pub is_here: bool,
}

/// A game with a friend, and its rematches.
pub struct Call {
    pub number: u32,
    pub stage: Stage,
    /// Whether to go straight to the board.
    pub is_quiet: bool,
    /// The server's name.
    pub host: String,
    /// The game line, once the server has answered.
    pub line: Option<String>,
    /// 1, and one more for each rematch.
    pub round: u32,
    /// What a move names, so that it can't land on another position.
    pub step: u32,
    pub link: String,
    /// Whether the friend has yet to be given it.
    pub is_unsent: bool,
    code: String,
    /// A watcher has none.
    pub side: Option<Side>,
    pub players: [Option<Seated>; 2],
    pub watchers: u32,
    /// The seconds that each side has left.
    pub clock: Option<[u32; 2]>,
    pub offer: Option<(Side, Offer)>,
    /// The latest phrase, with its number and speaker.
    pub said: Option<(u32, Side, String)>,
    pub end: Option<(Outcome, Cause)>,
}

impl Report {
    pub fn parse(text: &str) -> Report {
        let problem = field(text, "problem").map(split);
        Report {
            is_ready: field(text, "modem").map(|state| state == "ready"),
            name: words(text, "name"),
            server: words(text, "server"),
            can_host: field(text, "hosts").is_some(),
            can_resume: field(text, "resumes").is_some(),
            problem: problem.map(|(serial, text)| (number(serial), ascii(text))),
            call: Call::parse(text),
        }
    }
}

impl Call {
    fn parse(text: &str) -> Option<Call> {
        let stage = match field(text, "stage")? {
            "dialling" => Stage::Dialling,
            "connected" => Stage::Connected,
            "post" => Stage::Post,
            _ => Stage::Redialling,
        };
        let (pair, count) = (|name| field(text, name).map(split), |name| field(text, name).map_or(0, number));
        let seated = |(state, name)| Seated { name: ascii(name), is_here: state == "here" };
        let offer = |word| Offer::ALL.into_iter().find(|offer| offer.word() == word);
        Some(Call {
            number: count("call"),
            stage,
            is_quiet: field(text, "quiet").is_some(),
            host: words(text, "dial"),
            line: field(text, "line").map(String::from),
            round: count("round"),
            step: count("step"),
            link: words(text, "link"),
            is_unsent: field(text, "unsent").is_some(),
            code: words(text, "code"),
            side: field(text, "side").and_then(side),
            players: ["first", "second"].map(|seat| pair(seat).map(seated)),
            watchers: count("watchers"),
            clock: pair("clock").map(|(first, second)| [first, second].map(number)),
            offer: pair("offer").and_then(|(by, word)| side(by).zip(offer(word))),
            said: pair("said").and_then(|(serial, rest)| {
                Some((number(serial), side(split(rest).0)?, ascii(split(rest).1)))
            }),
            end: pair("end").map(|(winner, cause)| {
                let cause = match cause {
                    "play" => Cause::Play,
                    "resignation" => Cause::Resignation,
                    "time" => Cause::Time,
                    _ => Cause::Agreement,
                };
                (side(winner).map_or(Outcome::Draw, Outcome::Win), cause)
            }),
        })
    }

    /// The rows of the link's QR code, unless it is too long for one.
    pub fn code(&self) -> Option<Vec<Vec<bool>>> {
        let size = self.code.split(' ').count().min(u64::BITS as usize);
        let row = |bits: u64| (0..size).map(|x| bits >> x & 1 != 0).collect();
        self.code.split(' ').map(|digits| u64::from_str_radix(digits, 16).ok().map(row)).collect()
    }

    /// What the friend offers this person.
    pub fn offered(&self) -> Option<Offer> {
        self.offer.filter(|&(by, _)| self.side == Some(!by)).map(|(_, offer)| offer)
    }

    /// Whether this person has a seat, with someone in the other to ask things of.
    pub fn has_company(&self) -> bool {
        self.side.is_some_and(|side| self.players[(!side).index()].is_some())
    }
}

fn words(text: &str, name: &str) -> String {
    ascii(field(text, name).unwrap_or_default())
}

fn split(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

fn number(word: &str) -> u32 {
    word.parse().unwrap_or(0)
}

fn side(word: &str) -> Option<Side> {
    Side::BOTH.into_iter().zip(["first", "second"]).find(|&(_, name)| name == word).map(|(side, _)| side)
}
