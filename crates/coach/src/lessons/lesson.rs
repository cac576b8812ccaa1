//! A game's lessons, read from paragraphs of `name: value` lines. `docs/coach.md` lists the names.

use coverdisk_rules::Game;

use crate::proof::Goal;

/// A few steps that teach one thing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// What the person's progress knows it by, so it never changes.
    pub name: String,
    /// Its row in the list.
    pub title: String,
    /// There is at least one.
    pub steps: Vec<Step>,
}

/// A board, with something to read and usually a move to find.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The game line of the board.
    pub line: String,
    /// What the person reads first.
    pub say: String,
    /// The cells that make the pattern.
    pub note: Vec<String>,
    /// The cells that are at stake.
    pub target: Vec<String>,
    /// What a move must achieve. Without one, the step is only read.
    pub goal: Option<Goal>,
    /// Every move that achieves it.
    pub answers: Vec<String>,
    /// After the first answer: replies, each with the person's next move.
    pub then: Vec<String>,
    /// What is said after a right answer.
    pub right: String,
    /// A hint, which also follows each refutation.
    pub hint: String,
}

impl Step {
    /// The first answer, and what follows it.
    pub fn solution(&self) -> Vec<String> {
        self.answers.iter().take(1).chain(&self.then).cloned().collect()
    }
}

/// Reads a file of lessons, or says what is wrong with it.
pub fn read(game: Game, text: &str) -> Result<Vec<Lesson>, String> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for fields in paragraphs(text)? {
        match (&fields[..], lessons.last_mut()) {
            ([("lesson", name), ("title", title)], _) => {
                lessons.push(Lesson { name: name.clone(), title: title.clone(), steps: Vec::new() });
            }
            (_, Some(lesson)) => {
                lesson.steps.push(step(game, fields).map_err(|cause| format!("{}: {cause}", lesson.name))?);
            }
            (_, None) => return Err("the first paragraph must give a lesson and its title".into()),
        }
    }
    match lessons.iter().find(|lesson| lesson.steps.is_empty()) {
        Some(empty) => Err(format!("{} has no steps", empty.name)),
        None => Ok(lessons),
    }
}

type Fields<'a> = Vec<(&'a str, String)>;

/// An indented line carries on the value above it, and one that starts with `#` is a comment.
fn paragraphs(text: &str) -> Result<Vec<Fields<'_>>, String> {
    let (mut paragraphs, mut fields) = (Vec::new(), Fields::new());
    for (line, number) in text.lines().chain([""]).zip(1..).filter(|(line, _)| !line.starts_with('#')) {
        if line.trim().is_empty() {
            paragraphs.extend((!fields.is_empty()).then(|| std::mem::take(&mut fields)));
        } else if let Some((_, value)) = fields.last_mut().filter(|_| line.starts_with(' ')) {
            value.extend([" ", line.trim()]);
        } else {
            let (name, value) = line.split_once(':').ok_or(format!("line {number} is not `name: value`"))?;
            fields.push((name, value.trim().into()));
        }
    }
    Ok(paragraphs)
}

fn step(game: Game, fields: Fields) -> Result<Step, String> {
    let (mut step, mut board, mut from) = (Step::default(), None, None);
    for (name, value) in fields {
        let words = value.split_whitespace().map(String::from).collect();
        match name {
            "board" => board = Some(board_setting(game, &value)),
            "from" => from = Some(value),
            "say" => step.say = value,
            "note" => step.note = words,
            "target" => step.target = words,
            "goal" => step.goal = Some(Goal::parse(&value).ok_or(format!("\"{value}\" is not a goal"))?),
            "answers" => step.answers = words,
            "then" => step.then = words,
            "right" => step.right = value,
            "hint" => step.hint = value,
            _ => return Err(format!("a step has no \"{name}\"")),
        }
    }
    step.line = Vec::from_iter([Some(format!("game={game}")), board, from].into_iter().flatten()).join(" ");
    Ok(step)
}

/// A diagram as the settings of a game line. `.` is an empty cell, and `+` an empty camp square.
fn board_setting(game: Game, diagram: &str) -> String {
    let cells = diagram.replace(' ', "").replace(['.', '+'], "-");
    match game {
        Game::Hex => format!("size={} board={cells}", cells.len().isqrt()),
        _ => format!("board={cells}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "# A comment\nlesson: one\ntitle: First\n\n";

    #[test]
    fn indented_lines_carry_on_a_diagram_or_a_sentence() {
        let text = format!("{START}board:\n  X . .\n   . O .\n    . . .\nfrom: c1\nsay: Look:\n  here.\n");
        let lessons = read(Game::Hex, &text.replace('\n', "\r\n")).unwrap();
        let Step { line, say, .. } = &lessons[0].steps[0];
        assert_eq!([line, say], ["game=hex size=3 board=X---O---- c1", "Look: here."]);
    }

    #[test]
    fn a_fault_is_named() {
        let fault = |rest: &str| read(Game::Hex, &format!("{START}{rest}")).unwrap_err();
        assert_eq!(fault(""), "one has no steps");
        assert_eq!(fault("sya: Hello"), "one: a step has no \"sya\"");
        assert_eq!(fault("goal: win in 0"), "one: \"win in 0\" is not a goal");
        assert_eq!(fault("Hello"), "line 5 is not `name: value`");
    }
}
