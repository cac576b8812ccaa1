//! The review's window: the graph, the worst moves, and the buttons that step through the game.

use alloc::{format, string::String, vec, vec::Vec};

use amiga::{NewWindow, draw::Relief, pen::WHITE};
use coverdisk_flow::{Command, Line, Reviewed};
use coverdisk_rules::{Side, Verdict, four::Four};
use coverdisk_sdk::{Point, Rect};

use super::{
    Figure, Part,
    coach::Print,
    graph::{Bar, Graph},
    name,
};
use crate::Flow;

type Review = coverdisk_flow::Review<Four>;

pub const WINDOW: NewWindow = NewWindow::plain("Review", Rect::new(374, 24, 264, 188));
const GRAPH: Rect = Rect::new(6, 15, 244, 44);
const BUTTON_HEIGHT: i32 = 13;

pub fn parts(flow: &Flow, review: &Review) -> Vec<Part> {
    let (cursor, length, worst) = (review.cursor(), review.length(), flow.listed_moves());
    let place =
        if cursor == 0 { "Before the first move".into() } else { format!("After move {cursor} of {length}") };
    let plot = GRAPH.inset(2, 1);
    let mut parts = vec![
        Part::text(Point::new(GRAPH.x, 4), place),
        Part::bevel(GRAPH, Relief::Sunk),
        Part::picture(plot, Figure::Graph(graph(review))),
    ];
    let slot = |index| {
        Part::picture(Graph::slot(plot, index, length + 1), Figure::Blank).acting(Command::Seek(index).into())
    };
    parts.extend((0..=length).map(slot));

    let row = |y| Rect { y, height: BUTTON_HEIGHT, ..GRAPH };
    let steps =
        [("Start", 0), ("Back", cursor.saturating_sub(1)), ("Next", length.min(cursor + 1)), ("End", length)];
    parts.extend(steps.into_iter().zip(0..).map(|((text, target), index)| {
        let area = Rect { x: GRAPH.x + 62 * index, width: 58, ..row(62) };
        Part::button(area, text, Some(Command::Seek(target).into()))
    }));
    parts.push(Part::button(row(159), "Play on from here", Some(Command::PlayOn.into())));

    let accuracy = |side| {
        let figure = review.accuracy(side).map_or("-".into(), |accuracy| format!("{accuracy}%"));
        format!("{} {figure}", who(flow, side))
    };
    let accuracies = format!("Accuracy: {}", flow.reviewed_sides().map(accuracy).join(" "));
    parts.push(if review.is_complete() {
        Part::text(Point::new(GRAPH.x, 80), accuracies)
    } else {
        Part::picture(
            Rect { y: 79, height: 10, ..GRAPH },
            Figure::Print(Print::Figure(Line::Bar(review.percent()))),
        )
    });
    let heading = match worst.len() {
        _ if !review.is_complete() => format!("Judging move {} of {length}...", review.count() + 1),
        0 => "Nobody made a bad move.".into(),
        _ => "The worst moves".into(),
    };
    parts.push(Part::coloured_text(Point::new(GRAPH.x, 92), heading, WHITE));
    parts.extend(worst.iter().zip(0..).filter_map(|(&index, line)| {
        let &Reviewed { side, played, best, verdict, .. } = review.judged(index)?;
        let text = format!("{:2}. {:6} {played}{:2}  better: {best}", index + 1, name(side), verdict.mark());
        Some(Part::button(row(102 + BUTTON_HEIGHT * line), text, Some(Command::Seek(index).into())))
    }));
    parts
}

fn who(flow: &Flow, side: Side) -> &'static str {
    if flow.choices().lone_person() == Some(side) { "You" } else { name(side) }
}

/// A sentence about the move that comes next.
pub fn comment(review: &Review) -> String {
    let Some(&Reviewed { side, played, best, verdict, .. }) = review.next_move() else {
        return "Left and Right step; Up and Down find the worst moves.".into();
    };
    match verdict {
        Verdict::Fine => format!("{} now played {played}, which was fine.", name(side)),
        _ => format!("{} now played {played}, a {verdict}. Column {best} was better.", name(side)),
    }
}

fn graph(review: &Review) -> Graph {
    let bar = |(cursor, chance): (usize, _)| {
        let last_move = cursor.checked_sub(1).and_then(|number| review.judged(number));
        Bar { chance, is_blamed: last_move.is_some_and(|judged| judged.verdict != Verdict::Fine) }
    };
    Graph {
        bars: review.chances(Side::First).into_iter().enumerate().map(bar).collect(),
        current: review.cursor(),
    }
}
