//! Commands, their menu items and their keys.

use coverdisk_abi::keys::Stroke;

use super::*;

/// Every command that needs no knowledge of the game.
const COMMANDS: [Command; 15] = [
    Command::NewGame,
    Command::Undo,
    Command::Redo,
    Command::Hint,
    Command::SwapPlayers,
    Command::SetPlayer(Side::First, Player::Person),
    Command::SetPlayer(Side::Second, Player::Person),
    Command::SetPlayer(Side::Second, Player::Computer),
    Command::Toggle(Switch::Values),
    Command::ResetScores,
    Command::RestoreScores,
    Command::Review,
    Command::Step(-3),
    Command::PlayOn,
    Command::EndReview,
];

#[test]
fn each_machine_has_its_own_name_and_key_for_a_command() {
    let items =
        MANNERS.map(|manner| Game::<Four>::with(|config| config.manner = manner).flow.item(Command::Undo));
    assert_eq!(
        items.map(|item| (item.text, item.shortcut.unwrap())),
        [("Undo", Stroke::Char('u')), ("Undo", Stroke::Command('z')), ("Take back", Stroke::Command('z'))]
    );
}

#[test]
fn a_greyed_command_does_nothing() {
    let mut game = Game::<Four>::new();
    for command in [Command::Undo, Command::Redo, Command::Review, Command::RestoreScores] {
        assert!(!game.flow.item(command).is_enabled && game.run(command).is_empty(), "{command:?}");
    }
}

#[test]
fn a_switch_is_ticked_while_it_is_on() {
    let (mut game, command) = (Game::<Four>::new(), Command::Toggle(Switch::Values));
    for (is_on, values) in [(true, 7), (false, 0)] {
        game.run(command);
        assert_eq!((game.flow.item(command).is_on, game.flow.board().values.len()), (Some(is_on), values));
    }
}

/// After each of many random commands and moves, the next run would find the same game.
fn survives_anything<P: Position>() {
    let (mut game, mut random) = (Game::<P>::new(), fastrand::Rng::with_seed(1));
    // The real coach would take minutes over so many reviews.
    game.host.borrow_mut().answer = Some(Ok("-||||Because.".into()));
    let commands: Vec<_> =
        COMMANDS.into_iter().chain(game.flow.more_items().map(|item| item.command)).collect();
    for _ in 0..400 {
        match random.choice(game.flow.position().legal_moves()) {
            Some(mv) if random.u8(..4) > 0 => _ = game.flow.play(mv),
            _ => game.flow.run(commands[random.usize(..commands.len())]),
        }
        game.frames(random.u32(..3), Pause::Nothing);
        assert!(game.host.borrow().open_searches <= coverdisk_abi::search::MAX_SEARCHES);
        assert_eq!(game.moves(), game.flow.game().move_list());

        // A copy that is being analysed is not saved.
        if game.flow.is_analysing() {
            continue;
        }
        let host = Notes::default();
        host.borrow_mut().store = game.host.borrow().store.clone();
        let next = Game::<P>::open(game.config.clone(), host).flow;
        assert_eq!(next.game().line(), game.flow.game().line());
        assert_eq!((next.ending(), next.scores()), (game.flow.ending(), game.flow.scores()));
    }
}

#[test]
fn no_order_of_commands_loses_the_game_or_the_scores() {
    survives_anything::<Four>();
    survives_anything::<Othello>();
    survives_anything::<Hex>();
    survives_anything::<coverdisk_rules::tafl::Tafl>();
}

#[test]
fn no_two_commands_share_a_sign_or_a_letter_of_the_spectrums_more_menu() {
    let flow = Game::<Othello>::with(|config| config.manner = Manner::Spectrum).flow;
    for (sign, command) in flow.shortcuts() {
        assert!(sign.is_ascii_punctuation() && sign != '-', "{sign} is part of a move");
        assert_eq!(flow.shortcut_command(Stroke::Char(sign)), Some(command));
    }
    for item in flow.more_items() {
        assert_eq!(flow.more_items().filter(|other| other.shortcut == item.shortcut).count(), 1, "{item:?}");
        assert!(item.text.len() <= if item.is_on.is_some() { 6 } else { 10 }, "{item:?}");
    }
}
