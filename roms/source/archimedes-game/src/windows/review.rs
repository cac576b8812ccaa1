//! The review window, which stands beside the board: a graph, the move in question and the worst moves.

use alloc::{format, vec, vec::Vec};

use coverdisk_flow::{Command, GameFlow, Line, Review, Reviewed};
use coverdisk_rules::{Position, Side};
use coverdisk_sdk::Rect;

use super::{ASIDE, coach::figure_of};
use crate::{Action, Profile};
use archimedes::{
    Furniture, Graph, Icon, Look, Template,
    boxes::MARGIN,
    colour::{CREAM, GREEN, ORANGE, WHITE, YELLOW},
    text::Align,
};

const WIDTH: i32 = ASIDE.width - 2 * MARGIN;
const LINE: i32 = 20;
/// The list has a row for each side, and six for their moves.
const ROW: i32 = 18;
const LIST: Rect = Rect::new(MARGIN, 226, WIDTH, 8 * ROW + 2);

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

pub fn icons<P: Position>(profile: &Profile, flow: &GameFlow<P>, review: &Review<P>) -> Vec<Icon<Action>> {
    let (worst, cursor) = (flow.listed_moves(), review.cursor());
    let line = |y| Rect::new(MARGIN, y, WIDTH, LINE);
    let mut icons = vec![
        Icon::new(
            Look::Graph(graph(profile, review, &worst)),
            "Who was winning",
            Rect { height: 84, ..line(MARGIN) },
        )
        .does(Action::Graph),
    ];
    for (place, (text, name, moves)) in (0..).zip(STEPS) {
        let button =
            Icon::button(text, Rect::new(MARGIN + place * 54, 100, 46, 24), Command::Step(moves).into());
        icons.push(button.named(name));
    }
    let heading = match review.length() {
        length if cursor < length => format!("Move {} of {length}", cursor + 1),
        _ => "After the last move".into(),
    };
    icons.push(Icon::text(heading, line(130), Align::Centre));

    // These two lines are also the key to the colours on the board.
    let next = review.next_move();
    let played =
        next.map(|next| format!("{}: {}{}", profile.side(next.side).name, next.played, next.verdict.mark()));
    let better = next.and_then(Reviewed::better).map(|better| format!("Better was {better}"));
    let played_colour = if better.is_some() { ORANGE } else { YELLOW };
    for (y, colour, text) in [(152, played_colour, played), (172, GREEN, better)] {
        let swatch = if text.is_some() { Rect::new(MARGIN, y + 2, 15, 15) } else { Rect::default() };
        icons.push(Icon::new(Look::Patch(colour), "", swatch));
        icons.push(Icon::text(
            text.unwrap_or_default(),
            Rect::new(MARGIN + 22, y, WIDTH - 22, LINE),
            Align::Left,
        ));
    }

    let heading = match (review.is_complete(), worst.is_empty()) {
        (false, _) => format!("Judging move {} of {}", review.count() + 1, review.length()),
        (true, true) => "No bad moves".into(),
        (true, false) => "The worst moves".into(),
    };
    icons.push(Icon::text(heading, line(LIST.y - LINE - 10), Align::Left));
    let bar = Rect { height: 8, ..line(LIST.y - 11) };
    icons.extend((!review.is_complete()).then(|| figure_of(&Line::Bar(review.percent()), bar).named("")));
    icons.push(Icon::new(Look::Patch(WHITE), "", LIST));
    let mut area = Rect { height: ROW, ..LIST.inset(1, 1) };
    let mut next_row = || {
        area.y += ROW;
        Rect { y: area.y - ROW, ..area }
    };
    for side in flow.reviewed_sides() {
        let who = if flow.choices().lone_person() == Some(side) { "You" } else { profile.side(side).name };
        let accuracy = review.accuracy(side).map(|accuracy| format!(": {accuracy}% accurate"));
        let row = next_row();
        icons.push(Icon::new(Look::Blocks(vec![row], CREAM), "", row));
        icons.push(Icon::text([who, &accuracy.unwrap_or_default()].concat(), row.inset(4, 0), Align::Left));
        for &number in &worst {
            let Some(bad) = review.judged(number).filter(|bad| bad.side == side) else { continue };
            let text = format!("{:>3}. {}{}, try {}", number + 1, bad.played, bad.verdict.mark(), bad.best);
            let row = Icon::new(Look::Row(number == cursor), text, next_row());
            icons.push(row.does(Command::Seek(number).into()));
        }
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
