//! What each window holds. Nothing here changes the game.

pub mod backdrop;
pub mod board;
pub mod coach;
pub mod drawer;
pub mod fall;
pub mod moves;
pub mod review;
pub mod scene;

mod graph;
mod panel;

use alloc::string::String;

use amiga::{Picture, draw, pen::BLACK};
use coverdisk_flow::ListedMove;
use coverdisk_rules::{Side, four::Column};
use coverdisk_sdk::{Labels, Rect, Sprite, blitter::Canvas};

use crate::{action::Action, art::bricks};

type Part = amiga::Part<Action, Figure>;

/// What the game draws for itself.
#[derive(PartialEq)]
pub enum Figure {
    Board(board::Piece),
    Graph(graph::Graph),
    File(drawer::File),
    Print(coach::Print),
    Listed(ListedMove<Column>),
    /// How far the thinking has got, from 0 to 100.
    Gauge(u8),
    /// Words that another part's label already gives.
    Echo(String),
    /// A place to click that shows nothing of its own.
    Blank,
}

impl Picture for Figure {
    fn paint(&self, canvas: Canvas, area: Rect) {
        match self {
            Figure::Board(piece) => piece.paint(canvas, area),
            Figure::Graph(graph) => graph.paint(canvas, area),
            Figure::Listed(listed) => moves::paint(*listed, canvas, area),
            Figure::File(file) => file.paint(canvas, area),
            Figure::Print(print) => print.paint(canvas, area),
            Figure::Gauge(percent) => panel::paint_gauge(canvas, area, *percent),
            Figure::Echo(words) => draw::text(canvas, words, area.origin(), BLACK),
            Figure::Blank => {}
        }
    }

    fn label(&self, labels: &mut Labels, area: Rect) {
        match self {
            Figure::Board(piece) => piece.label(labels, area),
            Figure::Graph(graph) => graph.label(labels, area),
            Figure::Listed(listed) => moves::label(*listed, labels, area),
            Figure::File(file) => file.label(labels, area),
            Figure::Print(print) => print.label(labels, area),
            Figure::Gauge(percent) => panel::label_gauge(labels, area, *percent),
            Figure::Echo(_) | Figure::Blank => {}
        }
    }
}

/// A colour's name at the start of a sentence.
pub fn name(side: Side) -> &'static str {
    ["Yellow", "Red"][side.index()]
}

fn small_brick(side: Side) -> &'static Sprite<'static> {
    [&bricks::SMALL_YELLOW, &bricks::SMALL_RED][side.index()]
}
