extern crate std;

use alloc::{format, string::ToString, vec::Vec};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{History, Move as _, Outcome, Position, Setup, Side, perft};

const PUBLISHED_PERFT: [u64; 11] =
    [4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288, 24_571_284, 212_258_800];

/// White has just played f8, and black has no move.
const BLACK_MUST_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

/// One of the shortest games there are.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn game(line: &str) -> History<Othello> {
    History::parse(line, Setup::default()).unwrap()
}

fn refusal(line: &str) -> std::string::String {
    History::<Othello>::parse(line, Setup::default()).unwrap_err().to_string()
}

fn square(name: &str) -> Square {
    name.parse::<Move>().unwrap().square().unwrap()
}

#[test]
fn perft_is_as_published_to_depth_10() {
    for (depth, &count) in (1..=10).zip(&PUBLISHED_PERFT) {
        assert_eq!(perft(&Othello::default(), depth), count, "depth {depth}");
    }
}

#[test]
#[ignore = "takes seconds"]
fn perft_is_as_published_at_depth_11() {
    assert_eq!(perft(&Othello::default(), 11), PUBLISHED_PERFT[10]);
}

#[test]
fn a_move_turns_the_discs_that_it_traps() {
    let position = *game("f5 d6").position();
    let expected = "  a b c d e f g h
1 - - - - - - - -
2 - - - - - - - -
3 - - - - - - - -
4 - - - O X - - -
5 - - - O X X - -
6 - - - O - - - -
7 - - - - - - - -
8 - - - - - - - -";
    assert_eq!(position.to_string(), expected);
    assert_eq!(Side::BOTH.map(|side| position.count(side)), [3, 3]);
    assert_eq!(position.turned_by(square("c3")).unwrap().collect::<Vec<_>>(), [square("d4")]);
}

#[test]
fn the_first_move_shows_who_started() {
    for (openers, side) in [("d3 c4 f5 e6", Side::First), ("e3 f4 c5 d6", Side::Second)] {
        assert!(openers.split(' ').all(|opener| game(opener).setup().starter == side));
    }
}

#[test]
fn a_side_with_no_move_passes_and_the_game_goes_on() {
    let stuck = *game(BLACK_MUST_PASS).position();
    assert_eq!(
        (stuck.to_move(), stuck.outcome(), stuck.legal_moves()),
        (Side::First, None, [Move::Pass].into())
    );

    let passed = game(&format!("{BLACK_MUST_PASS}PASS"));
    assert_eq!(passed.position().to_move(), Side::Second);
    let next = passed.position().legal_moves()[0];
    assert_eq!(
        game(&format!("{BLACK_MUST_PASS}{next}")).moves(),
        game(&format!("{} {next}", passed.line())).moves()
    );
}

#[test]
fn a_game_can_end_early_and_the_empty_squares_go_to_the_winner() {
    let end = *game(WIPEOUT).position();
    assert_eq!((end.outcome(), end.count(Side::First)), (Some(Outcome::Win(Side::First)), 13));
    assert_eq!(Side::BOTH.map(|side| end.final_lead(side)), [64, -64]);
    assert_eq!((end.legal_moves(), end.forced_pass()), (Vec::new(), None));
}

#[test]
fn a_refusal_names_the_rule() {
    assert_eq!(refusal("f5 f5"), "move 2 (f5): the square is already taken");
    assert_eq!(refusal("f5 a1"), "move 2 (a1): a move must turn at least one disc");
    assert_eq!(refusal("f5 pass"), "move 2 (pass): a side may pass only when it has no move");
    for last in ["a1", "e4", "pass"] {
        assert_eq!(refusal(&format!("{WIPEOUT}{last}")), format!("move 10 ({last}): the game is over"));
    }
}

#[test]
fn a_refusal_quotes_what_is_not_a_move() {
    for text in ["i1", "a0", "a9", "d10", "d", "é5", "5d"] {
        assert!(refusal(&format!("f5 {text}")).starts_with(&format!("move 2: \"{text}\" is not a move")));
    }
}

#[test]
fn a_bad_board_is_refused_with_the_place() {
    assert_eq!(refusal("board=XO-"), "a board has 64 squares, not 3");
    assert_eq!(refusal(&format!("board=-K{}", "-".repeat(62))), "square b1 must be X, O or -, not 'K'");
}

#[test]
fn every_code_to_64_is_one_move() {
    for code in 0..=64 {
        let mv = Move::from_code(code).unwrap();
        assert_eq!((mv.code(), mv.to_string().to_uppercase().parse()), (code, Ok(mv)));
    }
    assert_eq!([1, 8, 64].map(|code| Move::from_code(code).unwrap().to_string()), ["b1", "a2", "pass"]);
    assert_eq!(Move::from_code(65), None);
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_tournament_games_end_as_recorded() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/othello/games.txt");
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.lines().count(), 200);
    for line in text.lines() {
        let (moves, recorded) = line.split_once(' ').unwrap();
        let end = *game(moves).position();
        let [black, white] = Side::BOTH.map(|side| end.count(side));
        let [for_black, for_white] = Side::BOTH.map(|side| 32 + end.final_lead(side) / 2);
        assert_eq!(format!("{black} {white} {for_black}-{for_white}"), recorded);
        assert!(end.outcome().is_some());
    }
}

/// The discs that a move turns, found by walking from it in each direction.
fn turned_by_walking(own: u64, other: u64, from: Square) -> u64 {
    let directions = (-1..=1).flat_map(|across| (-1..=1).map(move |down| (across, down)));
    let walk = |(across, down): (i8, i8)| {
        let step = |at: Square| {
            Square::new(at.column().checked_add_signed(across)?, at.row().checked_add_signed(down)?)
        };
        let (mut at, mut run) = (step(from)?, 0);
        while other & at.bit() != 0 {
            (run, at) = (run | at.bit(), step(at)?);
        }
        (own & at.bit() != 0).then_some(run)
    };
    directions.filter_map(walk).fold(0, |all, run| all | run)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1984), ..ProptestConfig::default() })]

    #[test]
    fn bitboards_agree_with_walking_the_board(words: [u64; 4]) {
        // Mostly the other side's discs, so that runs are long.
        let filled = words[0] | words[1];
        let own = filled & words[2] & words[3];
        let other = filled ^ own;
        for square in Squares::from_bits(!filled) {
            let turned = turned_by_walking(own, other, square);
            prop_assert_eq!(bits::turned(own, other, square.bit()), turned);
            prop_assert_eq!(bits::moves(own, other) & square.bit() != 0, turned != 0);
        }
        prop_assert_eq!(bits::moves(own, other) & filled, 0);
    }

    #[test]
    fn exactly_the_listed_moves_are_accepted_and_the_game_reads_back(
        starter in 0..2usize,
        choices in prop::collection::vec(any::<usize>(), 1..90),
    ) {
        let setup = Setup { starter: Side::BOTH[starter], ..Setup::default() };
        let mut played = History::<Othello>::new(setup).unwrap();
        for choice in choices {
            let (before, legal) = (*played.position(), played.position().legal_moves());
            for mv in (0..=64).filter_map(Move::from_code) {
                let mut after = before;
                prop_assert_eq!(after.play(mv).is_ok(), legal.contains(&mv));
                prop_assert_eq!(after == before, !legal.contains(&mv));
            }
            prop_assert_eq!(legal.is_empty(), before.outcome().is_some());
            if !legal.is_empty() {
                played.play(legal[choice % legal.len()]).unwrap();
            }
        }
        let read = game(&played.line());
        prop_assert_eq!((read.moves(), read.position()), (played.moves(), played.position()));
        let without_last_pass = played.moves().strip_suffix(&[Move::Pass]).unwrap_or(played.moves());
        let read = game(&played.move_list().replace(' ', ""));
        prop_assert_eq!(read.moves(), without_last_pass);
    }

    #[test]
    fn any_word_splits_into_a_first_move_and_the_rest(word in "[a-i0-9psé ]{1,12}") {
        let (first, rest) = Move::split_first(&word);
        prop_assert!(!first.is_empty());
        prop_assert_eq!([first, rest].concat(), word);
    }
}
