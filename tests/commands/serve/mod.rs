//! `coverdisk serve`, over real sockets on loopback.

mod friends;
mod interruptions;
mod refusals;
mod site;

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};
use tungstenite::WebSocket;

use crate::{PROGRAM, run_with};

/// A server, which is killed when this is dropped.
struct Served {
    child: Child,
    host: String,
}

impl Served {
    fn start(data: &Path, flags: &[&str]) -> Served {
        let mut command = Command::new(PROGRAM);
        command.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(data).args(flags);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Served { child, host: line.split_once(" http://").unwrap().1.trim_end_matches('/').into() }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    fn connect(&self) -> Socket {
        Socket(tungstenite::client(format!("ws://{}/play", self.host), self.stream()).unwrap().0)
    }

    /// The room and the token are each one digit, repeated.
    fn enter(&self, room: char, token: char, entry: Value) -> Socket {
        let (room, token, mut socket) =
            (room.to_string().repeat(12), token.to_string().repeat(32), self.connect());
        socket.send(json!({ "hello": { "version": 1, "room": room, "token": token, "entry": entry } }));
        socket
    }

    /// A game of FourInaRow between the tokens `a` and `b`, who have been told that both are there.
    fn game(&self, room: char) -> [Socket; 2] {
        let terms = json!({ "line": "game=fourinarow" });
        let mut first = self.enter(room, 'a', json!({ "invite": { "name": "Ann", "terms": terms } }));
        first.state();
        let mut second = self.enter(room, 'b', json!({ "join": { "name": "Bo" } }));
        assert_eq!(first.state(), second.state());
        [first, second]
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Speaks the protocol as the manual gives it, without our own types.
struct Socket(WebSocket<TcpStream>);

impl Socket {
    fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    fn play(&mut self, number: u32, step: u32, text: &str) {
        self.send(json!({ "act": { "number": number, "act": { "move": { "step": step, "text": text } } } }));
    }

    /// The next message of this kind.
    fn next(&mut self, kind: &str) -> Value {
        loop {
            let message: Value = serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap();
            if let Some(found) = message.get(kind) {
                return found.clone();
            }
            assert!(message.get("refused").is_none(), "{message}");
        }
    }

    fn state(&mut self) -> Value {
        self.next("state")["game"].take()
    }

    fn until_step(&mut self, step: u32) -> Value {
        std::iter::repeat_with(|| self.state()).find(|game| game["step"] == step).unwrap()
    }

    fn refusal(&mut self) -> String {
        self.next("refused")["cause"].as_str().unwrap().into()
    }
}

#[test]
fn a_database_of_version_1_goes_on_with_its_game() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("server")).unwrap();
    fs::copy("tests/fixtures/server-1/games.sqlite", data.path().join("server/games.sqlite")).unwrap();
    let served = Served::start(data.path(), &["--keep-days", "100000"]);
    let mut second = served.enter('1', 'b', json!("resume"));
    let game = second.state();
    assert_eq!(
        (&game["line"], &game["offer"]),
        (&json!("game=hex size=5 swap=on c3"), &json!(["first", "take-back"]))
    );
    assert_eq!((&game["players"][0]["name"], &game["said"]["phrase"]), (&json!("Zoë"), &json!("oops")));
    assert_eq!(game["clock"]["left_ms"], json!([300_000, 300_000]));
    second.play(1, 1, "swap");
    assert_eq!(second.state()["line"], "game=hex size=5 swap=on c3 swap");
}

#[test]
fn a_clock_that_runs_out_ends_the_game_for_both() {
    let data = tempfile::tempdir().unwrap();
    let served = Served::start(data.path(), &[]);
    let terms = json!({ "line": "game=turnup", "seat": "second", "clock": { "seconds": 1, "increment": 0 } });
    let mut white = served.enter('1', 'a', json!({ "invite": { "name": "", "terms": terms } }));
    white.state();
    let mut black = served.enter('1', 'b', json!({ "join": { "name": "" } }));
    black.play(1, 0, "f5");
    white.until_step(1);
    white.play(1, 1, "d6");
    for socket in [&mut black, &mut white] {
        let end = std::iter::repeat_with(|| socket.state()["end"].take()).find(Value::is_object);
        assert_eq!(end, Some(json!({ "winner": "second", "by": "time" })));
    }
}

#[test]
fn a_port_or_a_database_that_is_in_use_is_named() {
    let data = tempfile::tempdir().unwrap();
    let served = Served::start(data.path(), &[]);
    for (listen, cause) in
        [(served.host.as_str(), "can't listen on 127.0.0.1"), ("0", "another server is using it")]
    {
        let ended = run_with(&["serve", "--listen", listen, "--data-dir", data.path().to_str().unwrap()], "");
        assert!(ended.status == 1 && ended.out.is_empty() && ended.err.contains(cause), "{ended:?}");
    }
}
