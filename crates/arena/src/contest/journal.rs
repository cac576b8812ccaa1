//! The file in which a match keeps its games, so that it can be resumed.
//!
//! It is a file of game lines that `replay` reads. The first line names the format's version and the match,
//! and a comment after each game gives its result for the first-named player.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use super::{ContestError, Ending, Played, Point, Score};

const HEADING: &str = "# coverdisk match 1:";
const FORFEIT: &str = "by forfeit";
/// The largest file that is read, in bytes.
const MAX_BYTES: u64 = 1 << 28;

/// An open file of a match's games.
pub struct Journal(File);

impl Journal {
    /// Opens or creates the file for the match that `title` describes, and gives the score so far.
    /// A file that holds anything else is refused and left as it is.
    pub fn open(path: &Path, title: &str) -> Result<(Journal, Score), ContestError> {
        let refuse = |line, cause: &str| ContestError::Journal { line, cause: cause.into() };
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|_| refuse(1, "another match is writing to this file"))?;
        if file.metadata()?.len() > MAX_BYTES {
            return Err(refuse(1, "the file is too large to be a match's"));
        }
        let mut text = String::new();
        (&file).take(MAX_BYTES).read_to_string(&mut text)?;
        let heading = format!("{HEADING} {}\n", one_line(title));
        let mut score = Score::default();
        if text.is_empty() {
            file.write_all(heading.as_bytes())?;
            return Ok((Journal(file), score));
        }
        if !text.starts_with(&heading) {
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
            let note = line.split_once(" # ").map_or("", |(_, note)| note);
            let point = Point::ALL.into_iter().find(|point| note.starts_with(point.word()));
            score.add(point.ok_or_else(|| refuse(number, "the game has no result"))?, note.contains(FORFEIT));
        }
        if whole < text.len() {
            file.set_len(whole as u64)?;
        }
        Ok((Journal(file), score))
    }

    /// Adds a game to the file.
    pub fn add(&mut self, played: &Played) -> Result<(), ContestError> {
        let how = match &played.ending {
            Ending::PlayedOut => String::new(),
            Ending::Resigned => " by resignation".into(),
            Ending::Proved => " by proof".into(),
            Ending::TooLong => " by length".into(),
            Ending::Forfeit(cause) => format!(" {FORFEIT}: {}", one_line(cause)),
        };
        Ok(self.0.write_all(format!("{} # {}{how}\n", played.line, played.point.word()).as_bytes())?)
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
