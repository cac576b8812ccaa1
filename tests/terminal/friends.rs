//! A whole game of each between two terminals, through a server on loopback.

use std::fs;

use coverdisk_rules::{
    History, Outcome, Position, Setup, Side, four::Four, hex::Hex, othello::Othello, tafl::Tafl,
};
use coverdisk_server::{Config, Limits, Server, Site};

use crate::player::{PLAIN_TERMINAL, Player};

/// Types each move of `moves`, followed by `keys`, at the terminal whose turn it is.
fn play_out<P: Position>(flags: &str, moves: &str, keys: &str) {
    let folder = tempfile::tempdir().unwrap();
    let (listen, limits) = (([127, 0, 0, 1], 0).into(), Limits::default());
    let config = Config {
        listen,
        site: Site::beside_program().unwrap(),
        folder: folder.path().into(),
        limits,
        report: |_| {},
    };
    let server = Server::start(config).unwrap();
    let ann = Player::at(&format!("{} {flags}--name Ann --invite {}", P::GAME, server.url()), PLAIN_TERMINAL);
    ann.sees("Send your friend this link");
    let link = ann.rows()[23].trim().to_owned();
    let players = [ann, Player::at(&format!("{link} --name Bob"), PLAIN_TERMINAL)];
    players[0].sees("Bob has joined");
    players[1].sees("Ann to move");

    let whole = History::<P>::parse(moves, Setup { size: 3, ..Setup::default() }).unwrap();
    for (number, (before, mv)) in
        whole.steps().enumerate().filter(|(_, (before, _))| before.forced_pass().is_none())
    {
        let player = &players[before.to_move().index()];
        player.waits_for("turn", || player.stored_game::<P>().filter(|game| game.moves().len() == number));
        player.sees("Your move");
        player.types(&format!("{mv}{keys}"));
    }
    let winner = Side::BOTH.map(Outcome::Win).map(|win| whole.position().outcome() == Some(win));
    for (player, has_won) in players.iter().zip(winner) {
        player.sees(if has_won { "You win!" } else { "wins!" });
        let file = player.data.path().join(format!("records/{}-0001.txt", P::GAME));
        let record = player.waits_for("record", || fs::read_to_string(&file).ok());
        assert!([&whole.line(), "Ann", "Bob"].iter().all(|part| record.contains(part)), "{record}");
    }
}

#[test]
fn turn_up() {
    play_out::<Othello>("", "d3 c3 b3 d2 e1 d6 d7 e3 f4", "\ry");
}

#[test]
fn hex() {
    play_out::<Hex>("--size 3 ", "b2 a1 b1 a2 b3", "\r");
}

#[test]
fn hneftafl() {
    play_out::<Tafl>("", "e4-b4 a4-a3 e3-b3 a3-a2 e5-e3 a2-a1 e3-i3", "\r");
}

#[test]
fn four_in_a_row() {
    play_out::<Four>("", "1212121", "");
}
