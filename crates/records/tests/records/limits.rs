use coverdisk_records::{MAX_BYTES, MAX_GAMES};

use crate::assert_refused;

#[test]
fn what_passes_a_limit_is_refused() {
    assert_refused(vec![b' '; MAX_BYTES + 1], None, "at most 32 MiB");
    assert_refused("(;".repeat(100_000), None, "nested at most 1000 deep");
    assert_refused(format!("(;C{})", "[]".repeat(100_001)), None, "at most 100000 values");
    assert_refused("4".repeat(100_000), None, "at most 4000 moves");
    assert_refused("(;GM[1])".repeat(MAX_GAMES + 1), None, "at most 200000 games");
}

#[test]
fn a_file_with_no_game_says_so() {
    assert_refused("# nothing\n\n", None, "holds no game");
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0", None, "not a text file");
    assert_refused(b"\xff\xfe4\0\n\x004", None, "line 2: this is not a text file, or its UTF-16 is damaged");
}
