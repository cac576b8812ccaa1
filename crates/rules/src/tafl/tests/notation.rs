use super::*;
use crate::Move as _;

#[test]
fn every_move_survives_its_code_and_its_text() {
    for code in 0..81 * 81 {
        let mv = Move::from_code(code).unwrap();
        assert_eq!((mv.code(), mv.to_string().parse()), (code, Ok(mv)));
    }
    assert_eq!(Move::from_code(81 * 81), None);
    assert_eq!("b1-a2".parse::<Move>().unwrap().code(), 81 + 9);
}

#[test]
fn a_move_is_read_as_people_type_it() {
    for text in ["E3-H3", "e3h3", "e3\u{2013}h3"] {
        assert_eq!(text.parse(), Ok(Move { from: square("e3"), to: square("h3") }));
    }
    for text in ["", "e3", "e3-", "e3-j3", "e0-e1", "e3-h10", "e3--h3", "3e-3h", "é3-h3", "eé-h3"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn an_impossible_board_is_refused_with_the_reason() {
    let refusal = |cells: &str| {
        let board = Some(alloc::format!("{cells:-<81}"));
        Tafl::start(&Setup { board, rules: RuleSet::Ashton, ..Setup::default() }).unwrap_err().to_string()
    };
    assert_eq!(refusal(&"-".repeat(82)), "a Hneftafl board has 81 squares, not 82");
    assert_eq!(refusal("K?"), "b1 must hold X, O, K or -, not '?'");
    assert_eq!(refusal("O"), "the board needs one chief, not 0");
    assert_eq!(refusal("KK"), "the board needs one chief, not 2");
    assert_eq!(refusal("K--X"), "a Swede can't stand in the camp at d1");
    assert_eq!(refusal("K-----------------XXXXXXXXX"), "there are at most 8 followers, not 9");
    assert_eq!(refusal("KOOOOOOOOOOOOOOOOO"), "there are at most 16 Muskovits, not 17");
    assert_eq!(refusal(&alloc::format!("K{:->40}", "O")), "only the chief may stand on the throne");
}
