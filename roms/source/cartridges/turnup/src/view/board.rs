//! The board: its frame, its squares and their labels.

use alloc::{format, string::String};

use coverdisk_flow::{Ink, Mark};
use coverdisk_rules::{
    History, Side,
    othello::{Othello, Square},
};
use coverdisk_spectrum::{
    Area, Colour, Spectrum, Style,
    sdk::{Labels, Role, Shape, flag},
};

use crate::art::{Tile, counters::*, frame};

const GRID: Area = Area::new(1, 1, 16, 16);

/// A counter between its two faces, from the black one to the white.
const TURNING: [(Tile, Side); 5] = [
    (TILTED, Side::First),
    (STEEP, Side::First),
    (EDGE, Side::First),
    (STEEP, Side::Second),
    (TILTED, Side::Second),
];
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
    /// Part of a pattern that the coach points to.
    Noted,
}

/// How one square looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub face: Face,
    pub tint: Option<Tint>,
    /// The number of the move that was made here, when that is wanted.
    pub number: Option<u8>,
    /// The coach's mark.
    pub ink: Option<Ink>,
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
            ink: None,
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

    fn is_numbered(&self) -> bool {
        self.looks.iter().any(|look| look.number.is_some())
    }

    pub fn at(&mut self, square: Square) -> &mut Look {
        &mut self.looks[square.index()]
    }

    /// Adds one of the coach's marks.
    pub fn mark(&mut self, Mark { column, row, ink }: Mark) {
        let Some(look) = Square::new(column, row).map(|square| self.at(square)) else { return };
        look.ink = Some(ink).filter(|_| look.tint != Some(Tint::Advised));
        look.tint = Some(match ink {
            Ink::Good => Tint::Advised,
            Ink::Bad => Tint::Blamed,
            Ink::Target => Tint::Threatened,
            Ink::Note => Tint::Noted,
        });
        if let (Face::Empty | Face::Dot, Some(sign)) = (look.face, ink.sign().chars().next()) {
            look.face = Face::Sign(sign);
        }
    }

    /// Draws what differs from the board `before` it, or everything.
    pub fn draw(&self, zx: &mut Spectrum, before: Option<&Board>) {
        let is_numbered = self.is_numbered();
        let before =
            before.filter(|before| before.is_turned == self.is_turned && before.is_numbered() == is_numbered);
        if before.is_none() {
            frame::draw(zx, GRID, |place| turn(place, self.is_turned));
        }
        for (square, look) in Square::all().zip(self.looks) {
            if before.is_none_or(|before| before.looks[square.index()] != look) {
                let Area { row, column, .. } = area_of(square, self.is_turned);
                look.draw(zx, row, column, is_numbered);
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
                _ if let Some(ink) = look.ink => Some(ink.detail(what)),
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
    /// Numbers can be read only on black, so on a board that `is_numbered` every counter stands on that.
    fn draw(self, zx: &mut Spectrum, row: i32, column: i32, is_numbered: bool) {
        let (mut tile, style) = self.picture(is_numbered);
        for (mark, is_shown) in
            [(SPOT, self.is_last_move && self.number.is_none()), (BRACKETS, self.has_cursor)]
        {
            tile = if is_shown { tile ^ mark } else { tile };
        }
        tile.print(zx, row, column, style);
    }

    fn picture(self, is_numbered: bool) -> (Tile, Style) {
        let paper = match self.tint {
            Some(Tint::Advised) => Some(Colour::Cyan),
            Some(Tint::Blamed) => Some(Colour::Red),
            Some(Tint::Threatened) => Some(Colour::Yellow),
            Some(Tint::Noted) => Some(Colour::White),
            None => (self.has_cursor || self.face == Face::Ghost).then_some(Colour::Yellow),
        };
        let number = self.number.map(|number| Tile::figures(&format!("{number}")));
        let tile = match self.face {
            Face::Turning(side, stage) => {
                let from_black = if side == Side::First { STAGES - 1 - stage } else { stage };
                let (tile, showing) = TURNING[usize::from(from_black)];
                return (tile, style_of(showing));
            }
            Face::Counter(side) if paper.is_none() && is_numbered => {
                return (on_black(side) ^ number.unwrap_or(Tile::BLANK), INLAY);
            }
            Face::Counter(side) if paper.is_none() => return (DISC ^ GLINT, style_of(side)),
            // White ink would be lost on the pale papers, so a white counter that is picked out is an outline.
            Face::Counter(side) => on_black(!side) ^ number.unwrap_or(GLINT),
            Face::Empty => LATTICE,
            Face::Dot => LATTICE | DOT,
            Face::Ghost => LATTICE | GHOST,
            Face::Value(0) => LATTICE | Tile::figures("0"),
            Face::Value(lead) => LATTICE | Tile::figures(&format!("{lead:+}")),
            Face::Sign(sign) => LATTICE | Tile::character(sign),
        };
        (tile, paper.map_or(BAIZE, |paper| BAIZE.paper(paper).bright()))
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
