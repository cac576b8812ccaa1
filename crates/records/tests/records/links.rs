use coverdisk_rules::{Game, Outcome, Side};

use crate::{assert_refused, lines, record};

#[test]
fn hex_links_give_their_games() {
    for (link, line) in [
        ("https://hexworld.org/board/#5r9c1,b1:sc3,d4", "size=5 swap=on b1 swap c3 d4"),
        ("https://hexworld.org/board/#11c1%2Cb10k11%3Arb", "size=11 swap=off b10 k11 resign"),
        ("Look at this!\n<https://hexworld.org/board/#5x5,a1>", "size=5 swap=off a1"),
        ("https://trmph.com/hex/board#13,a13m1", "size=13 swap=off a13 m1"),
        ("#5,a4b1", "size=5 swap=off a4 b1"),
        ("https://hexworld.org/board/#3c1,a1:pb2c3", "size=3 swap=off board=X-------- b2 c3"),
    ] {
        assert_eq!(lines(link, None), [format!("game=hex {line}")], "{link}");
    }
}

#[test]
fn a_forfeit_or_a_listed_winner_decides_a_link() {
    for link in ["https://hexworld.org/board/#5c1,a1:fb", "#5,a1 red"] {
        assert_eq!(record(link).outcome(), Some(Outcome::Win(Side::Second)), "{link}");
    }
    assert_refused("#3,a1b1a2b2a3 red", None, "the moves give a win for blue");
}

#[test]
fn columns_come_from_links_letters_and_zero() {
    for file in ["https://connect4.gamesolver.org/en/?pos=4413&x=1", "1. d1 d2 2. a1 c1", "d d a c", "3302"] {
        assert_eq!(lines(file, Some(Game::Four)), ["game=fourinarow 4413"], "{file}");
    }
    assert_eq!(lines("33\n3302", None), ["game=fourinarow 44", "game=fourinarow 4413"]);
    assert_refused("d1 d3", Some(Game::Four), "the brick lands in row 2");
}

#[test]
fn a_row_of_the_uci_data_set_is_a_position() {
    let row = format!("x,o,{}win", "b,".repeat(40));
    assert_eq!(record(&row).line(), format!("game=fourinarow board={}O------X------", "-".repeat(28)));
}
