//! The board: its frame, its squares and their labels.

use alloc::{format, string::String};

use coverdisk_rules::{
    History, Side,
    othello::{Othello, Square},
};
use coverdisk_spectrum::{
    Area, Colour, Spectrum, Style,
    sdk::{Labels, Role, Shape, flag, fonts},
};

use crate::art::{Tile, counters::*};

const GRID: Area = Area::new(1, 1, 16, 16);
const FRAME: Style = Style::new(Colour::Black, Colour::Yellow);
const BAIZE: Style = Style::new(Colour::Black, Colour::Green);

/// A counter between its two faces, from the black one to the white.
const TURNING: [Tile; 5] = [BLACK_TILTED, BLACK_STEEP, EDGE, WHITE_STEEP, WHITE_TILTED];
/// How many pictures a counter passes through as it turns over.
pub const STAGES: u8 = TURNING.len() as u8;

/// What is on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Empty,
    /// Where the person may play.
    Dot,
    Counter(Side),
    /// A counter on its way to this side, at a stage from 0.
    Turning(Side, u8),
    /// The move that the person has yet to confirm.
    Ghost,
    /// By how many counters a move here should win.
    Value(i8),
    /// A mark of advice.
    Sign(char),
}

/// Why a square is picked out. Each has its own paper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tint {
    /// The best move.
    Advised,
    /// A counter that the proposed move takes.
    Threatened,
    /// A move that was a mistake.
    Blamed,
}

/// How one square looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
    pub tint: Option<Tint>,
    /// The number of the move that was made here, when that is wanted.
    pub number: Option<u8>,
    pub is_last_move: bool,
    pub has_cursor: bool,
    /// Whether the person may play here. It is labelled, even when there are no dots.
    pub is_playable: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    /// By the squares' indices.
    looks: [Look; 64],
    /// Whether a click only offers a move.
    pub confirms: bool,
    /// Whether A1 is at the bottom right.
    pub is_turned: bool,
}

impl Board {
    /// The counters of `position`, with a spot on the one played `last`.
    pub fn of(position: &Othello, last: Option<Square>) -> Board {
        let empty = Look {
            face: Face::Empty,
            tint: None,
            number: None,
            is_last_move: false,
            has_cursor: false,
            is_playable: false,
        };
        let mut board = Board { looks: [empty; 64], confirms: true, is_turned: false };
        for side in Side::BOTH {
            position.discs(side).for_each(|square| board.at(square).face = Face::Counter(side));
        }
        if let Some(square) = last {
            board.at(square).is_last_move = true;
        }
        board
    }

    /// The board that `game` has reached.
    pub fn after(game: &History<Othello>) -> Board {
        Board::of(game.position(), game.moves().iter().rev().find_map(|mv| mv.square()))
    }

    /// Whether any counter is turning over.
    pub fn is_unsettled(&self) -> bool {
        self.looks.iter().any(|look| matches!(look.face, Face::Turning(..)))
    }

    pub fn at(&mut self, square: Square) -> &mut Look {
        &mut self.looks[square.index()]
    }

    /// Draws what differs from the board `before` it, or everything.
    pub fn draw(&self, zx: &mut Spectrum, before: Option<&Board>) {
        let before = before.filter(|before| before.is_turned == self.is_turned);
        if before.is_none() {
            draw_frame(zx, self.is_turned);
        }
        for (square, look) in Square::all().zip(self.looks) {
            if before.is_none_or(|before| before.looks[square.index()] != look) {
                let Area { row, column, .. } = area_of(square, self.is_turned);
                look.draw(zx, row, column);
            }
        }
    }

    pub fn label(&self, labels: &mut Labels) {
        labels
            .add(Role::Board, "Board", GRID.pixels())
            .grid(8, 8)
            .colour(0x0C0)
            .flag(flag::CONFIRMS, self.confirms);
        for (square, look) in Square::all().zip(self.looks) {
            let (shape, colour, what) = match look.face {
                Face::Counter(side) | Face::Turning(side, _) if side == Side::First => {
                    (Shape::Disc, 0x000, "black")
                }
                Face::Counter(_) | Face::Turning(..) => (Shape::Ring, 0xFFF, "white"),
                _ => (Shape::Empty, 0x000, "empty"),
            };
            let detail: Option<String> = match look.face {
                Face::Value(lead) => Some(format!("{what}, {lead:+}")),
                _ => look.number.map(|number| format!("{what}, move {number}")),
            };
            let name = name(square).map(|letter| letter.to_ascii_lowercase());
            labels
                .add(
                    Role::Cell,
                    str::from_utf8(&name).unwrap_or_default(),
                    area_of(square, self.is_turned).pixels(),
                )
                .grid(turn(square.column(), self.is_turned), turn(square.row(), self.is_turned))
                .shape(shape)
                .colour(colour)
                .detail(detail.as_deref().unwrap_or(what))
                .flag(flag::MARKED, look.is_last_move || look.tint.is_some())
                .flag(flag::OFFERED, look.is_playable || look.tint == Some(Tint::Advised))
                .flag(flag::FOCUSED, look.has_cursor);
        }
    }
}

impl Look {
    fn draw(self, zx: &mut Spectrum, row: i32, column: i32) {
        let mut tile = LATTICE
            | match self.face {
                Face::Empty => Tile::BLANK,
                Face::Dot => DOT,
                Face::Counter(side) if let Some(number) = self.number => {
                    [PLAIN_BLACK, PLAIN_WHITE][side.index()] ^ Tile::figures(&format!("{number}"))
                }
                Face::Counter(Side::First) => BLACK,
                Face::Counter(Side::Second) => WHITE,
                Face::Turning(Side::First, stage) => TURNING[usize::from(STAGES - 1 - stage)],
                Face::Turning(Side::Second, stage) => TURNING[usize::from(stage)],
                Face::Ghost => GHOST,
                Face::Value(0) => Tile::figures("0"),
                Face::Value(lead) => Tile::figures(&format!("{lead:+}")),
                Face::Sign(sign) => Tile::character(sign),
            };
        for (mark, is_shown) in
            [(SPOT, self.is_last_move && self.number.is_none()), (BRACKETS, self.has_cursor)]
        {
            tile = if is_shown { tile ^ mark } else { tile };
        }
        let style = match self.tint {
            Some(Tint::Advised) => BAIZE.paper(Colour::Cyan).bright(),
            Some(Tint::Blamed) => BAIZE.paper(Colour::Red).bright(),
            Some(Tint::Threatened) => BAIZE.paper(Colour::Yellow).bright(),
            None if self.has_cursor || self.face == Face::Ghost => BAIZE.paper(Colour::Yellow).bright(),
            None if self.face == Face::Counter(Side::Second) => BAIZE.paper(Colour::White).bright(),
            None => BAIZE,
        };
        tile.print(zx, row, column, style);
    }
}

/// A square's letter and digit.
pub fn name(square: Square) -> [u8; 2] {
    [b'A' + square.column(), b'1' + square.row()]
}

/// The square that has the cell at `row`, `column`.
pub fn square_at(row: i32, column: i32, is_turned: bool) -> Option<Square> {
    Square::all().find(|&square| area_of(square, is_turned).contains(row, column))
}

fn area_of(square: Square, is_turned: bool) -> Area {
    let [row, column] = [square.row(), square.column()].map(|index| i32::from(turn(index, is_turned)));
    Area::new(GRID.row + 2 * row, GRID.column + 2 * column, 2, 2)
}

/// Where a row or a column shows.
fn turn(index: u8, is_turned: bool) -> u8 {
    if is_turned { 7 - index } else { index }
}

/// The letters and digits stand midway along their squares, so each lies across two cells.
fn draw_frame(zx: &mut Spectrum, is_turned: bool) {
    let (first, last) = (GRID.row - 1, GRID.row + GRID.rows);
    for row in [first, last] {
        for column in [first, last] {
            zx.paint(Area::new(row, column, 1, 1), FRAME, |x, y| (row, column, x, y) == (last, last, 0, 0));
        }
    }
    for index in 0..8 {
        let along = GRID.row + 2 * i32::from(turn(index, is_turned));
        let [letter, digit] = [b'A', b'1'].map(|first| fonts::SPECTRUM[fonts::index((first + index).into())]);
        let is_ink = |glyph: [u8; 8], x: i32, y: i32| {
            (0..8).contains(&x) && (0..8).contains(&y) && glyph[y as usize] << x & 0x80 != 0
        };
        zx.paint(Area::new(first, along, 1, 2), FRAME, |x, y| is_ink(letter, x - 4, y));
        zx.paint(Area::new(along, first, 2, 1), FRAME, |x, y| is_ink(digit, x, y - 4));
        zx.paint(Area::new(last, along, 1, 2), FRAME, |x, y| y == 0 || is_ink(letter, x - 4, y - 1));
        zx.paint(Area::new(along, last, 2, 1), FRAME, |x, y| x == 0 || is_ink(digit, x - 1, y - 4));
    }
}
