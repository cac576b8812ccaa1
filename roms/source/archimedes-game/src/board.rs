//! What a game must supply to become a desktop application.

use alloc::{string::String, vec::Vec};

use coverdisk_flow::Mark;
use coverdisk_rules::{Position, Side};
use coverdisk_sdk::{Point, Rect, Stroke};
use desktop::sound::Sampler;

use archimedes::{Art, Picture, boxes::Block};

use crate::rules_panel::RulesPanel;

/// The move of the game that board `B` shows.
pub type MoveOf<B> = <<B as Board>::Position as Position>::Move;

/// How a game presents itself.
pub struct Profile {
    /// Its name, which is under its icon on the bar.
    pub name: &'static str,
    /// The title of its board's window.
    pub title: &'static str,
    /// For its Info box.
    pub purpose: &'static str,
    /// For its Info box.
    pub author: &'static str,
    /// Its icon on the bar.
    pub icon: Art,
    /// In the order of [`Side::BOTH`].
    pub sides: [SideStyle; 2],
    /// How wide the board's window opens.
    pub width: i32,
    /// The least room that the board can be drawn in.
    pub smallest_board: Point,
    /// The menu item that opens the instructions.
    pub instructions_item: &'static str,
    /// The rules and the way to move, for the instructions window.
    pub instructions: &'static [Block],
}

impl Profile {
    /// How `side` is shown.
    pub const fn side(&self, side: Side) -> &SideStyle {
        &self.sides[side.index()]
    }
}

/// How one side is shown.
pub struct SideStyle {
    /// What it is called.
    pub name: &'static str,
    /// Its piece.
    pub emblem: Art,
    /// Its colour in a graph.
    pub colour: u8,
}

/// All that a board should show.
pub struct Scene<'a, P: Position> {
    /// The room for it in the work area.
    pub area: Rect,
    /// The pieces.
    pub position: &'a P,
    /// The move that led here.
    pub last: Option<P::Move>,
    /// A move to recommend.
    pub hint: Option<P::Move>,
    /// The coach's marks.
    pub marks: &'a [Mark],
    /// The mover's chance after each move, from 0 to 1000, best first. Empty unless they should show.
    pub values: &'a [(P::Move, u16)],
    /// The strength of the level 1 Hex player's field at each move, from 0 to 1000. Likewise.
    pub field: &'a [(P::Move, u16)],
    /// The moves whose numbers should show on their pieces.
    pub numbered: &'a [P::Move],
    /// Whether a position is being set up, so that any cell may be chosen.
    pub is_editing: bool,
    /// Whether it is turned half round.
    pub is_turned: bool,
    /// Whether the keyboard's cursor should show.
    pub has_cursor: bool,
    /// Whether the person may move now.
    pub is_open: bool,
}

/// Something that the person did to a board. Points are in the work area.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    /// Select went down.
    Press(Point),
    /// The pointer moved with it down.
    Drag(Point),
    /// It came up, over the board's part of the window or somewhere else.
    Drop(Option<Point>),
    /// A key was pressed.
    Key(Stroke),
}

/// What a [`Gesture`] comes to.
pub enum Reply<M> {
    /// Only the pointer's load has moved.
    Carry,
    /// The board may look different.
    Redraw,
    /// The person wants to make this move, which may not be legal.
    Play(M),
}

/// A game's board: its picture, and how pieces are handled on it. It keeps no position of its own.
pub trait Board: Picture + Default {
    /// The game.
    type Position: Position;

    /// Its part of the options window.
    type Rules: RulesPanel;

    /// Its names and sprites.
    const PROFILE: Profile;

    /// Takes on a scene, and calls `damage` with each part of the work area that now looks different.
    fn show(&mut self, scene: &Scene<Self::Position>, damage: &mut dyn FnMut(Rect));

    /// Follows a gesture at the scene last shown, whose position this is.
    fn follow(&mut self, gesture: Gesture, position: &Self::Position) -> Reply<MoveOf<Self>>;

    /// Sounds a move that has just been made from `before`, and starts any animation of it.
    fn perform(&mut self, before: &Self::Position, mv: MoveOf<Self>, sampler: &mut Sampler);

    /// Moves any animation on a frame. Gives `None` when there is none.
    fn animate(&mut self, _sampler: &mut Sampler) -> Option<Reply<MoveOf<Self>>> {
        None
    }

    /// Forgets any piece in hand and any animation, as the position is about to jump.
    fn settle(&mut self) {}

    /// The sprite that is off the board, in the hand or in flight, and its centre.
    fn carried(&self) -> Option<(Art, Point)> {
        None
    }

    /// A sentence about a danger that a beginner might overlook, and the cells that show it.
    fn warning(_position: &Self::Position) -> Option<(String, Vec<Mark>)> {
        None
    }

    /// Says whose turn it is, or how the game ended.
    fn describe(position: &Self::Position) -> String;
}
