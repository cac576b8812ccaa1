use coverdisk_rules::{Outcome, Side};

use crate::{assert_refused, lines, record};

fn hex(nodes: &str) -> String {
    let line = record(&format!("(;FF[4]GM[11]SZ[3]{nodes})")).line().to_owned();
    line.strip_prefix("game=hex size=3 ").unwrap().into()
}

#[test]
fn hexguis_swap_mirrors_the_stone() {
    assert_eq!(hex(";B[b1];W[swap-pieces];B[b1]"), "swap=on b1 swap b1");
    assert_eq!(hex(";B[b1];W[swap-pieces]"), "swap=on b1 swap");
}

#[test]
fn the_olympiads_swap_changes_the_players_sides() {
    for swap in ["swap-pieces", "SWAP", "swap-sides"] {
        let record = record(&format!("(;GM[11]SZ[3]PB[Ann]PW[Bob];B[b1];W[{swap}];W[a2];B[resign])"));
        assert_eq!(record.line(), "game=hex size=3 swap=off b1 a2 resign");
        assert_eq!(record.notes.players, ["Bob", "Ann"]);
    }
}

#[test]
fn little_golem_labels_the_first_player_w() {
    let record = record("(;FF[4]PB[Ann]PW[Bob]SZ[13]RE[W];W[mf];B[swap];W[kj];B[ie];W[resign])");
    assert_eq!(record.line(), "game=hex size=13 swap=on m6 swap k10 i5 resign");
    assert_eq!((record.outcome(), &*record.notes.players[1]), (Some(Outcome::Win(Side::Second)), "Bob"));
}

#[test]
fn the_first_variation_is_the_game() {
    assert_eq!(hex(";B[a1]C[not (;B[c3\\]) this](;W[a2](;B[a3])(;B[b3]))(;W[b2])"), "swap=off a1 a2 a3");
}

#[test]
fn setup_stones_start_the_game() {
    assert_eq!(hex(";AB[a1][b1]AW[c2:c3]PL[W]"), "swap=off starter=red board=XX---O--O");
    assert_eq!(hex(";B[a1];W[b1];AE[a1]AB[c3];W[b2]"), "swap=off starter=red board=-O------X b2");
    assert_eq!(hex(";W[a1]"), "swap=off starter=red a1");
}

#[test]
fn a_player_may_resign_out_of_turn_or_lose_on_time() {
    for file in ["(;SZ[3];B[a1];B[resign])", "(;SZ[3]RE[W+Time];B[a1])"] {
        assert_eq!(record(file).outcome(), Some(Outcome::Win(Side::Second)));
    }
}

#[test]
fn damaged_sgf_names_the_place() {
    assert_refused("(;SZ[3]\n;B[a1]\n;W[a1])", None, "line 3: move 2 (a1): ");
    assert_refused("(;SZ[3]\n;B[a1];B[a2])", None, "line 2: move 2 (a2): it is the turn of red");
    assert_refused("\n(;SZ[3];B[a1]", None, "line 2: the game that starts here has no closing");
    assert_refused("(;SZ[3]\nC[oops)", None, "line 2: a \"[\" here is never closed");
    assert_refused("(;SZ[4:2])", None, "must be a square");
    assert_refused("(;SZ[3]AB[d1])", None, "d1 is not on a board of size 3");
    assert_refused("(;GM[1]SZ[19];B[dd])", None, "Hex is game 11");
}

const GGF_START: &str = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

#[test]
fn ggf_is_read_with_its_clocks_and_resignations() {
    let game = format!("(;GM[Othello]PB[ann]PW[bob]RE[-64.000:r]TY[8]{GGF_START}B[F5//0.01]W[d6/-1.50/2];)");
    let record = record(&game);
    assert_eq!((record.line(), record.outcome()), ("game=turnup f5 d6", Some(Outcome::Win(Side::Second))));
    assert_eq!(lines(format!("2 {game}{game}\n"), None), ["game=turnup f5 d6"; 2]);
    assert_refused(game.replace("BO[8", "BO[10"), None, "size must be 8");
    assert_refused(game.replace("TY[8]", "TY[8a]"), None, "anti-Othello");
    assert_refused(game.replace("W[d6", "W[PA"), None, "move 2 (pass)");
}

#[test]
fn opentafl_is_read_with_its_captures_and_commentary() {
    let file = "[defenders:Ann]\n[attackers:Bob]\n\
        dim:9 esc:e atkf:n ka:y start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/\n\n\
        1. e3-c3 a4-c4\n[bold: very|rash]\n2. e4-d4 ---\n";
    let record = record(file);
    assert_eq!(record.line(), "game=hneftafl rules=ashton e3-c3 a4-c4 e4-d4");
    assert_eq!(
        (record.outcome(), &*record.notes.comment),
        (Some(Outcome::Win(Side::First)), "bold: very\nrash")
    );
    assert_refused(file.replace("e4-d4", "e4-d4xc4"), None, "line 7: move 3 (e4-d4): under the ashton rules");
    assert_refused(file.replace("dim:9", "dim:11"), None, "line 3: the board must be of size 9");
    assert_refused(file.replace("/4t4/4T4/", "/4t4/4T3/"), None, "row 3 of the position");
}

#[test]
fn little_golems_result_and_brackets_are_its_own() {
    let record = record("(;FF[4]PB[[Ann]]PW[Bob :]]SZ[13]RE[B]SO[https://www.littlegolem.net];W[bg];B[df])");
    assert_eq!((record.moves(), record.outcome()), (2, Some(Outcome::Win(Side::First))));
    assert_eq!(record.notes.players, ["[Ann]", "Bob :]"]);
}

#[test]
fn a_handicap_given_by_a_pass_becomes_the_start() {
    assert_eq!(hex(";B[a1];W[pass];B[b2];W[c3]"), "swap=off board=X-------- b2 c3");
}

#[test]
fn katahex_needs_its_game_named_and_go_is_never_hex() {
    let (file, hex) = ("(;GM[1]SZ[3]RU[scoreAREA];B[aa];W[bb])", Some(coverdisk_rules::Game::Hex));
    assert_eq!(lines(file, hex), ["game=hex size=3 swap=off a1 b2"]);
    assert_refused(file, None, "Hex is game 11");
    assert_refused("(;GM[1]SZ[9];B[cc];W[gg])", hex, "Hex is game 11");
}
