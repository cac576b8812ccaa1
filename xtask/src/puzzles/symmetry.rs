//! Telling whether two positions are the same but for turning or reflecting the board, or exchanging the colours.

use std::any::Any;

use coverdisk_rules::{
    Position, Side,
    four::{self, Column, Four},
    hex::{self, Hex},
    othello::{self, Othello},
    tafl::{self, Tafl},
};

/// A value that is the same for just those positions that are alike.
pub fn key<P: Position>(position: &P) -> Vec<u8> {
    let mover = position.to_move();
    let mark = |side: Option<Side>| side.map_or(0, |side| 1 + u8::from(side == mover));
    let position: &dyn Any = position;
    if let Some(four) = position.downcast_ref::<Four>() {
        let brick = |column, row| four.brick(four::Cell::new(Column::new(column)?, row)?);
        least(four::COLUMNS, &[0, ACROSS], |column, row| mark(brick(column, row)))
    } else if let Some(othello) = position.downcast_ref::<Othello>() {
        least(8, &ALL, |column, row| {
            mark(othello::Square::new(column, row).and_then(|square| othello.at(square)))
        })
    } else if let Some(hex) = position.downcast_ref::<Hex>() {
        // Red's task is blue's, reflected in the long diagonal.
        let first = if mover == Side::First { 0 } else { DIAGONAL };
        let stone = |column, row| mark(hex::Cell::new(column, row).and_then(|cell| hex.stone(cell)));
        least(hex.size(), &[first, first | ACROSS | DOWN], stone)
    } else {
        let tafl: &Tafl = position.downcast_ref().expect("there are four games");
        let piece = |column, row| tafl::Square::new(column, row).and_then(|square| tafl.piece_at(square));
        let mut key =
            least(tafl::Square::SIDE, &ALL, |column, row| piece(column, row).map_or(0, |it| 1 + it as u8));
        key.push(mover as u8);
        key
    }
}

/// A symmetry is a set of these reflections.
const ACROSS: u8 = 1;
const DOWN: u8 = 2;
const DIAGONAL: u8 = 4;
const ALL: [u8; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

/// The least of a square board's images under `symmetries`.
fn least(size: u8, symmetries: &[u8], mark: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let image = |&symmetry: &u8| {
        let reflect = |place, way| if symmetry & way == 0 { place } else { size - 1 - place };
        let cells = (0..size).flat_map(|row| (0..size).map(move |column| (column, row)));
        let reflected = cells.map(|(column, row)| (reflect(column, ACROSS), reflect(row, DOWN)));
        reflected.map(|(x, y)| if symmetry & DIAGONAL == 0 { mark(x, y) } else { mark(y, x) }).collect()
    };
    symmetries.iter().map(image).min().expect("there is a symmetry")
}

#[cfg(test)]
mod tests {
    use coverdisk_rules::{History, Setup};

    use super::*;

    fn are_alike<P: Position>(lines: [&str; 2]) -> bool {
        let [one, other] =
            lines.map(|line| key(History::<P>::parse(line, Setup::default()).unwrap().position()));
        one == other
    }

    #[test]
    fn only_a_games_own_symmetries_count() {
        assert!(are_alike::<Four>(["124", "764"]) && !are_alike::<Four>(["124", "214"]));
        assert!(are_alike::<Othello>(["f5 d6", "d3 c5"]) && !are_alike::<Othello>(["f5 d6", "f5 f6"]));
        assert!(
            are_alike::<Hex>(["size=5 b1", "size=5 d5"]) && are_alike::<Hex>(["size=5 b1", "size=5 red a2"])
        );
        assert!(
            !are_alike::<Hex>(["size=5 b1", "size=5 a2"]) && !are_alike::<Hex>(["size=5 b1", "size=5 d1"])
        );
        assert!(are_alike::<Tafl>(["e3-h3", "c5-c8"]) && !are_alike::<Tafl>(["e3-h3", "e3-g3"]));
    }
}
