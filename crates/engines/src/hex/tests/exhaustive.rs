//! Plain exhaustive search, which knows only that a stone never hurts its owner: the reference for the rest.

use std::collections::HashMap;

use coverdisk_rules::{Position, Setup, Side, hex::Hex};
use fastrand::Rng;

use crate::hex::{
    board::{Board, Region, Spot},
    routes::route_length,
};

/// Random positions on boards of 3 to 7, with 5 to 12 empty cells, that neither side has won.
pub fn open_positions(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let mut board = Board::empty(rng.u8(3..=7));
        let mut cells: Vec<Spot> = board.cells().collect();
        rng.shuffle(&mut cells);
        for &spot in cells.iter().skip(rng.usize(5..=12)) {
            // A stone that would bring a side close to winning goes to the other, to keep the game alive.
            let haste = |side| {
                let mut next = board.clone();
                next.stones[spot] = Some(side);
                3u8.saturating_sub(route_length(&next, side, |_| true))
            };
            let first = Side::BOTH[rng.usize(..2)];
            let side = if haste(first) <= haste(!first) { first } else { !first };
            board.stones[spot] = (haste(side) < 3).then_some(side);
        }
        Board { mover: Side::BOTH[rng.usize(..2)], ..board }
    })
}

/// The setup that starts from `board`.
pub fn setup(board: &Board) -> Setup {
    let marks = board.cells().map(|spot| ['X', 'O', '-'][board.code(spot)]).collect();
    Setup { size: board.size as u8, starter: board.mover, board: Some(marks), ..Setup::default() }
}

/// `board` as the rules have it.
pub fn position(board: &Board) -> Hex {
    Hex::start(&setup(board)).unwrap()
}

pub fn winner(board: &Board) -> Side {
    let empties: Vec<Spot> = board.empties().collect();
    search(&mut board.clone(), &empties, 0, &mut HashMap::new())
}

pub fn mover_wins(board: &Board) -> bool {
    winner(board) == board.mover
}

pub fn winning_moves(board: &Board) -> Region {
    board.empties().filter(|&spot| !mover_wins(&board.after(spot))).collect()
}

/// Asserts that `side` wins even when the other side has every empty cell outside `carrier`.
pub fn check_carrier(board: &Board, side: Side, carrier: Region) {
    let mut hemmed_in = board.clone();
    board.empties().filter(|&spot| !carrier.has(spot)).for_each(|spot| hemmed_in.stones[spot] = Some(!side));
    assert_eq!(winner(&hemmed_in), side, "{:?} to move in\n{}", board.mover, position(board));
}

fn search(board: &mut Board, cells: &[Spot], played: u64, known: &mut HashMap<u64, Side>) -> Side {
    if let Some(&winner) = known.get(&played) {
        return winner;
    }
    let wins_with_nothing_more = |&side: &Side| {
        let mut full = board.clone();
        cells.iter().for_each(|&spot| full.stones[spot] = board.stones[spot].or(Some(!side)));
        full.winner_when_full() == side
    };
    let mover = board.mover;
    let winner = Side::BOTH.into_iter().find(wins_with_nothing_more).unwrap_or_else(|| {
        let mut wins = |(number, &spot): (usize, &Spot)| {
            let played = played | 1 << (2 * number + mover.index());
            board.stones[spot].is_none() && search(&mut board.after(spot), cells, played, known) == mover
        };
        if cells.iter().enumerate().any(&mut wins) { mover } else { !mover }
    });
    known.insert(played, winner);
    winner
}

/// The plies to the end when the winner hurries and the loser holds out: odd if the mover wins.
pub fn plies(hex: &Hex) -> u8 {
    let after = |mv| {
        let mut next = hex.clone();
        next.play(mv).unwrap();
        plies(&next) + 1
    };
    let lengths: Vec<u8> = hex.legal_moves().into_iter().map(after).collect();
    let fastest_win = lengths.iter().filter(|&length| length % 2 == 1).min();
    fastest_win.or(lengths.iter().max()).copied().unwrap_or(0)
}
