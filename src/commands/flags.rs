//! The flags that several commands share, for `#[command(flatten)]`.

use std::{
    hash::{BuildHasher, RandomState},
    num::NonZero,
    thread,
    time::Duration,
};

use coverdisk_rules::{Game, RuleSet, Setup};

use super::Failure;

/// The longest that `--time` may be: a day.
const MAX_SECONDS: f64 = 86_400.0;

/// `--size` and `--rules`.
#[derive(Clone, Debug, clap::Args)]
pub struct SetupFlags {
    /// Cells along a side of the Hex board, from 3 to 19 [default: 11]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=19))]
    pub size: Option<u8>,
    /// Hneftafl's rules [default: magazine]
    #[arg(long, value_name = "magazine|ashton")]
    pub rules: Option<RuleSet>,
}

impl SetupFlags {
    /// The usual setup, changed by these flags.
    pub fn setup(&self) -> Setup {
        let usual = Setup::default();
        Setup { size: self.size.unwrap_or(usual.size), rules: self.rules.unwrap_or(usual.rules), ..usual }
    }
}

/// `--level`.
#[derive(Clone, Debug, clap::Args)]
pub struct LevelFlag {
    /// The computer's strength: from 1, or `max` for the game's strongest. In a game, `even` follows your rating
    #[arg(long, value_name = "L")]
    level: Option<String>,
}

impl LevelFlag {
    /// The level asked for, for a cartridge whose levels only it knows.
    pub fn as_typed(&self) -> Option<String> {
        self.level.as_deref().map(str::to_lowercase)
    }

    /// The level asked for, as the cartridge of `game` is told it. Only a cartridge has a rating to match.
    pub fn for_cartridge(&self, game: Game) -> Result<Option<String>, Failure> {
        match self.as_typed() {
            Some(text) if text == "even" => Ok(Some(text)),
            _ => Ok(self.of(game)?.map(|level| level.to_string())),
        }
    }

    /// The level asked for, if `game` has it.
    pub fn of(&self, game: Game) -> Result<Option<u8>, Failure> {
        let top = game.top_level();
        let read = |text: &str| match text.parse() {
            Ok(level) if (1..=top).contains(&level) => Ok(level),
            _ if text.eq_ignore_ascii_case("max") => Ok(top),
            _ => Err(Failure::Usage(format!("the levels of {game} are 1 to {top} and max, not {text:?}"))),
        };
        self.level.as_deref().map(read).transpose()
    }
}

/// `--seed`.
#[derive(Clone, Debug, clap::Args)]
pub struct SeedFlag {
    /// Decides every choice made at random, so that a run can be repeated
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeedFlag {
    /// The seed asked for, or else one that is the same in every run.
    pub fn or_zero(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// The seed asked for, or else a new one.
    pub fn or_random(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

/// `--time`.
#[derive(Clone, Debug, clap::Args)]
pub struct TimeFlag {
    /// How long the computer may think about a move
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
}

/// `--threads`.
#[derive(Clone, Debug, clap::Args)]
pub struct ThreadsFlag {
    /// The most threads that the computer may think with
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadsFlag {
    /// The number asked for.
    pub fn given(&self) -> Option<usize> {
        self.threads.map(usize::from)
    }

    /// The number asked for, or else one for each core.
    pub fn or_all_cores(&self) -> usize {
        self.given().unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
    }
}

/// Reads a time in seconds, such as `0.1`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MAX_SECONDS => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("expected a number of seconds, above 0 and at most {MAX_SECONDS}")),
    }
}
