//! The progress page: the person's rating as a graph, and their commonest mistakes.

use alloc::{format, string::String, vec::Vec};

use coverdisk_rules::Position;

use super::{Article, Turn};
use crate::{Command, GameFlow, Page};

const SECTION: &str = "PROGRESS";
const EVEN_MATCH: u16 = 0;
const MISTAKES_SHOWN: usize = 3;
/// The letters in the longest bar.
const BAR: usize = 9;

/// It holds the coach's answer to `progress`, or why there is none.
pub struct ProgressPage(Result<String, String>);

impl ProgressPage {
    pub fn new<P: Position>(flow: &GameFlow<P>) -> Self {
        ProgressPage(flow.tell(format!("progress {}", P::GAME)))
    }
}

impl<P: Position> Article<P> for ProgressPage {
    fn page(&self, _: &GameFlow<P>) -> Page {
        match &self.0 {
            Ok(answer) => with_mistakes(ratings(answer), answer).button(EVEN_MATCH, "Even match"),
            Err(reason) => Page::new(SECTION, "Your progress").text(reason),
        }
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, _: u16) -> Turn<P> {
        flow.run(Command::EvenMatch);
        Turn::Leave
    }
}

/// The rest of each line of the answer that starts with `name`.
fn fields<'a>(answer: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    answer.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '))
}

fn ratings(answer: &str) -> Page {
    let field = |name| fields(answer, name).next().unwrap_or_default();
    let with_results = |mut page: Page| {
        if field("games") != "0 0 0" {
            page = page.fact("Won, lost, drawn", field("games").replace(' ', ", "));
        }
        fields(answer, "puzzles").fold(page, |page, rating| page.fact("Puzzle rating", rating))
    };
    let history: Vec<i32> = field("history").split(' ').flat_map(str::parse).collect();
    let [.., before, now] = history[..] else {
        let advice =
            "To get one, finish a game against the computer on the usual board, with no hint and no undo.";
        return with_results(Page::new(SECTION, "No rating yet").text(advice));
    };
    let heading = format!("Your rating: {} ({:+})", field("rating"), now - before);
    let level = match field("level") {
        "0" => "Below level 1".into(),
        level => format!("Near level {level}"),
    };
    with_results(Page::new(SECTION, heading).fact("Your strength", level)).graph(history)
}

fn with_mistakes(page: Page, answer: &str) -> Page {
    let counted = fields(answer, "mistake").filter_map(|rest| {
        let (count, title) = rest.split_once(' ')?;
        Some((count.parse::<usize>().ok()?, title))
    });
    let mistakes: Vec<_> = counted.take(MISTAKES_SHOWN).collect();
    let Some(&(most, _)) = mistakes.first() else {
        return page.text("Review your games, and your commonest mistakes will show here.");
    };
    mistakes.into_iter().fold(page.fact("COMMONEST MISTAKES", ""), |page, (count, title)| {
        let bar = "#".repeat((count * BAR).div_ceil(most.max(BAR)));
        page.fact(title, format!("{bar:BAR$}{count:4}"))
    })
}
