//! Playing against the clock.

use super::*;

/// With a minute each, and a second a move.
fn timed(mut game: Game<Four>) -> Game<Four> {
    game.run(Command::NextTimeControl);
    game
}

fn seconds_left(game: &Game<Four>) -> [Option<u32>; 2] {
    Side::BOTH.map(|side| game.flow.side(side).seconds_left)
}

#[test]
fn they_start_with_the_first_move_and_last_to_the_next_run() {
    let mut game = timed(Game::between_people());
    game.frames(500, Pause::Nothing);
    game.play("4");
    game.frames(500, Pause::Nothing);
    game.frames(500, Pause::Everything);
    game.play("4");
    let mut game = game.restarted();
    assert_eq!(seconds_left(&game), [Some(61), Some(51)]);
    game.run(Command::NewGame);
    assert_eq!(seconds_left(&game), [Some(60); 2]);
    (0..4).for_each(|_| game.flow.run(Command::NextTimeControl));
    assert_eq!(seconds_left(&game.restarted()), [None; 2]);
}

#[test]
fn running_out_loses_and_undo_plays_on_with_no_clock() {
    let mut game = timed(Game::new());
    game.play("4");
    game.frames(62 * 50, Pause::Nothing);
    assert!(game.flow.is_out_of_time() && game.flow.scores().against(5).losses == 1);
    game.run(Command::Undo);
    assert_eq!(
        (game.moves().as_str(), game.flow.turn(), seconds_left(&game)),
        ("41", Some(Player::Person), [None; 2])
    );
}

#[test]
fn the_computer_hurries_when_it_is_short_of_time() {
    let mut game = timed(Game::with(|config| (config.usual.pace, config.usual.level) = (true, 11)));
    game.play("4");
    assert_eq!(game.host.borrow().milliseconds, None);
    game.run(Command::TogglePlayer(Side::Second));
    game.play("4");
    game.frames(50 * (game.flow.side(Side::Second).seconds_left.unwrap() - 2), Pause::Nothing);
    game.run(Command::TogglePlayer(Side::Second));
    assert_eq!(game.moves(), "4141");
    assert!(game.host.borrow().milliseconds.is_some_and(|limit| limit <= 500));
}
