//! The board: what each square looks like, and the fallen who are lined up beside it.

use alloc::{format, string::String, vec::Vec};

use archimedes::{
    Art, Picture,
    colour::{self, CREAM, RED, SKY, YELLOW},
};
use archimedes_game::{Board, Gesture, Profile, Reply, Scene, Worth, names};
use coverdisk_flow::{Ink, Mark};
use coverdisk_rules::{
    Outcome, Position, RuleSet, Side,
    tafl::{Move, Piece, Square, Squares, Tafl},
};
use coverdisk_sdk::{Labels, Point, Rect, Role, Shape, blitter::Canvas, flag};
use desktop::sound::Sampler;

use crate::{
    grid::{Face, Grid, Offer, art},
    hand::Hand,
    motion::Motion,
    profile::PROFILE,
    roads,
    rules_panel::RuleSets,
};

/// How many each side starts with, the chief apart.
const SOLDIERS: [usize; 2] = [8, 16];
/// The width of the column for each side's fallen.
const FALLEN_WIDTH: i32 = 44;

/// The picture of a game of Hneftafl.
pub struct TaflBoard {
    grid: Grid,
    /// The room that the grid was fitted to.
    area: Rect,
    faces: [Face; Square::COUNT],
    fallen: [usize; 2],
    rules: RuleSet,
    may_move: bool,
    hand: Hand,
    motion: Option<Motion>,
}

impl Default for TaflBoard {
    fn default() -> Self {
        TaflBoard {
            grid: Grid::default(),
            area: Rect::default(),
            faces: [Face::default(); Square::COUNT],
            fallen: [0; 2],
            rules: RuleSet::default(),
            may_move: false,
            hand: Hand::default(),
            motion: None,
        }
    }
}

impl TaflBoard {
    fn faces_for(&self, scene: &Scene<Tafl>) -> [Face; Square::COUNT] {
        let (tafl, held) = (scene.position, self.hand.held);
        let mut faces = [Face::default(); Square::COUNT];
        for (square, face) in Square::all().zip(&mut faces) {
            face.piece = tafl.piece_at(square);
            face.drawn = face.piece;
        }
        for (mv, number) in scene.numbered.iter().zip(1..) {
            faces[mv.to.index()].number = number;
        }
        for mark in scene.marks {
            if let Some(square) = Square::new(mark.column, mark.row) {
                faces[square.index()].mark = Some(mark.ink);
            }
        }
        let ends = |mv: Option<Move>| mv.into_iter().flat_map(|mv| [mv.from.index(), mv.to.index()]);
        ends(scene.last).for_each(|index| faces[index].is_last = true);
        ends(scene.hint).for_each(|index| faces[index].is_hinted = true);
        faces[self.hand.cursor.index()].has_cursor = scene.has_cursor;
        // Each piece wears the worth of its best move, until one is lifted to show all of its own.
        for &(mv, chance) in
            scene.values.iter().rev().filter(|(mv, _)| held.is_none_or(|held| held.from == mv.from))
        {
            let square = if held.is_some() { mv.to } else { mv.from };
            faces[square.index()].worth = Some(Worth::new(chance, scene.values[0].1));
        }
        if let Some(held) = held {
            for to in tafl.reach(held.from).filter(|_| !scene.is_editing) {
                let takes = !tafl.board().captures(Move { from: held.from, to }).is_empty();
                faces[to.index()].offer = Some(if takes { Offer::Capture } else { Offer::Move });
            }
            let face = &mut faces[held.from.index()];
            (face.is_held, face.drawn) = (true, face.drawn.filter(|_| held.centre.is_none()));
        }
        if let Some(motion) = &self.motion {
            let is_in_flight = motion.centre().is_some();
            for index in motion.taken.map(Square::index) {
                faces[index].drawn = self.faces[index].drawn.filter(|_| is_in_flight);
                faces[index].is_bursting = !is_in_flight;
            }
            faces[motion.to.index()].drawn.take_if(|_| is_in_flight);
        }
        faces
    }

    /// Where the `side`'s fallen stand, if the window is wide enough for them.
    fn fallen_column(&self, side: Side) -> Option<Rect> {
        let bounds = self.grid.bounds();
        let margin = bounds.x - self.area.x;
        let x = [self.area.x, bounds.right()][side.index()] + (margin - FALLEN_WIDTH) / 2;
        (margin >= FALLEN_WIDTH).then_some(Rect { x, width: FALLEN_WIDTH, ..bounds })
    }

    fn slide(&mut self, piece: Piece, start: Point, to: Square, taken: Squares) {
        self.motion = Some(Motion::new(piece, start, (to, self.grid.area(to).centre()), taken));
    }
}

impl Picture for TaflBoard {
    fn paint(&self, canvas: Canvas, origin: Point) {
        let grid = self.grid.placed(origin);
        grid.paint_frame(canvas);
        for square in grid.squares_in(canvas.clip) {
            grid.paint_square(canvas, square, self.faces[square.index()], self.rules == RuleSet::Ashton);
        }
        for side in Side::BOTH {
            let Some(column) = self.fallen_column(side).map(|column| column.moved(origin)) else { continue };
            let (count, emblem) = (self.fallen[side.index()] as i32, PROFILE.side(side).emblem);
            let pitch = ((column.height - 36) / (count - 1).max(1)).min(36);
            (0..count).for_each(|rank| {
                emblem.draw(canvas, Point::new(column.centre().x, column.y + 18 + rank * pitch))
            });
        }
    }

    fn label(&self, labels: &mut Labels, origin: Point) {
        let grid = self.grid.placed(origin);
        labels
            .add(Role::Board, "Board", grid.bounds())
            .detail(&format!(
                "{} rules; {} Swedes and {} Muskovits taken",
                self.rules, self.fallen[0], self.fallen[1]
            ))
            .grid(Square::SIDE, Square::SIDE)
            .colour(colour::for_label(CREAM));
        for (square, face) in Square::all().zip(&self.faces) {
            let (column, row, is_camp) = (square.column(), square.row(), square.is_camp());
            let is_throne = square.is_throne() && self.rules == RuleSet::Ashton;
            let (occupant, shape, ink) = match face.piece {
                Some(Piece::Swede) => ("Swede", Shape::Disc, SKY),
                Some(Piece::Muskovit) => ("Muskovit", Shape::Diamond, RED),
                Some(Piece::Chief) => ("chief", Shape::Crown, YELLOW),
                None if is_camp => ("empty camp", Shape::Empty, CREAM),
                None if is_throne => ("empty throne", Shape::Empty, CREAM),
                None => ("empty", Shape::Empty, CREAM),
            };
            let label = labels
                .add(Role::Cell, names::cell(column, row), grid.area(square))
                .grid(grid.turn(column), grid.turn(row))
                .shape(shape)
                .colour(colour::for_label(ink))
                .flag(flag::SPECIAL, is_camp || is_throne)
                .flag(flag::MARKED, face.is_held || face.is_last || face.mark.is_some_and(Ink::is_noticed))
                .flag(flag::OFFERED, face.offer.is_some() || face.is_hinted || face.mark == Some(Ink::Good))
                .flag(flag::FOCUSED, face.has_cursor);
            match face.worth {
                Some(worth) => label.detail(&worth.detail(occupant)),
                None if let Some(mark) = face.mark.filter(|_| !face.is_hinted) => {
                    label.detail(&mark.detail(occupant))
                }
                None if face.number > 0 && face.piece.is_some() => {
                    label.detail(&format!("{occupant}, move {}", face.number))
                }
                None => label.detail(occupant),
            };
        }
    }
}

impl Board for TaflBoard {
    type Position = Tafl;
    type Rules = RuleSets;

    const PROFILE: Profile = PROFILE;

    fn show(&mut self, scene: &Scene<Tafl>, damage: &mut dyn FnMut(Rect)) {
        let board = scene.position.board();
        if (scene.area, board.rules(), scene.is_turned) != (self.area, self.rules, self.grid.is_turned) {
            (self.grid, self.area, self.rules) =
                (Grid::fit(scene.area, scene.is_turned), scene.area, board.rules());
            damage(scene.area);
        }
        (self.may_move, self.hand.is_editing) = (scene.is_open, scene.is_editing);
        self.hand.held.take_if(|_| !scene.is_open);
        let faces = self.faces_for(scene);
        for (square, _) in
            Square::all().zip(faces.iter().zip(&self.faces)).filter(|(_, (new, old))| new != old)
        {
            damage(self.grid.area(square).inset(-1, -1));
        }
        self.faces = faces;
        // The fallen join the line once they have left the board.
        for side in Side::BOTH.into_iter().filter(|_| self.motion.is_none()) {
            let fallen = SOLDIERS[side.index()].saturating_sub(board.soldiers(side).len());
            if core::mem::replace(&mut self.fallen[side.index()], fallen) != fallen {
                damage(self.fallen_column(side).unwrap_or_default());
            }
        }
    }

    fn follow(&mut self, gesture: Gesture, tafl: &Tafl) -> Reply<Move> {
        let dragged = self.hand.held.and_then(|held| Some((held.from, held.centre?)));
        let reply = self.hand.follow(gesture, tafl, self.grid, self.may_move);
        match (gesture, dragged) {
            (Gesture::Press(_), _) => self.motion = None,
            // A dropped piece heads for home, unless the move is then performed.
            (Gesture::Drop(_), Some((from, centre))) if self.hand.held.is_none() => {
                let piece = tafl.piece_at(from).unwrap_or(Piece::Swede);
                self.slide(piece, centre, from, Squares::NONE);
            }
            _ => {}
        }
        reply
    }

    fn perform(&mut self, before: &Tafl, mv: Move, _: &mut Sampler) {
        let was_dropped = self.motion.as_ref().is_some_and(|motion| motion.to == mv.from);
        let start = self.grid.area(if was_dropped { mv.to } else { mv.from }).centre();
        self.hand.held = None;
        if let Some(piece) = before.piece_at(mv.from) {
            self.slide(piece, start, mv.to, before.captures(mv));
        }
    }

    fn animate(&mut self, sampler: &mut Sampler) -> Option<Reply<Move>> {
        let motion = self.motion.as_mut()?;
        let goes_on = motion.advance(sampler);
        let is_in_flight = motion.centre().is_some();
        self.motion.take_if(|_| !goes_on);
        Some(if is_in_flight { Reply::Carry } else { Reply::Redraw })
    }

    fn settle(&mut self) {
        (self.hand.held, self.motion) = (None, None);
    }

    fn carried(&self) -> Option<(Art, Point)> {
        let in_hand = self.hand.held.and_then(|held| self.faces[held.from.index()].piece.zip(held.centre));
        let in_flight = self.motion.as_ref().and_then(|motion| Some((motion.piece, motion.centre()?)));
        in_hand.or(in_flight).map(|(piece, centre)| (art(piece), centre))
    }

    fn warning(tafl: &Tafl) -> Option<(String, Vec<Mark>)> {
        roads::warning(tafl.board())
    }

    fn describe(tafl: &Tafl) -> String {
        let name = |side| PROFILE.side(side).name;
        match tafl.ending().map(|ending| (ending, ending.outcome())) {
            Some((ending, Outcome::Win(side))) => format!("The {} win: {ending}!", name(side)),
            Some((ending, Outcome::Draw)) => format!("A draw: {ending}."),
            None => format!("{} to move.", name(tafl.to_move())),
        }
    }
}
