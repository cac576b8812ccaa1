//! What the modem keeps between runs, in one file of JSON: the person's name and server, and their seats.
//!
//! The file is read afresh before each change, so that two copies of the program keep each other's seats.

use serde::{Deserialize, Serialize};

use crate::{Seat, Token};

const FILE: &str = "friends.json";
const VERSION: u32 = 1;
/// Past this many, the oldest game is forgotten.
const MAX_GAMES: usize = 200;

/// The person's files.
pub trait Files {
    /// A file's contents, or `None` if there is no such file, or why it can't be read.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Makes `bytes` a file's contents, all at once.
    fn write(&mut self, name: &str, bytes: Vec<u8>);

    /// Waits until everything is written.
    fn flush(&mut self) {}

    /// Renames a file that can't be used. Either way it gives what to tell the person.
    fn set_aside(&mut self, name: &str, cause: &str) -> Result<String, String>;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    version: u32,
    pub name: String,
    /// The last that the person named, or nothing.
    pub server: String,
    /// The oldest first.
    pub games: Vec<KeptGame>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptGame {
    /// The game's name, or nothing until the server has said.
    pub game: String,
    pub link: String,
    /// A game by post has none.
    pub token: Option<Token>,
    /// `None` for a watcher, and until the server has said.
    pub seat: Option<Seat>,
    /// Whether its cartridge comes back to it at the start.
    pub open: bool,
    /// Whether this program is its server.
    pub hosted: bool,
    /// The last round that was filed, or 0.
    pub filed: u32,
}

impl Kept {
    /// The latest game of this name.
    pub fn latest(&self, game: &str) -> Option<&KeptGame> {
        self.games.iter().rfind(|kept| kept.game == game && !game.is_empty())
    }

    pub fn find(&self, link: &str) -> Option<&KeptGame> {
        self.games.iter().find(|kept| kept.link == link)
    }

    /// Makes `game` the latest. A game by post takes the place of the last, as its link is all that it needs.
    pub fn put(&mut self, game: KeptGame) {
        let is_same_post =
            |old: &KeptGame| old.token.is_none() && game.token.is_none() && old.game == game.game;
        self.games.retain(|old| old.link != game.link && !is_same_post(old));
        self.games.push(game);
        self.games.drain(..self.games.len().saturating_sub(MAX_GAMES));
    }
}

/// That file, as it was last read.
#[derive(Default)]
pub struct KeptFile {
    pub kept: Kept,
    /// What to tell the person of a file that can't be used.
    pub notice: Option<String>,
    /// While such a file is in the way, changes last only for this run.
    is_blocked: bool,
}

impl KeptFile {
    pub fn read(&mut self, files: &mut dyn Files) -> &Kept {
        match files.read(FILE).and_then(|file| file.as_deref().map(parse).transpose()) {
            _ if self.is_blocked => {}
            Ok(None) => {}
            Ok(Some(Some(kept))) => self.kept = kept,
            Ok(Some(None)) => {
                self.is_blocked = true;
                self.notice = Some(format!(
                    "{FILE} is from a later Coverdisk, and is left as it is. New games with friends won't resume"
                ));
            }
            Err(cause) => {
                let moved = files.set_aside(FILE, &cause);
                self.is_blocked = moved.is_err();
                self.notice = Some(moved.unwrap_or_else(|news| news));
            }
        }
        &self.kept
    }

    pub fn change(&mut self, files: &mut dyn Files, change: impl FnOnce(&mut Kept)) {
        let before = self.read(files).clone();
        change(&mut self.kept);
        if self.kept != before && !self.is_blocked {
            self.kept.version = VERSION;
            files.write(FILE, serde_json::to_vec_pretty(&self.kept).expect("it has no map"));
        }
    }
}

/// Gives `None` for a later version's.
fn parse(file: &[u8]) -> Result<Option<Kept>, String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let damaged = |error| format!("it is damaged: {error}");
    let Versioned { version } = serde_json::from_slice(file).map_err(damaged)?;
    (version <= VERSION).then(|| serde_json::from_slice(file).map_err(damaged)).transpose()
}
