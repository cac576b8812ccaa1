//! Proving a collection from its text alone.

use std::{collections::HashSet, iter::successors};

use anyhow::{Context, ensure};
use coverdisk_coach::{
    proof::{Goal, Prover},
    puzzles::Puzzle,
};
use coverdisk_rules::{History, Outcome, Position, Setup};

use super::symmetry::key;

pub fn run<E: Prover>(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let game = E::Position::GAME;
    check_distinct::<E::Position>(puzzles)?;
    for (puzzle, number) in puzzles.iter().zip(1..) {
        check::<E>(puzzle).with_context(|| format!("{game} puzzle {number}"))?;
    }
    println!("{game}: {} distinct puzzles, each with one solution", puzzles.len());
    Ok(())
}

fn check_distinct<P: Position>(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let mut known = HashSet::new();
    for (puzzle, number) in puzzles.iter().zip(1..) {
        let game = History::<P>::parse(&puzzle.line, Setup::default())?;
        ensure!(known.insert(key(game.position())), "{} puzzle {number} is like an earlier one", P::GAME);
    }
    Ok(())
}

fn check<E: Prover>(puzzle: &Puzzle) -> anyhow::Result<()> {
    let (mut game, mut prover) =
        (History::<E::Position>::parse(&puzzle.line, Setup::default())?, E::default());
    let (side, mut goals) = (game.position().to_move(), successors(Some(puzzle.goal), |goal| goal.next()));
    let answers: Vec<String> =
        puzzle.goal.answers(&mut prover, game.position()).map(|mv| mv.to_string()).collect();
    ensure!(answers == puzzle.solution[..1], "the right moves are {answers:?}");
    ensure!(puzzle.goal != Goal::Draw || prover.result(game.position(), side) == Some(0), "it can be won");
    for text in &puzzle.solution {
        let (mv, before) = (text.parse()?, game.position().clone());
        game.play(mv)?;
        if before.to_move() == side {
            let goal = goals.next().context("the solution is too long")?;
            ensure!(goal.is_met_by(&mut prover, &before, mv), "{mv} fails to {goal}");
        }
    }
    ensure!(game.position().to_move() != side, "the solution ends with the other side's move");
    let has_won = game.position().outcome() == Some(Outcome::Win(side));
    ensure!(has_won || !matches!(puzzle.goal, Goal::WinIn(_)), "the solution stops short of the win");
    Ok(())
}

#[cfg(test)]
mod tests {
    use coverdisk_coach::puzzles::collection;
    use coverdisk_engines::{Engine, for_game, four::FourEngine};
    use coverdisk_rules::Game;

    use super::*;

    #[test]
    fn each_game_has_500_distinct_puzzles_and_a_sample_is_proved() {
        for game in Game::ALL {
            let puzzles = collection(game);
            assert!(puzzles.len() >= 500 && puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
            for_game!(game, E => {
                check_distinct::<<E as Engine>::Position>(puzzles).unwrap();
                for puzzle in puzzles.iter().step_by(30) {
                    check::<E>(puzzle).unwrap_or_else(|error| panic!("{puzzle}: {error}"));
                }
            });
        }
    }

    #[test]
    fn a_wrong_puzzle_is_refused() {
        let problem = |text| check::<FourEngine>(&Puzzle::parse(text).unwrap()).unwrap_err().to_string();
        assert_eq!(problem("600 | win | win in 1 | 1 | 223344"), r#"the right moves are ["1", "5"]"#);
        assert_eq!(problem("600 | win | win in 1 | 5 | 121212"), r#"the right moves are ["1"]"#);
    }
}
