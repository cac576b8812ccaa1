//! Filing games among the person's records.

use coverdisk_abi::search::even_rating;
use coverdisk_machine::FiledGame;
use coverdisk_records::{Notation, Record, write_as};
use coverdisk_rules::{Position, Setup, for_rules};

use super::Saves;
use crate::library::Details;

/// The most records that one run files, so that no cartridge can fill the disk.
const MAX_RECORDS: usize = 2000;

impl Saves {
    /// Files a game of which only the line is known.
    pub fn file_record(&mut self, line: &str) {
        record_of(line).into_iter().for_each(|record| self.file(record, Details::default()));
    }

    pub fn file_game(&mut self, &FiledGame { ref line, seconds, levels, .. }: &FiledGame) {
        let Some(mut record) = record_of(line) else { return };
        let players = levels.map(|level| match level {
            0 => ("Person", 0),
            _ if u8::try_from(level).ok().and_then(even_rating).is_some() => ("Even match", 0),
            _ => ("Computer", level),
        });
        record.notes.players = players.map(|(name, _)| name.into());
        let levels = players.map(|(_, level)| level);
        self.file(record, Details { levels, seconds: Some(seconds), ..Details::default() });
    }

    /// Files a game that is written as a record.
    pub fn file_text(&mut self, text: &str) {
        let records = coverdisk_records::read(text.as_bytes(), None, &Setup::default());
        records.into_iter().flatten().for_each(|record| self.file(record, Details::default()));
    }

    fn file(&mut self, record: Record, details: Details) {
        if self.records_filed >= MAX_RECORDS {
            return;
        }
        let (game, date) = (record.game(), Some(self.clock.now()).filter(|now| !now.is_zero()));
        if let Ok(text) = write_as(&[record], Notation::Plain) {
            self.records_filed += 1;
            let text = Details { date, ..details }.added_to(&text);
            self.storage.add_numbered(&format!("records/{game}.txt"), text.into_bytes());
        }
    }
}

/// A game line may end in `resign`, though only Hex has that as a move.
pub fn record_of(line: &str) -> Option<Record> {
    Record::from_line(line).ok().or_else(|| {
        let mut record =
            Record::from_line(line.strip_suffix(" resign")?).ok().filter(|it| it.outcome().is_none())?;
        record.notes.conceded =
            Some(for_rules!(record.game(), P => record.history::<P>().position().to_move()));
        Some(record)
    })
}
