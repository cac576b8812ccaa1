//! Every pruning rule, against plain exhaustive search on seeded random positions.

use coverdisk_rules::Side;

use super::*;
use crate::hex::tests::exhaustive::{check_carrier, mover_wins, open_positions, winner, winning_moves};

#[test]
fn filling_dead_and_captured_cells_keeps_the_winner_whoever_moves() {
    let mut filled_cells = 0;
    for board in open_positions(1, 1500) {
        let mut filled = board.clone();
        let (filling, _) = simplify(&mut filled);
        filled_cells += filling.stones.len();
        for mover in Side::BOTH {
            assert_eq!(winner(&Board { mover, ..board.clone() }), winner(&Board { mover, ..filled.clone() }));
        }
        if let Some(side) = filling.winner {
            check_carrier(&board, side, filling.captured[side.index()]);
        }
    }
    assert!(filled_cells > 3000, "{filled_cells}");
}

#[test]
fn a_permanently_inferior_cell_is_its_owner_s_within_the_cells_that_it_claims() {
    let mut inferior = 0;
    for board in open_positions(8, 4000) {
        let mut filled = board.clone();
        let (filling, _) = simplify(&mut filled);
        for side in Side::BOTH {
            // Only that rule claims cells without filling them.
            let claimed = filling.captured[side.index()];
            if filled.empties().any(|spot| claimed.has(spot)) {
                inferior += 1;
                for mover in Side::BOTH {
                    let filled = Board { mover, ..filled.clone() };
                    assert_eq!(winner(&Board { mover, ..board.clone() }), winner(&filled));
                    if winner(&filled) == side {
                        check_carrier(
                            &Board { mover, ..board.clone() },
                            side,
                            claimed | filled.empties().collect(),
                        );
                    }
                }
            }
        }
    }
    assert!(inferior > 30, "{inferior}");
}

#[test]
fn the_cells_that_a_stone_captures_are_as_good_as_stones() {
    let mut captures = 0;
    for board in open_positions(9, 400) {
        let layout = Layout::new(&board);
        for spot in board.empties() {
            let captured = layout.region(captures::captured_by::<1>(&layout, board.mover, spot));
            if !captured.is_empty() {
                let mut filled = board.after(spot);
                captured.iter().for_each(|cell| filled.stones[cell] = Some(board.mover));
                assert_eq!(winner(&filled), winner(&board.after(spot)));
                captures += 1;
            }
        }
    }
    assert!(captures > 200, "{captures}");
}

#[test]
fn leaving_out_vulnerable_and_dominated_moves_keeps_a_winning_one() {
    let (mut vulnerable, mut dominated) = (0, 0);
    for mut board in open_positions(2, 3000) {
        let (Filling { winner: None, .. }, choices) = simplify(&mut board) else { continue };
        let wins = winning_moves(&board);
        assert_eq!(choices.moves.iter().any(|&spot| wins.has(spot)), !wins.is_empty());
        vulnerable += choices.vulnerable.len();
        dominated += board.empties().count() - choices.moves.len() - choices.vulnerable.len();
    }
    assert!(vulnerable > 500 && dominated > 30, "{vulnerable} {dominated}");
}

/// Checks what `result` says of each position, and counts those that it decides and those with threats.
fn check_studies(
    seed: u64,
    result: impl Fn(&mut ConnectionFinder, &Board) -> ConnectionResult,
) -> (usize, usize) {
    let (mut finder, mut decided, mut threatened) = (ConnectionFinder::default(), 0, 0);
    for board in open_positions(seed, 2500) {
        match result(&mut finder, &board) {
            ConnectionResult::Decided(verdict) => {
                check_carrier(&board, verdict.winner, verdict.carrier);
                assert!(verdict.best.is_none_or(|spot| !mover_wins(&board.after(spot))));
                decided += 1;
            }
            ConnectionResult::Open { threats, .. } => {
                let passed = Board { mover: !board.mover, ..board.clone() };
                threats.iter().for_each(|&threat| check_carrier(&passed, passed.mover, threat));
                threatened += usize::from(!threats.is_empty());
            }
        }
    }
    (decided, threatened)
}

#[test]
fn virtual_connections_and_threats_hold_within_their_carriers() {
    let (decided, threatened) = check_studies(3, ConnectionFinder::find);
    assert!(decided > 1000 && threatened > 5, "{decided} {threatened}");
}

#[test]
fn so_do_those_of_the_thorough_search() {
    let (decided, threatened) = check_studies(10, ConnectionFinder::find_thoroughly);
    assert!(decided > 300 && threatened > 300, "{decided} {threatened}");
}

#[test]
fn positions_with_the_same_key_have_the_same_winning_moves() {
    let (mut seen, mut repeats) = (std::collections::HashMap::new(), 0);
    for mut board in open_positions(4, 4000) {
        let (Filling { winner: None, key, .. }, _) = simplify(&mut board) else { continue };
        let wins = winning_moves(&board);
        if let Some(earlier) = seen.insert(key, wins) {
            assert_eq!(earlier, wins);
            repeats += 1;
        }
    }
    assert!(repeats > 20, "{repeats}");
}
