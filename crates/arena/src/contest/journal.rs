//! The file in which a match keeps its games, so that it can be resumed.
//!
//! It is a file of game lines that `replay` reads. The first line names the format's version and the match,
//! and a comment after each game gives its result for the first-named player.
//!
//! Version 2 adds the checksum of a list of openings to the first line. A match without such a list is still
//! written as version 1.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use coverdisk_rules::{History, Position, Setup};

use super::{ContestError, Ending, Played, Point, Score};

const FORFEIT: &str = "by forfeit";
const OTHER_OPENINGS: &str = "the match was begun with other openings: restore them, or record to a new file";
/// The largest file that is read, in bytes.
const MAX_BYTES: u64 = 1 << 28;

/// An open file of a match's games.
pub struct Journal(File);

impl Journal {
    /// Opens or creates the file for the match that `title` describes, and gives the score so far.
    /// A file that holds anything else is refused and left as it is.
    pub fn open(path: &Path, title: &str) -> Result<(Journal, Score), ContestError> {
        Journal::open_checked(path, title, None, |_, _| true)
    }

    /// Like [`Journal::open`], for a match from these openings. It is refused if they have changed.
    pub fn open_with_openings<P: Position>(
        path: &Path,
        title: &str,
        openings: &[History<P>],
    ) -> Result<(Journal, Score), ContestError> {
        let lines: String = openings.iter().map(|opening| opening.line() + "\n").collect();
        // Version 1 has no checksum, but its games show how they began.
        let starts_rightly = |index: usize, line: &str| {
            let (opening, game) = (
                openings.get(index / 2 % openings.len().max(1)),
                History::<P>::parse(line, Setup::default()),
            );
            opening.zip(game.ok()).is_some_and(|(opening, game)| {
                game.moves().starts_with(opening.moves())
                    && P::start(game.setup()).map(|start| start.to_string())
                        == P::start(opening.setup()).map(|start| start.to_string())
            })
        };
        Journal::open_checked(path, title, Some(crc32fast::hash(lines.as_bytes())), starts_rightly)
    }

    fn open_checked(
        path: &Path,
        title: &str,
        checksum: Option<u32>,
        starts_rightly: impl Fn(usize, &str) -> bool,
    ) -> Result<(Journal, Score), ContestError> {
        let refuse = |line, cause: &str| ContestError::Journal { line, cause: cause.into() };
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|_| refuse(1, "another match is writing to this file"))?;
        if file.metadata()?.len() > MAX_BYTES {
            return Err(refuse(1, "the file is too large to be a match's"));
        }
        let mut text = String::new();
        (&file).take(MAX_BYTES).read_to_string(&mut text)?;
        let first_version = format!("# coverdisk match 1: {}\n", one_line(title));
        let before_checksum = format!("# coverdisk match 2: {} openings-crc=", one_line(title));
        let heading = checksum.map_or(first_version.clone(), |sum| format!("{before_checksum}{sum:08x}\n"));
        let mut score = Score::default();
        if text.is_empty() {
            file.write_all(heading.as_bytes())?;
            return Ok((Journal(file), score));
        }
        let is_first_version = text.starts_with(&first_version);
        if !text.starts_with(&heading) && !is_first_version {
            if text.starts_with(&before_checksum) {
                return Err(refuse(1, OTHER_OPENINGS));
            }
            return Err(refuse(
                1,
                &format!("this is not the same match, which would start {:?}", heading.trim()),
            ));
        }
        // A line with no end was being written when the match was interrupted.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        for (line, number) in
            text[..whole].lines().zip(1..).skip(1).filter(|(line, _)| !line.trim().is_empty())
        {
            let (game, note) = line.split_once(" # ").unwrap_or((line, ""));
            let point = Point::ALL.into_iter().find(|point| note.starts_with(point.word()));
            let point = point.ok_or_else(|| refuse(number, "the game has no result"))?;
            if is_first_version && !starts_rightly(score.games(), game) {
                return Err(refuse(number, OTHER_OPENINGS));
            }
            score.add(point, note.contains(FORFEIT));
        }
        if whole < text.len() {
            file.set_len(whole as u64)?;
        }
        Ok((Journal(file), score))
    }

    /// Adds a game to the file.
    pub fn add(&mut self, played: &Played) -> Result<(), ContestError> {
        self.write(played, "")
    }

    /// Like [`Journal::add`], given the name of the first-named player's side. That lets `replay` tell who
    /// won a game that ended in a proof.
    pub fn add_as(&mut self, played: &Played, side: &str) -> Result<(), ContestError> {
        self.write(played, &format!(" as {}", one_line(side)))
    }

    fn write(&mut self, played: &Played, side: &str) -> Result<(), ContestError> {
        let how = match &played.ending {
            Ending::PlayedOut => String::new(),
            Ending::Resigned => " by resignation".into(),
            Ending::Proved => format!(" by proof{side}"),
            Ending::TooLong => " by length".into(),
            Ending::Forfeit(cause) => format!(" {FORFEIT}: {}", one_line(cause)),
        };
        Ok(self.0.write_all(format!("{} # {}{how}\n", played.line, played.point.word()).as_bytes())?)
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
