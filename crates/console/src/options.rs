//! How the console is set up.

use std::{path::PathBuf, time::Duration};

use coverdisk_abi::syscall::option;
use coverdisk_rules::RuleSet;

/// How the engines are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thinking {
    /// To counts of nodes, between two instructions, so that a run can be repeated exactly.
    Reproducible,
    /// On threads of their own, while the machine goes on.
    Live {
        /// The most threads.
        threads: usize,
        /// How long a move may take, in place of the level's own time.
        time: Option<Duration>,
    },
}

/// Everything that is settled before power-on. The default suits a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Decides every choice made at random.
    pub seed: u64,
    /// The level asked for: a number, `max`, or `even` for Even match.
    pub level: Option<String>,
    /// The size of board asked for.
    pub size: Option<u8>,
    /// The rule set asked for.
    pub rules: Option<RuleSet>,
    /// Whether to show loading screens.
    pub loading: bool,
    /// Whether the computer takes a moment over its move.
    pub pace: bool,
    /// Whether anything may flash.
    pub flashing: bool,
    /// Whether keys and buttons do just what the original machines' did.
    pub authentic: bool,
    /// Whether the first cartridge plays itself.
    pub demo: bool,
    /// How the engines are run.
    pub thinking: Thinking,
    /// Where stores and records are kept. Without one, they last only as long as the console.
    pub data_dir: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            seed: 0,
            level: None,
            size: None,
            rules: None,
            loading: false,
            pace: true,
            flashing: true,
            authentic: false,
            demo: false,
            thinking: Thinking::Reproducible,
            data_dir: None,
        }
    }
}

impl Options {
    /// The names and values that a cartridge can read.
    pub(crate) fn for_cartridge(&self) -> Vec<(String, String)> {
        let switch = |is_on: bool| Some(if is_on { "on" } else { "off" }.to_owned());
        let options = [
            (option::LEVEL, self.level.clone()),
            (option::SIZE, self.size.map(|size| size.to_string())),
            (option::RULES, self.rules.map(|rules| rules.to_string())),
            (option::LOADING, switch(self.loading)),
            (option::PACE, switch(self.pace)),
            (option::FLASHING, switch(self.flashing)),
            (option::AUTHENTIC, switch(self.authentic)),
            (option::DEMO, switch(self.demo)),
        ];
        options.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
    }
}
