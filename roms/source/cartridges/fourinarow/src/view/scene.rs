//! The game's window: what the flow holds, put on the board, with a line of news beneath.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Write;

use amiga::{
    NewWindow,
    draw::{self, Relief},
    pen::{BLACK, WHITE},
};
use coverdisk_flow::{Command, Ending, Player, Trace};
use coverdisk_rules::{
    Position,
    four::{Cell, Column, Four},
};
use coverdisk_sdk::{
    Point, Rect,
    search::{Proof, Value},
};

use super::{
    Part,
    board::{Board, HAND, Hole, Mark, Worth},
    fall::Fall,
    name, panel, review,
};
use crate::{Flow, art, trace::TraceStyle};

const FRAME: Rect = Rect::new(4, 13, 548, 241);
pub const WINDOW: NewWindow = NewWindow {
    zoomed: Some(Rect { width: 200, height: 13, ..FRAME }),
    ..NewWindow::plain("FourInaRow", FRAME)
};
const NEWS: Rect = Rect::new(6, 191, 528, 14);
/// With a reason, the news takes the clocks' place too.
const ADVICE: Rect = Rect { height: 37, ..NEWS };
const ADVICE_COLUMNS: usize = 54;
const SHOW_ME: Rect = Rect::new(ADVICE.right() - 78, ADVICE.bottom() - 17, 72, 14);
/// The first of the buttons at the end of a game, and the place under the figures for one that doesn't fit.
const OFFER: Rect = Rect::new(12, 5, 0, 15);
const LAST_OFFER: Rect = Rect::new(378, 149, 148, 14);

/// The game, and what the window shows that the flow doesn't know of.
pub struct Scene<'a> {
    pub flow: &'a Flow,
    pub fall: Option<Fall>,
    pub cursor: Column,
    pub last_mover: Option<Player>,
    /// An answer to the last thing that the person did.
    pub remark: Option<&'a str>,
}

impl Scene<'_> {
    pub fn parts(&self) -> Vec<Part> {
        let mut parts = Vec::with_capacity(96);
        panel::describe(self.flow, self.last_mover, &mut parts);
        let corner = NEWS.origin() + Point::new(8, 3);
        let why = self.flow.why();
        parts.push(Part::bevel(if why.is_some() { ADVICE } else { NEWS }, Relief::Sunk));
        // A trace changes far too often to be spoken.
        parts.push(match self.trace(TraceStyle::Numbers) {
            Some(trace) => Part::text(corner, in_numbers(trace)),
            None => Part::message(corner, self.remark.map_or_else(|| self.news(), String::from), BLACK),
        });
        self.board().describe(&mut parts);
        if let Some(why) = why {
            let lines = (1..).zip(why.lines(ADVICE_COLUMNS, 3));
            parts.extend(lines.map(|(row, line)| {
                Part::message(corner + Point::new(0, 8 * row + 1), line, art::BOARD_SHADED)
            }));
            parts.push(Part::button(SHOW_ME, self.flow.item(Command::Why).text, Some(Command::Why.into())));
        }
        self.describe_offers(&mut parts);
        parts
    }

    /// What may follow a game goes above the board, where no brick is held any more.
    fn describe_offers(&self, parts: &mut Vec<Part>) {
        let mut area = OFFER;
        for offer in self.flow.after_game().into_iter().filter(|_| self.fall.is_none()) {
            area.width = draw::width(offer.text) + 16;
            if area.right() > LAST_OFFER.x {
                area = LAST_OFFER;
            }
            parts.push(Part::button(area, offer.text, Some(offer.command.into())));
            area.x = area.right() + 6;
        }
    }

    fn news(&self) -> String {
        let (flow, mover) = (self.flow, name(self.flow.position().to_move()));
        let review = || flow.looking_back_message().or(flow.review().map(review::comment));
        let state = || flow.friend_message().or_else(|| result(flow));
        if let Some(news) = flow.page_message().map(String::from).or_else(review).or_else(state) {
            return news;
        }
        match (flow.turn(), flow.hint()) {
            (_, None) if let Some(message) = flow.analysis_message() => message,
            (Some(Player::Computer), _) => format!("{mover}: the Amiga is thinking..."),
            (_, Some(column)) => format!("Hint: try column {column}."),
            (_, None) => format!("{mover}: click in a column, or type its number."),
        }
    }

    fn trace(&self, style: TraceStyle) -> Option<&Trace<Column>> {
        self.flow.thinking()?.trace.as_ref().filter(|_| style.is_on(self.flow))
    }

    fn board(&self) -> Board {
        let view = self.flow.board();
        let position = view.game.position();
        let mut board = Board::default();
        for cell in Cell::all() {
            board.hole(cell).brick = position.brick(cell);
        }
        board.is_turned = view.is_turned;
        // Each column's bricks are numbered from the top down, as the game may have started with some in it.
        let mut heights = Column::ALL.map(|column| position.height(column));
        for (index, &column) in view.numbered.iter().enumerate().rev() {
            heights[column.index()] -= 1;
            if let Some(cell) = Cell::new(column, heights[column.index()]) {
                board.hole(cell).number = Some(index as u8 + 1);
            }
        }
        if let Some(fall) = self.fall {
            *board.hole(fall.cell) = Hole::default();
            board.loose = Some((fall.side, fall.cell.column(), fall.height()));
            return board;
        }

        for mark in view.marks {
            if let Some(cell) = Column::new(mark.column).and_then(|column| Cell::new(column, mark.row)) {
                board.hole(cell).ink = Some(mark.ink);
            }
        }
        let mut mark =
            |cell: Option<Cell>, mark| cell.into_iter().for_each(|cell| board.hole(cell).mark = Some(mark));
        let last = view.game.moves().last();
        mark(last.and_then(|&column| Cell::new(column, position.height(column) - 1)), Mark::Last);
        position.winning_cells().for_each(|cell| mark(Some(cell), Mark::Winning));
        mark(view.advice.and_then(|column| position.landing(column)), Mark::Suggested);
        if let Some(trace) = self.trace(TraceStyle::Bricks) {
            imagine(&mut board, *position, &trace.line);
        }

        let values = view.values.iter();
        board.worths =
            values.filter_map(|valued| Some((position.landing(valued.mv)?, worth(valued.value)))).collect();
        board.cursor = view.is_open.then_some(self.cursor);
        board.loose =
            board.cursor.or_else(|| self.other_hand()).map(|column| (position.to_move(), column, HAND));
        board
    }

    /// Where the brick is held when the person isn't holding it. The Amiga's moves along as it thinks.
    fn other_hand(&self) -> Option<Column> {
        if let Some(review) = self.flow.review() {
            return review.next_move().map(|next| next.played);
        }
        let thought = self.flow.thinking()?;
        let traced = thought.trace.as_ref().and_then(|trace| trace.line.first().copied());
        traced.or(Column::new((u16::from(thought.percent) * 7 / 101) as u8))
    }
}

/// How the game ended, if it has.
pub fn result(flow: &Flow) -> Option<String> {
    let verb = if flow.is_out_of_time() { "is out of time" } else { "resigns" };
    let resignation = flow.resigned().map_or(String::new(), |side| format!("{} {verb}. ", name(side)));
    let result: String = match flow.ending()? {
        Ending::Drawn => "The board is full: it's a draw.".into(),
        Ending::Won(winner) => format!("{} wins!", name(winner)),
        Ending::PersonWon(winner) => format!("{} wins! You beat the Amiga.", name(winner)),
        Ending::ComputerWon(winner) => format!("{} wins! The Amiga is not sorry.", name(winner)),
    };
    Some(resignation + &result)
}

fn imagine(board: &mut Board, mut position: Four, line: &[Column]) {
    for (&column, ply) in line.iter().zip(1..) {
        let (side, cell) = (position.to_move(), position.landing(column));
        let (Some(cell), Ok(())) = (cell, position.play(column)) else { return };
        let hole = board.hole(cell);
        (hole.brick, hole.mark) = (Some(side), Some(Mark::Imagined(ply)));
    }
}

fn in_numbers(trace: &Trace<Column>) -> String {
    let mut text = format!("Trace {:3}  Eval {:6}  Line", trace.step + 1, trace.score);
    for column in &trace.line {
        let _ = write!(text, " {column}");
    }
    text
}

fn worth(value: Value) -> Worth {
    let soon = || if value.plies == 0 { String::new() } else { format!("in {}", value.plies.div_ceil(2)) };
    match value.proof() {
        Proof::Win => Worth { words: ["win".into(), soon()], pen: art::GREEN },
        Proof::Loss => Worth { words: ["lose".into(), soon()], pen: art::PINK },
        Proof::Draw => Worth { words: ["draw".into(), String::new()], pen: WHITE },
        Proof::Unknown => Worth { words: [format!("{:+}", value.score), String::new()], pen: WHITE },
    }
}
