//! Setting up a position.

use coverdisk_rules::tafl::Tafl;

use super::*;

fn board<P: Position>(game: &Game<P>) -> String {
    game.flow.game().setup().board.clone().unwrap()
}

#[test]
fn a_cell_steps_through_its_marks_and_the_game_starts_from_them() {
    let mut game = Game::<Hex>::with(|config| config.usual.setup.size = 3);
    game.play("b2");
    game.run(Command::SetUp);
    assert_eq!(board(&game), "O---X----");
    game.play("a1 b2 c3 c2 c2 d1");
    assert_eq!(board(&game), "----OO--X");
    [Command::Undo, Command::ChangeMover, Command::SetUp]
        .into_iter()
        .for_each(|command| _ = game.run(command));
    assert_eq!(game.flow.game().line(), "game=hex size=3 swap=off starter=red board=----OX--X a1");
    game.run(Command::Undo);
    assert_eq!(game.moves(), "b2 a1");
}

#[test]
fn finishing_with_no_change_keeps_the_game() {
    let mut game = Game::<Othello>::new();
    game.play("f5");
    let line = game.flow.game().line();
    (0..2).for_each(|_| _ = game.run(Command::SetUp));
    assert_eq!((game.flow.game().line(), game.host.borrow().filed.len()), (line, 0));
}

#[test]
fn what_the_rules_refuse_is_said_and_changes_nothing() {
    let mut game = Game::<Four>::new();
    game.run(Command::SetUp);
    game.play("4");
    let events = game.run(Command::ChangeMover);
    assert!(matches!(&events[..], [FlowEvent::Message(text)] if text.contains("can't be yellow's turn")));
    assert_eq!(game.flow.position().to_move(), Side::Second);
}

#[test]
fn the_chief_is_moved_and_never_cleared() {
    let mut game = Game::<Tafl>::new();
    game.run(Command::SetUp);
    game.run(Command::ClearBoard);
    game.play("e5-c2");
    assert_eq!(board(&game), format!("{:-<81}", "-----------K"));
}
