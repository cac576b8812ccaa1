use coverdisk_friend::{Act, Offer, Phrase};

use super::*;
use Seat::{First, Second};

fn token(seed: u8) -> TokenHash {
    (&Token::new([seed; 16])).into()
}

fn room(line: &str, clock: Option<TimeControl>) -> Room {
    let mut room =
        Room::new(&Terms { line: line.into(), seat: Some(First), clock }, "Ann", token(1), 0).unwrap();
    room.give(Second, "Bo", token(2));
    room
}

impl Room {
    fn game(&self) -> &GameState {
        &self.stored.game
    }

    fn next(&mut self, seat: Seat, act: Act, now: u64) -> Result<(), Cause> {
        let number = self.game().player(seat).unwrap().acts + 1;
        self.act(seat, number, &act, now).map_err(|refusal| refusal.cause)
    }

    fn moves_at(&mut self, moves: &str, now: u64) {
        for text in moves.split(' ') {
            let act = Act::Move { step: self.game().step, text: text.into() };
            self.next(self.game().to_move, act, now).unwrap();
        }
    }

    fn agree(&mut self, asker: Seat, offer: Offer) {
        self.next(asker, Act::Offer(offer), 0).unwrap();
        self.next(!asker, Act::Accept(offer), 0).unwrap();
    }
}

#[test]
fn an_act_that_is_sent_again_is_done_once() {
    let mut room = room("game=hex", None);
    for _ in 0..2 {
        room.act(First, 1, &Act::Say(Phrase::Hello), 0).unwrap();
    }
    assert_eq!(room.game().said.unwrap().number, 1);
    assert_eq!(room.act(First, 3, &Act::Resign, 0).unwrap_err().cause, Cause::NotNow);
}

#[test]
fn taking_back_returns_to_the_askers_last_move_and_no_further_than_the_start() {
    let mut room = room("game=fourinarow 44", None);
    assert_eq!(room.next(First, Act::Offer(Offer::TakeBack), 0), Err(Cause::NotNow));
    room.moves_at("1 2 3 5", 0);
    let stale = Act::Move { step: room.game().step, text: "7".into() };
    room.agree(First, Offer::TakeBack);
    assert_eq!((room.game().line.as_str(), room.game().to_move), ("game=fourinarow 4412", First));
    assert_eq!(room.next(First, stale, 0), Err(Cause::OutOfTurn));
    room.agree(Second, Offer::TakeBack);
    assert_eq!(room.game().line, "game=fourinarow 441");
}

#[test]
fn a_forced_pass_is_made_and_taken_back_with_the_move_before_it() {
    let mut room = room("game=turnup", None);
    room.moves_at("d3 c3 b3 b2 f5 a3 a1 c1", 0);
    assert_eq!((room.game().line.ends_with("c1 pass"), room.game().to_move), (true, Second));
    room.agree(First, Offer::TakeBack);
    assert_eq!(room.game().line, "game=turnup d3 c3 b3 b2 f5 a3");
}

#[test]
fn a_draw_needs_both_and_lapses_with_the_answering_move() {
    let mut room = room("game=fourinarow", None);
    room.next(First, Act::Offer(Offer::Draw), 0).unwrap();
    assert_eq!(room.next(First, Act::Accept(Offer::Draw), 0), Err(Cause::NotNow));
    room.moves_at("4", 0);
    assert_eq!(room.game().offer, Some((First, Offer::Draw)));
    room.moves_at("4", 0);
    assert_eq!(room.next(Second, Act::Accept(Offer::Draw), 0), Err(Cause::NotNow));
    for seat in Seat::BOTH {
        room.next(seat, Act::Offer(Offer::Draw), 0).unwrap();
    }
    assert_eq!(room.game().end, Some(End { winner: None, by: Ending::Agreement }));
    assert_eq!(self::room("game=hex", None).next(First, Act::Offer(Offer::Draw), 0), Err(Cause::NotNow));
}

#[test]
fn a_rematch_changes_seats_and_keeps_each_players_count() {
    let mut room = room("game=hex size=5", Some(TimeControl { seconds: 60, increment: 0 }));
    assert_eq!(room.next(First, Act::Offer(Offer::Rematch), 0), Err(Cause::NotNow));
    room.moves_at("a1 b2", 0);
    room.next(First, Act::Resign, 5000).unwrap();
    assert_eq!(room.game().end, Some(End { winner: Some(Second), by: Ending::Resignation }));
    room.agree(First, Offer::Rematch);
    let game = room.game();
    assert_eq!((game.round, game.line.as_str(), game.end), (2, "game=hex size=5 swap=off", None));
    assert_eq!(
        game.players.clone().map(|it| it.map(|it| (it.name, it.acts)).unwrap()),
        [("Bo".into(), 2), ("Ann".into(), 3)]
    );
    assert_eq!((room.seat_of(&token(1)), game.clock.unwrap().left_ms), (Some(Second), [60_000; 2]));
}

#[test]
fn clocks_start_once_both_have_moved_and_end_the_game() {
    let mut room = room("game=fourinarow", Some(TimeControl { seconds: 10, increment: 2 }));
    room.moves_at("4 4", 50_000);
    room.moves_at("3", 53_000);
    assert_eq!(room.state(&[], 54_000).clock.unwrap().left_ms, [9000, 9000]);
    assert!(!room.check_time(62_999) && room.check_time(63_000) && !room.check_time(64_000));
    assert_eq!(room.game().end, Some(End { winner: Some(First), by: Ending::Time }));
    assert_eq!(room.state(&[], 99_000).clock.unwrap().left_ms, [9000, 0]);
}

#[test]
fn a_servers_absence_costs_no_time() {
    let mut room = room("game=fourinarow", Some(TimeControl { seconds: 10, increment: 0 }));
    room.moves_at("4 4", 0);
    let mut room = Room::restore(room.stored, 500_000).unwrap();
    assert!(!room.check_time(509_000) && room.check_time(510_000));
}

#[test]
fn an_invitation_must_be_to_a_game_that_can_be_played() {
    let clock = |seconds| Some(TimeControl { seconds, increment: 0 });
    for (line, clock) in [("game=chess", None), ("game=fourinarow 1212121", None), ("game=hex", clock(0))] {
        let refusal = Room::new(&Terms { line: line.into(), seat: None, clock }, "", token(1), 0).err();
        assert_eq!(refusal.unwrap().cause, Cause::Illegal, "{line}");
    }
}
