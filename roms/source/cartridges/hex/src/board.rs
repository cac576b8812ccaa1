//! The board: what each cell looks like, and which one the person means.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use archimedes::{
    Picture,
    colour::{self, *},
    sound::chime,
    text::{self, Align},
};
use archimedes_game::{Board, Gesture, Profile, Reply, Scene, Worth, marks, names};
use coverdisk_flow::Ink;
use coverdisk_rules::{
    Game, Outcome, Position, Side,
    hex::{Cell, Hex, Move},
};
use coverdisk_sdk::{Labels, Point, Rect, Role, Shape, Stroke, blitter::Canvas, flag};
use desktop::{focus, sound::Sampler};

use crate::{edges, layout::Layout, profile::PROFILE, rules_panel::SizeAndSwap, stencils::Stencils};

/// How an empty cell looks and is spoken of in each strength of the level 1 player's field.
const FIELD: [(u8, &str); 5] = [
    (WHITE, "empty"),
    (CREAM, "empty, weak field"),
    (YELLOW, "empty, fair field"),
    (ORANGE, "empty, strong field"),
    (RED, "empty, strongest field"),
];
const STRONGEST: u8 = FIELD.len() as u8 - 1;
/// Each side's stone in labels. The palette's dark blue is lost on a terminal's black.
const LABELLED: [(Shape, u8); 2] = [(Shape::Ring, SKY), (Shape::Cross, RED)];
/// The narrowest cell that two figures fit in.
const FIGURES_WIDTH: i32 = 18;
/// Likewise, for three at their full height.
const TALL_FIGURES_WIDTH: i32 = 28;

/// How one cell looks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Face {
    stone: Option<Side>,
    worth: Option<Worth>,
    /// The number of the move that made it, or 0.
    number: u16,
    /// Its place in [`FIELD`].
    field: u8,
    mark: Option<Ink>,
    is_last: bool,
    is_winning: bool,
    is_hinted: bool,
    has_cursor: bool,
}

/// The picture of a game of Hex.
#[derive(Default)]
pub struct HexBoard {
    layout: Layout,
    /// The room that the layout was fitted to.
    area: Rect,
    stencils: Stencils,
    /// From the top left along the rows.
    faces: Vec<Face>,
    /// The keyboard's place on the screen, once it has left the middle.
    cursor: Option<Cell>,
}

impl HexBoard {
    fn cursor(&self) -> Option<Cell> {
        self.cursor.or(Cell::new(self.layout.size / 2, self.layout.size / 2))
    }

    fn faces_for(&self, scene: &Scene<Hex>) -> Vec<Face> {
        let (hex, size) = (scene.position, self.layout.size);
        let mut faces = vec![Face::default(); usize::from(size).pow(2)];
        Cell::all(size).zip(&mut faces).for_each(|(cell, face)| face.stone = hex.stone(cell));
        // A swap is shown on the only stone that there is.
        let only_stone = faces.iter().position(|face| face.stone.is_some());
        let mut change = |mv: Option<Move>, alter: &dyn Fn(&mut Face)| {
            let index = match mv {
                Some(Move::Place(cell)) => Some(index(cell, size)),
                Some(Move::Swap) => only_stone,
                Some(Move::Resign) | None => None,
            };
            index.and_then(|index| faces.get_mut(index)).map(alter);
        };
        for &(mv, strength) in scene.field {
            change(Some(mv), &|face| face.field = ((strength / 200) as u8).min(STRONGEST));
        }
        for &(mv, chance) in scene.values {
            change(Some(mv), &|face| face.worth = Some(Worth::new(chance, scene.values[0].1)));
        }
        for cell in hex.winning_chain() {
            change(Some(Move::Place(cell)), &|face| face.is_winning = true);
        }
        // A swap takes the first stone away.
        let swapped = usize::from(scene.numbered.get(1) == Some(&Move::Swap));
        for (&mv, number) in scene.numbered.iter().zip(1..).skip(swapped) {
            let mv = match (mv, scene.numbered[0]) {
                (Move::Swap, Move::Place(first)) => Cell::new(first.row(), first.column()).map(Move::Place),
                _ => Some(mv),
            };
            change(mv, &|face| face.number = number);
        }
        for mark in scene.marks {
            let cell = Cell::new(mark.column, mark.row).filter(|cell| cell.fits(size));
            change(cell.map(Move::Place), &|face| face.mark = Some(mark.ink));
        }
        change(scene.last, &|face| face.is_last = true);
        change(scene.hint, &|face| face.is_hinted = true);
        if scene.is_turned {
            faces.reverse();
        }
        if let Some(cursor) = self.cursor() {
            faces[index(cursor, size)].has_cursor = scene.has_cursor;
        }
        faces
    }

    fn paint_cell(&self, canvas: Canvas, area: Rect, face: Face) {
        let ink = face.stone.map(|side| PROFILE.side(side).colour);
        let paper = match (ink, face.worth) {
            (Some(ink), _) if face.is_winning => ink,
            _ if face.is_hinted => GREEN,
            _ if let Some(paper) = face.mark.and_then(marks::paper) => paper,
            (_, Some(worth)) => worth.colour,
            _ if face.is_last => YELLOW,
            _ => FIELD[usize::from(face.field)].0,
        };
        canvas.stencil(area, &self.stencils.outline, BLACK);
        canvas.stencil(area, &self.stencils.inside, paper);
        let centre = Point::new(area.centre().x, area.y + (area.height - 1) / 2);
        let write = |figures: &str, pen| {
            if self.layout.width >= TALL_FIGURES_WIDTH {
                text::write(canvas, figures, area, Align::Centre, pen);
            } else {
                text::write_small(canvas, figures, centre, pen);
            }
        };
        if let Some(ink) = ink.filter(|_| face.number > 0 && self.layout.width >= FIGURES_WIDTH) {
            // As in diagrams of Go, a number that doesn't fit loses its hundreds.
            let fits = face.number < 100 || self.layout.width >= FIGURES_WIDTH + text::WIDTH;
            let figures = if fits { face.number.to_string() } else { format!("{:02}", face.number % 100) };
            canvas.stencil(area, &self.stencils.inside, ink);
            write(&figures, if face.is_last || face.is_winning { YELLOW } else { WHITE });
        } else if let Some((side, ink)) = face.stone.zip(ink) {
            canvas.stencil(
                area,
                &self.stencils.marks[side.index()],
                if face.is_winning { YELLOW } else { ink },
            );
        } else if let Some(worth) = face.worth.filter(|_| self.layout.width >= FIGURES_WIDTH) {
            write(worth.figures(), BLACK);
        } else if face.is_hinted {
            write("!", BLACK);
        } else if let Some(mark) = face.mark {
            write(mark.sign(), BLACK);
        }
        if face.mark == Some(Ink::Target) {
            canvas.stencil(area, &self.stencils.rim, RED);
        }
        if face.has_cursor {
            canvas.stencil(area, &self.stencils.rim, BLACK);
        }
    }

    fn placed(&self, origin: Point) -> Layout {
        Layout { first: self.layout.first + origin, ..self.layout }
    }
}

fn index(cell: Cell, size: u8) -> usize {
    usize::from(cell.row()) * usize::from(size) + usize::from(cell.column())
}

impl Picture for HexBoard {
    fn paint(&self, canvas: Canvas, origin: Point) {
        let layout = self.placed(origin);
        edges::paint(canvas, layout);
        for (row, faces) in (0..).zip(self.faces.chunks(layout.size.into())) {
            let Some(first) = Cell::new(0, row).map(|cell| layout.area(cell)) else { return };
            if canvas.touches(Rect { x: canvas.clip.x, ..first }) {
                let areas = (0..).map(|column| Rect { x: first.x + column * layout.width, ..first });
                for (area, &face) in areas.zip(faces) {
                    if area.right() > canvas.clip.x && area.x < canvas.clip.right() {
                        self.paint_cell(canvas, area, face);
                    }
                }
            }
        }
    }

    fn label(&self, labels: &mut Labels, origin: Point) {
        let layout = self.placed(origin);
        labels
            .add(Role::Board, "Board", layout.bounds())
            .detail("Blue noughts join top and bottom; red crosses join left and right")
            .grid(layout.size, layout.size)
            .colour(colour::for_label(WHITE))
            .flag(flag::SLANTED, true);
        let edges = [
            Rect { height: layout.band(), ..layout.bounds() },
            Rect { width: layout.band(), ..layout.bounds() },
        ];
        for (edge, (shape, ink)) in edges.into_iter().zip(LABELLED) {
            labels.add(Role::Text, "", edge).shape(shape).colour(colour::for_label(ink));
        }
        for (cell, face) in Cell::all(layout.size).zip(&self.faces) {
            let centre = layout.centre(cell.column().into(), cell.row().into());
            let area = Rect::new(
                centre.x - layout.width / 2,
                centre.y - layout.pitch / 2,
                layout.width,
                layout.pitch,
            );
            let occupant =
                face.stone.map_or(FIELD[usize::from(face.field)].1, |side| Game::Hex.side_name(side));
            let label = labels
                .add(Role::Cell, names::cell(layout.turn(cell.column()), layout.turn(cell.row())), area)
                .grid(cell.column(), cell.row())
                .flag(flag::MARKED, face.is_last || face.is_winning || face.mark.is_some_and(Ink::is_noticed))
                .flag(
                    flag::OFFERED,
                    face.is_hinted || face.mark == Some(Ink::Good) || face.field == STRONGEST,
                )
                .flag(flag::FOCUSED, face.has_cursor);
            let label = match face.worth {
                Some(worth) => label.detail(&worth.detail(occupant)),
                None if let Some(mark) = face.mark.filter(|_| !face.is_hinted) => {
                    label.detail(&mark.detail(occupant))
                }
                None if face.number > 0 => label.detail(&format!("{occupant}, move {}", face.number)),
                None => label.detail(occupant),
            };
            if let Some(side) = face.stone {
                let (shape, ink) = LABELLED[side.index()];
                label.shape(shape).colour(colour::for_label(ink));
            }
        }
    }
}

impl Board for HexBoard {
    type Position = Hex;
    type Rules = SizeAndSwap;

    const PROFILE: Profile = PROFILE;

    fn show(&mut self, scene: &Scene<Hex>, damage: &mut dyn FnMut(Rect)) {
        let size = scene.position.size();
        if (size, scene.area, scene.is_turned) != (self.layout.size, self.area, self.layout.is_turned) {
            self.layout = Layout { is_turned: scene.is_turned, ..Layout::fit(size, scene.area) };
            self.area = scene.area;
            self.stencils = Stencils::cut(self.layout);
            self.cursor = self.cursor.filter(|cell| cell.fits(size));
            self.faces.clear();
            damage(scene.area);
        }
        let faces = self.faces_for(scene);
        let changed = Cell::all(size).zip(faces.iter().zip(&self.faces)).filter(|(_, (new, old))| new != old);
        let changed: Vec<Cell> = changed.map(|(cell, _)| cell).collect();
        if changed.len() > usize::from(size) {
            damage(scene.area);
        } else {
            changed.into_iter().for_each(|cell| damage(self.layout.area(cell)));
        }
        self.faces = faces;
    }

    fn follow(&mut self, gesture: Gesture, hex: &Hex) -> Reply<Move> {
        let chosen = match gesture {
            Gesture::Press(point) => self.layout.cell_at(point),
            Gesture::Key(Stroke::Enter | Stroke::Char(' ')) => self.cursor(),
            Gesture::Key(stroke) => {
                let step = |(cell, by): (Cell, Point)| {
                    Cell::new(
                        cell.column().checked_add_signed(by.x as i8)?,
                        cell.row().checked_add_signed(by.y as i8)?,
                    )
                };
                let next = self.cursor().zip(focus::direction(stroke)).and_then(step);
                self.cursor = next.filter(|cell| cell.fits(hex.size())).or(self.cursor);
                return Reply::Redraw;
            }
            Gesture::Drag(_) | Gesture::Drop(_) => None,
        };
        let in_game =
            |place: Cell| Cell::new(self.layout.turn(place.column()), self.layout.turn(place.row()));
        let Some(cell) = chosen.and_then(in_game) else { return Reply::Carry };
        self.cursor = chosen;
        Reply::Play(if hex.can_swap() && hex.stone(cell).is_some() { Move::Swap } else { Move::Place(cell) })
    }

    fn perform(&mut self, before: &Hex, _: Move, sampler: &mut Sampler) {
        sampler.play(&[chime([784, 587][before.to_move().index()], 15)]);
    }

    fn describe(hex: &Hex) -> String {
        let name = |side| PROFILE.side(side).name;
        match hex.outcome() {
            Some(Outcome::Win(side)) if hex.resigned() => {
                format!("{} resigns. {} wins!", name(!side), name(side))
            }
            Some(Outcome::Win(side)) => format!("{} wins!", name(side)),
            _ if hex.can_swap() => {
                format!("{} to play, or to swap by clicking the stone.", name(hex.to_move()))
            }
            _ => format!("{} to play.", name(hex.to_move())),
        }
    }
}
