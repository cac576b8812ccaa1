use super::*;

fn board(starter: Side, drawing: &str) -> Tafl {
    drawn(RuleSet::Magazine, starter, drawing)
}

#[test]
fn perft_matches_the_known_counts() {
    assert_eq!(perfts(RuleSet::Magazine), [56, 4408, 248_616, 19_160_032]);
}

#[test]
fn a_chief_and_eight_followers_move_first_against_sixteen_in_four_camps() {
    let game = Tafl::start(&Setup::default()).unwrap();
    let diagram = "  a b c d e f g h i\n\
                   1 . . . M M M . . .\n\
                   2 . . . . M . . . .\n\
                   3 . . . . S . . . .\n\
                   4 M . . . S . . . M\n\
                   5 M M S S C S S M M\n\
                   6 M . . . S . . . M\n\
                   7 . . . . S . . . .\n\
                   8 . . . . M . . . .\n\
                   9 . . . M M M . . .";
    assert_eq!(game.to_string(), diagram);
    assert_eq!((game.rules(), game.board().soldiers(MUSKOVITS)), (RuleSet::Magazine, CAMPS));
    assert_eq!(game.refuses("a4-a3"), "it is the Swedes' turn");
    assert_eq!(game.then("e3-h3").refuses("h3-h2"), "it is the Muskovits' turn");
    assert_eq!(game.refuses("a1-a2"), "there is no piece on a1");
}

#[test]
fn pieces_move_any_distance_along_a_row_or_column() {
    let game = board(
        SWEDES,
        ". . .
         . . .
         . . S",
    );
    assert_eq!(game.reach_of("c3"), "c1 c2 a3 b3 d3 e3 f3 g3 h3 i3 c4 c5 c6 c7 c8 c9");
    assert_eq!(game.refuses("c3-d4"), "pieces move only along a row or column");
    assert_eq!(game.refuses("c3-c3"), "a piece must move to another square");
}

#[test]
fn no_piece_moves_over_or_onto_another() {
    let game = board(
        SWEDES,
        ". . .
         . . M
         . S S",
    );
    assert_eq!(game.refuses("c3-c2"), "there is already a piece on c2");
    assert_eq!(game.refuses("c3-b3"), "there is already a piece on b3");
    assert_eq!(game.refuses("c3-c1"), "the piece on c2 is in the way");
    assert_eq!(game.refuses("c3-a3"), "the piece on b3 is in the way");
}

#[test]
fn no_piece_enters_or_crosses_a_camp_from_outside() {
    for (side, drawing) in [(SWEDES, ". . S : : : ."), (MUSKOVITS, ". . M : : : .")] {
        let game = board(side, drawing);
        assert_eq!(game.refuses("c1-d1"), "no piece may enter or cross the camp at d1");
        assert_eq!(game.refuses("c1-g1"), "no piece may enter or cross the camp at d1");
    }
}

#[test]
fn a_muskovit_moves_about_inside_its_camp_until_it_leaves() {
    let game = board(
        MUSKOVITS,
        ". . . M : : .
         . . . . : . .",
    );
    assert_eq!(game.reach_of("d1"), "a1 b1 c1 e1 f1 g1 h1 i1 d2 d3 d4 d5 d6 d7 d8");
    let outside = game.then("d1-e1 h8-h7 e1-e2 h7-h8 e2-d2 h8-h7");
    assert_eq!(outside.refuses("d2-d1"), "no piece may enter or cross the camp at d1");
}

#[test]
fn a_muskovit_in_one_camp_cannot_enter_another() {
    assert_eq!(
        board(MUSKOVITS, ". . . M : :").refuses("d1-d9"),
        "no piece may enter or cross the camp at d9"
    );
}

#[test]
fn a_piece_is_taken_when_sandwiched_along_a_row_or_column() {
    let row = board(
        SWEDES,
        "S M .
         . . S",
    );
    assert_eq!(row.takes("c2-c1"), "b1");
    let column = board(
        MUSKOVITS,
        "M .
         S .
         . M",
    );
    assert_eq!(column.takes("b3-a3"), "a2");
}

#[test]
fn a_corner_a_diagonal_the_edge_or_a_pair_make_no_sandwich() {
    let game = board(
        SWEDES,
        "M S . : : :
         . M . . : .
         S M M . . S",
    );
    assert_eq!(game.takes("a3-a2"), "");
    assert_eq!(game.takes("f3-d3"), "");
}

#[test]
fn one_move_takes_in_up_to_three_directions() {
    let game = board(
        MUSKOVITS,
        ". . M : : :
         . . S . : .
         M S . S M .
         : . M . . .",
    );
    assert_eq!(game.takes("c4-c3"), "c2 b3 d3");
}

#[test]
fn moving_between_two_enemies_is_safe_as_only_the_mover_takes() {
    let game = board(
        SWEDES,
        "M . M
         . S .
         M . .",
    );
    assert_eq!(game.then("b2-b1 a3-a2").piece_at(square("b1")), Some(Piece::Swede));
    assert_eq!(game.then("b2-b1 a1-a2 h8-h7").takes("a2-a1"), "b1");
}

#[test]
fn the_chief_takes_no_part_in_a_capture() {
    let drawing = ". . . :
                   . . C .
                   . . . .
                   : S M .";
    assert_eq!(board(SWEDES, drawing).then("c2-d2 i9-i8").takes("d2-d4"), "");
    assert_eq!(
        board(SWEDES, drawing).then("c2-c3 i9-i8 b4-b3 i8-i7 c3-d3 i7-i8 d3-d4 i8-i7").takes("b3-b4"),
        ""
    );
}

#[test]
fn the_chief_is_taken_by_the_move_that_closes_the_fourth_side() {
    let game = board(
        MUSKOVITS,
        ". . . : :
         . . M . :
         . M C . M
         : . M . .",
    );
    assert_eq!(game.takes("e3-d3"), "c3");
    let over = game.then("e3-d3");
    assert_eq!((over.ending(), over.outcome()), (Some(Ending::ChiefTaken), Some(Outcome::Win(MUSKOVITS))));
}

#[test]
fn two_or_three_sides_do_not_take_the_chief_nor_does_his_own_follower_close_one() {
    let game = board(
        MUSKOVITS,
        ". . . : :
         . . M . :
         . M C . M",
    );
    assert_eq!(game.takes("e3-d3"), "");
    let guarded = board(
        MUSKOVITS,
        ". . . : :
         . . M . :
         . M C . M
         : . S . .",
    );
    assert_eq!(guarded.takes("e3-d3"), "");
}

#[test]
fn two_pieces_and_two_camp_squares_take_the_chief_whether_the_camp_is_empty_or_not() {
    for drawing in [
        ". . .
         . . M
         . M .
         : C .
         : : .",
        ". . .
         . . M
         . M .
         M C .
         : M .",
    ] {
        assert_eq!(board(MUSKOVITS, drawing).takes("c2-c4"), "b4");
    }
}

#[test]
fn a_camp_square_helps_only_against_the_chief() {
    let drawing = ". . . :
                   . . . .
                   . . M .
                   : S . .
                   : M . S";
    assert_eq!(board(MUSKOVITS, drawing).takes("c3-c4"), "");
    assert_eq!(
        board(
            SWEDES,
            ". . . : :
             . . . M :
             S . . . ."
        )
        .takes("a3-d3"),
        ""
    );
}

#[test]
fn a_muskovit_in_a_camp_is_taken_like_any_other() {
    let game = board(
        SWEDES,
        ". . . : : :
         . . . S M .
         . . . . . S",
    );
    assert_eq!(game.takes("f3-f2"), "e2");
}

#[test]
fn a_soldier_on_the_rim_of_a_camp_is_not_taken_against_the_camp() {
    let game = board(
        SWEDES,
        ". . . : M :
         . S . . M .
         . . S . . .",
    );
    assert_eq!(game.takes("c3-e3"), "");
    assert_eq!(board(SWEDES, ". S . M : :").takes("b1-c1"), "");
}

#[test]
fn the_swedes_win_when_the_chief_reaches_the_edge() {
    let game = board(
        SWEDES,
        ". . .
         . . C",
    );
    for exit in ["c2-c1", "c2-a2", "c2-c9"] {
        let over = game.then(exit);
        assert_eq!((over.ending(), over.outcome()), (Some(Ending::Escape), Some(Outcome::Win(SWEDES))));
        assert_eq!((over.legal_moves().len(), over.reach_of("i9")), (0, String::new()));
        assert_eq!(over.refuses("i9-i8"), "the game is over");
    }
    assert_eq!(game.then("c2-d2 i9-i8").refuses("d2-d1"), "no piece may enter or cross the camp at d1");
}

#[test]
fn the_centre_is_an_ordinary_square() {
    let game = board(
        MUSKOVITS,
        ". . . : : :
         . . . . : .
         . . M . . .
         : . . . M .
         : : . S . .",
    );
    assert_eq!(game.takes("c3-c5"), "");
    assert_eq!(game.then("c3-c5 h8-h7").takes("e4-e5"), "d5");
    assert_eq!(game.then("e4-e7").piece_at(square("e7")), Some(Piece::Muskovit));
}

#[test]
fn the_centre_does_not_close_a_side_of_the_chief() {
    let game = board(
        MUSKOVITS,
        ". . . : : : .
         . . . . : . .
         . . . . M . .
         : . . M C . M
         : : . . . . .",
    );
    assert_eq!(game.takes("g4-f4"), "");
}

#[test]
fn a_side_with_no_legal_move_loses() {
    let game = board(
        SWEDES,
        ". . . : : : . . .
         . . . . : . . . .
         . . C . . . . . .
         : . . . . . . . :
         : : . . . . . : :
         : . . . . . . . :
         . . . . . . . . S
         . . . . : . . . .
         . . . : : : . S M",
    );
    let over = game.then("i7-i8");
    assert_eq!(
        (over.ending(), over.outcome()),
        (Some(Ending::NoMove(MUSKOVITS)), Some(Outcome::Win(SWEDES)))
    );
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw() {
    let round = "e3-d3 a3-a2 d3-e3 a2-a3";
    let twice = start(RuleSet::Magazine).then("c5-c6 a4-a3").then(round);
    assert_eq!((twice.occurrences(), twice.outcome()), (2, None));
    assert_eq!(twice.then("e3-d3 a3-a2 d3-e3").outcome(), None);
    let thrice = twice.then(round);
    assert_eq!((thrice.ending(), thrice.outcome()), (Some(Ending::Repetition), Some(Outcome::Draw)));
}

#[test]
fn the_same_pieces_with_the_other_side_to_move_are_another_position() {
    let game = board(SWEDES, "S . .");
    let other_turn = game.then("a1-b1 i9-i8 b1-c1 i8-i9 c1-a1");
    assert_eq!(other_turn.to_string(), game.to_string());
    assert_eq!(other_turn.occurrences(), 1);
}
