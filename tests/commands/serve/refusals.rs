//! What a server refuses, and that nothing else is disturbed by it.

use std::io::Read;

use super::*;

/// Has `attempt` refused in game 1. Both that game and another then go on from where they were.
fn is_refused(cause: &str, attempt: impl FnOnce(&Served) -> Socket) {
    let data = tempfile::tempdir().unwrap();
    let served = Served::start(data.path(), &[]);
    let games = [served.game('1'), served.game('2')];
    assert_eq!(attempt(&served).refusal(), cause);
    for [mut first, mut second] in games {
        first.play(1, 0, "4");
        assert_eq!(
            [&mut first, &mut second].map(|it| it.until_step(1)["line"].take()),
            ["game=fourinarow 4"; 2]
        );
    }
}

fn moving(served: &Served, token: char, text: &str) -> Socket {
    let mut socket = served.enter('1', token, json!({ "join": { "name": "" } }));
    socket.play(1, 0, text);
    socket
}

#[test]
fn an_illegal_move() {
    is_refused("illegal", |served| moving(served, 'a', "8"));
    is_refused("illegal", |served| moving(served, 'a', "44"));
}

#[test]
fn a_move_out_of_turn() {
    is_refused("out-of-turn", |served| moving(served, 'b', "1"));
}

#[test]
fn a_watchers_move() {
    is_refused("watching", |served| moving(served, 'c', "1"));
}

#[test]
fn a_wrong_token() {
    is_refused("wrong-token", |served| served.enter('1', 'c', json!("resume")));
    is_refused("unreadable", |served| served.enter('1', 'z', json!("resume")));
}

#[test]
fn a_game_that_is_not_there() {
    is_refused("no-room", |served| served.enter('3', 'a', json!("resume")));
}

#[test]
fn an_oversized_message() {
    is_refused("too-large", |served| moving(served, 'a', &"1".repeat(5000)));
}

#[test]
fn a_flood() {
    is_refused("too-fast", |served| {
        let mut socket = served.enter('1', 'a', json!("resume"));
        for _ in 0..2000 {
            socket.0.write(r#""ping""#.into()).unwrap();
        }
        socket.0.flush().unwrap();
        socket
    });
}

#[test]
fn what_is_not_in_the_protocol() {
    for message in [json!("hello"), json!({ "act": { "number": 1, "act": "resign" } }), json!([[[[[]]]]])] {
        is_refused("unreadable", |served| {
            let mut socket = served.connect();
            socket.send(message);
            socket
        });
    }
}

#[test]
fn another_version_is_explained() {
    let data = tempfile::tempdir().unwrap();
    let served = Served::start(data.path(), &[]);
    let mut socket = served.connect();
    socket.send(json!({ "hello": { "version": 2, "something": "new" } }));
    assert_eq!(
        socket.next("refused")["text"],
        "The server speaks version 1, and you speak 2: update the server."
    );
}

#[test]
fn games_and_connections_past_the_limits() {
    let data = tempfile::tempdir().unwrap();
    let served = Served::start(data.path(), &["--max-games", "1", "--max-connections", "4"]);
    let [mut first, mut second] = served.game('1');
    let (_idle, invite) =
        (served.connect(), json!({ "invite": { "name": "", "terms": { "line": "game=hex" } } }));
    let mut late = served.connect();
    let mut answer = [0; 12];
    served.stream().read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 503");
    late.send(json!({ "hello": { "version": 1, "room": "2".repeat(12), "token": "a".repeat(32), "entry": invite } }));
    assert_eq!(late.refusal(), "full");
    first.play(1, 0, "4");
    assert_eq!(second.state()["line"], "game=fourinarow 4");
}

#[test]
fn a_name_stays_text() {
    let data = tempfile::tempdir().unwrap();
    let served = Served::start(data.path(), &[]);
    let invite = json!({ "name": "');DROP TABLE rooms;", "terms": { "line": "game=hex" } });
    served.enter('1', 'a', json!({ "invite": invite })).state();
    served
        .enter('1', 'b', json!({ "join": { "name": "<b>\"Bo\"\u{1b}\u{202e}\n& 二十 is too many" } }))
        .state();
    drop(served);
    let game = Served::start(data.path(), &[]).enter('1', 'a', json!("resume")).state();
    assert_eq!(
        [0, 1].map(|seat| game["players"][seat]["name"].clone()),
        ["');DROP TABLE rooms;", "<b>\"Bo\" & 二十 is too"]
    );
}
