//! Checking the lessons: that the engine confirms every answer, and refutes every other move.

use std::iter::successors;

use anyhow::{Context, anyhow, ensure};
use coverdisk_coach::{
    lessons::{self, Lesson, Step},
    proof::{Goal, Prover, refutation},
};
use coverdisk_engines::{MoveOf, for_game};
use coverdisk_rules::{Game, History, Outcome, Position, Setup};

use crate::project::{load, root};

#[derive(clap::Args)]
pub struct Args {
    /// Only this game's
    game: Option<Game>,
}

/// Reads the files afresh, so that a lesson can be written without building anything.
pub fn run(Args { game: only }: Args) -> anyhow::Result<()> {
    let mut faults = Vec::new();
    for game in Game::ALL.into_iter().filter(|&game| only.is_none_or(|only| only == game)) {
        let text = String::from_utf8(load(&root()?.join(format!("crates/coach/src/lessons/{game}.txt")))?)?;
        let lessons = lessons::read(game, &text).map_err(|cause| anyhow!("{game}: {cause}"))?;
        faults.extend(faults_in(game, &lessons));
        let steps: usize = lessons.iter().map(|lesson| lesson.steps.len()).sum();
        println!("{game}: {} lessons, {steps} steps", lessons.len());
    }
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

fn faults_in(game: Game, lessons: &[Lesson]) -> Vec<String> {
    let steps =
        lessons.iter().flat_map(|lesson| lesson.steps.iter().zip(1..).map(move |step| (lesson, step)));
    let fault = |(lesson, (step, number)): (&Lesson, (&Step, u32))| {
        let error = for_game!(game, E => check::<E>(step)).err()?;
        Some(format!("{game} {} step {number}: {error:#}", lesson.name))
    };
    steps.filter_map(fault).collect()
}

fn check<E: Prover>(step: &Step) -> anyhow::Result<()> {
    let (mut game, prover) =
        (History::<E::Position>::parse(&step.line, Setup::default())?, &mut E::default());
    let Some(goal) = step.goal else { return Ok(()) };
    let (start, side) = (game.position().clone(), game.position().to_move());
    let (right, wrong): (Vec<_>, Vec<_>) =
        start.legal_moves().into_iter().partition(|&mv| goal.is_met_by(prover, &start, mv));
    let [mut proved, mut listed] = [right.iter().map(ToString::to_string).collect(), step.answers.clone()];
    proved.sort();
    listed.sort();
    let is_listed = proved == listed || goal == Goal::Any;
    ensure!(is_listed && !listed.is_empty(), "the right moves are: {}\n{start}", proved.join(" "));
    ensure!(
        !step.right.is_empty() && wrong.is_empty() == step.hint.is_empty(),
        "it lacks words, or a choice"
    );
    for mv in wrong {
        check_refutation(prover, &start, mv, goal).with_context(|| format!("the refutation of {mv}"))?;
    }
    let mut goals = successors(Some(goal), |goal| goal.next());
    for text in step.solution() {
        let (mv, before) = (text.parse()?, game.position().clone());
        game.play(mv).with_context(|| text.clone())?;
        if before.to_move() == side {
            let goal = goals.next().context("the solution is too long")?;
            ensure!(goal.is_met_by(prover, &before, mv), "{mv} fails to {goal}");
        }
    }
    Ok(())
}

/// Where the person is told how the game would end, the line must end that way.
fn check_refutation<E: Prover>(
    prover: &mut E,
    start: &E::Position,
    mv: MoveOf<E>,
    goal: Goal,
) -> anyhow::Result<()> {
    let (line, mut end) = (refutation(prover, start, mv, goal), start.clone());
    [mv].iter().chain(&line).try_for_each(|&mv| end.play(mv))?;
    let is_lost = end.outcome() == Some(Outcome::Win(!start.to_move()));
    let is_shown = match goal {
        Goal::Win => is_lost || end.outcome() == Some(Outcome::Draw),
        Goal::Draw | Goal::HoldOut(_) => is_lost,
        Goal::WinIn(moves @ 2..) => E::moves_to_win(&end, start.to_move(), moves - 1).is_none(),
        Goal::Safe => line.len() == 1,
        _ => end.outcome() != Some(Outcome::Win(start.to_move())),
    };
    ensure!(is_shown, "it ends at\n{end}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_engine_confirms_every_answer_and_refutes_every_other_move() {
        for game in Game::ALL {
            let lessons = lessons::course(game);
            assert!(lessons.len() >= 8);
            assert_eq!(faults_in(game, lessons), [""; 0]);
        }
    }

    #[test]
    fn an_answer_too_few_or_too_many_is_a_fault() {
        let faults = |answers| {
            let step = format!("from: 223344\ngoal: win in 1\nanswers: {answers}\nright: Yes.\nhint: No.");
            let lessons = lessons::read(Game::Four, &format!("lesson: a\ntitle: A\n\n{step}")).unwrap();
            faults_in(Game::Four, &lessons).len()
        };
        assert_eq!(["5 1", "1", "1 5 6"].map(faults), [0, 1, 1]);
    }
}
