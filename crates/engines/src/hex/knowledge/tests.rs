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
fn leaving_out_vulnerable_and_dominated_moves_keeps_a_winning_one() {
    let (mut vulnerable, mut dominated) = (0, 0);
    for mut board in open_positions(2, 3000) {
        let (Filling { winner: None, .. }, choices) = simplify(&mut board) else { continue };
        let wins = winning_moves(&board);
        assert_eq!(choices.moves.iter().any(|&spot| wins.has(spot)), !wins.is_empty());
        vulnerable += choices.vulnerable.len();
        dominated += board.empties().count() - choices.moves.len() - choices.vulnerable.len();
    }
    assert!(vulnerable > 500 && dominated > 50, "{vulnerable} {dominated}");
}

#[test]
fn virtual_connections_hold_and_every_winning_move_is_in_the_must_play_region() {
    let (mut student, mut decided, mut threatened) = (Student::default(), 0, 0);
    for board in open_positions(3, 2500) {
        match student.study(&board) {
            Study::Decided(verdict) => {
                check_carrier(&board, verdict.winner, verdict.carrier);
                assert!(verdict.best.is_none_or(|spot| !mover_wins(&board.after(spot))));
                decided += 1;
            }
            Study::Open { threats, .. } => {
                let wins = winning_moves(&board);
                assert!(threats.iter().all(|&threat| wins.is_within(threat)));
                threatened += usize::from(!threats.is_empty());
            }
        }
    }
    assert!(decided > 1000 && threatened > 5, "{decided} {threatened}");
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
