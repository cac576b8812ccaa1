//! The review window, which stands beside the board: a graph, the move in question and the worst moves.

use alloc::{format, vec, vec::Vec};

use coverdisk_flow::{Command, Review, Reviewed};
use coverdisk_rules::{Position, Side};
use coverdisk_sdk::Rect;

use super::ASIDE;
use crate::{Action, Profile};
use archimedes::{
    Furniture, Graph, Icon, Look, Template,
    boxes::MARGIN,
    colour::{GREEN, WHITE, YELLOW},
    text::Align,
};

const WIDTH: i32 = ASIDE.width - 2 * MARGIN;
const LINE: i32 = 20;
const LIST_ROWS: i32 = 6;
const LIST: Rect = Rect::new(MARGIN, 250, WIDTH, LIST_ROWS * LINE + 2);

const STEPS: [(&str, &str, isize); 4] = [
    ("|<", "First move", isize::MIN),
    ("<", "Previous move", -1),
    (">", "Next move", 1),
    (">|", "Last move", isize::MAX),
];

pub fn template() -> Template {
    Template::new("Review", Furniture::Fixed, ASIDE)
}

/// The position that is `x` pixels along the graph of a game of so many `moves`.
pub fn cursor_at(x: i32, moves: usize) -> usize {
    Graph::point_at(x, WIDTH, moves + 1)
}

pub fn icons<P: Position>(profile: &Profile, review: &Review<P>, worst: &[usize]) -> Vec<Icon<Action>> {
    let (judged, cursor) = (review.judged(), review.cursor());
    let line = |y| Rect::new(MARGIN, y, WIDTH, LINE);
    let mut icons = vec![
        Icon::new(
            Look::Graph(graph(profile, review, worst)),
            "Who was winning",
            Rect { height: 116, ..line(MARGIN) },
        )
        .does(Action::Graph),
    ];
    for (place, (text, name, moves)) in (0..).zip(STEPS) {
        let button =
            Icon::button(text, Rect::new(MARGIN + place * 54, 132, 46, 24), Command::Step(moves).into());
        icons.push(button.named(name));
    }
    let heading = match review.length() {
        length if cursor < length => format!("Move {} of {length}", cursor + 1),
        _ => "After the last move".into(),
    };
    icons.push(Icon::text(heading, line(162), Align::Centre));

    // These two lines are also the key to the colours on the board.
    let next = review.next_move();
    let played =
        next.map(|next| format!("{}: {}{}", profile.side(next.side).name, next.played, next.verdict.mark()));
    let better = next.and_then(Reviewed::better).map(|better| format!("Better was {better}"));
    for (y, colour, text) in [(184, YELLOW, played), (204, GREEN, better)] {
        let swatch = if text.is_some() { Rect::new(MARGIN, y + 2, 15, 15) } else { Rect::default() };
        icons.push(Icon::new(Look::Patch(colour), "", swatch));
        icons.push(Icon::text(
            text.unwrap_or_default(),
            Rect::new(MARGIN + 22, y, WIDTH - 22, LINE),
            Align::Left,
        ));
    }

    let heading = match (review.is_complete(), worst.is_empty()) {
        (false, _) => format!("Judging move {} of {}", judged.len() + 1, review.length()),
        (true, true) => "No bad moves".into(),
        (true, false) => "The worst moves".into(),
    };
    icons.push(Icon::text(heading, line(LIST.y - LINE), Align::Left));
    icons.push(Icon::new(Look::Patch(WHITE), "", LIST));
    for (row, &number) in (0..).zip(worst) {
        let bad = &judged[number];
        let text = format!("{:>3}. {}{}, try {}", number + 1, bad.played, bad.verdict.mark(), bad.best);
        let area = Rect { y: LIST.y + 1 + row * LINE, height: LINE, ..LIST.inset(1, 1) };
        icons.push(Icon::new(Look::Row(number == cursor), text, area).does(Command::Seek(number).into()));
    }
    icons.push(Icon::button(
        "Play on from here",
        Rect::new(MARGIN, ASIDE.height - 36, WIDTH, 28),
        Command::PlayOn.into(),
    ));
    icons
}

fn graph<P: Position>(profile: &Profile, review: &Review<P>, worst: &[usize]) -> Graph {
    let colours = Side::BOTH.map(|side| profile.side(side).colour);
    Graph { points: review.chances(Side::First), marks: worst.into(), current: review.cursor(), colours }
}
