use std::ops::RangeInclusive;

use coverdisk_rules::{
    Position,
    othello::{Move, Othello},
};
use proptest::prelude::*;

use super::{after, exact_value, position, random_game, seeded};
use crate::{
    Control, Solution, SolveOptions, Solver,
    limits::Limits,
    othello::{
        OthelloEngine,
        board::{Board, DISC},
        search::{Goal, Search, Table},
        training::built_in_network,
    },
    platform::cpu::Processor,
};

fn solve(position: &Othello, threads: usize) -> Solution<Move> {
    OthelloEngine::default()
        .solve(position, &SolveOptions { threads, book: false }, &Control::default())
        .unwrap()
}

fn assert_solved(position: Othello) {
    let solution = solve(&position, 1);
    assert_eq!(solution.value, exact_value(position), "\n{position}");
    assert_eq!(solution.value, -exact_value(after(position, solution.best)), "\n{position}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_solver_agrees_with_plain_search(seed: u64, empties in 1..=12usize) {
        assert_solved(*random_game(seed, empties).position());
    }

    /// Such boards are full of passes, wipeouts and squares that nobody can play.
    #[test]
    fn the_solver_agrees_with_plain_search_on_lopsided_boards(
        marks in (1..20u32, 1..20u32).prop_flat_map(|(x, o)| {
            prop::collection::vec(prop_oneof![x * x => Just('X'), o * o => Just('O')], 64)
        }),
        holes in prop::collection::vec(0..64usize, 1..=12),
    ) {
        let board: String = marks.iter().enumerate().map(|(at, &mark)| if holes.contains(&at) { '-' } else { mark }).collect();
        let position = position(&board, "X");
        if position.outcome().is_none() {
            assert_solved(position);
        }
    }
}

#[test]
fn threads_change_no_value() {
    for seed in 0..6 {
        let position = *random_game(seed, 17).position();
        let (alone, together) = (solve(&position, 1), solve(&position, 2 + seed as usize % 3));
        assert_eq!(together.value, alone.value, "\n{position}");
        assert_eq!(-solve(&after(position, together.best), 1).value, alone.value, "\n{position}");
    }
}

#[test]
fn every_kernel_searches_the_same_tree() {
    for (empties, goal) in [(40, Goal::Depth(7)), (15, Goal::Solve)] {
        let board = Board::from(random_game(7, empties).position());
        let search_with = |processor| {
            let (mut table, control) = (Table::new(1 << 16), Control::default());
            let mut search =
                Search::new(built_in_network(), &mut table, Limits::until_cancelled(1, &control));
            search.processor = processor;
            let finding = search.deepen(board, goal, |_, _, _| {});
            (finding.score, finding.best, search.nodes())
        };
        let portable = search_with(Processor::Portable);
        for processor in Processor::available() {
            assert_eq!(search_with(processor), portable, "{processor:?}");
        }
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn a_search_uses_the_widest_kernel_that_the_processor_has() {
    use std::arch::is_x86_feature_detected as has;
    let (mut table, control) = (Table::new(0), Control::default());
    let chosen = Search::new(built_in_network(), &mut table, Limits::until_cancelled(1, &control)).processor;
    println!("chose {chosen:?} of {:?}", Vec::from_iter(Processor::available()));
    match chosen {
        Processor::Avx512(_) => assert!(has!("avx512vl")),
        Processor::Avx2(_) => assert!(has!("avx2") && !has!("avx512vl")),
        Processor::Portable => assert!(!(has!("avx2") && has!("bmi2"))),
    }
}

#[test]
fn a_table_of_one_bucket_changes_no_value() {
    let position = *random_game(3, 15).position();
    let (mut table, control) = (Table::new(0), Control::default());
    let mut search = Search::new(built_in_network(), &mut table, Limits::until_cancelled(1, &control));
    let finding = search.deepen(Board::from(&position), Goal::Solve, |_, _, _| {});
    assert_eq!(finding.score, solve(&position, 1).value * DISC);
}

#[test]
fn a_cancelled_solver_gives_no_answer() {
    let control = Control::default();
    control.cancel();
    let options = SolveOptions { threads: 2, book: false };
    assert_eq!(OthelloEngine::default().solve(&Othello::default(), &options, &control), None);
}

fn assert_ffo_solved(numbers: RangeInclusive<usize>) {
    let read = |name| {
        let path = format!("{}/../../../shared/data/othello/ffo-{name}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    let files = ["1-19", "20-39", "40-59"].map(read);
    let lines: Vec<_> = files.iter().flat_map(|file| file.lines()).collect();
    for number in numbers {
        let fields: Vec<_> = lines[number - 1].split(' ').collect();
        let solution = solve(&position(fields[0], fields[1]), 1 + number % 2);
        assert_eq!(solution.value.to_string(), fields[2], "FFO {number}");
        assert!(fields[3].contains(&solution.best.to_string()), "FFO {number}: {}", solution.best);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_ffo_problems_have_their_published_values() {
    assert_ffo_solved(1..=33);
    assert_ffo_solved(40..=42);
}
