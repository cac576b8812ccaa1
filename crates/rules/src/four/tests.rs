use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use super::*;
use crate::{History, Move, perft};

fn game(line: &str) -> Result<Four, String> {
    History::parse(line, Setup::default()).map(|game| *game.position()).map_err(|why| why.to_string())
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<u64> = (1..=8).map(|depth| perft(&Four::default(), depth)).collect();
    assert_eq!(counts, [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]);
}

#[test]
fn four_in_the_middle_or_an_outer_column_wins() {
    for line in ["4343434", "7171717", "1717171"] {
        assert_eq!(game(line).unwrap().outcome(), Some(Outcome::Win(Side::First)), "{line}");
    }
}

#[test]
fn the_last_brick_can_win() {
    let four = game("211131416572345677654327654322345677654321").unwrap();
    assert_eq!((four.brick_count(), four.outcome()), (42, Some(Outcome::Win(Side::Second))));
}

#[test]
fn beside_a_full_column_only_the_neighbour_is_accepted() {
    assert_eq!(game("4444444").unwrap_err(), "move 7 (4): column 4 is full");
    assert!(game("4444445").is_ok());
    assert_eq!(game("4444440").unwrap_err(), "move 7: \"0\" is not a move: expected a column from 1 to 7");
    assert_eq!(game("4444448").unwrap_err(), "move 7: \"8\" is not a move: expected a column from 1 to 7");
}

#[test]
fn nothing_follows_a_win() {
    assert_eq!(game("43434341").unwrap_err(), "move 8 (1): the game is already over");
}

#[test]
fn five_in_a_row_are_all_marked() {
    let cells = game("112244553").unwrap().winning_cells().map(|cell| (cell.column().index(), cell.row()));
    assert_eq!(cells.collect::<Vec<_>>(), [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
}

#[test]
fn columns_have_codes_and_digits() {
    for (column, code) in Column::ALL.into_iter().zip(0..) {
        assert_eq!((column.code(), Column::from_code(code)), (code, Some(column)));
        assert_eq!((code + 1).to_string().parse(), Ok(column));
    }
    assert_eq!([7, 256, 0xFFFF].map(Column::from_code), [None; 3]);
    for text in ["", "44", "+4", "d", "\u{134}"] {
        assert!(text.parse::<Column>().is_err(), "{text}");
    }
    assert!(game("4\u{e9}4").unwrap_err().starts_with("move 2:"));
}

#[test]
fn a_board_is_read_from_the_top_row() {
    let top = "-".repeat(28);
    let four = game(&["starter=red board=", &top, "---O-----XX---"].concat());
    assert_eq!(four, game("443"));
    assert!(four.unwrap().to_string().ends_with(". . . O . . .\n. . X X . . .\n1 2 3 4 5 6 7"));
}

#[test]
fn an_impossible_board_is_refused_with_the_cause() {
    let refusal = |bottom: &str| game(&["board=", &"-".repeat(28), bottom].concat()).unwrap_err();
    assert_eq!(refusal("X"), "a board has 42 cells, not 29");
    assert_eq!(refusal("-------K------"), "cell 36 of the board must be X, O or -");
    assert_eq!(refusal("-X-----O------"), "column 2 has a gap under a brick");
    assert_eq!(refusal("-------X------"), "it can't be yellow's turn when yellow has played 1 and red 0");
    assert_eq!(refusal("OO-----XXXX-OO"), "it can't be yellow's turn when yellow has four in a row");
}

/// The cells of every four in a row, found by walking the grid.
fn walked_fours(four: &Four) -> u64 {
    let mut found = 0;
    for start in Cell::all().filter(|&cell| four.brick(cell).is_some()) {
        for (right, up) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
            let along = |n: i8| {
                let column = Column::new((start.column().index() as i8 + n * right) as u8)?;
                Cell::new(column, (start.row() as i8 + n * up) as u8)
            };
            let alike = |n| along(n).filter(|&cell| four.brick(cell) == four.brick(start)).map(Cell::bit);
            found |= (0..4).map(alike).sum::<Option<u64>>().unwrap_or(0);
        }
    }
    found
}

#[test]
fn random_games_agree_with_walking_the_grid_and_read_back() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut draws = 0;
    for _ in 0..3000 {
        let mut history = History::<Four>::new(Setup::default()).unwrap();
        while let Some(column) = rng.choice(history.position().legal_moves()) {
            let mover = history.position().to_move();
            history.play(column).unwrap();
            let four = history.position();
            let walked = walked_fours(four);
            assert_eq!(four.winning_cells().map(Cell::bit).sum::<u64>(), walked);
            let full = (history.moves().len() == 42).then_some(Outcome::Draw);
            assert_eq!(four.outcome(), if walked != 0 { Some(Outcome::Win(mover)) } else { full });
        }
        let end = *history.position();
        draws += u32::from(end.outcome() == Some(Outcome::Draw));
        assert_eq!(game(&history.line()), Ok(end));
        let board: String = end.to_string().replace('.', "-").matches(['X', 'O', '-']).collect();
        assert_eq!(diagram::read(&board, end.to_move()), Ok(end));
    }
    assert!(draws > 0, "the sample should include a full grid");
}
