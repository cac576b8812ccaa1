//! What HexGui sent for each thing that a person does in it, less the `showboard` after each. It was the
//! fork at github.com/selinger/hexgui, of December 2024.

use crate::engine::answers;

const CONNECT: &str = "name;version;hexgui-analyze_commands;boardsize 3 3;clear_board;clear_board;showboard";

/// The answers to the commands that follow connecting, all of which must succeed.
fn session(commands: &str) -> Vec<String> {
    let mut answers = answers("hex --swap --seed 1", &format!("{CONNECT};{commands}"));
    assert!(answers.iter().all(|answer| answer.starts_with('=')), "{answers:?}");
    answers.split_off(CONNECT.split(';').count())
}

/// The cells that `showboard` then shows, along the rows.
fn cells(commands: &str) -> String {
    session(&format!("{commands};showboard")).pop().unwrap().matches(['.', 'X', 'O']).collect()
}

const BLACK_WINS: &str = "play black a1;play white b1;play black a2;play white b2;play black a3";

#[test]
fn stepping_back_over_a_resignation_and_a_stone_sends_one_undo() {
    assert_eq!(session(&format!("{BLACK_WINS};genmove white")).pop().unwrap(), "= resign");
    assert_eq!(cells(&format!("{BLACK_WINS};genmove white;undo")), "XO.XO....");
}

#[test]
fn stones_after_a_win_are_shown_and_undone() {
    assert_eq!(cells(&format!("{BLACK_WINS};play white c3")), "XO.XO.X.O");
    assert_eq!(cells(&format!("{BLACK_WINS};play white c3;undo")), "XO.XO.X..");
}

#[test]
fn a_persons_swap_is_not_swapped_again() {
    assert_eq!(session("play black b2;genmove white")[1], "= swap-pieces");
    let swapped = "play black b2;clear_board;play white b2;genmove black";
    assert_eq!(cells(swapped).replace('X', "."), "....O....");
    assert_eq!(cells(swapped).matches('X').count(), 1);
}

#[test]
fn the_analysis_menu_judges_the_side_that_hexgui_says_is_to_move() {
    let menu = answers("hex", "hexgui-analyze_commands").remove(0);
    let entry = menu.lines().find_map(|line| line.strip_prefix("string/Evaluation/")).unwrap();
    // After a pass, of which HexGui says nothing, black moves again.
    let judged = |side| session(&format!("play black b2;play black a1;{}", entry.replace("%m", side))).pop();
    assert!(judged("b").unwrap().starts_with("= win") && judged("w").unwrap().starts_with("= loss"));
}

#[test]
fn stepping_back_and_forward_over_a_swap_sets_the_board_up_again() {
    let back = "play black b2;genmove white;clear_board;play black b2";
    assert_eq!(cells(back), "....X....");
    assert_eq!(cells(&format!("{back};clear_board;play white b2")), "....O....");
    assert_eq!(cells(&format!("{back};clear_board;play white b2;genmove black;undo")), "....O....");
}
