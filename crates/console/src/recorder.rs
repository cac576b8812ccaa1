//! Writing live play down as a script that replays to the same pictures.
//!
//! Three things decide what happens: the input, the replies of the engines, the library, the coach and the modem, and
//! whatever replaces the machine wholesale. The script has the first two at their frames, and a snapshot for each of the third.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_abi::keys::{Key, Keys};
use coverdisk_machine::{Answer, CoachReply, LibraryReply};

use crate::{Input, Snapshot, input::Event};

/// Bytes in a `data` line, which is then 100 characters of base64.
const DATA_BYTES: usize = 75;

pub struct Recorder {
    output: Box<dyn Write>,
    /// Frames run since the last line.
    frames: u32,
    replies: HashMap<u32, Answer>,
    /// The modem's report, as it was last written.
    report: Option<String>,
    /// Whether the machine has been replaced since the last snapshot.
    pub needs_snapshot: bool,
    failure: Option<io::Error>,
}

impl Recorder {
    pub fn new(output: Box<dyn Write>) -> Self {
        let mut recorder = Recorder {
            output,
            frames: 0,
            replies: HashMap::new(),
            report: None,
            needs_snapshot: true,
            failure: None,
        };
        recorder.write("# Coverdisk recording 4. Replay it with: coverdisk run menu --script FILE");
        recorder
    }

    pub fn snapshot(&mut self, snapshot: &Snapshot) {
        self.needs_snapshot = false;
        self.replies.clear();
        self.write_data(&snapshot.to_bytes(), "restore");
    }

    pub fn input(&mut self, event: Event) {
        let chord = |keys: Keys| keys.iter().map(Key::name).collect::<Vec<_>>().join("+");
        let words = match event {
            // The next snapshot will have it in its queue.
            _ if self.needs_snapshot => return,
            Event::Input(Input::Hold(Keys::NONE) | Input::Release(Keys::NONE)) => return,
            Event::Input(Input::Hold(keys)) => format!("hold {}", chord(keys)),
            Event::Input(Input::Release(keys)) => format!("release {}", chord(keys)),
            Event::Input(Input::Point(point)) => format!("point {},{}", point.x, point.y),
            Event::Input(Input::Press(button)) => format!("press {button:?}"),
            Event::Input(Input::Lift(button)) => format!("lift {button:?}"),
            Event::Input(Input::ReleaseAll) => "release-all".into(),
            Event::Wheel(notches) => format!("wheel {notches}"),
        };
        self.write(&format!("queue {}", words.to_lowercase()));
    }

    pub fn reply(&mut self, handle: u32, answer: &Answer) {
        if self.replies.insert(handle, answer.clone()).as_ref() != Some(answer) {
            self.write_data(&answer.to_bytes(), &format!("reply {handle}"));
        }
    }

    pub fn library_reply(&mut self, reply: &LibraryReply) {
        match reply {
            Ok(bytes) => self.write_data(bytes, "library reply"),
            Err(reason) => self.write_data(reason.as_bytes(), "library refusal"),
        }
    }

    pub fn coach_reply(&mut self, reply: &CoachReply) {
        self.write_data(&reply.to_bytes(), "coach reply");
    }

    /// Even an empty one is written at first, since that is what keeps a replay from dialling.
    pub fn modem_report(&mut self, report: &str) {
        if self.report.as_deref() != Some(report) {
            self.report = Some(report.into());
            self.write_data(report.as_bytes(), "modem report");
        }
    }

    pub fn end_search(&mut self, handle: u32) {
        self.replies.remove(&handle);
    }

    pub fn end_frame(&mut self) {
        self.frames += 1;
        // So that a recording cut short by a crash lacks at most a minute.
        if self.frames == 3000 {
            self.flush();
        }
    }

    /// Writes all that is owed. The first failure to write ends the recording, and is given here.
    pub fn flush(&mut self) -> Option<&io::Error> {
        self.write_wait();
        if self.failure.is_none() {
            self.failure = self.output.flush().err();
        }
        self.failure.as_ref()
    }

    fn write_data(&mut self, bytes: &[u8], command: &str) {
        bytes
            .chunks(DATA_BYTES)
            .for_each(|chunk| self.write(&format!("data {}", BASE64_STANDARD.encode(chunk))));
        self.write(command);
    }

    fn write_wait(&mut self) {
        let frames = std::mem::take(&mut self.frames);
        if frames > 0 {
            self.write(&format!("wait {frames}"));
        }
    }

    fn write(&mut self, line: &str) {
        self.write_wait();
        if self.failure.is_none() {
            self.failure = writeln!(self.output, "{line}").err();
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.flush();
    }
}
