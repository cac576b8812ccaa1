//! Going over a game.

use coverdisk_abi::keys::Stroke;
use coverdisk_flow::Refusal;

use super::*;

/// Column 1 is always the best, so the second and the fifth moves are bad.
fn under_review(manner: Manner) -> Game<Four> {
    let mut game = Game::with(|config| (config.manner, config.usual.players) = (manner, [Player::Person; 2]));
    game.play("1 2 1 1 3 1");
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
    assert_eq!(game.flow.listed_moves(), [1, 4]);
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
