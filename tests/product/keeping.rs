//! No game and no score is lost: what is displaced is filed, and undo brings it back.

use std::fs;

use coverdisk_abi::label::Role;
use coverdisk_console::Options;
use tempfile::TempDir;

use crate::player::{Player, in_project};

/// A cartridge's keys, and a game of six moves in which it is the person's turn.
struct Cartridge {
    name: &'static str,
    line: &'static str,
    new_game: &'static str,
    undo: &'static str,
    redo: &'static str,
    review: &'static str,
    play_on_from_start: &'static str,
    /// A first move other than the game's.
    other_move: &'static str,
    raise_level: &'static str,
    level_one: &'static str,
}

const HEX: Cartridge = Cartridge {
    name: "hex",
    line: "game=hex size=5 swap=off a1 b2 a2 c2 c1 d4",
    new_game: "key ctrl+n",
    undo: "key ctrl+z",
    redo: "key ctrl+y",
    review: "key ctrl+r",
    play_on_from_start: r#"click "First move"; click "Play on from here""#,
    other_move: "click e5",
    raise_level: r#"key ctrl+o; click "Level 2"; click "OK""#,
    level_one: "level 1",
};
const HNEFTAFL: Cartridge = Cartridge {
    name: "hneftafl",
    line: "game=hneftafl rules=magazine e3-h3 a4-c4 e4-g4 a6-c6 e5-e3 d9-d8",
    other_move: "drag e7 b7",
    raise_level: r#"key ctrl+o; click "Level 2"; click "Muskovits player computer"; click "OK""#,
    level_one: "Muskovits: human",
    ..HEX
};
const FOURINAROW: Cartridge = Cartridge {
    name: "fourinarow",
    line: "game=fourinarow 445362",
    new_game: "key amiga+n",
    undo: "key amiga+z",
    redo: "key amiga+f",
    review: "key amiga+w",
    play_on_from_start: "key home; key enter",
    other_move: "key 1",
    raise_level: "key amiga+2",
    level_one: "Level 1 Depth",
};
const TURNUP: Cartridge = Cartridge {
    name: "turnup",
    line: "game=turnup starter=white e3 f5 e6 d3 c4 f3",
    new_game: "key escape; key n; key y; idle; key y",
    undo: "key escape; key u",
    redo: "key escape; key r",
    review: "key escape; key a",
    play_on_from_start: "key home; key p",
    other_move: "type c5; key enter; key y",
    raise_level: "key escape; key l; key c",
    level_one: "Level 1",
};
const ALL: [Cartridge; 4] = [HEX, HNEFTAFL, FOURINAROW, TURNUP];

/// A person with a data folder of their own.
struct Home {
    folder: TempDir,
    name: &'static str,
}

impl Home {
    fn new(name: &'static str) -> Home {
        Home { folder: tempfile::tempdir().unwrap(), name }
    }

    fn start(&self) -> Player {
        self.start_with(Options::default())
    }

    fn start_with(&self, options: Options) -> Player {
        Player::keeping_in(self.folder.path(), self.name, Options { pace: false, ..options })
    }

    fn restart(&self, mut player: Player) -> Player {
        player.run("idle");
        drop(player);
        self.start()
    }

    /// At level 1, in the middle of the cartridge's game.
    fn in_mid_game(cartridge: &Cartridge) -> (Home, Player, String) {
        let home = Home::new(cartridge.name);
        let mut player = home.start_with(Options { level: Some("1".into()), ..Options::default() });
        player.open(cartridge.line);
        let moves = player.run("idle; moves").trim().to_owned();
        assert!(!moves.is_empty() && cartridge.line.ends_with(&moves), "{moves}");
        (home, player, moves)
    }

    /// How many records hold these moves.
    fn filed(&self, player: &mut Player, moves: &str) -> usize {
        player.runner.console.flush();
        let files = fs::read_dir(self.folder.path().join("records")).into_iter().flatten();
        files
            .filter(|file| fs::read_to_string(file.as_ref().unwrap().path()).unwrap().contains(moves))
            .count()
    }
}

#[test]
fn a_new_game_files_the_old_one_and_undo_brings_it_back_after_a_restart() {
    for cartridge in ALL {
        let (home, mut player, moves) = Home::in_mid_game(&cartridge);
        player.run(&format!("{}; idle; {}; idle", cartridge.new_game, cartridge.raise_level));
        assert_eq!(home.filed(&mut player, &moves), 1, "{}", cartridge.name);
        let new_moves = player.moves();
        assert_ne!(new_moves, moves);

        let mut player = home.restart(player);
        player.run(&format!("{}; idle", cartridge.undo));
        assert_eq!(player.moves(), moves);
        player.sees("That game is back");
        player.sees(cartridge.level_one);

        let mut player = home.restart(player);
        player.run(&format!("{}; idle", cartridge.redo));
        assert_eq!(player.moves(), new_moves);
        assert_eq!(home.filed(&mut player, &moves), 1, "going to and fro files nothing more");
    }
}

#[test]
fn an_opened_record_displaces_a_game_with_its_undone_moves() {
    for cartridge in ALL {
        let (home, mut player, moves) = Home::in_mid_game(&cartridge);
        player.run(&format!("{}; idle", cartridge.undo));
        let shorter = player.moves();
        player.open(cartridge.line.strip_suffix(&moves).unwrap());
        player.run("idle");
        assert_eq!((player.moves().as_str(), home.filed(&mut player, &moves)), ("", 1));
        player.run(&format!("{}; idle", cartridge.undo));
        assert_eq!(player.moves(), shorter);
        player.run(&format!("{}; idle", cartridge.redo));
        assert_eq!(player.moves(), moves);
    }
}

#[test]
fn playing_another_way_keeps_the_line_that_was_left() {
    for (cartridge, is_from_review) in
        ALL.iter().flat_map(|cartridge| [(cartridge, false), (cartridge, true)])
    {
        let (home, mut player, moves) = Home::in_mid_game(cartridge);
        let undo_all = |player: &mut Player| {
            while !player.moves().is_empty() {
                player.run(&format!("{}; idle", cartridge.undo));
            }
        };
        if is_from_review {
            player.run(&format!("{}; {}; idle", cartridge.review, cartridge.play_on_from_start));
        } else {
            undo_all(&mut player);
        }
        player.run(&format!("{}; idle", cartridge.other_move));
        assert!(!moves.starts_with(&player.moves()));
        assert_eq!(home.filed(&mut player, &moves), 1, "{}", cartridge.name);
        undo_all(&mut player);
        player.run(&format!("{}; idle", cartridge.undo));
        assert_eq!(player.moves(), moves);
    }
}

#[test]
fn correcting_the_last_turn_files_nothing() {
    let (home, mut player, _) = Home::in_mid_game(&FOURINAROW);
    player.run("key amiga+z; key 1; idle");
    assert_eq!(home.filed(&mut player, "44"), 0);
}

#[test]
fn a_change_of_size_or_rules_displaces_the_game_with_its_own_players() {
    for (cartridge, change, players) in [
        (HEX, r#"click "Red player human"; click "Larger""#, "Red: computer, level 1"),
        (HNEFTAFL, r#"click "Muskovits player computer"; click "Ashton""#, "Muskovits: human"),
    ] {
        let (home, mut player, moves) = Home::in_mid_game(&cartridge);
        let board = player.board().clone();
        player.run(&format!(r#"key ctrl+o; {change}; click "OK"; idle"#));
        assert_eq!((player.moves().as_str(), home.filed(&mut player, &moves)), ("", 1));
        player.sees("Undo brings back the last game");
        player.run(r#"click "Undo"; idle"#);
        assert_eq!((player.moves(), player.board()), (moves, &board));
        player.sees(players);
    }
}

#[test]
fn a_game_that_a_flag_displaces_comes_back_at_its_own_level() {
    let (home, player, moves) = Home::in_mid_game(&HEX);
    drop(player);
    let mut player =
        home.start_with(Options { size: Some(7), level: Some("3".into()), ..Options::default() });
    player.sees("level 3");
    assert_eq!(player.run("key ctrl+z; idle; moves").trim(), moves);
    player.sees("level 1");
}

#[test]
fn the_clocks_come_back_with_the_game_and_the_number_requester_brings_it_too() {
    let (home, mut player, moves) = Home::in_mid_game(&FOURINAROW);
    player.run("wait 360; key amiga+n");
    let mut player = home.restart(player);
    assert_eq!(player.run("key amiga+u; key enter; moves").trim(), moves);
    player.sees("Yellow's time 0:00:07");
}

#[test]
fn a_game_keeps_its_own_players_and_level_unless_a_flag_says_otherwise() {
    let home = Home::new("hex");
    let mut player = home.start();
    player.run(r#"key ctrl+o; click "Red player human"; click "Level 4"; click "OK"; click f6; idle"#);
    let menu = player.runner.console.disk().find("menu").unwrap().clone();
    player.runner.console.insert(menu);
    assert_eq!(player.run("idle; key 2; until Red to play; idle; moves"), "f6\n");
    player.run(r#"click g4; key ctrl+o; click "Red player computer"; click "OK""#);
    player.sees("Red: computer, level 4");

    drop(home.restart(player));
    home.start_with(Options { level: Some("1".into()), ..Options::default() }).sees("Red: computer, level 1");
}

#[test]
fn reset_scores_are_brought_back_by_undo_or_later_by_the_menu() {
    const WIN: &str = "click b1; click a1; click b2; click a2; click b3; idle";
    let choose =
        |player: &mut Player, item| _ = player.run(&format!(r#"click b2 middle; click "{item}"; idle"#));
    let home = Home::new("hex");
    let mut player = home.start_with(Options { size: Some(3), ..Options::default() });
    player.run(&format!(r#"key ctrl+o; click "Red player human"; click "OK"; {WIN}"#));
    choose(&mut player, "Reset scores");
    player.sees("Undo brings them back");

    let mut player = home.restart(player);
    assert_eq!(player.run("key ctrl+z; moves"), "b1 a1 b2 a2 b3\n");
    choose(&mut player, "Show scores");
    player.sees("Blue 1 Red 0");

    choose(&mut player, "Reset scores");
    player.open("game=hex size=3");
    player.run(r#"idle; key ctrl+o; click "Red player human"; click "OK""#);
    player.run(WIN);
    player.sees("Blue 1 Red 0");
    choose(&mut player, "Restore scores");
    player.sees("Blue 2 Red 0");
}

#[test]
fn a_reset_tally_is_brought_back() {
    let mut player = Player::of("fourinarow");
    player.run_file("fourinarow-win");
    for way_back in ["key amiga+z", r#"key amiga+n; click "Learn"; click "Restore scores""#] {
        player.run(r#"click "Learn"; click "Reset tally"; click "Forget""#);
        player.sees("Take back undoes that");
        player.run(&format!("{way_back}; key amiga+s"));
        player.sees("Level Won Lost Drawn 1 1 0 0");
        player.run("key enter");
    }
}

#[test]
fn a_store_of_version_two_opens_whole() {
    let home = Home::new("hex");
    fs::create_dir(home.folder.path().join("stores")).unwrap();
    let store = in_project("tests/fixtures/saved-game-2/hex.store");
    fs::copy(store, home.folder.path().join("stores/hex.store")).unwrap();
    let mut player = home.start();
    assert_eq!(player.run("moves; key ctrl+y; moves"), "red c3\nred c3 a1\n");
    player.sees("Red: human");
    assert_eq!(player.run("key ctrl+z; key ctrl+z; key ctrl+z; moves"), "b1 a1 b2 a2 b3\n");
    player.run(r#"click b2 middle; click "Restore scores"; click b2 middle; click "Show scores""#);
    player.sees("Blue 1 Red 0");
}

/// Yellow has resigned after `4455`, and the game before was `77`. The board is turned and numbered.
fn with_a_store_of_version_three() -> (Home, Player) {
    let home = Home::new("fourinarow");
    fs::create_dir(home.folder.path().join("stores")).unwrap();
    let store = in_project("tests/fixtures/saved-game-3/fourinarow.store");
    fs::copy(store, home.folder.path().join("stores/fourinarow.store")).unwrap();
    let player = home.start();
    (home, player)
}

#[test]
fn a_store_of_version_three_opens_whole() {
    let (_home, mut player) = with_a_store_of_version_three();
    assert_eq!(player.moves(), "4455");
    player.sees("Yellow resigns.");
    let cell = player.label(Role::Cell, "column 5 row 2");
    assert_eq!((cell.column, cell.detail.as_str()), (2, "red, move 4"));
    assert_eq!(player.run("key amiga+u; type 9; key enter; key amiga+z; moves"), "77\n");
}

/// A game against Even match has reached `3631`, and another was left before it.
#[test]
fn a_store_of_version_four_opens_whole() {
    let home = Home::new("fourinarow");
    fs::create_dir(home.folder.path().join("stores")).unwrap();
    let store = in_project("tests/fixtures/saved-game-4/fourinarow.store");
    fs::copy(store, home.folder.path().join("stores/fourinarow.store")).unwrap();
    let mut player = Player::keeping_in(home.folder.path(), "fourinarow", Options::default());
    assert_eq!(player.moves(), "3631");
    player.sees("Level Even");
    assert_eq!(player.run(r#"key amiga+n; idle; key amiga+z; idle; moves"#), "3631\n");
    player.run(r#"click "More"; click "Resign"; idle"#);
    let game = player.runner.console.progress(coverdisk_rules::Game::Four).games[0];
    assert_eq!((game.id, game.opponent, game.is_fair), (584_543_053, 800, true));
    assert_eq!(player.run("key amiga+u; type 9; key enter; key amiga+z; moves"), "4541\n");
}
