//! The games in a file or a text that the person has opened.

use coverdisk_records::{ReadError, Record};
use coverdisk_rules::{Game, Setup};

use super::ListedGame;

/// One game or more, to be studied.
#[derive(Clone, Debug)]
pub struct OpenedGames {
    pub(super) name: String,
    pub(super) games: Vec<ListedGame>,
    pub(super) errors: Vec<ReadError>,
}

impl OpenedGames {
    /// Reads every game that it can in the file called `name`. `playing` and `setup` supply what that doesn't say.
    ///
    /// A bare move list is the `playing` game's if it can be, or else the game's that it looks like, or else the
    /// first game's that it fits.
    pub fn read(name: &str, bytes: &[u8], playing: Option<Game>, setup: &Setup) -> Result<Self, ReadError> {
        let read_as = |game| coverdisk_records::read(bytes, game, setup);
        let legal = |games: &[Result<Record, ReadError>]| games.iter().filter(|game| game.is_ok()).count();
        let mut best = read_as(playing);
        for game in [None].into_iter().chain(Game::ALL.map(Some)).filter(|&game| game != playing) {
            // Only a file that names its games can gain from a second reading, once some of it has been read.
            if legal(&best) == best.len() || legal(&best) > 0 && game.is_some() {
                break;
            }
            let other = read_as(game);
            if legal(&other) > legal(&best) {
                best = other;
            }
        }
        let mut errors = Vec::new();
        let records = best.into_iter().filter_map(|game| game.map_err(|error| errors.push(error)).ok());
        let opened = OpenedGames::of(name, records);
        if opened.games.is_empty() {
            Err(errors.swap_remove(0))
        } else {
            Ok(OpenedGames { errors, ..opened })
        }
    }

    fn of(name: &str, records: impl IntoIterator<Item = Record>) -> Self {
        let listed =
            |(place, record)| ListedGame::new(record, Default::default(), String::new(), Some(place));
        let games = records.into_iter().enumerate().map(listed).collect();
        OpenedGames { name: name.into(), games, errors: Vec::new() }
    }

    /// The first of them.
    pub fn first(&self) -> &Record {
        &self.games[0].record
    }

    /// What the person should know: the first game that was left out, and how a lone game differs from its file.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let left_out = self.errors.first().map(|error| match self.errors.len() {
            1 => format!("one game is left out: {error}"),
            count => format!("{count} games are left out; the first: {error}"),
        });
        let caveats = if self.games.len() == 1 { self.first().caveats() } else { &[] };
        left_out.iter().chain(caveats).map(|remark| format!("{}: {remark}", self.name)).collect()
    }
}

impl From<Record> for OpenedGames {
    fn from(record: Record) -> Self {
        OpenedGames::of("the game", [record])
    }
}
