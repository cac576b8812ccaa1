//! Resigning, and changing who plays.

use super::*;

#[test]
fn a_resignation_is_filed_lasts_and_can_be_undone() {
    let results = [
        "You resign, so I win.",
        "Blue resigns. Red wins!",
        "Swedes resigned. Muskovits won!",
        "Yellow resigns. Red wins!",
    ];
    for (game, result) in GAMES.iter().zip(results) {
        let folder = tempfile::tempdir().unwrap();
        let start = || Player::keeping_in(folder.path(), game.name, Game::options());
        let mut player = game.opened_by(start());
        let moves = player.moves();
        // Hex has had it on its own menu since 1994.
        player.run(if game.name == "hex" { "key menu" } else { game.more() });
        player.run(r#"click "Resign"; idle"#);
        player.sees(result);
        drop(player);

        let filed = fs::read(folder.path().join(format!("records/{}-0001.txt", game.name))).unwrap();
        let record = coverdisk_records::read(&filed, None, &Setup::default()).remove(0).unwrap();
        let winner = if game.name == "turnup" { Side::First } else { Side::Second };
        assert_eq!(record.outcome(), Some(Outcome::Win(winner)), "{}", game.name);

        let mut player = start();
        player.sees(result);
        player.run("type <; idle");
        assert!(!player.can_read("resign") && player.moves() == moves, "{}", player.text());
    }
}

#[test]
fn a_click_on_a_badge_gives_that_side_to_the_computer_and_another_takes_it_back() {
    let badges = [["You", "White"], ["Blue badge"; 2], ["Swedes badge"; 2], ["Human", "476,35"]];
    for (game, [give, take]) in GAMES.iter().zip(badges) {
        let mut player = game.opened_by(Player::with(game.name, Options { pace: true, ..Game::options() }));
        let before = player.moves();
        player.run(&format!("click \"{give}\""));
        assert!((0..200).any(|_| player.run("wait 1; moves").trim() != before), "{}", game.name);
        let take = if take.contains(',') { take.into() } else { format!("\"{take}\"") };
        player.run(&format!("click {take}; idle"));
        let after = player.moves();
        assert!(after.starts_with(&before) && !player.can_read("win"), "{}", player.text());
        assert_eq!(player.run("wait 100; moves").trim(), after);
    }
}

#[test]
fn hneftafl_tells_someone_who_waits_alone_how_to_get_an_opponent() {
    let mut player = Player::at_level("hneftafl", 1);
    player.run("idle; drag e3 h3; idle");
    assert!(!player.can_read("No opponent?"));
    player.run("point 900,900; wait 150");
    player.sees("Muskovits to move. No opponent? Click on Muskovits above.");
    player.looks_like("hneftafl-alone");
    player.run(r#"click "Muskovits"; idle; wait 150"#);
    assert!(player.moves().contains(' ') && !player.can_read("No opponent?"));
}

#[test]
fn hex_says_who_starts_next() {
    let mut player = GAMES[1].under_way();
    player.run("type resign; key enter; until Red wins! Red starts next.");
    player.run(
        r#"key menu; click "Blue to start"; key ctrl+n; type resign; key enter; until Red starts next."#,
    );
    player.run("key ctrl+n; idle");
    assert!(player.moves().starts_with("red "));
}
