use coverdisk_rules::{Game, Outcome, Side};

use crate::{assert_refused, lines, record};

const OTHELLO: Option<Game> = Some(Game::Othello);
const FOUR: Option<Game> = Some(Game::Four);
/// The shortest game of Othello, which black wins with all 13 discs.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

#[test]
fn a_list_reads_the_same_however_it_is_typed() {
    for typed in [
        "f5d6c3d3",
        "F5 D6 C3 D3",
        "f5, d6, c3, d3,",
        "f5;d6;c3;d3\n;;;\n",
        "\"f5\"\t\"d6\"\t\"c3\"\t\"d3\"",
        "1. f5 d6 2. c3 d3",
        "1.f5 2.d6 3.c3 4.d3",
        "1) f5 1... d6 2) c3 2... d3",
        "1. f5 d6\n2. c3 d3\n",
        "\u{feff}# my game\r\n\r\n  f5\u{a0}d6\u{202f}c3 d3\u{200b} # a good one\r\n// the end\r\n\u{1a}",
        "% from an old Mac\rf5 d6 c3 d3\r",
        "ｆ５ｄ６ｃ３ｄ３",
    ] {
        assert_eq!(lines(typed, OTHELLO), ["game=turnup f5 d6 c3 d3"], "{typed:?}");
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_encoded() {
    let text = "# Zoë\r\nf5\u{a0}d6\r\n";
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        [mark, text].concat().encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ] {
        assert_eq!(lines(bytes, OTHELLO), ["game=turnup f5 d6"]);
    }
    // Windows's Latin-1 has the long dash and the curly quotes that a word processor puts in.
    assert_eq!(lines(b"\x93e3\x96h3\x94", None), ["game=hneftafl rules=magazine e3-h3"]);
}

#[test]
fn a_bad_game_names_its_line_and_move_and_spares_the_others() {
    let read = lines("f5\n\n1. f5 d6\n2. c3 c3\n1. e6\n", OTHELLO);
    assert_eq!([&read[0], &read[2]], ["game=turnup f5", "game=turnup e6"]);
    assert!(read[1].starts_with("line 4: move 4 (c3): "), "{}", read[1]);
}

#[test]
fn result_columns_are_checked() {
    assert_eq!(record(&format!("{WIPEOUT} 13 0 64-0")).outcome(), Some(Outcome::Win(Side::First)));
    assert_refused(format!("{WIPEOUT} 12 1 64-0"), OTHELLO, "says 12-1, but the moves give 13-0");
    assert_refused(format!("{WIPEOUT} 13 0 0-64"), OTHELLO, "says 0-64, but the moves give 64-0");
    assert_refused("swedes e3-h3 a4-a3", None, "a win for swedes, but the moves give an unfinished game");
}

#[test]
fn columns_are_told_from_move_numbers_and_scores() {
    for typed in ["4453", "4 4 5 3", "44 53", "1. 4 4 2. 5 3", "1.4 2.4 3.5 4.3", "4453 -2", "4453 0"] {
        assert_eq!(lines(typed, FOUR), ["game=fourinarow 4453"], "{typed:?}");
    }
    assert_eq!(lines("4453 2\n4 -1\n", FOUR), ["game=fourinarow 4453", "game=fourinarow 4"]);
    assert_refused("4453 2", FOUR, "may be a score or more moves");
    assert_refused("4453.", FOUR, "is not a move");
    assert_refused("4 8", FOUR, "move 2");
}

#[test]
fn the_game_is_guessed_only_where_the_notation_shows_it() {
    assert_eq!(record("4453").game(), Game::Four);
    assert_eq!(record("E3\u{2013}H3 a4-a3").line(), "game=hneftafl rules=magazine e3-h3 a4-a3");
    assert_eq!(record("7 a1,b2 mover c3,d4").line(), "game=hex size=7 swap=off a1 b2");
    assert_eq!(lines("game=hex size=5 c3", FOUR), ["game=hex size=5 swap=off c3"]);
    assert_refused("f5 d6", None, "--game");
}

#[test]
fn a_resignation_decides_any_game() {
    assert_eq!(record("game=fourinarow 445 resign").outcome(), Some(Outcome::Win(Side::First)));
}

#[test]
fn a_record_of_version_1_opens_and_a_later_one_says_why_not() {
    let file = "# coverdisk record 1\n# blue: Ann\n# comment: one\\ntwo\ngame=hex size=5 swap=on b1 swap\n";
    let notes = record(file).notes;
    assert_eq!((notes.players, notes.comment), (["Ann".into(), String::new()], "one\ntwo".into()));
    assert_refused(file.replace("record 1", "record 3"), None, "line 1: this record is of version 3");
}

#[test]
fn a_comment_never_decides_the_format() {
    for comment in ["Turn: W Pawn from e3 to h3", "e3-h3,0,0,White", "[Event \"?\"]", "(;GM[11])"] {
        assert_eq!(
            lines(format!("# {comment}\n4453 # {comment}"), None),
            ["game=fourinarow 4453"],
            "{comment}"
        );
    }
}
