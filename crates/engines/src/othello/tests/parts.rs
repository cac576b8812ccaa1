use coverdisk_rules::othello::bits;
use proptest::prelude::*;

use super::{random_game, seeded};
use crate::othello::{
    board::{Board, Cells, DISC},
    endgame::stable,
    eval::{
        BUILT_IN, Evaluator, LearntRow, NETWORK, Network, Node, STAGES, Units, Weights, basis,
        opposite_terms, stage, terms, terms_with_corners,
    },
    kernel::{Job, Kernel, Portable},
};
use crate::platform::cpu::Processor;

/// Any board, reachable or not. The sparse sets make long runs, and boards that are nearly full or empty.
fn any_board() -> impl Strategy<Value = Board> {
    let set = (any::<[u64; 3]>(), 0..5usize)
        .prop_map(|([a, b, c], kind)| [a & b & c, a & b, a, a | b, a | b | c][kind]);
    (set.clone(), set).prop_map(|(filled, own)| Board { own: filled & own, other: filled & !own })
}

fn evaluate(evaluator: Evaluator, board: Board) -> i32 {
    Node::new(board).evaluate(Portable, evaluator, Portable.moves(board))
}

/// The moves on a board, and then what each empty square would turn, compiled as in a search.
struct ApplyRules(Board);

impl Job for ApplyRules {
    type Output = Vec<u64>;

    fn run<K: Kernel>(self, kernel: K) -> Vec<u64> {
        let ApplyRules(board) = self;
        let turned = |cell| {
            kernel.enter(
                #[inline(always)]
                || kernel.turned(board, cell),
            )
        };
        let moves = kernel.enter(
            #[inline(always)]
            || kernel.moves(board),
        );
        [moves].into_iter().chain(Cells(board.empty()).map(turned)).collect()
    }
}

/// The squares whose disc is turned in any sequence of moves by either side.
fn ever_turned(board: Board) -> u64 {
    let follow = |board: Board| {
        Cells(Portable.moves(board)).fold(0, |all, cell| {
            let turned = Portable.turned(board, cell);
            all | turned | ever_turned(board.after(cell, turned))
        })
    };
    follow(board) | follow(board.after_pass())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_kernel_agrees_with_the_portable_one(board in any_board()) {
        for processor in Processor::available() {
            prop_assert_eq!(ApplyRules(board).run_on(processor), ApplyRules(board).run(Portable), "{:?}", processor);
        }
    }

    #[test]
    fn patterns_kept_up_to_date_equal_patterns_read_afresh(board in any_board()) {
        let node = Node::new(board);
        prop_assert_eq!(node.after_pass(), Node::new(board.after_pass()));
        for cell in Cells(Portable.moves(board)) {
            let turned = Portable.turned(board, cell);
            prop_assert_eq!(node.after(cell, turned), Node::new(board.after(cell, turned)));
        }
    }

    #[test]
    fn the_evaluation_is_the_same_in_a_mirror(board in any_board()) {
        let transpose = |set| Cells(set).fold(0, |all, cell| all | 1 << (cell.index() % 8 * 8 + cell.index() / 8));
        for mirror in [u64::swap_bytes, u64::reverse_bits, transpose] {
            let image = Board { own: mirror(board.own), other: mirror(board.other) };
            for evaluator in [Evaluator::Sum(&BUILT_IN), Evaluator::Network(&NETWORK)] {
                prop_assert_eq!(evaluate(evaluator, image), evaluate(evaluator, board));
            }
        }
    }

    #[test]
    fn a_stable_disc_is_never_turned(seed: u64, empties in 1..6usize) {
        let board = Board::from(random_game(seed, empties).position());
        prop_assert_eq!(stable(board.other, !board.empty()) & ever_turned(board), 0);
    }
}

#[test]
fn stability_spreads_from_a_corner_and_along_full_lines() {
    let staircase = 0x0001_0307;
    assert_eq!(stable(staircase | 1 << 27, staircase | 1 << 27), staircase);
    assert_eq!(stable(0x3C, 0xFF), 0x3C);
}

#[test]
fn the_search_adds_up_the_terms_that_are_trained() {
    let mut random = fastrand::Rng::with_seed(1);
    let curves: Vec<[f32; 8]> =
        opposite_terms().iter().map(|_| [(); 8].map(|()| random.i8(-8..=8) as f32 / 8.0)).collect();
    let weights = Weights::from_bytes(&Weights::new(&curves).to_bytes()).unwrap();
    for empties in [3, 20, 41, 58] {
        let board = Board::from(random_game(2, empties).position());
        assert_ne!(bits::moves(board.own, board.other), 0);
        let shares =
            |term: u32| curves[term as usize].into_iter().zip(basis(empties as u32)).map(|(a, b)| a * b);
        let sum: f32 = terms(board.own, board.other).into_iter().flat_map(shares).sum();
        assert!(
            (evaluate(Evaluator::Sum(&weights), board) as f32 / DISC as f32 - sum).abs() < 0.1,
            "{empties} empty squares"
        );
    }
}

#[test]
fn the_network_adds_up_the_rows_that_are_trained() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut group = |most: i8| [(); 8].map(|()| f32::from(random.i8(-most..=most)) / 64.0);
    let rows: Vec<Units<f32>> = opposite_terms().iter().map(|_| [(); 6].map(|()| group(7))).collect();
    let heads = [(); STAGES].map(|()| [(); 3].map(|()| group(127)));
    let learnt = rows.iter().zip([true, false].into_iter().cycle());
    let file = Network::file(learnt.map(|(&units, is_common)| LearntRow { units, is_common }), &heads);
    let network = Network::from_bytes(&file).unwrap();
    for empties in [3, 20, 41, 58] {
        let board = Board::from(random_game(2, empties).position());
        let unit = |group: usize, lane: usize| {
            let of_row =
                |corners: [u8; 4]| if group < 2 { group } else { 2 + usize::from(corners[group - 2]) };
            let terms = terms_with_corners(board.own, board.other);
            let sum: f32 =
                terms.iter().map(|&(term, corners)| rows[term as usize][of_row(corners)][lane]).sum();
            (if group == 0 { sum } else { sum.max(0.0) }) * heads[stage(empties as u32)][group.min(2)][lane]
        };
        let sum: f32 = (0..48).map(|index| unit(index / 8, index % 8)).sum();
        assert!(
            (evaluate(Evaluator::Network(&network), board) as f32 / DISC as f32 - sum).abs() < 0.04,
            "{empties}"
        );
    }
}

#[test]
fn a_damaged_weights_file_is_refused() {
    let file = BUILT_IN.to_bytes();
    assert!(file == include_bytes!("../eval/weights.bin") && file.len() < 3 << 20);
    for damaged in [&file[1..], &file[..file.len() - 1], &[&file[..], &[0]].concat()] {
        assert!(Weights::from_bytes(damaged).is_none());
    }
}
