//! A lesson and a puzzle, read as text and played with keys.

use coverdisk_coach::puzzles::collection;
use coverdisk_rules::Game;

use crate::player::{PLAIN_TERMINAL, Player};

#[test]
fn a_lesson_refutes_a_wrong_move_and_a_puzzle_is_solved() {
    let player = Player::at("fourinarow", PLAIN_TERMINAL);
    let pick = |words| {
        let place = player.sees(words);
        player.drags(place, place);
    };
    player.sees("Yellow to move");
    player.types("#");
    pick("Lessons");
    pick("Blocking");
    player.sees("Red has three");
    player.types("1");
    player.sees("Red can win at once");
    pick("Try again");
    player.sees("Red has three");
    player.types("5");
    player.sees("Right! Blocked.");

    player.types("#");
    pick("Puzzles");
    let (x, y) = player.sees("You are");
    let rows = player.rows();
    let number =
        rows[..y].iter().rev().find_map(|row| row.split("Puzzle ").nth(1)?.split(' ').next()?.parse().ok());
    let number: usize = number.unwrap_or_else(|| panic!("no number above {x}, {y}"));
    let solution = &collection(Game::Four)[number - 1].solution;
    pick("Hint");
    pick("Answer");
    player.sees(&format!("The answer is {}.", solution[0]));
}
