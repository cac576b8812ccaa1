//! Games played from the first question to the last.

use super::*;

#[test]
fn a_win_in_which_the_computer_cant_go() {
    let mut player = steady();
    let printed = play_whole(&mut player, "turnup-win", Outcome::Win(WHITE));
    assert!(printed.contains("I can't go"), "{printed}");
    player.sees("You win");
    let moves = player.moves();
    player.run("key n; idle; wait 100");
    assert_eq!(player.moves(), moves, "the finished board stays");
    player.run("key escape; click \"Scores\"; idle");
    player.sees("1 1 0 0 2 0 0 0");
    player.looks_like("turnup-scores");
}

#[test]
fn a_loss_with_a_missed_go() {
    let mut player = steady();
    let printed = play_whole(&mut player, "turnup-loss", Outcome::Win(BLACK));
    assert!(printed.contains("You have no valid move"), "{printed}");
    player.sees("I win");
    player.run("key y; idle");
    player.sees("Won 0, lost 1, drawn 0");
    assert_eq!(player.moves(), "");
}

#[test]
fn a_draw() {
    let mut player = steady();
    play_whole(&mut player, "turnup-draw", Outcome::Draw);
    player.sees("It's a draw");
    player.run("click \"Yes\"; idle");
    player.sees("Won 0, lost 0, drawn 1");
}

#[test]
fn one_with_only_the_arrows_and_enter() {
    let mut player = switched_on(Options { pace: false, ..Options::default() });
    player.run("key right; key enter; idle");
    assert_eq!(player.game::<Othello>(Setup::default()).setup().starter, BLACK);
    while position(&player).outcome().is_none() {
        let before = player.moves();
        if let Some(square) = position(&player).playable().next() {
            player.run("key up; idle");
            let cursor = player
                .machine()
                .labels()
                .all()
                .iter()
                .find(|cell| cell.role == Role::Cell && cell.has(flag::FOCUSED));
            let (column, row) = cursor.map(|cell| (cell.column, cell.row)).unwrap();
            player.run(&"key right;".repeat(usize::from((8 + square.column() - column) % 8)));
            player.run(&"key down;".repeat(usize::from((8 + square.row() - row) % 8)));
        }
        player.run("key enter; key enter; idle");
        assert_ne!(player.moves(), before);
    }
    player.run("key enter; idle");
    player.sees("go first");
}
