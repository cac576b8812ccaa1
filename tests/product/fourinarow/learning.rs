//! Redo, hints, values and the review.

use super::*;

/// Yellow draws in column 5 and loses at once anywhere else. So late in a game, every value is exact.
const ENDING: &str = "board=---X--OO--O--XXX-O--OOXXOOXXXOOXXOXXOXOOOX";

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
fn redoing_in_mid_think_puts_back_the_old_reply() {
    let mut player = between_people("41");
    player.run("key amiga+z; key amiga+k");
    think_until(&mut player, 10);
    choose(&mut player, "Learn", "Redo move");
    assert_eq!(player.run("wait 100; moves"), "41\n");
}

#[test]
fn a_hint_rings_the_saving_hole_and_holds_the_brick_over_it() {
    let mut player = between_people(ENDING);
    choose(&mut player, "Learn", "Hint");
    player.run("idle");
    player.sees("try column 5");
    assert_eq!(labelled(&player, Role::Cell, flag::OFFERED), ["column 5 row 4"]);
    player.run("key enter");
    player.sees("Last brick 5");
}

#[test]
fn every_move_can_show_its_value() {
    let mut player = between_people(ENDING);
    player.run("key amiga+l; idle");
    [1, 2, 3, 6].into_iter().for_each(|column| player.sees(&format!("{column}: lose in 1")));
    player.sees("5: draw");
    player.run("key 2; idle");
    player.sees("5: win in 1");
    player.run("key amiga+l; idle");
    assert!(!player.can_read("5: "));
}

#[test]
fn a_review_draws_the_game_and_lists_the_losing_move_with_a_better_one() {
    let mut player = between_people(&format!("{ENDING} 15"));
    player.run("key amiga+w; idle");
    let graph = player.label(Role::Graph, "Yellow's chances").detail;
    assert_eq!(graph, "500");
    player.sees("The worst moves 1. Yellow 1?? better: 5");
    player.run("key up");
    player.sees("Yellow now played 1, a losing move. Column 5 was better.");
    assert_eq!(labelled(&player, Role::Cell, flag::OFFERED), ["column 5 row 4"]);
    player.run("key escape");
    assert!(player.can_read("Red wins!") && !player.can_read("The worst moves"));
}

#[test]
fn a_review_steps_through_the_game_and_plays_on() {
    let mut player = between_people(&format!("{ENDING} 15"));
    player.run("key amiga+w; idle");
    for (step, place) in [
        ("key right", "After move 2 of 2"),
        ("key left", "After move 1 of 2"),
        ("key home", "Before the first move"),
        ("click \"End\"", "After move 2 of 2"),
        ("click \"Back\"", "After move 1 of 2"),
        ("click \"better: 5\"", "Before the first move"),
        ("click \"Yellow's chances\"", "After move 1 of 2"),
        ("click \"Next\"; key 1", "This is a review"),
        ("click \"Start\"; click \"Play on from here\"; key 5", "Red to move"),
    ] {
        player.run(step);
        player.sees(place);
    }
    assert!(player.can_read("Last brick 5") && !player.can_read("Review"));
}
