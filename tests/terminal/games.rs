//! A whole game of each, by keys and by mouse.

use coverdisk_rules::{History, Position, Setup, Side, four::Four, hex::Hex, othello::Othello, tafl::Tafl};

use crate::player::{PLAIN_TERMINAL, Player};

/// Where a cell is, going by the names along the board's top and side.
fn cell(player: &Player, name: &str) -> (usize, usize) {
    let (letter, number) = name.split_at(1);
    let look = || {
        let rows = player.rows();
        let name_of = |number: &str| {
            let named = |(y, row): (usize, &String)| {
                let word = row.split_whitespace().next().filter(|word| *word == number)?;
                Some((row.find(word)? + word.len(), y))
            };
            rows.iter().enumerate().skip(2).find_map(named)
        };
        let ((first_end, _), (end, y)) = (name_of("1")?, name_of(number)?);
        Some((rows[1].find(letter)? + end - first_end, y))
    };
    player.waits_for(name, look)
}

/// Makes the moves of `person`, or of both sides, until the game ends and is filed.
fn play_out<P: Position>(
    player: &Player,
    setup: Setup,
    person: Option<Side>,
    mut make_move: impl FnMut(&History<P>),
) -> History<P> {
    let mut game = History::<P>::new(setup).unwrap();
    while game.position().outcome().is_none() {
        make_move(&game);
        let is_ready = |next: &History<P>| {
            let position = next.position();
            next.moves().len() > game.moves().len()
                && (position.outcome().is_some() || person.is_none_or(|side| side == position.to_move()))
        };
        game = player.waits_for("move", || player.stored_game().filter(is_ready));
    }
    let record = player.data.path().join(format!("records/{}-0001.txt", P::GAME));
    assert!(player.waits_for("record", || std::fs::read_to_string(&record).ok()).contains(&game.line()));
    game
}

#[track_caller]
fn sees_pieces(player: &Player, count: usize) {
    let is_piece =
        |pair: &[char]| "●○◆".contains(pair[0]) || "XK".contains(pair[0]) && !pair[1].is_alphabetic();
    let in_row = |row: &String| {
        row.chars().take(42).chain([' ']).collect::<Vec<_>>().windows(2).filter(|pair| is_piece(pair)).count()
    };
    player.waits_for(&format!("{count} pieces"), || {
        (player.rows()[2..21].iter().map(in_row).sum::<usize>() == count).then_some(())
    });
}

#[test]
fn turn_up_is_typed() {
    let player = Player::at("turnup", PLAIN_TERMINAL);
    player.sees("Turn Up");
    player.types(" ");
    player.sees("go first");
    player.types("y");
    let setup = Setup { starter: Side::Second, ..Setup::default() };
    let game =
        play_out::<Othello>(&player, setup, Some(Side::Second), |game| match game.position().forced_pass() {
            Some(_) => player.types("m\r"),
            None => player.types(&format!("{}\ry", game.position().legal_moves()[0])),
        });
    sees_pieces(&player, 4 + game.move_list().split(' ').count());
}

#[test]
fn hex_is_clicked() {
    let player = Player::at("hex --size 5 --terminal", PLAIN_TERMINAL);
    let game = play_out::<Hex>(&player, Setup { size: 5, ..Setup::default() }, Some(Side::First), |game| {
        let place = cell(&player, &game.position().legal_moves()[0].to_string());
        player.drags(place, place);
    });
    sees_pieces(&player, game.moves().len());
}

#[test]
fn hneftafl_is_dragged() {
    let player = Player::at("hneftafl", PLAIN_TERMINAL);
    let (x, y) = cell(&player, "e5");
    player.sees("K");
    let chief = player.screen().cell(y as u16, x as u16).unwrap().clone();
    assert_eq!((chief.contents(), chief.fgcolor()), ("K", vt100::Color::Idx(238)), "dark on the cream board");
    let escape = ["e4-b4", "a4-a3", "e3-b3", "a3-a2", "e5-e3", "a2-a1", "e3-i3"];
    play_out::<Tafl>(&player, Setup::default(), None, |game| {
        let (from, to) = escape[game.moves().len()].split_once('-').unwrap();
        player.drags(cell(&player, from), cell(&player, to));
    });
    sees_pieces(&player, 25);
    player.sees("Swedes win");
}

#[test]
fn four_in_a_row_is_keyed_and_its_menus_are_clicked() {
    let player = Player::at("fourinarow", PLAIN_TERMINAL);
    player.sees("Yellow to move");
    let first_column = |game: &History<Four>| player.types(&game.position().legal_moves()[0].to_string());
    let game = play_out(&player, Setup::default(), Some(Side::First), first_column);
    sees_pieces(&player, game.moves().len());
    for words in ["Game", "New"] {
        let place = player.sees(words);
        player.drags(place, place);
    }
    sees_pieces(&player, 0);
}

#[test]
fn the_move_list_shows_beside_the_board() {
    for (arguments, ready, keys, listed) in [
        ("hex --size 5 --terminal", "Blue to play", "c3\r*", "1. c3"),
        ("fourinarow", "Yellow to move", "4*", "1. 4"),
    ] {
        let player = Player::at(arguments, PLAIN_TERMINAL);
        player.sees(ready);
        player.types(keys);
        player.sees(listed);
    }
}
