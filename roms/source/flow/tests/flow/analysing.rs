//! Trying moves on a copy of the game.

use super::*;

#[test]
fn nothing_that_is_tried_is_saved_filed_or_counted() {
    let mut game = Game::<Four>::new();
    game.play("4 4");
    game.run(Command::Analyse);
    let store = game.host.borrow().store.clone();
    assert!(store.contains("fourinarow 4141\n"));
    game.play("4 1 4");
    assert!(game.flow.outcome().is_some());
    assert_eq!((&game.host.borrow().store, game.host.borrow().filed.len()), (&store, 0));
    game.run(Command::Analyse);
    assert_eq!((game.moves().as_str(), game.flow.scores().wins(Side::First)), ("4141", 0));
    assert_eq!((game.flow.choices().lone_person(), game.flow.choices().values), (Some(Side::First), false));
}

#[test]
fn each_variation_is_kept_and_redo_follows_the_one_on_the_board() {
    let mut game = Game::<Four>::between_people();
    game.play("1 2 3 4 5");
    [Command::LookAt(2), Command::Analyse].into_iter().for_each(|command| game.flow.run(command));
    game.play("7 7 6");
    assert_eq!(game.flow.analysis_message().unwrap(), "Line 2/2, 90%, depth 0: 1");
    let mut moves_after = |command| {
        game.run(command);
        game.moves()
    };
    let commands =
        [Command::NextLine, Command::Redo, Command::NextLine, Command::Redo, Command::Undo, Command::Undo];
    assert_eq!(commands.map(&mut moves_after), ["123", "1234", "127", "1277", "127", "12"]);
    game.play("3");
    game.run(Command::Redo);
    assert_eq!((game.moves().as_str(), &game.flow.analysis_message().unwrap()[..8]), ("1234", "Line 1/2"));
}

#[test]
fn a_new_game_ends_the_analysis_and_files_the_game_itself() {
    let mut game = Game::<Four>::new();
    game.play("4");
    game.run(Command::Analyse);
    game.play("7 7");
    game.run(Command::NewGame);
    assert!(!game.flow.is_analysing());
    assert_eq!(game.host.borrow().filed, ["game=fourinarow 41"]);
}

#[test]
fn an_even_opening_stops_short_of_ending_the_game() {
    let mut game = Game::<Hex>::with(|config| {
        (config.usual.setup.size, config.usual.players) = (3, [Player::Person; 2])
    });
    for _ in 0..50 {
        game.run(Command::EvenOpening);
        assert!(
            (4..=6).contains(&game.flow.game().moves().len()) && game.flow.turn() == Some(Player::Person)
        );
    }
}
