use coverdisk_records::{Format, MAX_BYTES, MAX_GAMES, Record, write};
use coverdisk_rules::{History, MAX_MOVES, Position, Setup, tafl::Tafl};

use crate::{assert_refused, record};

#[test]
fn what_passes_a_limit_is_refused() {
    assert_refused(vec![b' '; MAX_BYTES + 1], None, "at most 32 MiB");
    assert_refused("(;".repeat(100_000), None, "nested at most 1000 deep");
    assert_refused(format!("(;C{})", "[]".repeat(100_001)), None, "at most 100000 values");
    assert_refused("4".repeat(100_000), None, "at most 4000 moves");
    assert_refused("(;GM[1])".repeat(MAX_GAMES + 1), None, "at most 200000 games");
}

#[test]
fn a_game_of_the_most_moves_reads_back_and_one_more_is_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = History::<Tafl>::new(Setup::default()).unwrap();
    while game.moves().len() < MAX_MOVES {
        let (board, mut after) = (*game.position().board(), game.position().clone());
        let mv = rng.choice(after.legal_moves()).unwrap();
        after.play(mv).unwrap();
        if after.outcome().is_none() && board.captures(mv).is_empty() {
            game.play(mv).unwrap();
        }
    }
    let longest = Record::new(&game);
    for format in [Format::Plain, Format::OpenTafl] {
        let file = write(std::slice::from_ref(&longest), format).unwrap();
        assert!(record(&file) == longest, "{format}");
        let longer = format!("{} {}", file.trim_end(), game.position().legal_moves()[0]);
        assert_refused(longer, None, "at most 4000 moves");
    }
}

#[test]
fn a_file_with_no_game_says_so() {
    assert_refused("# nothing\n\n", None, "holds no game");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0", None, "not a text file");
    assert_refused(b"\xff\xfe4\0\n\x004", None, "line 2: this is not a text file, or its UTF-16 is damaged");
}
