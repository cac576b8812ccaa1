//! Picking a piece up and putting it down, by dragging, by two clicks or from the keyboard.

use archimedes_game::{Gesture, Reply};
use coverdisk_rules::{
    Position,
    tafl::{Move, Piece, Square, Tafl},
};
use coverdisk_sdk::{Point, Stroke};
use desktop::focus;

use crate::grid::Grid;

/// The piece that the person has chosen.
#[derive(Clone, Copy)]
pub struct Held {
    pub from: Square,
    /// Where it is, while it follows the pointer.
    pub centre: Option<Point>,
    /// It was already chosen when this press began, so that letting go on the spot puts it down.
    was_chosen: bool,
}

pub struct Hand {
    pub held: Option<Held>,
    /// Whether a position is being set up. Only the chief is then lifted, and any other square is just chosen.
    pub is_editing: bool,
    /// The keyboard's square.
    pub cursor: Square,
}

impl Default for Hand {
    fn default() -> Self {
        Hand { held: None, is_editing: false, cursor: Square::THRONE }
    }
}

impl Hand {
    /// Follows a gesture. Unless `may_move`, any attempt is handed on to be refused.
    pub fn follow(&mut self, gesture: Gesture, tafl: &Tafl, grid: Grid, may_move: bool) -> Reply<Move> {
        match gesture {
            Gesture::Press(point) => {
                let Some(square) = grid.square_at(point) else { return self.put_down() };
                self.choose(square, Some(point), tafl, may_move)
            }
            Gesture::Drag(point) => {
                if let Some(held) = &mut self.held {
                    held.centre = held.centre.and(Some(point));
                }
                Reply::Carry
            }
            Gesture::Drop(point) => self.drop_on(point.and_then(|point| grid.square_at(point))),
            Gesture::Key(Stroke::Enter | Stroke::Char(' ')) => match self.held {
                Some(held) if held.from == self.cursor => self.put_down(),
                _ => self.choose(self.cursor, None, tafl, may_move),
            },
            Gesture::Key(Stroke::Escape) => self.put_down(),
            Gesture::Key(stroke) => {
                let step = |by: Point| {
                    let by = if grid.is_turned { Point::default() - by } else { by };
                    let column = self.cursor.column().checked_add_signed(by.x as i8)?;
                    Square::new(column, self.cursor.row().checked_add_signed(by.y as i8)?)
                };
                self.cursor = focus::direction(stroke).and_then(step).unwrap_or(self.cursor);
                Reply::Redraw
            }
        }
    }

    fn choose(&mut self, square: Square, centre: Option<Point>, tafl: &Tafl, may_move: bool) -> Reply<Move> {
        self.cursor = square;
        let owner = tafl.piece_at(square).map(|piece| piece.side());
        let is_chief = tafl.piece_at(square) == Some(Piece::Chief);
        let may_lift = if self.is_editing { is_chief } else { may_move && owner == Some(tafl.to_move()) };
        match self.held.take().map(|held| held.from) {
            before if may_lift => {
                self.held = Some(Held { from: square, centre, was_chosen: before == Some(square) });
                Reply::Redraw
            }
            Some(from) => Reply::Play(Move { from, to: square }),
            None if self.is_editing => Reply::Play(Move { from: square, to: square }),
            // This move is never legal, and the rules or the flow will say why the piece can't be lifted.
            None if owner.is_some() => Reply::Play(Move { from: square, to: square }),
            None => Reply::Redraw,
        }
    }

    fn drop_on(&mut self, square: Option<Square>) -> Reply<Move> {
        let Some(held) = self.held.filter(|held| held.centre.is_some()) else { return Reply::Carry };
        self.held = None;
        match square {
            Some(to) if to != held.from => {
                self.cursor = to;
                return Reply::Play(Move { from: held.from, to });
            }
            Some(_) if !held.was_chosen => self.held = Some(Held { centre: None, ..held }),
            _ => {}
        }
        Reply::Redraw
    }

    fn put_down(&mut self) -> Reply<Move> {
        self.held = None;
        Reply::Redraw
    }
}
