//! The longest game of each kind fits in the memory and in the store.

use std::{fs, path::Path};

use coverdisk_console::Options;
use coverdisk_rules::{History, MAX_MOVES, Position, Setup, hex::Hex, tafl::Tafl};

use crate::player::{Player, in_project};

/// Plays at random, for as long as some move, by its number and where it leads, `is_wanted`.
fn longest<P: Position>(setup: Setup, is_wanted: impl Fn(usize, &P) -> bool) -> History<P> {
    let (mut game, mut random) = (History::<P>::new(setup).unwrap(), fastrand::Rng::with_seed(1));
    while game.moves().len() < MAX_MOVES {
        let mut moves = game.position().legal_moves();
        random.shuffle(&mut moves);
        let goes_on = |&mv: &P::Move| {
            let mut next = game.position().clone();
            next.play(mv).is_ok() && next.outcome().is_none() && is_wanted(game.moves().len(), &next)
        };
        let Some(mv) = moves.into_iter().find(goes_on) else { break };
        game.play(mv).unwrap();
    }
    game
}

/// Opens, undoes, redoes, resumes and displaces a game between two people.
fn work_through(folder: &Path, name: &str, line: &str, length: usize) -> Player {
    let start = || Player::keeping_in(folder, name, Options::default());
    let count = |player: &mut Player, keys: &str| {
        player.run(&format!("{keys}; idle; moves")).split_whitespace().count()
    };
    let mut player = start();
    if name == "hex" {
        player.run(
            r#"key ctrl+o; click "Red player human"; click "OK"; click "Hex" middle; click "Save options""#,
        );
    }
    player.open(line);
    assert_eq!(count(&mut player, "idle"), length);
    let moves = player.moves();
    assert_eq!(count(&mut player, "key ctrl+z; idle; key ctrl+z"), length - 2);
    assert_eq!(count(&mut player, "key ctrl+y"), length - 1);
    drop(player);

    let mut player = start();
    assert_eq!(count(&mut player, "key ctrl+y"), length);

    // The store now has to hold two such games.
    player.open(line);
    assert_eq!(count(&mut player, "idle; key ctrl+z"), length - 1);
    assert_eq!(count(&mut player, "key ctrl+n"), 0);
    drop(player);
    let mut player = start();
    assert_eq!(count(&mut player, "key ctrl+z; idle; key ctrl+y"), length);
    assert_eq!(player.moves(), moves);
    player
}

fn review_and_play_on(mut player: Player) {
    player.run(
        "key ctrl+r; until Judging move 2; key left; until Move 4000 of 4000; key home; until Move 1 of",
    );
    player
        .run(r#"key end; until After the last; key home; until Move 1 of; click "Play on from here"; idle"#);
    assert_eq!(player.moves(), "");
    assert_eq!(player.run("key ctrl+y; idle; moves").split(' ').count(), 1);
}

#[test]
fn the_longest_game_of_hneftafl() {
    let folder = tempfile::tempdir().unwrap();
    // With no capture, and nobody leaving a camp after the opening, the position has to remember every one before it.
    let game =
        longest::<Tafl>(Setup::default(), |number, next| number < 8 || !next.earlier_keys().is_empty());
    assert!(game.position().earlier_keys().len() >= MAX_MOVES - 8);
    review_and_play_on(work_through(folder.path(), "hneftafl", &game.line(), MAX_MOVES));
}

#[test]
fn the_longest_game_of_hex() {
    let folder = tempfile::tempdir().unwrap();
    let game = longest::<Hex>(Setup { size: 19, ..Setup::default() }, |_, _| true);
    assert!(game.moves().len() > 340);
    work_through(folder.path(), "hex", &game.line(), game.moves().len());
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_longest_game_of_hneftafl_in_public_data() {
    let folder = tempfile::tempdir().unwrap();
    let line = fs::read_to_string(in_project("../shared/data/tafl/longest-game.txt")).unwrap();
    review_and_play_on(work_through(folder.path(), "hneftafl", line.trim(), MAX_MOVES));
}
