//! The More menu: who plays, the dots, and the question before a move.

use super::*;

#[test]
fn a_person_can_be_black() {
    let mut player = steady();
    player.run("key escape; key m; key y; key escape; idle");
    player.sees("You are black and I am white.");
    player.run("key y; type f5; key enter; key y; idle");
    assert_eq!(player.game::<Othello>(Setup::default()).moves().len(), 2);
    player.sees("I played");
    assert_cells_show(&player, player.game::<Othello>(Setup::default()).position());
}

#[test]
fn two_people_are_asked_in_turn_and_the_winner_is_named() {
    let mut player = steady();
    player.run("key escape; key m; key y; key right; key escape; until Is black to go first?; key y; idle");
    player.sees("Black's move?");
    player.run("click e6; click e6; idle");
    player.sees("Black played E6 and took 1.");
    player.sees("White's move?");
    player.looks_like("turnup-two-people");
    for square in ["f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"] {
        player.run(&format!("type {square}; key enter; key y"));
    }
    player.run("idle");
    player.sees("Black 13, White 0. Black wins!");
}

#[test]
fn break_stops_the_spectrum_playing_itself() {
    let mut player = switched_on(Options { pace: false, ..Options::default() });
    player.run("key escape; key m; key y; key left; key left; key escape; key y; wait 60; click a1; key escape; idle");
    player.sees("Carry on");
    assert!((1..10).contains(&player.game::<Othello>(Setup::default()).moves().len()));
}

#[test]
fn changing_sides_drops_a_move_that_was_only_offered() {
    let mut player = started();
    player.run("type e3; key enter; key escape; key m; key y; key escape; idle");
    assert!(!player.can_read("Go on?") && player.can_read("Your move?"), "{}", player.text());
}

#[test]
fn dots_mark_the_valid_moves() {
    let mut player = under_way();
    player.run("key escape; key m; key d; idle");
    player.looks_like("turnup-more");
}

#[test]
fn without_the_question_a_move_is_made_at_once() {
    let mut player = started();
    assert!(player.label(Role::Board, "Board").has(flag::CONFIRMS));
    player.run("key escape; key m; key o; key escape; click a1; idle");
    player.sees("Invalid move");
    assert!(!player.label(Role::Board, "Board").has(flag::CONFIRMS));
    player.run("click e3; idle");
    assert!(player.moves().starts_with("e3 "));
}
