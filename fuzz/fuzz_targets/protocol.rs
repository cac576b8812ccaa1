//! Messages to the server's referee from four connections, and to a program's call.
//!
//! Each line starts with a byte that chooses the connection and what the rest is: raw text, or a few bytes that stand
//! for a well-formed request, so that games get past their first moves.
#![no_main]

use std::time::Duration;

use coverdisk_friend::{
    Act, Call, Entry, GameState, Hello, Link, Offer, Phrase, Reply, Request, RoomId, Seat, Terms,
    TimeControl, Token, VERSION,
};
use coverdisk_records::Record;
use coverdisk_rules::{Position, for_rules};
use coverdisk_server::{Limits, Referee};

const LINES: [&str; 4] =
    ["game=turnup", "game=hex size=3 swap=on", "game=hneftafl rules=ashton", "game=fourinarow"];
const OFFERS: [Offer; 3] = [Offer::Draw, Offer::TakeBack, Offer::Rematch];

#[derive(Default)]
struct Connection {
    id: u64,
    told: Option<(Option<Seat>, GameState)>,
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut referee = Referee::in_memory(Limits { rooms: 2, watchers: 1, ..Limits::default() });
    let mut connections = [0, 1, 2, 3].map(|id| Connection { id, told: None });
    let mut now = 0;
    for (&first, rest) in input.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first) {
        let (connection, text) = (&mut connections[usize::from(first % 4)], String::from_utf8_lossy(rest));
        let message = match first / 4 % 16 {
            0 => text.into(),
            1 => {
                answer_a_call(&text);
                continue;
            }
            2 => {
                referee.leave(connection.id);
                *connection = Connection { id: connection.id + 4, told: None };
                Request::Ping.write()
            }
            3 => {
                now += 1 << (rest.len() % 36);
                referee.tick(now);
                Request::Ping.write()
            }
            kind => request(kind, rest, connection).write(),
        };
        let Ok(request) = Request::read(&message) else { continue };
        let sender = connection.id;
        referee.request(sender, None, request, now);
        for (to, reply) in referee.commit(now) {
            assert_eq!(Reply::read(&reply.write()).as_ref(), Some(&reply));
            if let Reply::State { seat, game } = reply {
                check(&game);
                connections[to as usize % 4].told = Some((seat, game));
            }
        }
    }
});

fn request(kind: u8, bytes: &[u8], connection: &Connection) -> Request {
    let byte = |index: usize| bytes.get(index).copied().unwrap_or_default();
    let (choice, text) = (usize::from(byte(0)), String::from_utf8_lossy(bytes.get(2..).unwrap_or_default()));
    let hello = |entry| {
        let (room, token) = (RoomId::new([byte(1) % 3; 12]), Token::new([connection.id as u8 % 4; 16]));
        Request::Hello(Hello { version: VERSION, room, token, entry })
    };
    let game = connection.told.as_ref().map(|(_, game)| game);
    let step = game.map_or(0, |game| game.step);
    let act = match kind {
        4 => {
            let clock = (choice > 127).then_some(TimeControl { seconds: byte(1).into(), increment: 1 });
            let terms = Terms { line: format!("{} {text}", LINES[choice % 4]), seat: None, clock };
            return hello(Entry::Invite { name: String::new(), terms });
        }
        5 => return hello(Entry::Join { name: text.into() }),
        6 => return hello(Entry::Resume),
        7 => Act::Resign,
        8 => Act::Offer(OFFERS[choice % 3]),
        9 => Act::Accept(OFFERS[choice % 3]),
        10 => Act::Decline,
        11 => Act::Say(Phrase::ALL[choice % 8]),
        12 => Act::Move { step, text: text.into() },
        _ => Act::Move { step, text: game.and_then(|game| legal_move(game, choice)).unwrap_or_default() },
    };
    let player = connection.told.as_ref().and_then(|(seat, game)| game.player((*seat)?));
    Request::Act { number: player.map_or(0, |player| player.acts) + 1, act }
}

fn legal_move(game: &GameState, choice: usize) -> Option<String> {
    let record = Record::from_line(&game.line).unwrap();
    for_rules!(record.game(), P => {
        record.history::<P>().position().legal_moves().iter().cycle().nth(choice).map(ToString::to_string)
    })
}

/// Whatever a server tells is a legal game, and agrees with its own line.
fn check(game: &GameState) {
    let record = Record::from_line(&game.line).unwrap();
    assert_eq!(record.line(), game.line);
    match record.outcome() {
        Some(outcome) => assert_eq!(game.end.unwrap().outcome(), outcome),
        None => assert_eq!(
            for_rules!(record.game(), P => record.history::<P>().position().to_move()),
            game.to_move.side()
        ),
    }
    assert!(game.end.is_none() || !game.clock.is_some_and(|clock| clock.running));
}

fn answer_a_call(text: &str) {
    let link: Link = text.parse().unwrap_or_else(|_| "a#friend=000000000000".parse().unwrap());
    let (mut call, now) = (Call::join(link, Token::new([0; 16]), text), Duration::ZERO);
    call.poll(now);
    call.opened();
    call.poll(now);
    call.received(text, now);
    call.play("a1");
    call.poll(now);
    call.time_left(Seat::First, Duration::MAX);
}
