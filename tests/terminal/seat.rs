//! Someone at a terminal of 80 by 24.

use std::{
    fs,
    io::{Read, Write},
    process::{Child, ExitStatus},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use coverdisk_rules::{History, Position, Setup};
use pty_process::{
    Size,
    blocking::{Command, Pty},
};
use tempfile::TempDir;

/// What a terminal with no pictures answers when asked for its attributes.
pub const PLAIN_TERMINAL: &str = "\x1b[?62;22c";

pub struct Seat {
    pub pty: Arc<Pty>,
    pub child: Child,
    pub data: TempDir,
    received: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

impl Seat {
    /// Starts the program with no display, so that it chooses the terminal by itself.
    pub fn at(arguments: &str, attributes: &str) -> Seat {
        let (pty, other_end) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new_with_pixel(24, 80, 800, 480)).unwrap();
        // The program gives a terminal only a moment to answer, so the answer is there before the question.
        (&pty).write_all(attributes.as_bytes()).unwrap();
        let data = tempfile::tempdir().unwrap();
        let command = Command::new(env!("CARGO_BIN_EXE_coverdisk")).args(arguments.split(' '));
        let command = command.args(["--mute", "--no-wait", "--seed", "1", "--data-dir"]).arg(data.path());
        let command =
            command.env("TERM", "xterm-256color").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let child = command.env_remove("NO_COLOR").spawn(other_end).unwrap();
        let (pty, received) =
            (Arc::new(pty), Arc::new(Mutex::new((vt100::Parser::new(24, 80, 0), Vec::new()))));
        let (source, sink) = (pty.clone(), received.clone());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*source).read(&mut buffer) {
                let (screen, bytes) = &mut *sink.lock().unwrap();
                screen.process(&buffer[..length]);
                bytes.extend(&buffer[..length]);
            }
        });
        Seat { pty, child, data, received }
    }

    pub fn screen(&self) -> vt100::Screen {
        self.received.lock().unwrap().0.screen().clone()
    }

    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap().1).into_owned()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, 80).collect()
    }

    pub fn types(&self, text: &str) {
        (&*self.pty).write_all(text.as_bytes()).unwrap();
    }

    /// Presses the left button at one character and lifts it at another.
    pub fn drags(&self, (x, y): (usize, usize), (to_x, to_y): (usize, usize)) {
        self.types(&format!("\x1b[<0;{};{}M", x + 1, y + 1));
        self.types(&format!("\x1b[<32;{0};{1}M\x1b[<0;{0};{1}m", to_x + 1, to_y + 1));
    }

    #[track_caller]
    pub fn waits_for<T>(&self, what: &str, look: impl Fn() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(start.elapsed() < Duration::from_secs(120), "no {what} in\n{}", self.rows().join("\n"));
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for some words, and gives where they start.
    #[track_caller]
    pub fn sees(&self, words: &str) -> (usize, usize) {
        let place_in = |(y, row): (usize, &String)| Some((row[..row.find(words)?].chars().count(), y));
        self.waits_for(words, || self.rows().iter().enumerate().find_map(place_in))
    }

    /// The game as the cartridge last stored it.
    pub fn stored_game<P: Position>(&self) -> Option<History<P>> {
        let store = fs::read(self.data.path().join(format!("stores/{}.store", P::GAME))).ok()?;
        let text = String::from_utf8_lossy(&store).into_owned();
        History::parse(text.lines().find_map(|line| line.strip_prefix("game "))?, Setup::default()).ok()
    }

    pub fn has_ended(&mut self) -> ExitStatus {
        let status = self.child.wait().unwrap();
        self.waits_for("way back to the usual screen", || (!self.screen().alternate_screen()).then_some(()));
        status
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
