use std::net::Ipv4Addr;

use coverdisk_friend::{Entry, Hello, Seat, Terms, TimeControl, Token, VERSION};

use super::*;

const DAY_MS: u64 = 24 * HOUR_MS;

fn hello(room: u8, token: u8, entry: Entry) -> Request {
    Request::Hello(Hello {
        version: VERSION,
        room: RoomId::new([room; 12]),
        token: Token::new([token; 16]),
        entry,
    })
}

fn invite() -> Entry {
    let clock = Some(TimeControl { seconds: 10, increment: 0 });
    Entry::Invite { name: String::new(), terms: Terms { line: "game=fourinarow".into(), seat: None, clock } }
}

fn join() -> Entry {
    Entry::Join { name: String::new() }
}

fn drop_in(number: u32, step: u32) -> Request {
    Request::Act { number, act: Act::Move { step, text: "4".into() } }
}

impl Referee {
    /// The last that `from` is told.
    fn ask(
        &mut self,
        from: ConnectionId,
        request: Request,
        now: u64,
    ) -> Result<(Option<Seat>, String), Cause> {
        self.request(from, Some(Ipv4Addr::new(192, 0, 2, 1).into()), request, now);
        match self.commit(now).into_iter().rfind(|(to, _)| *to == from).unwrap().1 {
            Reply::State { seat, game } => Ok((seat, game.line)),
            Reply::Refused(refusal) => Err(refusal.cause),
            Reply::Pong => unreachable!(),
        }
    }

    fn seat(&mut self, from: ConnectionId, request: Request) -> Result<Option<Seat>, Cause> {
        self.ask(from, request, 0).map(|(seat, _)| seat)
    }
}

#[test]
fn a_link_gives_one_seat_and_a_token_keeps_it() {
    let mut referee = Referee::in_memory(Limits { watchers: 1, ..Limits::default() });
    assert_eq!(referee.seat(1, hello(0, 1, invite())), Ok(Some(Seat::First)));
    assert_eq!(referee.seat(2, hello(0, 1, join())), Ok(Some(Seat::First)));
    assert_eq!(referee.seat(3, hello(0, 2, invite())), Err(Cause::WrongToken));
    assert_eq!(referee.seat(4, hello(0, 2, join())), Ok(Some(Seat::Second)));
    referee.leave(4);
    assert_eq!(referee.seat(5, hello(0, 3, join())), Ok(None));
    assert_eq!(referee.seat(6, hello(0, 4, join())), Err(Cause::Full));
    for connection in 7..20 {
        assert_eq!(referee.seat(connection, hello(0, 2, join())), Ok(Some(Seat::Second)));
    }
    assert_eq!(referee.room_of.len(), 2 + 1 + 4);
}

#[test]
fn a_move_that_cannot_be_stored_is_not_acknowledged_and_can_be_made_again() {
    let mut referee = Referee::in_memory(Limits::default());
    referee.seat(1, hello(0, 1, invite())).unwrap();
    referee.database.refuse_writes(true);
    assert_eq!(referee.ask(1, drop_in(1, 0), 0), Err(Cause::Unavailable));
    assert_eq!(referee.ask(2, hello(0, 1, Entry::Resume), 0).unwrap().1, "game=fourinarow");
    referee.database.refuse_writes(false);
    assert_eq!(referee.ask(2, drop_in(1, 0), 0).unwrap().1, "game=fourinarow 4");
}

#[test]
fn a_clock_runs_out_though_nobody_is_there() {
    let mut referee = Referee::in_memory(Limits::default());
    for (connection, entry) in [(1, invite()), (2, join())] {
        referee.seat(connection, hello(0, connection as u8, entry)).unwrap();
        referee.seat(connection, drop_in(1, connection as u32 - 1)).unwrap();
        referee.leave(connection);
    }
    referee.commit(0);
    assert!(referee.rooms.is_empty());
    referee.ask(3, hello(0, 1, Entry::Resume), 10_000).unwrap();
    assert_eq!(referee.ask(3, drop_in(2, 2), 10_000), Err(Cause::NotNow));
}

#[test]
fn rooms_are_limited_in_number_and_age() {
    let mut referee = Referee::in_memory(Limits { rooms: 3, invitations_an_hour: 2, ..Limits::default() });
    let mut open = |room: u8, now| {
        referee.tick(now);
        let opened = referee.ask(room.into(), hello(room, 1, invite()), now).map(drop);
        referee.leave(room.into());
        referee.commit(now);
        opened
    };
    assert_eq!([open(1, 0), open(2, 0), open(3, 0)], [Ok(()), Ok(()), Err(Cause::Full)]);
    assert_eq!([open(4, DAY_MS), open(5, 30 * DAY_MS)], [Ok(()), Err(Cause::Full)]);
    assert_eq!(open(6, 30 * DAY_MS + HOUR_MS), Ok(()));
    assert_eq!(referee.seat(7, hello(1, 1, Entry::Resume)), Err(Cause::NoRoom));
    assert_eq!(referee.seat(8, hello(4, 1, Entry::Resume)), Ok(Some(Seat::First)));
}
