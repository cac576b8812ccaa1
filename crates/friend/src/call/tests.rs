use super::*;
use crate::{Clock, Player, TimeControl};

fn at(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn joining() -> Call {
    Call::join("pi:8464#friend=000000000000".parse().unwrap(), Token::new([7; 16]), "Ann")
}

fn state(line: &str, acts: u32) -> String {
    let player = Some(Player { name: "\u{1b}[2JBo".into(), present: true, acts });
    let control = TimeControl { seconds: 60, increment: 0 };
    let game = GameState {
        round: 1,
        step: acts,
        line: line.into(),
        to_move: Seat::First,
        players: [player.clone(), player],
        watchers: 0,
        clock: Some(Clock { control, left_ms: [9000, 5000], running: true }),
        offer: None,
        said: None,
        end: None,
    };
    Reply::State { seat: Some(Seat::First), game }.write()
}

fn sent(call: &mut Call, now: Duration) -> Option<Request> {
    call.poll(now).map(|order| match order {
        Order::Send(text) => Request::read(&text).unwrap(),
        other => panic!("{other:?}"),
    })
}

fn connect(call: &mut Call, answer: &str, now: Duration) -> Entry {
    assert_eq!(call.poll(now), Some(Order::Open("ws://pi:8464/play".into())));
    call.opened();
    let Some(Request::Hello(hello)) = sent(call, now) else { panic!("no hello") };
    call.received(answer, now);
    hello.entry
}

#[test]
fn a_move_is_sent_again_only_if_it_was_not_stored() {
    let mut call = joining();
    connect(&mut call, &state("game=fourinarow", 0), at(0));
    call.play("4");
    let first = sent(&mut call, at(0));
    assert_eq!(first, Some(Request::Act { number: 1, act: Act::Move { step: 0, text: "4".into() } }));

    call.closed("reset", at(10));
    assert_eq!((call.poll(at(20)), call.status()), (None, Status::Redialling));
    assert_eq!(connect(&mut call, &state("game=fourinarow", 0), at(200)), Entry::Resume);
    assert_eq!(sent(&mut call, at(200)), first);

    call.closed("reset", at(210));
    connect(&mut call, &state("game=fourinarow 4", 1), at(400));
    assert_eq!((sent(&mut call, at(400)), call.waiting().count()), (None, 0));
}

#[test]
fn a_silent_connection_is_asked_and_then_made_again() {
    let mut call = joining();
    connect(&mut call, &state("game=hex", 0), at(0));
    call.received(&state("game=hex a1", 0), at(4000));
    assert_eq!(sent(&mut call, at(4999)), None);
    assert_eq!(sent(&mut call, at(5000)), Some(Request::Ping));
    assert_eq!(sent(&mut call, at(12_999)), None);
    assert_eq!(call.poll(at(13_000)), Some(Order::Close));
    connect(&mut call, &state("game=hex", 0), at(13_100));
    assert_eq!(call.status(), Status::Connected);
}

#[test]
fn a_new_call_gives_up_and_a_resumed_one_does_not() {
    let resumed = Call::resume(joining().link, Token::new([7; 16]));
    let statuses = [joining(), resumed].map(|mut call| {
        for second in 0..60 {
            if call.poll(at(1000 * second)).is_some() {
                call.closed("connection refused", at(1000 * second));
            }
        }
        if let Status::Failed(refusal) = call.status() { refusal.text.clone() } else { "trying".into() }
    });
    assert_eq!(statuses, ["Can't reach pi:8464: connection refused.", "trying"]);
}

#[test]
fn a_server_is_not_trusted() {
    let mut call = joining();
    connect(&mut call, &state("game=hex", 0), at(0));
    assert_eq!(call.game().unwrap().player(Seat::First).unwrap().name, "[2JBo");
    call.received(&state("game=hex a1 a1", 0), at(1));
    assert!(matches!(call.status(), Status::Failed(Refusal { cause: Cause::Unreadable, .. })));
    assert_eq!(
        (call.game().unwrap().line.as_str(), call.clone().poll(at(2))),
        ("game=hex", Some(Order::Close))
    );
}

#[test]
fn a_later_servers_refusal_is_passed_on() {
    let mut call = joining();
    connect(&mut call, r#"{"refused":{"cause":"newfangled","text":"Update.","more":1}}"#, at(0));
    assert_eq!(call.status(), Status::Failed(&Refusal::new(Cause::Other, "Update.")));
}

#[test]
fn only_the_movers_clock_runs() {
    let mut call = joining();
    connect(&mut call, &state("game=hex", 0), at(1000));
    assert_eq!(Seat::BOTH.map(|seat| call.time_left(seat, at(3000))), [Some(at(7000)), Some(at(5000))]);
    assert_eq!(call.time_left(Seat::First, at(99_000)), Some(at(0)));
}
