//! Lessons, puzzles and mistakes on each machine's own board.

use coverdisk_coach::{
    lessons::course,
    puzzles::{Puzzle, collection},
};

use super::{GAMES, Game};
use crate::player::Player;

impl Game {
    /// Has a game under way, and chooses a row of the coach's contents page.
    fn at(&self, row: &str) -> Player {
        let mut player = self.under_way();
        player.run(r##"type "#"; idle"##);
        player.pick(row);
        player
    }

    /// Makes the person's moves of a solution.
    fn solve(&self, player: &mut Player, solution: &[String]) {
        for mv in solution.iter().step_by(2) {
            player.run(&match self.name {
                "turnup" => format!("click {mv}; key y; idle"),
                "hneftafl" => format!("drag {}; idle", mv.replace('-', " ")),
                _ => format!("click {mv}; idle"),
            });
        }
    }

    /// One game stands for each machine.
    fn pictured(&self, player: &Player, screen: &str) {
        if self.name != "hneftafl" {
            player.looks_like(&format!("{}-{screen}", self.name));
        }
    }

    fn puzzle(&self, player: &Player) -> &'static Puzzle {
        let text = player.text();
        let number = text.split("Puzzle ").nth(1).and_then(|rest| rest.split_whitespace().next());
        &collection(self.name.parse().unwrap())[number.unwrap().parse::<usize>().unwrap() - 1]
    }
}

impl Player {
    #[track_caller]
    fn pick(&mut self, text: &str) {
        self.run(&format!("click \"{text}\"; idle"));
    }
}

#[test]
fn a_lesson_is_played_on_the_board_and_the_game_comes_back() {
    for game in GAMES {
        let (mut player, lesson) = (game.at("Lessons"), &course(game.name.parse().unwrap())[0]);
        player.pick(&lesson.title);
        for (index, step) in lesson.steps.iter().enumerate() {
            player.sees(&step.say);
            if index == usize::from(game.name == "fourinarow" || game.name == "hneftafl") {
                player.looks_like(&format!("{}-lesson", game.name));
            }
            game.solve(&mut player, &step.solution());
            player.sees(&step.right);
            player.pick("Next");
        }
        game.pictured(&player, "lessons");
        player.run("key escape; idle");
        player.sees("1 done");
        player.run("key escape; idle");
        assert_eq!(player.moves(), game.under_way().moves());
    }
}

#[test]
fn a_puzzle_is_solved_and_the_next_is_given_up() {
    for game in GAMES {
        let mut player = game.at("Puzzles");
        player.looks_like(&format!("{}-puzzle", game.name));
        let puzzle = game.puzzle(&player);
        game.solve(&mut player, &puzzle.solution);
        player.sees("Right!");
        game.pictured(&player, "puzzle-solved");
        player.pick("Next");
        let answer = &game.puzzle(&player).solution[0];
        ["Hint", "Answer"].into_iter().for_each(|button| player.pick(button));
        player.sees(&format!("The answer is {answer}"));
        player.pick("Back");
        player.pick("Choose a theme");
        game.pictured(&player, "puzzle-themes");
    }
}

#[test]
fn a_games_mistakes_are_retried_and_a_wrong_move_is_refuted() {
    // Each has a bad move, with a better one.
    let games = [
        (
            "game=turnup starter=white board=XOOOOOX--OOOOOXOOOOOOXXOOOXOXXX-OOOXOOXOOOXOOOX-OXOOO-OOXXXXXX-O \
             h6 a2 h1 f7 h4 g8",
            ["h6", "h4"],
        ),
        ("game=hex size=5 swap=off a1 b1 a2 c2 a3 c3 a4 c4 e1 a5 e2 b5 e3 c5 d1 d5 d2 e5", ["e1", "a5"]),
        ("game=hneftafl e3-h3 a4-c4 e4-g4 a6-c6 e5-e3 d9-d8 e7-h7 d8-d7 e3-a3", ["d9-d8", "d1-d3"]),
        ("game=fourinarow 4444351215111372", ["7", "2"]),
    ];
    for (Game { name, .. }, (line, [bad, good])) in GAMES.into_iter().zip(games) {
        let game = Game { name, line };
        let mut player = game.under_way();
        let moves = player.moves();
        player.pick("Retry my mistakes");
        while !player.can_read(&format!(" {bad}. Find a better move")) {
            ["Hint", "Answer", "Next"].into_iter().for_each(|button| player.pick(button));
        }
        game.pictured(&player, "mistake");
        game.solve(&mut player, &[bad.into()]);
        player.sees("That is what you played");
        game.pictured(&player, "wrong-move");
        player.pick("Try again");
        game.solve(&mut player, &[good.into()]);
        player.sees("Right!");
        player.pick("Back");
        assert!(player.moves() == moves && player.can_read("Rematch"));
    }
}
