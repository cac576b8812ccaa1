//! Games go on through cut connections and a killed server, with no move lost or doubled.

use std::{collections::BTreeMap, io::ErrorKind, thread, time::Instant};

use coverdisk_friend::{Act, Call, Cause, Link, Offer, Order, RoomId, Status, Terms, Token};
use coverdisk_records::Record;
use coverdisk_rules::{Position, for_rules};
use fastrand::Rng;

use super::*;

const INTERRUPTIONS: usize = 200;
const LINES: [&str; 4] = ["game=turnup", "game=hex size=5 swap=on", "game=hneftafl", "game=fourinarow"];

/// Someone who moves at random, and always wants a rematch.
struct Person {
    call: Call,
    socket: Option<Socket>,
    /// It runs fast, so that they don't pause for long before they call again.
    now: Duration,
    /// The line that they were last told in each round.
    lines: BTreeMap<u32, String>,
    /// The moves that they chose, by round and place in the line.
    chosen: BTreeMap<(u32, usize), String>,
}

fn moves_of(line: &str) -> Vec<String> {
    let record = Record::from_line(line).unwrap();
    for_rules!(record.game(), P => record.history::<P>().moves().iter().map(ToString::to_string).collect())
}

impl Person {
    fn new(call: Call) -> Person {
        Person { call, socket: None, now: Duration::ZERO, lines: BTreeMap::new(), chosen: BTreeMap::new() }
    }

    fn cut(&mut self) {
        if self.socket.take().is_some() {
            self.call.closed("cut", self.now);
        }
    }

    /// Does one thing, so that an interruption can come between any two.
    fn step(&mut self, served: &Served) {
        if self.socket.is_none() || self.call.game().is_some() {
            self.now += Duration::from_millis(30);
        }
        let now = self.now;
        let done = match (self.call.poll(now), &mut self.socket) {
            (Some(Order::Open(_)), _) => {
                self.socket.insert(served.connect()).0.get_ref().set_nonblocking(true).unwrap();
                self.call.opened();
                Ok(())
            }
            (Some(Order::Close), _) => return self.socket = None,
            (Some(Order::Send(text)), Some(socket)) => socket.0.send(text.into()),
            (_, Some(socket)) => socket.0.read().map(|message| {
                if message.is_text() {
                    self.call.received(message.to_text().unwrap(), now);
                }
            }),
            (_, None) => Ok(()),
        };
        if done.is_err_and(
            |error| !matches!(error, tungstenite::Error::Io(it) if it.kind() == ErrorKind::WouldBlock),
        ) {
            self.cut();
        }
        assert!(!matches!(self.call.status(), Status::Failed(_)), "{:?}", self.call.status());
        // By the server's clock they may well be too fast, which is only one more cut.
        assert_eq!(self.call.take_refusal().filter(|refusal| refusal.cause != Cause::TooFast), None);
        if let Some(game) = self.call.game() {
            let before = self.lines.insert(game.round, game.line.clone()).unwrap_or_default();
            assert!(
                game.line.starts_with(&before),
                "an acknowledged move is lost: {before} became {}",
                game.line
            );
        }
    }

    fn choose(&mut self, rng: &mut Rng) {
        let Some(game) = self.call.game().filter(|_| self.call.waiting().next().is_none()) else { return };
        let seat = self.call.seat().unwrap();
        if game.end.is_some() && game.offer != Some((seat, Offer::Rematch)) {
            self.call.act(Act::Offer(Offer::Rematch));
        } else if game.end.is_none() && game.to_move == seat {
            let record = Record::from_line(&game.line).unwrap();
            let text = for_rules!(record.game(), P => {
                rng.choice(record.history::<P>().position().legal_moves()).unwrap().to_string()
            });
            self.call.play(&text);
            let place = (self.call.game().unwrap().round, record.moves());
            assert_eq!(self.chosen.insert(place, text), None, "a move had to be chosen again");
        }
    }

    fn is_settled(&self) -> bool {
        self.call.status() == Status::Connected && self.call.waiting().next().is_none()
    }
}

#[test]
fn both_people_end_with_the_same_game_and_every_acknowledged_move() {
    let (data, mut rng) = (tempfile::tempdir().unwrap(), Rng::with_seed(19));
    let mut served = Served::start(data.path(), &[]);
    let link = |room| Link { server: "127.0.0.1".parse().unwrap(), room: RoomId::new([room; 12]) };
    let mut pairs: Vec<[Person; 2]> = Vec::new();
    for (room, line) in (0..).zip(LINES) {
        let terms = Terms { line: line.into(), seat: None, clock: None };
        let invite = Call::invite(link(room), Token::new([1; 16]), "Ann", terms);
        pairs.push([invite, Call::join(link(room), Token::new([2; 16]), "Bo")].map(Person::new));
    }

    let (mut interruptions, mut in_flight) = (0, 0);
    let started = Instant::now();
    loop {
        assert!(started.elapsed().as_secs() < 600, "the games are stuck");
        let is_ending = interruptions == INTERRUPTIONS;
        if is_ending
            && pairs.iter().all(|[a, b]| a.is_settled() && b.is_settled() && a.call.game() == b.call.game())
        {
            break;
        }
        thread::sleep(Duration::from_micros(100));
        let pair = &mut pairs[rng.usize(..LINES.len())];
        // A link is sent only once its game is there.
        let person = if pair[0].call.game().is_some() { &mut pair[rng.usize(..2)] } else { &mut pair[0] };
        person.step(&served);
        if is_ending {
            continue;
        }
        person.choose(&mut rng);
        if person.socket.is_some() && rng.u32(..80) == 0 {
            interruptions += 1;
            in_flight += usize::from(person.call.waiting().next().is_some());
            if rng.bool() {
                person.cut();
            } else {
                drop(served);
                served = Served::start(data.path(), &[]);
            }
        }
    }

    let mut moves = 0;
    for [ann, bo] in pairs {
        assert_eq!(ann.lines, bo.lines);
        let numbered = |(&round, line): (&u32, &String)| (0..).map(move |at| (round, at)).zip(moves_of(line));
        let played: BTreeMap<_, _> =
            ann.lines.iter().flat_map(numbered).filter(|(_, mv)| mv != "pass").collect();
        assert_eq!(played.len(), ann.chosen.len() + bo.chosen.len());
        assert_eq!(played, ann.chosen.into_iter().chain(bo.chosen).collect());
        moves += played.len();
    }
    println!("{moves} moves; {in_flight} interruptions came while the chosen person's was unacknowledged");
    assert!(moves > 50 && in_flight > 20, "{moves} moves, {in_flight} in flight");
}
