use alloc::{string::ToString, vec, vec::Vec};

use proptest::prelude::*;

use super::*;
use crate::{History, Move as _, Outcome, Position, Setup, Side, perft};

fn game(line: &str) -> History<Hex> {
    History::parse(line, Setup::default()).unwrap()
}

fn refusal(line: &str) -> alloc::string::String {
    History::<Hex>::parse(line, Setup::default()).unwrap_err().to_string()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn perft_on_the_smallest_board() {
    let counts: Vec<u64> = (1..=9).map(|depth| perft(game("size=3").position(), depth)).collect();
    assert_eq!(counts, [9, 72, 504, 3024, 15120, 54720, 146880, 207360, 120960]);
}

#[test]
fn a_cell_touches_six_others_and_the_acute_corner_two() {
    let around = |name| cell(name).neighbours(3).map(|cell| cell.to_string()).collect::<Vec<_>>();
    assert_eq!(around("b2"), ["c2", "b3", "a3", "a2", "b1", "c1"]);
    assert_eq!(around("a1"), ["b1", "a2"]);
}

#[test]
fn blue_joins_top_to_bottom_and_red_left_to_right() {
    let outcome = |line| game(line).position().outcome();
    assert_eq!(outcome("size=3 c1 a1 b2 a2 a3"), Some(Outcome::Win(Side::First)));
    assert_eq!(outcome("size=3 red c1 a1 b2 a2 a3"), Some(Outcome::Win(Side::Second)));
    assert_eq!(outcome("size=3 a2 a1 b2 b1 c2"), None);
    assert_eq!(outcome("size=3 a1 b1 b2 c1 c3"), None);
}

#[test]
fn a_swap_mirrors_the_stone_and_the_starter_moves_next() {
    for (line, starter) in [("c2 swap", Side::First), ("red C2 SWAP-PIECES", Side::Second)] {
        let hex = game(line).position().clone();
        assert_eq!((hex.stone(cell("c2")), hex.stone(cell("b3"))), (None, Some(!starter)));
        assert_eq!(hex.to_move(), starter);
        assert!(!hex.can_swap());
    }
    assert!(game("swap=on").position().swap_follows());
    assert!(game("swap=on c2").position().legal_moves().contains(&Move::Swap));
}

#[test]
fn resigning_gives_the_game_away_without_a_chain() {
    let hex = game("f6 resign").position().clone();
    assert_eq!(hex.outcome(), Some(Outcome::Win(Side::First)));
    assert!(hex.resigned() && hex.winning_chain().is_empty() && hex.legal_moves().is_empty());
}

#[test]
fn refusals_name_the_rule() {
    assert_eq!(refusal("f6 f6"), "move 2 (f6): the cell is already taken");
    assert_eq!(refusal("l1"), "move 1 (l1): the cell is off the board, which is 11 by 11");
    assert_eq!(refusal("a1 a2 swap"), "move 3 (swap): the swap rule is off");
    assert_eq!(refusal("a1 swap swap"), "move 3 (swap): only the second move may be a swap");
    assert_eq!(refusal("a1 resign a2"), "move 3 (a2): the game is over");
    assert_eq!(refusal("size=20"), "the size must be from 3 to 19, not 20");
    assert_eq!(refusal("size=3 board=X"), "a board of size 3 has 9 cells, not 1");
    assert_eq!(refusal("size=3 board=-K-------"), "the board's cell b1 must be X, O or -, not 'K'");
    for text in ["", "a", "a0", "a01", "a20", "t1", "1a", "a+1", "é1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn setup_stones_count_and_the_marked_chain_is_a_shortest() {
    let hex = game("size=3 board=XXXXOX--- a3").position().clone();
    assert_eq!(hex.winning_chain(), ["a1", "a2", "a3"].map(cell));
    assert_eq!(hex.to_string(), "   a b c\n 1 X X X\n  2 X O X\n   3 X . .");
}

#[test]
fn cells_may_run_together() {
    assert_eq!(game("a1k11B10").move_list(), "a1 k11 b10");
    assert_eq!(game("a1swap").move_list(), "a1 swap");
}

#[test]
fn every_code_and_name_reads_back() {
    for code in 0..363 {
        let mv = Move::from_code(code).unwrap();
        assert_eq!((mv.code(), mv.to_string().parse()), (code, Ok(mv)));
    }
    assert_eq!(Move::from_code(363), None);
    assert_eq!(Move::Place(cell("c2")).code(), 21);
}

/// The length of the shortest chain between the edges of `side`, found by widening rings.
fn shortest_chain(hex: &Hex, side: Side) -> Option<usize> {
    let line = |cell: &Cell| [cell.row(), cell.column()][side.index()];
    let own: Vec<Cell> = Cell::all(hex.size()).filter(|&cell| hex.stone(cell) == Some(side)).collect();
    let mut reached = vec![];
    for length in 1..=own.len() {
        let touches = |cell: &Cell| cell.neighbours(hex.size()).any(|next| reached.contains(&next));
        reached = own.iter().copied().filter(|cell| line(cell) == 0 || touches(cell)).collect();
        if reached.iter().any(|cell| line(cell) == hex.size() - 1) {
            return Some(length);
        }
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1942),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_ends_with_its_first_chain_and_reads_back(size in 3..=19u8, swap: bool, red: bool, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let setup = Setup { size, swap, starter: Side::BOTH[usize::from(red)], ..Setup::default() };
        let mut game = History::<Hex>::new(setup).unwrap();
        while let Some(mv) = rng.choice(game.position().legal_moves()) {
            game.play(if game.position().can_swap() && rng.bool() { Move::Swap } else { mv }).unwrap();
        }
        let hex = game.position().clone();
        let winner = !hex.to_move();
        prop_assert_eq!(hex.outcome(), Some(Outcome::Win(winner)));
        let chain = hex.winning_chain();
        prop_assert_eq!(shortest_chain(&hex, winner), Some(chain.len()));
        prop_assert!(chain.iter().all(|&cell| hex.stone(cell) == Some(winner)));
        prop_assert!(chain.windows(2).all(|pair| pair[0].neighbours(size).any(|next| next == pair[1])));
        let read = History::<Hex>::parse(&game.line(), Setup::default()).unwrap();
        prop_assert_eq!(read.position(), &hex);
        game.undo();
        prop_assert_eq!(Side::BOTH.map(|side| shortest_chain(game.position(), side)), [None, None]);
    }

    #[test]
    fn no_text_upsets_the_reader(line in "[a-tA-T0-9 ,=é-]{0,24}") {
        if let Ok(game) = History::<Hex>::parse(&line, Setup::default()) {
            let again = History::<Hex>::parse(&game.move_list(), Setup::default()).unwrap();
            prop_assert_eq!(again.moves(), game.moves());
        }
    }
}
