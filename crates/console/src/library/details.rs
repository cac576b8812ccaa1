//! What a filed game's record says besides the game, as notes that earlier releases pass over.
//!
//! ```text
//! # coverdisk record 1
//! # name: My first win
//! # date: 2026-12-29T05:06:02.123Z
//! # levels: 0 3                       in the order of the sides; 0 is a person, or Even match
//! # seconds: 95 12
//! ```

use std::time::{Duration, UNIX_EPOCH};

const HEADING: &str = "# coverdisk record ";
const NAME: &str = "# name:";
/// The start of the year 10000, which RFC 3339 can't write.
const END_OF_DATES: Duration = Duration::from_secs(253_402_300_800);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub name: String,
    /// Since the start of 1970.
    pub date: Option<Duration>,
    pub levels: [u32; 2],
    pub seconds: Option<[u32; 2]>,
}

impl Details {
    /// Reads the file of one game. A note that makes no sense is taken as not given.
    pub fn read(file: &str) -> Details {
        let mut details = Details::default();
        let notes = ours(file).into_iter().flat_map(|(_, rest)| rest.lines());
        for (name, text) in notes.filter_map(|line| line.strip_prefix("# ")?.split_once(": ")) {
            match name {
                "name" => details.name = text.trim().into(),
                "date" => details.date = date(text.trim()),
                "levels" => details.levels = pair(text).unwrap_or_default(),
                "seconds" => details.seconds = pair(text),
                _ => {}
            }
        }
        details
    }

    /// A record's file, with these under its heading.
    pub fn added_to(&self, file: &str) -> String {
        let (heading, rest) = ours(file).expect("a record that is written here has a heading");
        let words = |[first, second]: [u32; 2]| format!("{first} {second}");
        let levels = (self.levels != [0; 2]).then(|| words(self.levels));
        let notes = [("date", self.rfc_3339()), ("levels", levels), ("seconds", self.seconds.map(words))];
        let lines = notes.into_iter().filter_map(|(name, text)| Some(format!("# {name}: {}\n", text?)));
        format!("{heading}\n{}{rest}", lines.collect::<String>())
    }

    pub fn rfc_3339(&self) -> Option<String> {
        let date = self.date.filter(|&date| date < END_OF_DATES)?;
        Some(humantime::format_rfc3339_millis(UNIX_EPOCH + date).to_string())
    }
}

/// The file with another name or none, and the rest untouched. Only Coverdisk's own files have a place for one.
pub fn renamed(file: &str, name: &str) -> Option<String> {
    let (heading, rest) = ours(file)?;
    let note = if name.is_empty() { String::new() } else { format!("{NAME} {name}\n") };
    let others: String = rest.split_inclusive('\n').filter(|line| !line.starts_with(NAME)).collect();
    Some(format!("{heading}\n{note}{others}"))
}

/// The heading and the rest, if it is one of Coverdisk's own files.
fn ours(file: &str) -> Option<(&str, &str)> {
    file.split_once('\n').filter(|(heading, _)| heading.starts_with(HEADING))
}

fn date(text: &str) -> Option<Duration> {
    humantime::parse_rfc3339_weak(text).ok()?.duration_since(UNIX_EPOCH).ok()
}

fn pair(text: &str) -> Option<[u32; 2]> {
    let (first, second) = text.trim().split_once(' ')?;
    Some([first.parse().ok()?, second.trim().parse().ok()?])
}
