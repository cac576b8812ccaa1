use coverdisk_records::{Notation, Record, read, write_as};
use coverdisk_rules::{History, Outcome, Position, Setup, Side, othello::Othello};

use crate::{assert_refused, lines, record};

const OPENING: &str = "game=turnup f5 d6 c3 d3";
const WHITE_WINS: Option<Outcome> = Some(Outcome::Win(Side::Second));

fn random_game(seed: u64) -> History<Othello> {
    let (mut rng, mut game) =
        (fastrand::Rng::with_seed(seed), History::<Othello>::new(Setup::default()).unwrap());
    while let Some(mv) = rng.choice(game.position().legal_moves()) {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn every_program_gives_the_same_opening() {
    let start = "---------------------------O*------*O---------------------------";
    for file in [
        "[Event \"?\"]\n[Result \"*\"]\n\n1. f5 d6 2.\nc3 d3 *",
        "[Event \"Club\"]\n1. F5 D6\n2. C3 D3\n",
        "1. f5 {best} d6 2. c3!? $1\nd3 *",
        "1. f5 d6 2. c3\nd3 *",
        "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];B[c3];W[d3];)",
        r#"{"position":{"startPos":"f5d6","moves":[{"t":5,"m":"c3"},{"m":"d3"}]}}"#,
        "```json\n{\"position\":{\"moves\":[{\"m\":\"f5\"},{\"m\":\"d6\"},{\"m\":\"c3\"},{\"m\":\"d3\"}]}}\n```",
        "Von meinem Telefon\nDatum: 2.1.2026\n\nZugfolge: f5d6c3d3\n\nAnn (B) 4:4 (W) Bob",
    ] {
        assert_eq!(lines(file, None), [OPENING], "{file}");
    }
    assert!(record(&format!("{start} *;f5d6c3d3")).line().ends_with(" f5 d6 c3 d3"));
}

#[test]
fn a_pass_is_written_in_many_ways_or_left_out() {
    let game = (0..).map(random_game).find(|game| game.line().contains("pass")).unwrap();
    let moves = game.line().replace("game=turnup", "").replace(' ', "");
    for sign in ["", "--", "PA", "ps", "pass"] {
        assert_eq!(lines(moves.replace("pass", sign), None), [game.line()], "{sign}");
    }
}

#[test]
fn a_result_decides_a_game_that_stops_early() {
    for file in [
        "[Result \"0-1\"]\n1. f5 d6",
        "[Black \"Ann\"]\n1. f5 d6 20-44",
        "(;GM[2]RE[W+Time];B[f5];W[d6])",
        r#"{"position":{"moves":[{"m":"f5"},{"m":"d6"},{"s":"LOSE:RESIGN"}]}}"#,
    ] {
        assert_eq!(record(file).outcome(), WHITE_WINS, "{file}");
    }
    assert_eq!(record("[Result \"1/2-1/2\"]\n1. f5 d6").outcome(), Some(Outcome::Draw));
}

#[test]
fn the_moves_decide_a_finished_game_with_a_note_if_the_file_differs() {
    let record = record("[Result \"0-1\"]\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5");
    assert_eq!((record.outcome(), record.caveats().len()), (Some(Outcome::Win(Side::First)), 1));
}

#[test]
fn komi_can_change_the_winner_in_any_format_that_is_written() {
    let drawn = (0..).map(random_game).find(|game| game.position().outcome() == Some(Outcome::Draw)).unwrap();
    let ggf = write_as(&[Record::new(&drawn)], Notation::Ggf).unwrap().replace("TY[8]", "TY[8k]KM[0.5]");
    for notation in [Notation::Plain, Notation::Ggf, Notation::Pgn] {
        let again = record(&write_as(&[record(&ggf)], notation).unwrap());
        assert_eq!((again.outcome(), again.komi()), (WHITE_WINS, 0.5), "{notation}");
    }
}

#[test]
fn a_variation_takes_the_place_of_the_move_before_it() {
    let record = record("[Event \"?\"]\n1. f5 d6 (1... f6 2. e6 (2. c4)) 2. c3 *");
    let variations: Vec<_> = record.variations::<Othello>().map(|line| line.move_list()).collect();
    assert_eq!(
        (record.line(), variations),
        ("game=turnup f5 d6 c3", vec!["f5 f6 e6".into(), "f5 f6 c4".into()])
    );
}

fn wthor(games: &[History<Othello>]) -> Vec<u8> {
    let mut file = vec![20, 26, 1, 2, games.len() as u8, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0];
    for game in games {
        let black = (32 + game.position().final_lead(Side::First) / 2) as u8;
        let mut entry = vec![1, 0, 2, 0, 3, 0, black, black];
        let code = |square: &str| 10 * (square.as_bytes()[1] - b'0') + square.as_bytes()[0] - b'a' + 1;
        entry.extend(game.move_list().split(' ').map(code));
        entry.resize(68, 0);
        file.extend(entry);
    }
    file
}

#[test]
fn wthor_gives_its_games_with_their_passes() {
    let games: Vec<_> = (0..20).map(random_game).collect();
    let mut file = wthor(&games);
    let expected: Vec<_> = games.iter().map(|game| Ok(Record::new(game))).collect();
    assert_eq!(read(&file, None, &Setup::default()), expected);
    assert!(lines(&file[..file.len() - 1], None)[19].contains("counts 20 games"));
    file[12] = 10;
    assert_refused(file, None, "size must be 8, not 10");
}

#[test]
fn damage_is_named() {
    assert_refused("[Event \"?\"]\n1. f5\nd6 2. f5 *", None, "line 3: move 3 (f5)");
    assert_refused("[Event \"?\"]\n1. f5 {oops", None, "never closed");
    assert_refused(r#"{"position":{"moves":[{"m":"f5"}"#, None, "the JSON is damaged");
    assert_refused(r#"{"gtype":"shogi","position":{"moves":[]}}"#, None, "\"shogi\", not of Othello");
    assert_refused("(;GM[2]SZ[10];B[f5])", None, "size must be 8");
}
