//! One game in a list.

use std::cmp::Ordering;

use coverdisk_abi::library::{Entry, GameId};
use coverdisk_records::Record;
use coverdisk_rules::{History, Outcome, Position, Setup, Side, for_rules};

use super::details::Details;

/// A game in the library, or in a file that the person has opened.
#[derive(Clone, Debug)]
pub struct ListedGame {
    pub(super) record: Record,
    pub(super) details: Details,
    /// Its file's name in the storage.
    pub(super) file: String,
    /// Its place in that file, if it shares it with others.
    pub(super) place: Option<usize>,
    /// The number in that file's name.
    number: Option<u32>,
    starter: Side,
}

impl ListedGame {
    pub(super) fn new(record: Record, details: Details, file: String, place: Option<usize>) -> Self {
        ListedGame { number: number_of(&file), starter: starter_of(&record), record, details, file, place }
    }

    /// The game itself.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// What the person has called it, which is usually nothing.
    pub fn name(&self) -> &str {
        &self.details.name
    }

    /// When it was filed, as RFC 3339 has it.
    pub fn date(&self) -> Option<String> {
        self.details.rfc_3339()
    }

    /// The same to the minute, for reading: `2026-12-29 05:06`.
    pub fn short_date(&self) -> Option<String> {
        self.date().map(|date| date[..16].replace('T', " "))
    }

    /// The winning side's name, `draw` or `unfinished`.
    pub fn result(&self) -> &'static str {
        match self.record.outcome() {
            Some(Outcome::Win(side)) => self.record.game().side_name(side),
            Some(Outcome::Draw) => "draw",
            None => "unfinished",
        }
    }

    /// The side that started, and then the other.
    pub fn sides(&self) -> [Side; 2] {
        [self.starter, !self.starter]
    }

    /// Who played a side, with the level if it was the computer. A record that doesn't say gives the side's name.
    pub fn player(&self, side: Side) -> String {
        match (self.record.notes.players[side.index()].as_str(), self.details.levels[side.index()]) {
            ("", _) => self.record.game().side_name(side).into(),
            (name, 0) => name.into(),
            (name, level) => format!("{name} (level {level})"),
        }
    }

    /// The seconds that a side spent, if they were kept.
    pub fn seconds(&self, side: Side) -> Option<u32> {
        self.details.seconds.map(|seconds| seconds[side.index()])
    }

    pub(super) fn id(&self) -> GameId {
        let place = self.place.unwrap_or(0) as u32;
        [crc32fast::hash(self.file.as_bytes()) ^ place, crc32fast::hash(self.record.line().as_bytes())]
    }

    /// As a cartridge is told of it.
    pub(super) fn entry(&self) -> Entry {
        let sides = self.sides();
        Entry {
            id: self.id(),
            moves: self.record.moves() as u32,
            levels: sides.map(|side| self.details.levels[side.index()]),
            seconds: sides.map(|side| self.seconds(side).unwrap_or(0)),
            date: padded(&self.short_date().unwrap_or_default()),
            result: padded(self.result()),
            sides: sides.map(|side| padded(self.record.game().side_name(side))),
            players: sides.map(|side| padded(&self.record.notes.players[side.index()])),
            name: padded(self.name()),
        }
    }

    /// Games with no date are older than any that has one, and go by the numbers in their files' names.
    pub(super) fn newest_first(&self, other: &ListedGame) -> Ordering {
        let by_age = (other.details.date, other.number).cmp(&(self.details.date, self.number));
        by_age.then_with(|| (&self.file, self.place).cmp(&(&other.file, other.place)))
    }
}

/// 7, for `records/hex-0007.txt`.
pub fn number_of(file: &str) -> Option<u32> {
    file.rsplit_once('.')?.0.rsplit_once('-')?.1.parse().ok()
}

/// It reads only the line's settings, which is far quicker than playing the game through.
fn starter_of(record: &Record) -> Side {
    let line = record.line();
    let last_setting = line.rfind('=').unwrap_or(0);
    let settings = line[last_setting..].find(' ').map_or(line, |end| &line[..last_setting + end]);
    for_rules!(record.game(), P => {
        History::<P>::parse(settings, Setup::default()).map_or(Side::First, |start| start.position().to_move())
    })
}

/// As much of `text` as fits in a field, on one line.
pub fn padded<const N: usize>(text: &str) -> [u8; N] {
    let text = text.replace(char::is_control, " ");
    let (mut field, length) = ([0; N], text.floor_char_boundary(N));
    field[..length].copy_from_slice(&text.as_bytes()[..length]);
    field
}
