use coverdisk_rules::hex::Cell;

use super::{
    exhaustive::{self, check_carrier, open_positions, winning_moves},
    *,
};
use crate::{
    Budget, Proof, Purpose, Solution, SolveOptions, Solver,
    hex::{board::Spot, tree::Tree},
};

fn solve(engine: &mut HexEngine, hex: &Hex, threads: usize) -> Solution<Move> {
    engine.solve(hex, &SolveOptions { threads, book: false }, &Control::default()).unwrap()
}

/// Positions of 6 by 6 that take some search, each with a few stones and no more.
fn hard_positions(count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(9);
    (0..count).map(move |_| {
        let mut board = Board::empty(6);
        (0..rng.usize(4..10))
            .for_each(|_| board.play(rng.choice(board.empties().collect::<Vec<_>>()).unwrap()));
        board
    })
}

#[test]
fn both_searches_prove_what_exhaustive_search_finds_and_their_carriers_hold() {
    let tree = Tree::default();
    for (number, board) in open_positions(5, 1200).enumerate() {
        // Without virtual connections, the tree's own rules for ruling moves out do all the work.
        let (root, mut worker) = (tree.root(&board, [None; 2]), tree.worker(Weights::built_in(), 0, false));
        while root.is_open() {
            if number % 3 == 0 { worker.prove(&root) } else { worker.sample(&root) }
        }
        let verdict = root.link.verdict().unwrap();
        check_carrier(&board, verdict.winner, verdict.carrier);
        if let Some(spot) = verdict.best.filter(|_| verdict.winner == board.mover) {
            assert!(!exhaustive::mover_wins(&board.after(spot)));
        }
    }
}

#[test]
fn a_position_is_won_just_when_a_move_leads_to_a_lost_one_on_any_number_of_threads() {
    for board in hard_positions(12) {
        let value =
            |board: &Board, threads| solve(&mut HexEngine::default(), &exhaustive::position(board), threads);
        let wins: Vec<Move> =
            board.empties().filter(|&spot| value(&board.after(spot), 1).value < 0).map(Move::from).collect();
        let solution = value(&board, 3);
        assert_eq!(solution.value > 0, !wins.is_empty());
        assert_eq!(solution.value > 0, wins.contains(&solution.best));
    }
}

#[test]
fn the_winning_openings_of_small_boards_are_the_known_ones() {
    let known = [(3, "c1 a2 b2 c2 a3"), (4, "d1 c2 b3 a4"), (5, "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5")];
    let mut engine = HexEngine::default();
    for (size, openings) in known {
        let wins =
            |cell: &Cell| solve(&mut engine, game(&format!("size={size} {cell}")).position(), 1).value < 0;
        assert_eq!(
            Cell::all(size).filter(wins).map(|cell| cell.to_string()).collect::<Vec<_>>().join(" "),
            openings
        );
    }
}

#[test]
fn a_ladder_across_the_board_is_proved_in_a_few_positions() {
    let stones = "a4 b2 c2 b3 c3 b4 c4 b5 c6 c5 e4 e6 d6 c8 d7 d8 e7 e8 g7 f7 g6 f6 g5";
    let solution =
        solve(&mut HexEngine::default(), game(&format!("{stones} f9 h8 h9 g9 f11 g10")).position(), 1);
    assert_eq!(solution.value, -1);
    assert!(solution.nodes < 200, "{}", solution.nodes);
}

#[test]
fn the_swap_rule_gives_the_second_player_the_game() {
    let solution = |line| solve(&mut HexEngine::default(), game(line).position(), 1);
    assert_eq!(solution("size=4 swap=on").value, -1);
    assert_eq!((solution("size=4 swap=on b3").value, solution("size=4 swap=on b3").best), (1, Move::Swap));
    assert_eq!(solution("size=4 swap=on a1").value, 1);
    assert_ne!(solution("size=4 swap=on a1").best, Move::Swap);
}

#[test]
fn a_cancelled_solver_gives_no_answer() {
    let control = Control::default();
    control.cancel();
    assert_eq!(
        HexEngine::default().solve(game("").position(), &SolveOptions { threads: 2, book: false }, &control),
        None
    );
}

#[test]
fn the_solver_is_still_right_when_it_keeps_running_out_of_memory() {
    let mut engine = HexEngine { memory: Tree::with_capacity(300 << 10) };
    for (line, value) in [("size=6 a2", 1), ("size=6 b2", -1)] {
        assert_eq!(solve(&mut engine, game(line).position(), 1).value, value);
    }
}

#[test]
fn wins_are_as_short_and_losses_as_long_as_exhaustive_search_finds() {
    for board in open_positions(6, 120).filter(|board| board.empties().count() <= 7) {
        let mut game = History::<Hex>::new(exhaustive::setup(&board)).unwrap();
        let (report, plies) = (ask(&game, Request::play(5)), exhaustive::plies(game.position()));
        let proof = if plies % 2 == 1 {
            Proof::Win { plies: Some(plies) }
        } else {
            Proof::Loss { plies: Some(plies) }
        };
        assert_eq!(report.value.proof, Some(proof), "{}", game.line());
        game.play(report.line[0]).unwrap();
        assert_eq!(exhaustive::plies(game.position()), plies - 1, "{}", game.line());
    }
}

#[test]
fn an_analysis_tells_every_winning_move_from_every_losing_one() {
    for board in open_positions(7, 80) {
        let game = History::<Hex>::new(exhaustive::setup(&board)).unwrap();
        let (report, wins) =
            (ask(&game, Request { purpose: Purpose::Analyse, ..Request::play(1) }), winning_moves(&board));
        assert_eq!(report.moves.len(), board.empties().count());
        assert!(report.moves.is_sorted_by(|one, next| one.value.chance >= next.value.chance));
        for entry in report.moves {
            let Move::Place(cell) = entry.mv else { panic!("{entry:?}") };
            assert_eq!(
                entry.value.chance,
                if wins.has(Spot::from(cell)) { 1000 } else { 0 },
                "{} {cell}",
                game.line()
            );
        }
    }
}

/// Each public position with whether the mover wins, and the winning moves if they are listed.
fn public_positions() -> Vec<(History<Hex>, bool, Vec<Move>)> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/hex/solved.txt");
    let read = |line: &str| {
        let [size, moves, winner, wins] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let wins = wins.split(',').filter_map(|mv| mv.parse().ok()).collect();
        (game(&format!("size={size} {moves}")), winner == "mover", wins)
    };
    std::fs::read_to_string(path).unwrap().lines().map(read).collect()
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_openings_to_size_6_and_game_positions_are_solved() {
    let (mut engine, mut solved) = (HexEngine::default(), 0);
    for (game, won, wins) in public_positions() {
        if game.position().size() <= 6 || game.moves().len() > 1 {
            let solution = solve(&mut engine, game.position(), 1);
            assert_eq!(solution.value > 0, won, "{}", game.line());
            assert!(wins.is_empty() || wins.contains(&solution.best), "{}", game.line());
            solved += 1;
        }
    }
    assert_eq!(solved, 146);
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_nine_in_ten_winning_moves_are_found_on_the_small_budget_of_scripts() {
    let listed: Vec<_> = public_positions().into_iter().filter(|(_, _, wins)| !wins.is_empty()).collect();
    let request = Request { budget: Budget::Nodes, ..Request::play(5) };
    let found = listed.iter().filter(|(game, _, wins)| wins.contains(&ask(game, request).line[0])).count();
    assert!(listed.len() > 30 && found * 100 >= listed.len() * 90, "{found} of {}", listed.len());
}
