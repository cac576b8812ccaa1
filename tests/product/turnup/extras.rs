//! The BREAK menu, and what else the original lacked.

use super::*;

#[test]
fn the_menu_has_the_rules_and_the_controls_and_quits_to_the_disk() {
    let mut player = under_way();
    player.run("key escape; idle");
    player.looks_like("turnup-menu");
    player.run("click \"Rules\"; idle");
    player.looks_like("turnup-rules");
    player.run("key enter; key down; key enter; idle");
    player.looks_like("turnup-controls");
    player.run("key escape; key down; key enter; idle");
    assert_eq!(player.runner.console.cartridge_name(), "menu");

    let mut player = under_way();
    player.run("key escape; key up; key enter; idle");
    assert_eq!(player.runner.console.cartridge_name(), "menu");
}

#[test]
fn undo_and_redo_go_a_turn_at_a_time() {
    let mut player = under_way();
    let moves = player.moves();
    player.run("key menu; click \"Undo\"; idle");
    assert_eq!(player.moves(), "");
    assert_cells_show(&player, &Othello::default());
    player.run("click \"BREAK\"; idle");
    assert!(player.label(Role::MenuItem, "Undo").has(flag::DISABLED));
    player.run("key down; key enter; idle");
    assert_eq!(player.moves(), moves);
}

#[test]
fn break_stops_the_computer_in_mid_think() {
    let mut player = started();
    player.run("type e3; key enter; key y; until thinking; key escape; idle; wait 100");
    assert_eq!(player.moves(), "e3");
    player.run("key u; idle; wait 100");
    assert_eq!(player.moves(), "");
}

#[test]
fn break_overtakes_stray_keys_but_not_an_entered_move() {
    let mut player = started();
    player.run("type e3; key enter; key y; until thinking; type xc; key escape; idle");
    assert_eq!(player.moves(), "e3");
    player.sees("Carry on");
    player.run("key c; type a1; key enter; key escape; key c; idle");
    player.sees("Invalid move: A1");
}

#[test]
fn a_record_opens_while_the_computer_is_stopped() {
    let mut player = started();
    player.run("type e3; key enter; key y; until thinking; key escape; idle");
    player.open("game=turnup f5");
    player.run("wait 5");
    assert_eq!(player.moves(), "f5");
    player.sees("Your game has loaded.");
}

/// White's a3 and c3 both lead to a clean sweep.
fn with_a_winning_move() -> Player {
    let mut player = steady();
    player.open(&set_up("white", &["O-O-----", "XX------"]));
    player.run("idle");
    player
}

#[test]
fn the_hint_is_the_move_with_the_best_value() {
    let mut player = under_way();
    player.run("key escape; key v; key escape; idle");
    let value = |square: &Square| {
        let detail = player.label(Role::Cell, &square.to_string()).detail;
        detail.strip_prefix("empty, ").unwrap().parse::<i32>().unwrap()
    };
    let most = position(&player).playable().map(|square| value(&square)).max();
    let best: Vec<Square> =
        position(&player).playable().filter(|square| Some(value(square)) == most).collect();
    player.run("key escape; key h; idle");
    assert!(best.iter().any(|square| player.can_read(&format!("I'd try {square}"))), "{}", player.text());
}

#[test]
fn values_are_drawn_on_the_board() {
    let mut player = with_a_winning_move();
    player.run("key escape; click \"Values\"; click \"Carry on\"; idle");
    assert_eq!(player.label(Role::Cell, "a3").detail, "empty, +64");
    player.looks_like("turnup-values");
}

#[test]
fn without_the_wait_the_computer_answers_sooner() {
    let frames_to_answer = |script: &str| {
        let mut player = started();
        player.run(&format!("{script} type e3; key enter; idle"));
        player.frames_until(Input::Hold(Keys::named("y").unwrap()), |player| player.moves().len() > 2)
    };
    assert!(frames_to_answer("key escape; key w; key c;") + 20 <= frames_to_answer(""));
}

#[test]
fn an_unfinished_game_is_given_up_only_when_that_is_confirmed() {
    let mut player = under_way();
    let moves = player.moves();
    player.run("key escape; key n; key enter; idle");
    assert_eq!(player.moves(), moves);
    player.run("key escape; key n; key y; idle");
    player.sees("go first");
}

#[test]
fn the_game_and_the_level_survive_a_trip_to_the_disk_menu() {
    let mut player = under_way();
    let moves = player.moves();
    player.run(
        "key escape; key l; key right; key right; key left; key q; idle; click \"Turn Up\"; until Your move",
    );
    assert_eq!(player.moves(), moves);
    player.sees("Level 3");
}

#[test]
fn it_gloats_with_the_exact_score_of_a_proved_game() {
    // Six squares are left, and the computer is to move.
    let mut player = Player::at_level("turnup", 9);
    let rows =
        ["O-OOO-X-", "OOOOXO-X", "XXOXOXO-", "XXOXOOOO", "XXOXOOOO", "XXOXOOOO", "XOOXOOOO", "XOOXXO-O"];
    let line = set_up("black", &rows);
    let lead = solve(History::<Othello>::parse(&line, Setup::default()).unwrap().position());
    player.open(&line);
    player.run("idle");
    player.sees(&format!("I shall win {}-{}", 32 + lead / 2, 32 - lead / 2));
}

/// The mover's lead after best play, by trying everything.
fn solve(position: &Othello) -> i32 {
    let after = |mv| {
        let mut next = *position;
        next.play(mv).unwrap();
        -solve(&next)
    };
    position.legal_moves().into_iter().map(after).max().unwrap_or(position.final_lead(position.to_move()))
}

#[test]
fn a_review_marks_the_losing_move_and_plays_on_from_before_it() {
    let mut player = steady();
    let rows =
        ["XOOOOOX-", "-OOOOOXO", "OOOOOXXO", "OOXOXXX-", "OOOXOOXO", "OOXOOOX-", "OXOOO-OO", "XXXXXX-O"];
    player.open(&(set_up("white", &rows) + " h6 a2 h1 f7 h4 g8"));
    player.run("idle; key escape; click \"Review\"; idle");
    player.sees("The end");
    player.run("key 1; idle");
    player.looks_like("turnup-review");
    player.sees("You h6 -10 Best h4 +2 LOSING MOVE!");
    let graph = player.label(Role::Graph, "Your chances").detail;
    assert!(graph.starts_with('9') && graph.ends_with('0'), "{graph}");
    player.run("key right; key right; key left; idle");
    player.sees("Move 2/");
    let moves = player.moves();
    player.run("key escape; idle");
    assert_eq!(player.moves(), moves);
    player.run("key escape; key a; idle; click \"H6??\"; click \"Play on\"; idle");
    player.sees("Your move?");
    assert_eq!(player.moves(), "");
}
