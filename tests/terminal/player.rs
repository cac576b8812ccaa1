//! Someone at a terminal of 80 by 24.

use std::{
    fs,
    io::{Read, Write},
    process::{Child, ExitStatus},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use coverdisk_abi::keys::Keys;
use coverdisk_rules::{History, Position, Setup};
use pty_process::{
    Size,
    blocking::{Command, Pty},
};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_coverdisk");
pub const USUAL_FLAGS: &str = "--mute --no-wait --seed 1 --data-dir .";

pub const ASK_KIND: &str = "\x1b[>c";
pub const ASK_ATTRIBUTES: &str = "\x1b[c";
pub const ASK_KITTY: &str = "a=q,t=d,f=24;AAAA\x1b\\";

/// The questions that a terminal knows, and what it answers when it is asked them.
pub type Answers = &'static [(&'static str, &'static str)];
pub const PLAIN_TERMINAL: Answers = &[(ASK_KIND, "\x1b[>1;10;0c"), (ASK_ATTRIBUTES, "\x1b[?62;22c")];

pub struct Player {
    pub pty: Arc<Pty>,
    pub child: Child,
    /// The home, working and data folder.
    pub data: TempDir,
    received: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

/// A command that sees no display, so that Coverdisk chooses the terminal by itself.
pub fn command(program: &str, folder: &TempDir) -> Command {
    let command = Command::new(program).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command
        .env("TERM", "xterm-256color")
        .env("LANG", "C.UTF-8")
        .env("HOME", folder.path())
        .current_dir(folder)
}

impl Player {
    pub fn at(arguments: &str, answers: Answers) -> Player {
        Player::running(PROGRAM, format!("{arguments} {USUAL_FLAGS}").split(' '), answers)
    }

    pub fn running<'a>(
        program: &str,
        arguments: impl IntoIterator<Item = &'a str>,
        answers: Answers,
    ) -> Player {
        let (pty, other_end) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new_with_pixel(24, 80, 800, 480)).unwrap();
        let data = tempfile::tempdir().unwrap();
        let child = command(program, &data).args(arguments).spawn(other_end).expect(program);
        let (pty, received) =
            (Arc::new(pty), Arc::new(Mutex::new((vt100::Parser::new(24, 80, 0), Vec::new()))));
        let (source, sink) = (pty.clone(), received.clone());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = (&*source).read(&mut buffer) {
                let (screen, bytes) = &mut *sink.lock().unwrap();
                screen.process(&buffer[..length]);
                for &byte in &buffer[..length] {
                    bytes.push(byte);
                    if let Some((_, answer)) =
                        answers.iter().find(|(asked, _)| bytes.ends_with(asked.as_bytes()))
                    {
                        let _ = (&*source).write_all(answer.as_bytes());
                    }
                }
            }
        });
        Player { pty, child, data, received }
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

    /// Leaves, and gives the chords that reached the machine. The program must have had `--record play.txt`.
    pub fn chords_played(mut self) -> Vec<Keys> {
        self.types("\x03");
        assert!(self.has_ended().success());
        let recording = fs::read_to_string(self.data.path().join("play.txt")).unwrap();
        recording.lines().filter_map(|line| Keys::named(line.strip_prefix("queue hold ")?)).collect()
    }

    pub fn has_ended(&mut self) -> ExitStatus {
        let status = self.child.wait().unwrap();
        self.waits_for("way back to the usual screen", || (!self.screen().alternate_screen()).then_some(()));
        status
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
