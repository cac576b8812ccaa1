//! Even match, ratings and the progress page.

use coverdisk_coach::progress::{Event, GameResult, Mistake, PlayedGame, Progress};

use super::*;

const PROGRESS_PAGE: &str = r##"type "#"; idle; click "Your progress"; idle"##;

impl Game {
    /// At the usual level, and past Turn Up's opening screen.
    fn started_in(&self, folder: &std::path::Path) -> Player {
        let mut player = Player::keeping_in(folder, self.name, Options { level: None, ..Game::options() });
        if player.can_read("Do you want to go first?") {
            player.run("key y; idle");
        }
        player
    }

    /// Makes a first move, and waits for the answer.
    fn open_with_a_move(&self, player: &mut Player) {
        let before = player.moves();
        player.run(match self.name {
            "turnup" => "type e3; key enter; key y; idle",
            "hex" => "click a1; idle",
            "hneftafl" => "drag e3 h3; idle",
            _ => "key 1; idle",
        });
        assert_ne!(player.moves(), before, "{}", player.text());
    }

    fn resign(&self, player: &mut Player) {
        player.run(if self.name == "hex" { "key menu" } else { self.more() });
        player.run(r#"click "Resign"; idle"#);
    }
}

impl Player {
    fn progress(&mut self) -> Progress {
        let console = &mut self.runner.console;
        console.progress(console.cartridge_name().parse().unwrap())
    }
}

#[test]
fn a_game_against_even_match_is_resumed_rated_and_filed() {
    for game in GAMES {
        let folder = tempfile::tempdir().unwrap();
        let mut player = game.started_in(folder.path());
        player.run(PROGRESS_PAGE);
        player.sees("No rating yet");
        player.run(r#"click "Even match"; idle"#);
        game.open_with_a_move(&mut player);
        drop(player);

        let mut player = game.started_in(folder.path());
        player.sees(if game.name == "fourinarow" { "Level Even" } else { "Even match" });
        player.run("point 900,900; idle");
        player.looks_like(&format!("{}-even-match", game.name));
        game.resign(&mut player);
        drop(player);

        let mut player = game.started_in(folder.path());
        player.run(PROGRESS_PAGE);
        player.sees("Your rating: 582? (-218)");
        let filed =
            fs::read_to_string(folder.path().join(format!("records/{}-0001.txt", game.name))).unwrap();
        assert!(filed.contains("Even match"), "{filed}");
    }
}

#[test]
fn it_is_offered_after_two_heavy_losses() {
    for game in GAMES {
        let folder = tempfile::tempdir().unwrap();
        let mut player = game.started_in(folder.path());
        if game.name == "hneftafl" {
            player.run(r#"click "Muskovits"; idle"#);
        }
        for is_last in [false, true] {
            game.open_with_a_move(&mut player);
            game.resign(&mut player);
            assert_eq!(player.can_read("Even match"), is_last, "{}", player.text());
            player.run(if is_last { "point 900,900; idle" } else { r#"click "Rematch"; idle"# });
        }
        player.looks_like(&format!("{}-even-match-offered", game.name));
        let question = if game.name == "fourinarow" { "" } else { "Too hard? " };
        player.run(&format!(r#"click "{question}Try Even match"; idle"#));
        game.open_with_a_move(&mut player);
        game.resign(&mut player);
        assert_eq!(player.progress().games[2].level, None);
    }
}

#[test]
fn the_progress_page_draws_the_rating_and_the_commonest_mistakes() {
    let reasons = [
        "corner mobility stable-discs",
        "bridge ladder must-play",
        "open-road capture gap",
        "missed-block double-threat missed-win",
    ];
    for (game, reasons) in GAMES.iter().zip(reasons) {
        let folder = tempfile::tempdir().unwrap();
        let mut player = game.started_in(folder.path());
        let mut record = |event| player.runner.console.record_progress(game.name.parse().unwrap(), event);
        for (id, letter) in (1..).zip("LLWLWWLWLWWLLWWWLWLWWLWW".chars()) {
            let result = if letter == 'W' { GameResult::Win } else { GameResult::Loss };
            record(Event::Played(PlayedGame {
                id,
                level: None,
                opponent: 500 + 25 * id as i16,
                result,
                is_fair: true,
            }));
        }
        record(Event::Puzzle { id: 1, rating: 900, is_solved: true });
        for (reason, count) in reasons.split(' ').zip([14, 8, 3]) {
            let mistake = |of_game| Mistake {
                of_game,
                line: reason.into(),
                played: "-".into(),
                better: None,
                reason: Some(reason.into()),
            };
            (0..count).for_each(|of_game| record(Event::Mistake(mistake(of_game))));
        }
        player.run(PROGRESS_PAGE);
        player.sees("Won, lost, drawn 14, 10, 0");
        player.sees("######### 14");
        assert!(!player.can_read("More 1/"), "{}", player.text());
        player.run("point 900,900; idle");
        player.looks_like(&format!("{}-progress", game.name));
    }
}

#[test]
fn going_back_writes_no_progress_and_wins_no_rating() {
    let (game, folder) = (&GAMES[3], tempfile::tempdir().unwrap());
    let journals = |player: &mut Player| {
        player.runner.console.flush();
        player
            .runner
            .console
            .storage()
            .list("stores")
            .iter()
            .filter(|name| name.ends_with(".journal"))
            .count()
    };
    let mut player = game.started_in(folder.path());
    game.open_with_a_move(&mut player);
    let snapshot = player.runner.console.snapshot();
    player.run("key 2; idle");
    player.runner.console.restore(snapshot.clone());
    player.run("wait 50");
    assert_eq!(journals(&mut player), 0);

    game.resign(&mut player);
    let progress = player.progress();
    assert_eq!((progress.games.len(), progress.rating.results(), journals(&mut player)), (1, 0, 1));
    player.runner.console.restore(snapshot);
    game.resign(&mut player);
    assert_eq!(player.progress(), progress);
}

#[test]
fn replaying_a_recording_writes_no_progress() {
    let (game, [home, away]) = (&GAMES[3], [(); 2].map(|()| tempfile::tempdir().unwrap()));
    let (mut player, recording) = (game.started_in(home.path()), home.path().join("recording.txt"));
    player.runner.console.record(fs::File::create(&recording).unwrap());
    game.open_with_a_move(&mut player);
    game.resign(&mut player);
    player.runner.console.finish_recording().unwrap();

    let mut watcher = game.started_in(away.path());
    watcher.run(&fs::read_to_string(recording).unwrap());
    watcher.sees("Yellow resigns.");
    assert_eq!((player.progress().games.len(), watcher.progress().games.len()), (1, 0));
}
