//! Redo, hints, values and the review.

use super::*;

/// Red's last move, in column 1, let yellow make three with both ends open.
const BLUNDER: &str = "44513";

#[test]
fn taking_back_and_redoing_go_a_turn_at_a_time() {
    let mut player = start();
    player.run("key 4; idle; key 4; idle; key 3; idle");
    choose(&mut player, "Learn", "Take back");
    assert_eq!(player.run("key amiga+z; moves"), "44\n");
    choose(&mut player, "Learn", "Redo move");
    assert_eq!(player.moves(), "4444");
    assert_eq!(player.run("key amiga+f; moves"), "444435\n");
}

#[test]
fn a_hint_rings_the_winning_hole_and_holds_the_brick_over_it() {
    let mut player = between_people("717172");
    choose(&mut player, "Learn", "Hint");
    player.run("idle");
    player.sees("try column 7");
    assert_eq!(labelled(&player, Role::Cell, flag::OFFERED), ["column 7 row 4"]);
    assert_eq!(player.run("key enter; moves"), "7171727\n");
}

#[test]
fn every_move_can_show_its_value() {
    let mut player = between_people("71717");
    player.run("key amiga+l; idle");
    (1..=6).for_each(|column| player.sees(&format!("{column}: lose in 1")));
    assert!(player.can_read("7: ") && !player.can_read("7: lose in 1 "));
    player.run("key 2; idle");
    player.sees("7: win in 1");
    player.run("key amiga+l; idle");
    assert!(!player.can_read("7: "));
}

#[test]
fn a_review_steps_through_the_game_and_plays_on() {
    let mut player = between_people(&format!("{BLUNDER}26"));
    player.run("key amiga+w; idle");
    player.sees("After move 7 of 7");
    let graph = player.label(Role::Graph, "Yellow's chances").detail;
    assert!(graph.len() == 8 && graph.ends_with("9999"), "{graph}");

    player.run("key home; key right; key right; key right; key right; key left");
    player.sees("After move 3 of 7");
    player.run("click \"End\"; click \"Back\"; key 1");
    player.sees("This is a review");
    player.run("click \"Start\"; click \"Next\"; click \"Next\"; click \"Next\"");
    player.sees("Red now played 1");
    assert_eq!(player.moves().len(), 7);
    assert_eq!(player.run("click \"Play on from here\"; key 3; moves"), "4453\n");
    assert!(!player.can_read("Review"));
}

#[test]
fn a_review_lists_the_losing_move_with_a_better_one() {
    let mut player = between_people("7171727");
    player.run("key amiga+w; idle");
    player.sees("6. Red 2?? better: 7");
    player.run("key up");
    player.sees("Red now played 2, a losing move. Column 7 was better.");
    assert_eq!(labelled(&player, Role::Cell, flag::OFFERED), ["column 7 row 4"]);
    assert_eq!(player.run("key escape; moves"), "7171727\n");
    assert!(!player.can_read("Review"));
}
