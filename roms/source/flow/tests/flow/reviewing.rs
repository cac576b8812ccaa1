//! Going over a game.

use coverdisk_abi::keys::Stroke;
use coverdisk_flow::Refusal;

use super::*;

/// The coach's answer for a game in which the moves with these numbers are mistakes, and column 1 was better.
fn verdicts(length: usize, bad: &[usize]) -> Option<Result<String, String>> {
    let verdict = |number| match bad.contains(&number) {
        true => {
            format!("{number}|2|40|0 300 0 0|1|0 600 0 0|centre|The centre|?b1 !a1|1 2 1|Better was 1.\n")
        }
        false => format!("{number}|0|100|0 600 0 0|1|0 600 0 0|\n"),
    };
    Some(Ok((1..=length).rev().map(verdict).collect()))
}

/// The second and the fifth moves are bad.
fn under_review(manner: Manner) -> Game<Four> {
    let mut game = Game::with(|config| (config.manner, config.usual.players) = (manner, [Player::Person; 2]));
    game.play("1 2 1 1 3 1");
    game.host.borrow_mut().answer = verdicts(6, &[2, 5]);
    game.run(Command::Review);
    game
}

fn cursor_after(game: &mut Game<Four>, stroke: Stroke) -> usize {
    game.run(game.flow.review_command(stroke).unwrap());
    game.flow.review().unwrap().cursor()
}

#[test]
fn the_bad_moves_are_listed_and_the_better_one_is_shown() {
    let mut game = under_review(Manner::Amiga);
    assert_eq!(game.flow.listed_moves(), [4, 1]);
    assert_eq!(Side::BOTH.map(|side| game.flow.review().unwrap().accuracy(side)), [Some(80); 2]);
    game.run(Command::Seek(4));
    let board = game.flow.board();
    assert_eq!(board.game.move_list(), "1211");
    assert_eq!((board.advice, board.is_open), ("1".parse().ok(), false));
    assert!(matches!(game.flow.play("1".parse().unwrap()), Err(Refusal::Reviewing)));
}

#[test]
fn the_same_keys_step_through_it_on_every_machine() {
    for manner in MANNERS {
        let mut game = under_review(manner);
        let keys = [Stroke::Right, Stroke::Left, Stroke::Home, Stroke::Left, Stroke::Right, Stroke::End];
        assert_eq!(keys.map(|stroke| cursor_after(&mut game, stroke)), [6, 5, 0, 0, 1, 6]);
        game.run(game.flow.review_command(Stroke::Escape).unwrap());
        assert!(game.flow.review().is_none() && game.flow.review_command(Stroke::Left).is_none());
    }
}

#[test]
fn up_and_down_go_to_the_listed_moves_on_the_amiga() {
    let mut game = under_review(Manner::Amiga);
    let keys = [Stroke::Up, Stroke::Up, Stroke::Up, Stroke::Down, Stroke::Down];
    assert_eq!(keys.map(|stroke| cursor_after(&mut game, stroke)), [4, 1, 1, 4, 4]);
}

#[test]
fn from_beyond_the_listed_moves_the_keys_go_round() {
    let mut game = under_review(Manner::Amiga);
    assert_eq!(cursor_after(&mut game, Stroke::Down), 1);
    game.run(Command::Seek(0));
    assert_eq!(cursor_after(&mut game, Stroke::Up), 4);
}

#[test]
fn the_persons_moves_are_asked_for_and_listed_first() {
    let mut game = Game::<Four>::between_people();
    game.play("1 2 3 4 5 6 7 1 2 3 4 5 6 7");
    game.flow.run(Command::SetPlayer(Side::First, Player::Computer));
    game.host.borrow_mut().answer = verdicts(14, &(1..=14).collect::<Vec<_>>());
    game.run(Command::Review);
    assert_eq!(game.host.borrow().asked[0], "review red game=fourinarow 12345671234567");
    assert_eq!(game.flow.listed_moves(), [5, 7, 9, 11, 13, 12]);
}

#[test]
fn a_missed_block_is_listed_though_the_game_was_lost_already() {
    let mut game = Game::<Four>::with(|config| {
        (config.manner, config.usual.players) = (Manner::Amiga, [Player::Person; 2])
    });
    game.play("4 4 4 4 3 5 1 2 1 5 1 1 1 3 7 2");
    game.run(Command::Review);
    assert!(game.flow.listed_moves().contains(&14));
    game.run(Command::Seek(14));
    assert_eq!(game.flow.why().unwrap().code.as_deref(), Some("missed-block"));
}

#[test]
fn leaving_cancels_the_coachs_work_and_a_refusal_ends_the_review() {
    let mut game = Game::<Four>::between_people();
    game.play("1 2");
    game.host.borrow_mut().is_slow = true;
    game.flow.run(Command::Review);
    game.frames(3, Pause::Nothing);
    assert_eq!((game.flow.review().unwrap().percent(), game.host.borrow().open_searches), (0, 1));
    game.run(Command::EndReview);
    assert_eq!(game.host.borrow().open_searches, 0);

    game.host.borrow_mut().is_slow = false;
    game.host.borrow_mut().answer = Some(Err("No.".into()));
    let events = game.run(Command::Review);
    assert!(events.iter().any(|event| matches!(event, FlowEvent::Message(message) if message == "No.")));
    assert_eq!(game.flow.turn(), Some(Player::Person));
}

#[test]
fn a_reasons_line_is_stepped_through_on_a_board_of_its_own() {
    let mut game = under_review(Manner::Spectrum);
    game.run(Command::Seek(1));
    game.run(Command::Why);
    let mut board_after = |stroke| {
        game.run(game.flow.page_command(stroke).unwrap());
        game.flow.board().game.move_list()
    };
    let keys = [
        Stroke::Left,
        Stroke::Right,
        Stroke::Enter,
        Stroke::Left,
        Stroke::Right,
        Stroke::Right,
        Stroke::Right,
    ];
    assert_eq!(keys.map(&mut board_after), ["1", "11", "112", "11", "112", "1121", "1"]);
    assert_eq!(board_after(Stroke::Escape), "1");
    assert_eq!((game.moves().as_str(), game.flow.listed_moves().len()), ("121131", 2));
    assert!(game.host.borrow().store.contains("game=fourinarow 121131\n"));
}

#[test]
fn playing_on_keeps_the_line_that_it_leaves() {
    let mut game = under_review(Manner::Spectrum);
    game.run(Command::Seek(1));
    game.run(Command::PlayOn);
    game.play("7");
    assert_eq!(game.moves(), "17");
    assert_eq!(game.host.borrow().filed, ["game=fourinarow 121131"]);
    (0..3).for_each(|_| game.flow.run(Command::Undo));
    assert_eq!(game.moves(), "121131");
}

#[test]
fn looking_back_asks_no_engine_and_ends_at_the_last_move() {
    let mut game = Game::<Four>::between_people();
    game.play("1 2 1 1 3 1");
    game.flow.run(Command::LookAt(4));
    game.frames(5, Pause::Nothing);
    assert_eq!((game.host.borrow().open_searches, game.flow.board().advice), (0, None));
    assert_eq!((game.flow.board().game.move_list().as_str(), game.flow.turn()), ("1211", None));
    game.run(Command::Step(2));
    assert_eq!((game.moves().as_str(), game.flow.turn()), ("121131", Some(Player::Person)));

    game.host.borrow_mut().answer = verdicts(6, &[5]);
    game.run(Command::LookAt(4));
    game.run(Command::Review);
    assert_eq!(game.flow.board().advice, "1".parse().ok());
}

#[test]
fn the_move_list_follows_the_board_and_scrolls_no_further_than_its_ends() {
    let mut game = Game::<Four>::with(|config| {
        (config.manner, config.usual.players) = (Manner::Spectrum, [Player::Person; 2])
    });
    game.play("1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3");
    let mut listed_after = |command| {
        game.run(command);
        let numbers: Vec<_> = game.flow.move_list().map(|listed| listed.number).collect();
        (numbers[0], numbers[numbers.len() - 1])
    };
    assert_eq!(listed_after(Command::ScrollList(5)), (7, 17));
    assert_eq!(listed_after(Command::ScrollList(-1)), (5, 16));
    assert_eq!(listed_after(Command::LookAt(9)), (5, 16));
    assert_eq!(listed_after(Command::LookAt(3)), (3, 14));
    assert_eq!(listed_after(Command::ScrollList(-9)), (1, 12));
    assert_eq!(listed_after(Command::EndReview), (7, 17));
}
