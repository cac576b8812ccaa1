extern crate std;

use super::*;
use crate::{Game, History};

fn board(starter: Side, drawing: &str) -> Tafl {
    drawn(RuleSet::Ashton, starter, drawing)
}

#[test]
fn perft_matches_the_referee() {
    assert_eq!(perfts(RuleSet::Ashton), [56, 4408, 248_456, 19_159_224]);
}

#[test]
fn as_many_last_moves_capture_as_the_referee_counts() {
    fn captures(board: &Board, depth: u32) -> usize {
        let count = |mv| match depth {
            1 => usize::from(!board.captures(mv).is_empty()),
            _ => captures(&board.after(mv), depth - 1),
        };
        board.moves().map(count).sum()
    }
    let start = Board::start(RuleSet::Ashton);
    assert_eq!([1, 2, 3, 4].map(|depth| captures(&start, depth)), [0, 72, 4368, 599_344]);
}

#[test]
fn nobody_enters_or_crosses_the_throne_not_even_the_king() {
    let game = start(RuleSet::Ashton).then("e4-b4 f1-g1 e5-e4 g1-h1");
    for mv in ["e4-e5", "d5-e5"] {
        assert_eq!(game.refuses(mv), "no piece may enter or cross the throne");
    }
    assert_eq!(game.then("f5-f6 h1-g1").refuses("d5-f5"), "no piece may enter or cross the throne");
}

#[test]
fn the_king_takes_as_the_mover_and_as_the_far_side() {
    let drawing = ". . . :
                   . . . C
                   . . . .
                   : S M .";
    assert_eq!(board(SWEDES, drawing).takes("d2-d4"), "c4");
    assert_eq!(board(SWEDES, drawing).then("b4-b3 i9-i8 d2-d4 i8-i7").takes("b3-b4"), "c4");
}

#[test]
fn a_soldier_is_taken_against_a_camp_square_occupied_or_not() {
    for camp in [":", "M"] {
        let game = board(
            SWEDES,
            &alloc::format!(
                ". . M {camp}
                 . S . ."
            ),
        );
        assert_eq!(game.takes("b2-b1"), "c1");
        let game = board(
            MUSKOVITS,
            &alloc::format!(
                ". . S {camp}
                 . M . ."
            ),
        );
        assert_eq!(game.takes("b2-b1"), "c1");
    }
}

#[test]
fn a_soldier_is_taken_against_the_throne_occupied_or_not() {
    for throne in ["+", "C"] {
        let drawing = alloc::format!(
            ". . . : :
             . . . . :
             . . M . .
             : . . . .
             : : . S {throne}"
        );
        assert_eq!(board(MUSKOVITS, &drawing).takes("c3-c5"), "d5");
    }
}

#[test]
fn the_middle_of_a_camp_never_serves_as_the_far_side() {
    let game = board(
        SWEDES,
        ". S . M M :
         . . . . M .
         . . S . . .",
    );
    assert_eq!(game.takes("b1-c1"), "");
    assert_eq!(game.takes("c3-e3"), "");
}

#[test]
fn the_king_on_the_throne_needs_four() {
    let game = board(
        MUSKOVITS,
        ". . . : : : .
         . . . . : . .
         . . . . . . .
         : . . . M . .
         : : . M C . M
         : . . . . . .
         . . . . M . .",
    );
    assert_eq!(game.takes("g5-f5"), "");
    assert_eq!(game.then("e7-e6 e5-f5 i9-i8").outcome(), None);
    let closing = board(
        MUSKOVITS,
        ". . . : : : .
         . . . . : . .
         . . . . . . .
         : . . . M . .
         : : . M C . M
         : . . . M . .",
    );
    assert_eq!(closing.takes("g5-f5"), "e5");
}

#[test]
fn the_king_beside_the_throne_needs_three() {
    let two = board(
        MUSKOVITS,
        ". . . : : : .
         . . . . : . .
         . . . . . . .
         : . . M C . M
         : : . . + . .",
    );
    assert_eq!(two.takes("g4-f4"), "");
    let three = board(
        MUSKOVITS,
        ". . . : : : .
         . . . . : . .
         . . . . M . .
         : . . M C . M
         : : . . + . .",
    );
    assert_eq!(three.takes("g4-f4"), "e4");
}

#[test]
fn elsewhere_the_king_falls_to_the_mover_with_a_muskovit_or_a_camp_opposite() {
    let between = board(
        MUSKOVITS,
        ". . . : :
         . . . . :
         . M C . M",
    );
    assert_eq!(between.then("e3-d3").ending(), Some(Ending::ChiefTaken));
    let by_a_camp = board(
        MUSKOVITS,
        ". . . :
         . . . C
         M . . .",
    );
    assert_eq!(by_a_camp.takes("a3-d3"), "d2");
}

#[test]
fn the_king_wins_on_any_edge_square_that_he_can_reach() {
    assert_eq!(
        board(
            SWEDES,
            ". .
             . C"
        )
        .then("b2-b1")
        .ending(),
        Some(Ending::Escape)
    );
}

#[test]
fn the_second_occurrence_of_a_position_is_a_draw() {
    let game = start(RuleSet::Ashton).then("c5-c6 a4-a3 e3-d3 a3-a2 d3-e3");
    assert_eq!(game.outcome(), None);
    assert_eq!(game.then("a2-a3").ending(), Some(Ending::Repetition));
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_games_end_as_recorded() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/tafl/ashton-games.txt");
    let mut endings = [0; 4];
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let (result, moves) = line.split_once(' ').unwrap();
        let game =
            History::<Tafl>::parse(moves, Setup { rules: RuleSet::Ashton, ..Setup::default() }).unwrap();
        let recorded = Game::Tafl.side_named(result).map_or(Outcome::Draw, Outcome::Win);
        assert_eq!(game.position().outcome(), Some(recorded), "{line}");
        endings[match game.position().ending().unwrap() {
            Ending::Escape => 0,
            Ending::ChiefTaken => 1,
            Ending::Repetition => 2,
            Ending::NoMove(_) => 3,
        }] += 1;
    }
    assert_eq!(endings, [108, 82, 8, 2]);
}
