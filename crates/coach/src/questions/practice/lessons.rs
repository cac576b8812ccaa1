//! A game's lessons, and the steps of one.

use coverdisk_rules::Game;

use super::exercise::Exercise;
use crate::lessons::{Lesson, Step, course};

/// `NAME|TITLE` for each.
pub fn list(game: Game) -> Vec<String> {
    course(game).iter().map(|Lesson { name, title, .. }| format!("{name}|{title}")).collect()
}

pub fn steps(game: Game, name: &str) -> Result<Vec<String>, String> {
    let lesson = named(game, name).ok_or("There is no such lesson.")?;
    let exercise = |(index, step): (usize, &Step)| {
        let noted = step.note.iter().map(|cell| format!(".{cell}"));
        Exercise {
            key: format!("lesson:{name}:{index}"),
            record: name.into(),
            heading: lesson.title.clone(),
            line: step.line.clone(),
            hint: step.hint.clone(),
            right: step.right.clone(),
            reason: None,
            marks: noted.chain(step.target.iter().map(|cell| format!("*{cell}"))).collect(),
            solution: step.solution(),
            say: step.say.clone(),
        }
    };
    Ok(lesson.steps.iter().enumerate().map(|step| exercise(step).to_string()).collect())
}

pub fn named(game: Game, name: &str) -> Option<&'static Lesson> {
    course(game).iter().find(|lesson| lesson.name == name)
}
