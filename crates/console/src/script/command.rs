//! Reading one line of a script.

use std::path::PathBuf;

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_abi::keys::{Button, Keys};

use super::Target;
use crate::Input;

/// The longest line.
pub const MAX_LINE_BYTES: usize = 4096;
/// The most frames that one `wait` runs: a day's.
const MAX_WAIT: u32 = 50 * 60 * 60 * 24;

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Statement {
    /// One of the first release's commands.
    Command(Command),
    /// Turns the mouse's wheel.
    Wheel(i16),
    /// Queues a turn of the wheel, and runs no frame.
    QueueWheel(i16),
    /// Opens a text as a game, as the clipboard would.
    Paste(String),
    /// Prints the present game.
    Copy,
    /// Makes the data the library's next reply.
    LibraryReply,
    /// Makes the data its reason for refusing the next request.
    LibraryRefusal,
    /// Makes the data the coach's next reply.
    CoachReply,
    /// Prints the link that a friend joins by.
    Link,
    /// Makes the data the modem's report.
    ModemReport,
}

/// The first release's commands. A new one goes in [`Statement`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Runs this many frames.
    Wait(u32),
    /// Runs until the cartridge waits for the person.
    Idle,
    /// Runs until this text is on the screen.
    Until(String),
    /// Presses and releases each chord in turn.
    Type(Vec<Keys>),
    /// Presses a chord.
    Hold(Keys),
    /// Lets go of a chord.
    Release(Keys),
    /// Moves the mouse.
    Point(Target),
    /// Presses a button.
    Press(Button),
    /// Lets go of a button.
    Lift(Button),
    /// Points, presses and lifts.
    Click(Target, Button),
    /// Presses at one place and lifts at another.
    Drag(Target, Target),
    /// Prints the text on the screen.
    Text,
    /// Prints every label.
    Labels,
    /// Prints the moves so far.
    Moves,
    /// Saves the picture.
    Screenshot(PathBuf),
    /// Saves the sound so far.
    Wav(PathBuf),
    /// Starts an animated picture, or with no file ends it.
    Animate(Option<PathBuf>),
    /// Saves a snapshot.
    Save(PathBuf),
    /// Goes on from a snapshot.
    Load(PathBuf),
    /// Queues an input, and runs no frame.
    Queue(Input),
    /// Adds to the bytes that `restore` or `reply` takes.
    Data(Vec<u8>),
    /// Goes on from the snapshot in the data.
    Restore,
    /// Makes the data the engine's reply to the search with this handle.
    Reply(u32),
}

impl Statement {
    /// Reads a line, which may hold no command, or says what is wrong with it.
    pub fn parse(line: &str) -> Result<Option<Statement>, String> {
        if line.len() > MAX_LINE_BYTES {
            return Err(format!("a line may have at most {MAX_LINE_BYTES} bytes"));
        }
        let line =
            line.replace(['“', '”'], "\"").replace(['\u{A0}', '\u{202F}', '\t'], " ").replace('\u{FEFF}', "");
        if let Some((word, text)) = line.trim().split_once(' ')
            && word.eq_ignore_ascii_case("paste")
        {
            return Ok(Some(Statement::Paste(pasted(text))));
        }
        let line = without_comment(&line).trim();
        if line.is_empty() {
            return Ok(None);
        }
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let mut arguments = Arguments { command: word, rest: rest.trim() };
        let statement = match word.to_ascii_lowercase().as_str() {
            "wheel" => Statement::Wheel(arguments.notches()?),
            "paste" => return Err(format!("{word} needs some text")),
            "copy" => Statement::Copy,
            "library" => arguments.next("reply or refusal", |word| match word {
                "reply" => Some(Statement::LibraryReply),
                "refusal" => Some(Statement::LibraryRefusal),
                _ => None,
            })?,
            "coach" => arguments.next("reply", |word| (word == "reply").then_some(Statement::CoachReply))?,
            "link" => Statement::Link,
            "modem" => {
                arguments.next("report", |word| (word == "report").then_some(Statement::ModemReport))?
            }
            "queue" => arguments.queued()?,
            word => Statement::Command(Command::read(word, &mut arguments)?),
        };
        match arguments.rest {
            "" => Ok(Some(statement)),
            extra => Err(format!("{:?} is more than {word} takes", excerpt(extra))),
        }
    }
}

impl Command {
    fn read(word: &str, arguments: &mut Arguments) -> Result<Command, String> {
        Ok(match word {
            "wait" => Command::Wait(arguments.frames()?),
            "idle" => Command::Idle,
            "until" => Command::Until(arguments.text("some text")?.to_owned()),
            "type" => {
                Command::Type(arguments.text("some text")?.chars().map(typing).collect::<Result<_, _>>()?)
            }
            "key" => Command::Type(vec![arguments.chord()?]),
            "hold" => Command::Hold(arguments.chord()?),
            "release" => Command::Release(arguments.chord()?),
            "point" => Command::Point(arguments.target()?),
            "press" => Command::Press(arguments.button()?),
            "lift" => Command::Lift(arguments.button()?),
            "click" => Command::Click(
                arguments.target()?,
                if arguments.rest.is_empty() { Button::Left } else { arguments.button()? },
            ),
            "drag" => Command::Drag(arguments.target()?, arguments.target()?),
            "text" => Command::Text,
            "labels" => Command::Labels,
            "moves" => Command::Moves,
            "screenshot" => Command::Screenshot(arguments.text("a file's name")?.into()),
            "wav" => Command::Wav(arguments.text("a file's name")?.into()),
            "animate" => Command::Animate(arguments.text("a file's name").ok().map(Into::into)),
            "save" => Command::Save(arguments.text("a file's name")?.into()),
            "load" => Command::Load(arguments.text("a file's name")?.into()),
            "data" => Command::Data(arguments.next("base64", |word| BASE64_STANDARD.decode(word).ok())?),
            "restore" => Command::Restore,
            "reply" => Command::Reply(arguments.next("a search's handle", |word| word.parse().ok())?),
            _ => return Err(format!("there is no command {:?}", excerpt(arguments.command))),
        })
    }
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let start = line.find(|character| {
        is_quoted ^= character == '"';
        character == '#' && !is_quoted
    });
    &line[..start.unwrap_or(line.len())]
}

/// A link or a record may have a `#` in it, so none starts a script's comment here. `\n` is a line break.
fn pasted(text: &str) -> String {
    let text = text.trim();
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text).replace("\\n", "\n")
}

fn typing(character: char) -> Result<Keys, String> {
    Keys::typing(character).ok_or_else(|| format!("no key types {character:?}"))
}

fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(40)]
}

/// What is left of a line after its command.
struct Arguments<'a> {
    command: &'a str,
    rest: &'a str,
}

impl<'a> Arguments<'a> {
    /// All the rest, without the quotes that may be round it.
    fn text(&mut self, what: &str) -> Result<&'a str, String> {
        let rest = std::mem::take(&mut self.rest);
        let text = rest.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(rest);
        if text.is_empty() { Err(format!("{} needs {what}", self.command)) } else { Ok(text) }
    }

    /// The next word or quoted phrase, read by `read`.
    fn next<T>(&mut self, what: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T, String> {
        let end = match self.rest.strip_prefix('"') {
            Some(phrase) => phrase.find('"').map(|close| close + 2),
            None => {
                self.rest.match_indices(' ').map(|(at, _)| at).find(|&at| !self.rest[..at].ends_with(','))
            }
        };
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        match word {
            "" => Err(format!("{} needs {what}", self.command)),
            _ => read(word).ok_or_else(|| format!("{} needs {what}, not {:?}", self.command, excerpt(word))),
        }
    }

    fn frames(&mut self) -> Result<u32, String> {
        self.next(&format!("a number of frames up to {MAX_WAIT}"), |word| {
            word.parse().ok().filter(|&n| n <= MAX_WAIT)
        })
    }

    fn chord(&mut self) -> Result<Keys, String> {
        self.next("a key's name, such as enter, y or caps+0", Keys::named)
    }

    fn button(&mut self) -> Result<Button, String> {
        let named = |word: &str| {
            Button::ALL.iter().copied().find(|button| format!("{button:?}").eq_ignore_ascii_case(word))
        };
        self.next("a button: left, middle or right", named)
    }

    fn notches(&mut self) -> Result<i16, String> {
        self.next("a number of notches from -32768 (up) to 32767 (down)", |word| word.parse().ok())
    }

    fn queued(&mut self) -> Result<Statement, String> {
        let pixel = |word| if let Target::Pixel(point) = Target::parse(word)? { Some(point) } else { None };
        let what = "hold, release, point, press, lift, wheel or release-all";
        let input = match self.next(what, Some)? {
            "hold" => self.chord().map(Input::Hold),
            "release" => self.chord().map(Input::Release),
            "point" => self.next("X,Y", pixel).map(Input::Point),
            "press" => self.button().map(Input::Press),
            "lift" => self.button().map(Input::Lift),
            "release-all" => Ok(Input::ReleaseAll),
            "wheel" => return self.notches().map(Statement::QueueWheel),
            other => Err(format!("queue needs {what}, not {:?}", excerpt(other))),
        };
        Ok(Statement::Command(Command::Queue(input?)))
    }

    fn target(&mut self) -> Result<Target, String> {
        self.next("a target: X,Y, a cell, or \"text\" in quotes", Target::parse)
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_abi::Point;

    use super::*;

    #[test]
    fn lines_are_read_as_people_type_them() {
        let click = Some(Command::Click(Target::Text("Game #1".into()), Button::Right));
        assert_eq!(Command::parse("\u{FEFF} CLICK\u{A0}“Game #1”\tRight # why\r"), Ok(click));
        let drag = Command::Drag(Target::Pixel(Point::new(3, -4)), Target::Cell("f6".into()));
        assert_eq!(Command::parse("drag 3, -4 f6"), Ok(Some(drag)));
        assert_eq!(Command::parse("  # nothing"), Ok(None));
        assert_eq!(Statement::parse("Wheel +3"), Ok(Some(Statement::Wheel(3))));
    }

    #[test]
    fn a_bad_line_names_its_cause() {
        for (line, cause) in [
            ("jump", "no command \"jump\""),
            ("wait -1", "not \"-1\""),
            ("wait 99999999", "up to"),
            ("key wibble", "not \"wibble\""),
            ("type é", "no key types 'é'"),
            ("click \"Undo", "in quotes"),
            ("click f6 thumb", "left, middle or right"),
            ("drag f6", "needs a target"),
            ("wheel 40000", "to 32767"),
            ("idle now", "more than idle takes"),
            ("screenshot", "a file's name"),
        ] {
            let message = Command::parse(line).unwrap_err();
            assert!(message.contains(cause), "{line}: {message}");
        }
    }
}
