//! A board as a mark for each cell, as in [`Setup::board`], and what a move does to it while it is being set up.

use alloc::{string::String, vec, vec::Vec};
use core::any::Any;

use coverdisk_rules::{
    Game, Move, Position, Setup, Side,
    four::{self, Column, Four},
    hex::{self, Hex},
    othello::{self, Othello},
    tafl::{self, Piece, Tafl},
};

pub const EMPTY: u8 = b'-';
pub const CHIEF: u8 = b'K';
/// The first side's, the second's and nobody's, in the order that a cell steps through them.
const MARKS: [u8; 3] = [b'X', b'O', EMPTY];

/// The marks of `position`, row by row from the top left.
pub fn read<P: Position>(position: &P) -> Vec<u8> {
    let mark = |side: Option<Side>| side.map_or(EMPTY, |side| MARKS[side.index()]);
    let position: &dyn Any = position;
    if let Some(othello) = position.downcast_ref::<Othello>() {
        othello::Square::all().map(|square| mark(othello.at(square))).collect()
    } else if let Some(hex) = position.downcast_ref::<Hex>() {
        hex::Cell::all(hex.size()).map(|cell| mark(hex.stone(cell))).collect()
    } else if let Some(four) = position.downcast_ref::<Four>() {
        let row = |row| {
            Column::ALL.map(|column| mark(four::Cell::new(column, row).and_then(|cell| four.brick(cell))))
        };
        (0..four::ROWS).rev().flat_map(row).collect()
    } else {
        let tafl: &Tafl = position.downcast_ref().expect("there are four games");
        let piece = |square| match tafl.piece_at(square) {
            Some(Piece::Chief) => CHIEF,
            piece => mark(piece.map(|piece| piece.side())),
        };
        tafl::Square::all().map(piece).collect()
    }
}

/// `setup`, with these cells and this side to move.
pub fn with(setup: &Setup, cells: &[u8], starter: Side) -> Setup {
    Setup { board: Some(String::from_utf8_lossy(cells).into()), starter, ..setup.clone() }
}

/// What `mv` might make of `setup`, whose marks are `cells`. The first that the rules allow is meant.
pub fn edits<P: Position>(setup: &Setup, mut cells: Vec<u8>, mv: P::Move) -> Vec<Setup> {
    let (code, size) = (usize::from(mv.code()), usize::from(setup.size));
    let index = match P::GAME {
        Game::Othello => code,
        Game::Hex => {
            let (row, column) = (code / usize::from(hex::MAX_SIZE), code % usize::from(hex::MAX_SIZE));
            if column < size { row * size + column } else { cells.len() }
        }
        Game::Tafl => {
            let (from, to) = (code / tafl::Square::COUNT, code % tafl::Square::COUNT);
            if from != to {
                cells.swap(from, to);
                return vec![with(setup, &cells, setup.starter)];
            }
            from
        }
        // The rules allow only boards that could come from taking turns.
        Game::Four => {
            let Some(hole) =
                (code..cells.len()).step_by(four::COLUMNS.into()).rfind(|&hole| cells[hole] == EMPTY)
            else {
                return Vec::new();
            };
            cells[hole] = MARKS[setup.starter.index()];
            return vec![with(setup, &cells, !setup.starter)];
        }
    };
    let Some(place) = MARKS.iter().position(|mark| cells.get(index) == Some(mark)) else { return Vec::new() };
    let stepped = |steps| {
        cells[index] = MARKS[(place + steps) % MARKS.len()];
        with(setup, &cells, setup.starter)
    };
    [1, 2].map(stepped).into()
}
