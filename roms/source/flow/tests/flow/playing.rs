//! Turns, undo, pausing and the scores.

use coverdisk_flow::{Ending, Refusal};

use super::*;

/// The person has played 4, and the computer is still thinking.
fn in_mid_think() -> Game<Four> {
    let mut game = Game::<Four>::new();
    game.host.borrow_mut().is_slow = true;
    game.flow.play("4".parse().unwrap()).unwrap();
    game.frames(3, Pause::Nothing);
    assert_eq!(game.host.borrow().open_searches, 1);
    game
}

#[test]
fn the_computer_answers_and_the_person_must_wait_for_it() {
    let mut game = in_mid_think();
    assert!(matches!(game.flow.play("5".parse().unwrap()), Err(Refusal::NotYourTurn)));
    game.host.borrow_mut().is_slow = false;
    game.wait();
    assert_eq!(game.moves(), "41");
}

#[test]
fn whatever_changes_the_game_or_its_players_cancels_the_search() {
    let two_people = Command::SetPlayer(Side::Second, Player::Person);
    for (command, moves) in
        [(Command::NewGame, ""), (Command::Undo, ""), (two_people, "4"), (Command::Review, "4")]
    {
        let mut game = in_mid_think();
        game.host.borrow_mut().asked.clear();
        game.flow.run(command);
        let questions = game.host.borrow().asked.len();
        assert_eq!(game.host.borrow().open_searches, questions, "{command:?}");
        game.host.borrow_mut().is_slow = false;
        game.wait();
        assert_eq!(game.moves(), moves, "{command:?}");
    }
}

#[test]
fn a_level_can_be_changed_with_or_without_cancelling() {
    for (command, searches) in [(Command::Level(3), 0), (Command::LevelAfterThinking(3), 1)] {
        let mut game = in_mid_think();
        game.flow.run(command);
        assert_eq!((game.flow.choices().level, game.host.borrow().open_searches), (3, searches));
    }
}

#[test]
fn a_pause_holds_the_computer_back() {
    for pause in [Pause::Computer, Pause::Everything] {
        let mut game = Game::<Four>::new();
        game.flow.play("4".parse().unwrap()).unwrap();
        game.frames(100, pause);
        assert_eq!((game.moves().as_str(), game.flow.is_busy(pause)), ("4", false));
        game.frames(1, Pause::Nothing);
        assert_eq!(game.moves(), "41");
    }
}

#[test]
fn only_a_full_pause_stops_the_persons_clock_and_advice() {
    for (pause, seconds, has_hint) in [(Pause::Computer, 2, true), (Pause::Everything, 0, false)] {
        let mut game = Game::<Four>::new();
        game.flow.run(Command::Hint);
        game.frames(100, pause);
        assert_eq!((game.flow.side(Side::First).seconds, game.flow.hint().is_some()), (seconds, has_hint));
    }
}

#[test]
fn a_record_opens_through_any_pause_and_the_game_that_it_replaces_is_filed() {
    let mut game = Game::<Four>::new();
    game.play("4");
    game.host.borrow_mut().opened = Some("game=fourinarow 77".into());
    game.frames(1, Pause::Everything);
    assert_eq!(game.moves(), "77");
    assert_eq!(game.host.borrow().filed, ["game=fourinarow 41"]);
}

#[test]
fn undo_and_redo_stop_where_a_person_has_a_choice() {
    for (mut game, moves, undone) in
        [(Game::<Four>::new(), "4 5", "41"), (Game::between_people(), "4 1 5 1", "415")]
    {
        game.play(moves);
        game.run(Command::Undo);
        assert_eq!(game.moves(), undone);
        game.run(Command::Redo);
        assert_eq!((game.moves().as_str(), game.flow.can_run(Command::Redo)), ("4151", false));
    }
}

#[test]
fn undo_brings_back_the_last_game_with_its_players() {
    let mut game = Game::<Othello>::new();
    game.play("f5");
    let moves = game.moves();
    game.run(Command::NewGame);
    game.run(Command::SetPlayer(Side::Second, Player::Person));
    assert_eq!(game.flow.item(Command::Undo).purpose, "Bring back the last game");
    game.run(Command::Undo);
    assert_eq!((game.moves(), game.flow.choices().lone_person()), (moves, Some(Side::First)));
}

#[test]
fn a_game_counts_once_however_often_it_is_finished() {
    let mut game = Game::<Four>::new();
    game.play("4 4 4 4");
    assert_eq!(game.flow.ending(), Some(Ending::PersonWon(Side::First)));
    game.run(Command::Undo);
    game.play("4");
    assert_eq!(game.flow.scores().against(5).wins, 1);
    assert_eq!(game.host.borrow().filed.len(), 1);
}

#[test]
fn scores_that_are_restored_are_added_to_those_since() {
    let mut game = Game::<Four>::new();
    game.play("4 4 4 4");
    game.run(Command::ResetScores);
    game.run(Command::NewGame);
    game.play("4 4 4 4");
    assert_eq!(game.flow.scores().wins(Side::First), 1);
    game.run(Command::RestoreScores);
    assert_eq!(game.flow.scores().wins(Side::First), 2);
    assert!(!game.flow.can_run(Command::RestoreScores));
}

#[test]
fn the_sides_take_turns_to_start_unless_one_is_chosen() {
    let mut game = Game::<Hex>::with(|config| {
        (config.alternates_starter, config.usual.players) = (true, [Player::Person; 2])
    });
    let mut starter_after = |commands: &[Command]| {
        commands.iter().for_each(|&command| game.flow.run(command));
        game.flow.position().to_move()
    };
    assert_eq!(starter_after(&[Command::NewGame]), Side::Second);
    assert_eq!(starter_after(&[Command::Starter(Side::Second), Command::NewGame]), Side::Second);
    assert_eq!(starter_after(&[Command::NewGame]), Side::First);
}

#[test]
fn a_demo_plays_one_game_and_leaves() {
    let game = Game::<Four>::new();
    game.host.borrow_mut().options.push(("demo", "on"));
    let mut game = game.restarted();
    game.frames(100, Pause::Nothing);
    assert!(game.flow.ending().is_some() && !game.host.borrow().has_quit);
    game.frames(250, Pause::Nothing);
    assert!(game.host.borrow().has_quit);
}

#[test]
fn a_resignation_ends_counts_and_files_the_game_until_it_is_undone() {
    let mut game = Game::<Four>::new();
    game.play("4");
    game.run(Command::Resign);
    let mut game = game.restarted();
    assert_eq!(game.flow.ending(), Some(Ending::ComputerWon(Side::Second)));
    assert_eq!(game.flow.scores().against(5).losses, 1);
    assert_eq!(game.host.borrow().filed, ["game=fourinarow 41 resign"]);
    assert!(matches!(game.flow.play("4".parse().unwrap()), Err(Refusal::Resigned)));
    game.run(Command::Undo);
    assert_eq!((game.moves().as_str(), game.flow.turn()), ("41", Some(Player::Person)));
}

#[test]
fn a_resigned_game_comes_back_resigned() {
    let mut game = Game::<Othello>::new();
    game.play("f5");
    [Command::Resign, Command::NewGame, Command::Undo].into_iter().for_each(|command| game.flow.run(command));
    assert_eq!(game.flow.resigned(), Some(Side::First));
    [Command::Review, Command::PlayOn].into_iter().for_each(|command| game.flow.run(command));
    assert_eq!(game.flow.turn(), Some(Player::Person));
}

#[test]
fn nobody_can_resign_for_the_computer() {
    let mut game = in_mid_think();
    game.flow.run(Command::Resign);
    assert_eq!(game.flow.ending(), None);
}

#[test]
fn a_switch_of_the_display_lets_the_computer_think_on() {
    let mut game = in_mid_think();
    game.flow.run(Command::Toggle(Switch::Display(coverdisk_flow::DisplaySwitch::Dots)));
    assert_eq!(game.host.borrow().open_searches, 1);
}
