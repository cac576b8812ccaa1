//! What lasts from one run to the next.

use super::*;

#[test]
fn the_game_and_what_was_undone_last() {
    let mut game = Game::<Hex>::new();
    game.play("f6 g7");
    let whole = game.moves();
    game.run(Command::Undo);
    let mut game = game.restarted();
    assert_eq!(game.moves(), "f6 a1");
    game.run(Command::Redo);
    assert_eq!(game.moves(), whole);
}

#[test]
fn options_last_at_once_or_on_request() {
    let toggle = Command::Toggle(Switch::Values);
    for (keeping, commands, lasts) in [
        (Keeping::Always, &[toggle][..], true),
        (Keeping::OnRequest, &[toggle], false),
        (Keeping::OnRequest, &[toggle, Command::KeepChoices], true),
    ] {
        let mut game = Game::<Hex>::with(|config| config.keeping = keeping);
        commands.iter().for_each(|&command| game.flow.run(command));
        assert_eq!(game.restarted().flow.choices().values, lasts);
    }
}

fn with_later_store() -> Game<Four> {
    let game = Game::new();
    game.host.borrow_mut().store = "table 99\nwins 3 4\n".into();
    game
}

#[test]
#[should_panic(expected = "from a later release")]
fn a_store_from_a_later_release_is_refused() {
    with_later_store().restarted();
}

#[test]
fn its_scores_are_recovered_when_the_host_asks() {
    let game = with_later_store();
    game.host.borrow_mut().options.push(("recover", "on"));
    assert_eq!(game.restarted().flow.scores().wins(Side::Second), 4);
}
