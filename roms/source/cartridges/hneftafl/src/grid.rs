//! Where each square goes, and how one is painted.

use alloc::string::ToString;

use archimedes::{
    Art,
    colour::*,
    text::{self, Align},
};
use archimedes_game::{Worth, marks, names};
use coverdisk_flow::Ink;
use coverdisk_rules::tafl::{Piece, Square};
use coverdisk_sdk::{Point, Rect, blitter::Canvas, fonts::Glyph};

use crate::sprites::{BURST, CHIEF, DOT, MUSKOVIT, SWEDE, TARGET};

const SQUARES: i32 = Square::SIDE as i32;
/// The thickness of the wooden frame, which has the letters and numbers on it.
const FRAME: i32 = 11;
const HATCH: Glyph = [0x88, 0x11, 0x22, 0x44, 0x88, 0x11, 0x22, 0x44];
const GRAIN: Glyph = [0x00, 0x00, 0x44, 0x00, 0x00, 0x00, 0x11, 0x00];

/// The sprite for a piece.
pub const fn art(piece: Piece) -> Art {
    match piece {
        Piece::Swede => SWEDE,
        Piece::Muskovit => MUSKOVIT,
        Piece::Chief => CHIEF,
    }
}

/// What the piece in hand could do on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Move,
    Capture,
}

/// How one square looks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Face {
    /// What stands there by the rules.
    pub piece: Option<Piece>,
    /// What is drawn there, which differs while a piece is in the air.
    pub drawn: Option<Piece>,
    pub offer: Option<Offer>,
    pub worth: Option<Worth>,
    /// The number of the move that brought its piece, or 0.
    pub number: u16,
    pub mark: Option<Ink>,
    pub is_held: bool,
    pub is_last: bool,
    pub is_hinted: bool,
    pub is_bursting: bool,
    pub has_cursor: bool,
}

/// Nine squares by nine, in a frame.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Grid {
    /// Whether `a1` is at the bottom right.
    pub is_turned: bool,
    /// The top left pixel of the squares' outline.
    corner: Point,
    /// From one square to the next.
    pitch: i32,
}

impl Grid {
    /// The largest that fits in the middle of `area`.
    pub fn fit(area: Rect, is_turned: bool) -> Grid {
        let pitch = (area.width.min(area.height) - 2 * FRAME - 4) / SQUARES;
        Grid {
            is_turned,
            corner: area.centre() - Point::new(SQUARES * pitch / 2, SQUARES * pitch / 2),
            pitch,
        }
    }

    /// The same on the screen, when the work area's corner is at `origin`.
    pub fn placed(self, origin: Point) -> Grid {
        Grid { corner: self.corner + origin, ..self }
    }

    /// The column or row of the game that shows at this place, or the other way about.
    pub fn turn(self, index: u8) -> u8 {
        if self.is_turned { Square::SIDE - 1 - index } else { index }
    }

    fn square_placed(self, column: u8, row: u8) -> Option<Square> {
        Square::new(column, row).and_then(|_| Square::new(self.turn(column), self.turn(row)))
    }

    /// The squares and the frame.
    pub fn bounds(self) -> Rect {
        self.squares().inset(-FRAME, -FRAME)
    }

    fn squares(self) -> Rect {
        Rect::new(self.corner.x, self.corner.y, SQUARES * self.pitch + 1, SQUARES * self.pitch + 1)
    }

    /// A square, inside its outline.
    pub fn area(self, square: Square) -> Rect {
        let (x, y) = (
            i32::from(self.turn(square.column())) * self.pitch,
            i32::from(self.turn(square.row())) * self.pitch,
        );
        Rect::new(x + 1, y + 1, self.pitch - 1, self.pitch - 1).moved(self.corner)
    }

    pub fn square_at(self, point: Point) -> Option<Square> {
        let along = |distance: i32| u8::try_from(distance.div_euclid(self.pitch)).ok();
        self.square_placed(along(point.x - self.corner.x)?, along(point.y - self.corner.y)?)
    }

    /// The squares that have a pixel in `area`.
    pub fn squares_in(self, area: Rect) -> impl Iterator<Item = Square> {
        let area = area.intersection(self.squares()).moved(Point::default() - self.corner);
        let span = move |start: i32, end: i32| start / self.pitch..(end - 2).div_euclid(self.pitch) + 1;
        span(area.y, area.bottom()).flat_map(move |row| {
            span(area.x, area.right()).filter_map(move |column| self.square_placed(column as u8, row as u8))
        })
    }

    /// Paints the frame, its coordinates and the lines between squares.
    pub fn paint_frame(self, canvas: Canvas) {
        let (bounds, squares) = (self.bounds(), self.squares());
        if squares.intersection(canvas.clip) != canvas.clip {
            canvas.fill(bounds, BLACK);
            canvas.fill(bounds.inset(1, 1), OLIVE);
            for (step, index) in (0..).zip(0..Square::SIDE) {
                let (letter, number) = names::cell(self.turn(index), self.turn(index)).split_at(1);
                let along = self.corner + Point::new(1, 1) + Point::new(step * self.pitch, step * self.pitch);
                let (x, y) = (along.x + self.pitch / 2, along.y + self.pitch / 2);
                for centre in [Point::new(x, bounds.y + 5), Point::new(x, squares.bottom() + 4)] {
                    text::write_small(canvas, letter, centre, WHITE);
                }
                for centre in [Point::new(bounds.x + 6, y), Point::new(squares.right() + 5, y)] {
                    text::write_small(canvas, number, centre, WHITE);
                }
            }
        }
        canvas.fill(squares, BLACK);
    }

    /// Paints a square. The centre is a throne only under the Ashton rules.
    pub fn paint_square(self, canvas: Canvas, square: Square, face: Face, has_throne: bool) {
        let area = self.area(square);
        let paper = match face {
            Face { is_held: true, .. } => ORANGE,
            Face { is_hinted: true, .. } => GREEN,
            _ if let Some(paper) = face.mark.and_then(marks::paper) => paper,
            Face { is_last: true, .. } => YELLOW,
            _ if square.is_camp() => LIGHT_GREY,
            _ if square.is_edge() => WHITE,
            _ => CREAM,
        };
        canvas.fill(area, paper);
        if square.is_camp() {
            canvas.pattern(area, &HATCH, GREY);
        } else if square.is_throne() && has_throne {
            canvas.pattern(area, &HATCH, BLUE);
        } else if paper == CREAM {
            canvas.pattern(area, &GRAIN, LIGHT_GREY);
        }
        if let Some(piece) = face.drawn {
            art(piece).draw(canvas, area.centre());
        } else if face.is_bursting {
            BURST.draw(canvas, area.centre());
        } else if let Some(mark) = face.mark.filter(|_| face.offer.is_none()) {
            text::write(canvas, mark.sign(), area, Align::Centre, BLACK);
        }
        if face.mark == Some(Ink::Target) {
            (0..3).for_each(|inset| canvas.outline(area.inset(inset, inset), RED));
        }
        if face.has_cursor {
            (0..3).for_each(|inset| canvas.outline(area.inset(inset, inset), BLUE));
        }
        if let Some(worth) = face.worth {
            let badge = Rect::new(area.right() - 19, area.bottom() - 17, 20, 18);
            let badge =
                if face.drawn.is_some() { badge } else { badge.moved(area.centre() - badge.centre()) };
            canvas.fill(badge, BLACK);
            canvas.fill(badge.inset(1, 1), worth.colour);
            text::write(canvas, worth.figures(), badge.inset(1, 0), Align::Centre, BLACK);
        } else if let Some(offer) = face.offer {
            if offer == Offer::Capture { TARGET } else { DOT }.draw(canvas, area.centre());
        } else if face.number > 0 && face.drawn.is_some() {
            let figures = face.number.to_string();
            let width = text::width(&figures) + 2;
            let badge = Rect::new(area.right() - width, area.bottom() - 10, width, 10);
            canvas.fill(badge, BLACK);
            text::write_small(canvas, &figures, badge.centre() - Point::new(0, 1), WHITE);
        }
    }
}
