//! The stores that snapshots and rewinding have displaced. None is ever overwritten.
//!
//! A cartridge's first is `NAME.store.before-snapshot`. Later ones add `-` and the time, in seconds since 1970.

use std::time::Duration;

use coverdisk_records::Record;
use coverdisk_rules::for_rules;

use super::{STORES, Saves, file_of, filing::record_of, sealed, trimmed};

/// A store that was displaced and has been brought back.
#[derive(Clone, Copy, Debug)]
pub struct Displacement {
    /// As in its file's name, with 0 for the first.
    time: u64,
    age: Option<Duration>,
}

impl Displacement {
    /// How long before it was brought back that it was displaced, if that is known.
    pub fn age(self) -> Option<Duration> {
        self.age
    }
}

impl Saves {
    /// Keeps a cartridge's store and files its game, before `incoming` takes its place. Says whether the two
    /// differ.
    pub fn displace(&mut self, cartridge: &str, incoming: &[u8]) -> bool {
        let store = self.load_store(cartridge).to_vec();
        if store == incoming || trimmed(&store).is_empty() {
            return false;
        }
        let latest = self.times(cartridge).last().copied();
        if !latest.is_some_and(|time| self.is_kept_at(cartridge, time, &store)) {
            self.keep_after(cartridge, latest, &store);
            if let Some(game) = game_in(&store).filter(|game| is_lost(game, incoming)) {
                self.file_record(game.line());
            }
        }
        true
    }

    /// Adds a store to the displaced ones, unless it is among them.
    pub(super) fn keep_once(&mut self, cartridge: &str, store: &[u8]) {
        let times = self.times(cartridge);
        if !times.iter().any(|&time| self.is_kept_at(cartridge, time, store)) {
            self.keep_after(cartridge, times.last().copied(), store);
        }
    }

    fn keep_after(&mut self, cartridge: &str, latest: Option<u64>, store: &[u8]) {
        let now = self.clock.now().as_secs();
        let time = latest.map_or(0, |latest| now.max(latest.saturating_add(1)));
        self.storage.write(&file_at(cartridge, time), sealed(store));
    }

    /// Whether another console has written a cartridge's store, and `own_game` would not be lost by taking that up.
    pub fn is_behind(&mut self, cartridge: &str, own_game: Option<Record>) -> bool {
        self.written_elsewhere(cartridge)
            .is_some_and(|theirs| own_game.is_none_or(|game| !is_lost(&game, &theirs)))
    }

    /// Makes the store that was displaced last the cartridge's own again, or the one before `previous`. After
    /// the oldest comes the latest.
    pub fn bring_back(&mut self, cartridge: &str, previous: Option<Displacement>) -> Option<Displacement> {
        let store = self.load_store(cartridge).to_vec();
        let times = self.times(cartridge);
        let (older, newer) =
            times.split_at(times.partition_point(|&time| previous.is_none_or(|it| time < it.time)));
        let (time, bytes) = older.iter().rev().chain(newer.iter().rev()).find_map(|&time| {
            Some((time, self.read_store(&file_at(cartridge, time)).ok().filter(|bytes| *bytes != store)?))
        })?;
        if !previous.is_some_and(|it| self.is_kept_at(cartridge, it.time, &store)) {
            self.displace(cartridge, &bytes);
        }
        self.write_store(cartridge, &bytes);
        let age = (time > 0).then(|| self.clock.now().saturating_sub(Duration::from_secs(time)));
        Some(Displacement { time, age })
    }

    fn is_kept_at(&mut self, cartridge: &str, time: u64, store: &[u8]) -> bool {
        self.read_store(&file_at(cartridge, time)).is_ok_and(|kept| kept == store)
    }

    /// When each was displaced, in order.
    fn times(&mut self, cartridge: &str) -> Vec<u64> {
        let first = file_at(cartridge, 0);
        let time_of = |name: &String| match name.strip_prefix(&first)? {
            "" => Some(0),
            rest => rest.strip_prefix('-')?.parse().ok(),
        };
        let mut times: Vec<u64> = self.storage.list(STORES).iter().filter_map(time_of).collect();
        times.sort_unstable();
        times
    }
}

fn file_at(cartridge: &str, time: u64) -> String {
    let first = format!("{}.before-snapshot", file_of(cartridge));
    if time == 0 { first } else { format!("{first}-{time}") }
}

/// The rest of the line that starts with `name`, if the store holds a saved game: a 16-bit length, and then lines
/// of text.
fn field_in<'a>(store: &'a [u8], name: &str) -> Option<&'a str> {
    let (&length, rest) = store.split_first_chunk()?;
    let text = str::from_utf8(rest.get(..u16::from_le_bytes(length).into())?).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))
}

/// The id by which the game in progress will be rated. From version 4 it is the ninth number of the game's state.
pub fn game_id_in(store: &[u8]) -> Option<u64> {
    field_in(store, "state ")?.split(' ').nth(8)?.parse().ok().filter(|&id| id != 0)
}

/// The game in progress, if the store holds one.
pub fn game_in(store: &[u8]) -> Option<Record> {
    let field = |name| field_in(store, name);
    // From version 3, a game's state starts with whether it was resigned.
    let is_resigned = !matches!(field("table "), Some("1" | "2")) && field("state 1 ").is_some();
    record_of(&[field("game ")?, if is_resigned { " resign" } else { "" }].concat())
}

/// Whether a game would be gone if `incoming` were the store. A finished game was filed when it ended.
fn is_lost(game: &Record, incoming: &[u8]) -> bool {
    let goes_on = game_in(incoming).is_some_and(|next| continues(&next, game));
    game.moves() > 0 && game.outcome().is_none() && !goes_on
}

/// Whether `next` is `game`, perhaps with more moves.
fn continues(next: &Record, game: &Record) -> bool {
    next.game() == game.game()
        && for_rules!(game.game(), P => {
            let (next, game) = (next.history::<P>(), game.history::<P>());
            next.setup() == game.setup() && next.moves().starts_with(game.moves())
        })
}
