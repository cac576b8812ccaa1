//! The board: a dark back, the loose brick, and then the front with its holes.

use alloc::{format, string::String, vec::Vec};

use amiga::{
    draw,
    pen::{BLACK, WHITE},
};
use coverdisk_flow::Ink;
use coverdisk_rules::{
    Side,
    four::{COLUMNS, Cell, Column, ROWS},
};
use coverdisk_sdk::{Labels, Point, Rect, Role, Shape, Sprite, blitter::Canvas, flag};

use super::{Figure, Part};
use crate::{
    action::Action,
    art::{self, bricks},
};

const CELL: Point = Point::new(48, 24);
const HOLES: Rect = Rect::new(16, 28, CELL.x * COLUMNS as i32, CELL.y * ROWS as i32);
const FRAME: Rect = Rect::new(HOLES.x - 6, HOLES.y - 3, HOLES.width + 12, HOLES.height + 4);
const PLINTH: Rect = Rect::new(FRAME.x - 4, FRAME.bottom(), FRAME.width + 8, 13);
/// The top of a brick that waits above the board.
pub const HAND: i32 = 3;
const DIGITS: [&str; COLUMNS as usize] = ["1", "2", "3", "4", "5", "6", "7"];

/// Every hole is labelled at every change, which is too often for `format!`.
const HOLE_NAMES: [[&str; ROWS as usize]; COLUMNS as usize] = {
    macro_rules! names {
        ($($column:literal)*) => { [$(names!($column; 1 2 3 4 5 6)),*] };
        ($column:literal; $($row:literal)*) => { [$(concat!("column ", $column, " row ", $row)),*] };
    }
    names!(1 2 3 4 5 6 7)
};

/// What shows in one hole.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Hole {
    pub brick: Option<Side>,
    pub mark: Option<Mark>,
    /// The coach's mark.
    pub ink: Option<Ink>,
    /// The number of the move that dropped its brick, when that is wanted.
    pub number: Option<u8>,
}

/// Why a hole is picked out.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Last,
    Winning,
    Suggested,
    /// Its brick is only imagined, this many moves into a line of the trace.
    Imagined(u8),
}

/// What a move is worth, in two short lines.
#[derive(Clone, PartialEq)]
pub struct Worth {
    pub words: [String; 2],
    pub pen: u8,
}

/// Everything that the board shows.
#[derive(Default)]
pub struct Board {
    holes: [[Hole; ROWS as usize]; COLUMNS as usize],
    /// A brick in the hand or on its way down, and the height of its top.
    pub loose: Option<(Side, Column, i32)>,
    /// The column that Enter plays.
    pub cursor: Option<Column>,
    pub worths: Vec<(Cell, Worth)>,
    /// Whether it is seen from behind, with column 1 at the right.
    pub is_turned: bool,
}

impl Board {
    pub fn hole(&mut self, cell: Cell) -> &mut Hole {
        &mut self.holes[cell.column().index()][usize::from(cell.row())]
    }

    pub fn describe(mut self, parts: &mut Vec<Part>) {
        let is_turned = self.is_turned;
        let place = |column| place_of(column, is_turned);
        let area = |cell: Cell| Rect { x: column_x(place(cell.column())), ..area(cell) };
        let (side, column, y) = self.loose.unwrap_or((Side::First, Column::ALL[0], -CELL.y));
        parts.push(Part::picture(HOLES, Figure::Board(Piece::Back)));
        parts.push(Part::image(loose_area(side, place(column), y).origin(), brick(side)));
        parts.push(Part::picture(FRAME.union(PLINTH), Figure::Board(Piece::Frame)));
        for cell in Cell::all() {
            let piece = Piece::Hole { cell, place: place(cell.column()), hole: *self.hole(cell) };
            parts.push(Part::picture(area(cell), Figure::Board(piece)));
        }
        for column in Column::ALL.map(place) {
            let holes = &self.holes[column.index()];
            let is_real =
                |hole: &&Hole| hole.brick.is_some() && !matches!(hole.mark, Some(Mark::Imagined(_)));
            let height = holes.iter().filter(is_real).count() as u8;
            let piece = Piece::Column {
                column,
                place: place(column),
                height,
                is_cursor: self.cursor == Some(column),
            };
            let area = Rect::new(column_x(place(column)), 0, CELL.x, PLINTH.bottom());
            parts.push(Part::picture(area, Figure::Board(piece)).acting(Action::Drop(column)));
        }
        let worth = |(cell, worth): (Cell, Worth)| {
            Part::picture(area(cell), Figure::Board(Piece::Worth(cell, worth)))
        };
        parts.extend(self.worths.into_iter().map(worth));
    }
}

/// Where on the screen a column shows.
pub fn place_of(column: Column, is_turned: bool) -> Column {
    if is_turned { Column::ALL[Column::ALL.len() - 1 - column.index()] } else { column }
}

/// The height of the top of a brick that lies in `cell`.
pub fn resting_height(cell: Cell) -> i32 {
    area(cell).y + 2
}

/// The pixels of a brick over or in the column at this `place`, whose top is at `y`.
pub fn loose_area(side: Side, place: Column, y: i32) -> Rect {
    brick(side).area(Point::new(column_x(place) + 4, y))
}

fn column_x(column: Column) -> i32 {
    HOLES.x + CELL.x * column.index() as i32
}

fn area(cell: Cell) -> Rect {
    Rect::new(column_x(cell.column()), HOLES.bottom() - CELL.y * (i32::from(cell.row()) + 1), CELL.x, CELL.y)
}

fn brick(side: Side) -> &'static Sprite<'static> {
    [&bricks::YELLOW, &bricks::RED][side.index()]
}

/// The pictures that the board is made of.
#[derive(PartialEq)]
pub enum Piece {
    Back,
    Frame,
    Hole { cell: Cell, place: Column, hole: Hole },
    Column { column: Column, place: Column, height: u8, is_cursor: bool },
    Worth(Cell, Worth),
}

impl Piece {
    pub fn paint(&self, canvas: Canvas, area: Rect) {
        match self {
            Piece::Back => canvas.fill(area, art::HOLE),
            Piece::Frame => paint_frame(canvas, area.origin() - FRAME.union(PLINTH).origin()),
            Piece::Hole { hole, .. } => hole.paint(canvas, area),
            Piece::Column { column, is_cursor, .. } => {
                let plate = Rect::new(area.x + 14, area.bottom() - PLINTH.height + 2, 20, 9);
                if *is_cursor {
                    canvas.fill(plate, WHITE);
                }
                draw::centred(canvas, DIGITS[column.index()], plate, if *is_cursor { BLACK } else { WHITE });
            }
            Piece::Worth(_, Worth { words: [only, second], pen }) if second.is_empty() => {
                draw::centred(canvas, only, area, *pen);
            }
            Piece::Worth(_, Worth { words, pen }) => {
                for (line, y) in words.iter().zip([5, 13]) {
                    // A hole has room for four letters.
                    let line = if line.len() > 4 { line.trim_start_matches("in ") } else { line };
                    draw::centred(canvas, line, Rect { y: area.y + y, height: 8, ..area }, *pen);
                }
            }
        }
    }

    pub fn label(&self, labels: &mut Labels, area: Rect) {
        match self {
            Piece::Back => {
                labels
                    .add(Role::Board, "Board", area)
                    .grid(COLUMNS, ROWS)
                    .colour(art::label_colour(art::BOARD));
            }
            Piece::Frame => {}
            Piece::Hole { cell, place, hole } => hole.label(*cell, *place, labels, area),
            Piece::Column { column, place, height, is_cursor } => {
                const ROOM: [&str; ROWS as usize + 1] =
                    ["empty", "1 brick", "2 bricks", "3 bricks", "4 bricks", "5 bricks", "full"];
                labels
                    .add(Role::Column, DIGITS[column.index()], area)
                    .detail(ROOM[usize::from(*height)])
                    .grid(place.index() as u8, 0)
                    .flag(flag::DISABLED, *height == ROWS)
                    .flag(flag::FOCUSED, *is_cursor);
            }
            Piece::Worth(cell, Worth { words: [first, second], .. }) => {
                labels.add(Role::Text, format!("{}: {first} {second}", cell.column()).trim_end(), area);
            }
        }
    }
}

fn paint_frame(canvas: Canvas, origin: Point) {
    let (frame, holes, plinth) = (FRAME.moved(origin), HOLES.moved(origin), PLINTH.moved(origin));
    let lit_from_the_left = |slab: Rect| {
        canvas.fill(Rect { height: 1, ..slab }, art::BOARD_LIT);
        canvas.fill(Rect { width: 2, ..slab }, art::BOARD_LIT);
        canvas.fill(Rect::new(slab.right() - 2, slab.y + 1, 2, slab.height - 1), art::BOARD_SHADED);
    };
    canvas.fill(Rect { height: holes.y - frame.y, ..frame }, art::BOARD);
    canvas.fill(Rect { width: holes.x - frame.x, ..frame }, art::BOARD);
    canvas.fill(Rect { x: holes.right(), width: frame.right() - holes.right(), ..frame }, art::BOARD);
    canvas.fill(Rect { y: holes.bottom(), height: 1, ..frame }, art::BOARD_SHADED);
    lit_from_the_left(frame);
    canvas.fill(plinth, art::BOARD);
    lit_from_the_left(plinth);
    canvas.fill(Rect { y: plinth.bottom() - 1, height: 1, ..plinth }, BLACK);
}

impl Hole {
    fn paint(self, canvas: Canvas, area: Rect) {
        let centre = |sprite: &Sprite| canvas.sprite(sprite, sprite.centred_in(area));
        let write = |number: u8, pen, paper| {
            let figures = format!("{number}");
            canvas.fill(area.inset((area.width - draw::width(&figures)) / 2 - 2, 7), paper);
            draw::centred(canvas, &figures, area, pen);
        };
        self.brick.map(brick).into_iter().for_each(centre);
        match self.mark {
            None => {}
            Some(Mark::Last) => centre(&bricks::SPOT),
            Some(Mark::Winning) => centre(&bricks::STAR),
            Some(Mark::Suggested) => centre(&bricks::HALO),
            Some(Mark::Imagined(ply)) => {
                draw::chequer(canvas, area, art::HOLE);
                write(ply, WHITE, art::HOLE);
            }
        }
        if let Some(ink) = self.ink {
            let (ring, pen) = match ink {
                Ink::Good => (&bricks::HALO, art::GREEN),
                Ink::Bad => (&bricks::PINK_HALO, art::PINK),
                Ink::Target | Ink::Note => (&bricks::WHITE_HALO, WHITE),
            };
            centre(ring);
            if self.brick.is_none() {
                draw::centred(canvas, ink.sign(), area, pen);
            }
        }
        match (self.number, self.mark) {
            (Some(number), Some(Mark::Last | Mark::Winning)) => write(number, BLACK, WHITE),
            (Some(number), _) => write(number, WHITE, art::HOLE),
            (None, _) => {}
        }
        centre(&bricks::FACE);
    }

    fn label(self, cell: Cell, place: Column, labels: &mut Labels, area: Rect) {
        let (shape, pen, detail) = match (self.brick, self.mark) {
            (None, _) => (Shape::Empty, art::HOLE, "empty"),
            (Some(Side::First), Some(Mark::Imagined(_))) => (Shape::Ring, art::YELLOW, "imagined yellow"),
            (Some(Side::Second), Some(Mark::Imagined(_))) => (Shape::Cross, art::RED, "imagined red"),
            (Some(Side::First), _) => (Shape::Disc, art::YELLOW, "yellow"),
            (Some(Side::Second), _) => (Shape::Diamond, art::RED, "red"),
        };
        let inked = self.ink.filter(|_| self.mark != Some(Mark::Suggested)).map(|ink| ink.detail(detail));
        let numbered = inked.or(self.number.map(|number| format!("{detail}, move {number}")));
        labels
            .add(Role::Cell, HOLE_NAMES[cell.column().index()][usize::from(cell.row())], area)
            .detail(numbered.as_deref().unwrap_or(detail))
            .grid(place.index() as u8, ROWS - 1 - cell.row())
            .shape(shape)
            .colour(art::label_colour(pen))
            .flag(flag::MARKED, matches!(self.mark, Some(Mark::Last | Mark::Winning)))
            .flag(flag::MARKED, self.ink.is_some_and(Ink::is_noticed))
            .flag(flag::OFFERED, self.mark == Some(Mark::Suggested) || self.ink == Some(Ink::Good));
    }
}
