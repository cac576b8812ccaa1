//! `coverdisk puzzles`, checked with the other commands as a stranger would.

use std::collections::HashSet;

use serde_json::Value;

use crate::{first_words, run};

fn puzzles(arguments: &str) -> Vec<Value> {
    let output = run(&format!("puzzles {arguments}"), "").output();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The game line after so many moves of the solution.
fn line_after(puzzle: &Value, count: usize) -> String {
    let moves = puzzle["solution"].as_array().unwrap().iter().take(count);
    let words = [&puzzle["line"]].into_iter().chain(moves);
    words.map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" ") + "\n"
}

#[test]
fn each_game_has_500_or_more_and_every_solution_is_legal() {
    for game in ["turnup", "hex", "hneftafl", "fourinarow"] {
        let all = puzzles(game);
        let lines: HashSet<_> = all.iter().map(|puzzle| line_after(puzzle, 0)).collect();
        assert!(lines.len() >= 500 && lines.len() == all.len());
        assert!(all.iter().all(|puzzle| puzzle["theme"].is_string() && puzzle["rating"].is_u64()));
        assert!(all.iter().all(|puzzle| puzzle["moves"].is_u64() == (game == "hneftafl")));
        let solved: String = all.iter().map(|puzzle| line_after(puzzle, usize::MAX)).collect();
        assert_eq!(first_words(&run("replay -", &solved).output()).len(), all.len());
    }
}

#[test]
fn the_seed_decides_which_come_first() {
    let three = puzzles("hex --count 3 --seed 7");
    assert_eq!(three, puzzles("HEX --seed 7 --count 100000")[..3]);
    assert_ne!(three, puzzles("hex --count 3 --seed 8"));
    assert!(puzzles("hex --count 0").is_empty());
}

#[test]
fn wrong_usage_is_named() {
    run("puzzles chess", "").assert_failed(2, "there is no game called \"chess\"");
    run("puzzles hex --count many", "").assert_failed(2, "--count");
}
