//! The disk menu.

use coverdisk_abi::{
    FRAMES_PER_SECOND,
    header::Header,
    label::{Role, flag},
};
use coverdisk_console::{
    Cartridge, Console, Disk, Options,
    script::{Camera, Runner},
};
use coverdisk_machine::Rom;

use crate::player::Player;

const GAMES: [(&str, &str, &str); 5] = [
    ("Turn Up", "ZX Spectrum", "Your Spectrum issue 9, by Adrian George"),
    ("Hex", "Archimedes", "Archimedes World, April 1994"),
    ("Hneftafl", "Archimedes", "Acorn User, May 1996"),
    ("FourInaRow", "Amiga", "Workbench 2, version 3.0, by Ola Lundkvist"),
    (
        "A title of the greatest length..",
        "A machine of some length",
        "Anoriginwithoutanyspacesinitthatfillsitswholeroom",
    ),
];

/// The menu of a disk whose games only sleep, so that nothing here depends on their screens.
fn menu_of(count: usize) -> Player {
    const SLEEP_FOR_EVER: [u32; 2] = [0x1050_0073, 0xFFDF_F06F];
    let game = |(index, (title, machine, origin)): (usize, &(&str, &str, &str))| {
        let header = Header::new(title, machine, &origin[..origin.len().min(48)]);
        let image =
            [bytemuck::bytes_of(&header), SLEEP_FOR_EVER.map(u32::to_le_bytes).as_flattened()].concat();
        Cartridge { name: format!("game-{}", index + 1), rom: Rom::load(&image).unwrap() }
    };
    let menu = coverdisk::disk().menu.unwrap();
    let disk =
        Disk { menu: Some(menu.clone()), games: GAMES[..count].iter().enumerate().map(game).collect() };
    let mut player =
        Player { runner: Runner::new(Console::new(disk, menu, Options::default()), Camera::default()) };
    player.run("idle");
    player
}

fn running(player: &Player) -> &str {
    player.runner.console.cartridge_name()
}

#[test]
fn it_lists_each_game_with_its_machine_and_origin_and_the_hosts_keys() {
    let player = menu_of(4);
    for words in [
        "Turn Up",
        "ZX Spectrum",
        "Acorn User, May 1996",
        "Turn Up Othello",
        "FourInaRow Connect Four Amiga Workbench 2, version 3.0, by Ola Lundkvist",
        "F1 Help",
        "F11 Fullscreen",
        "F10 Always back here",
    ] {
        player.sees(words);
    }
    player.looks_like("menu");
}

#[test]
fn it_lists_the_real_disk() {
    let mut player = Player::of("menu");
    player.run("idle");
    for game in &coverdisk::disk().games {
        player.label(Role::MenuItem, game.rom.title());
    }
}

#[test]
fn a_game_starts_by_arrows_digit_or_click_and_one_key_leads_back() {
    let mut player = menu_of(4);
    for (script, game) in [
        ("key enter", "game-1"),
        ("key down; key enter", "game-2"),
        ("key up; key space", "game-4"),
        ("key 3", "game-3"),
        ("click \"FourInaRow\"", "game-4"),
        ("key down; click 120,300", "game-2"),
        ("key 5; click 600,50", "menu"),
    ] {
        player.run(&format!("{script}; wait 30"));
        assert_eq!(running(&player), game, "{script}");
        player.run("key f10; idle");
        assert_eq!(running(&player), "menu");
    }
}

#[test]
fn the_highlight_follows_the_mouse() {
    let mut player = menu_of(4);
    player.run("point \"Hneftafl\"; idle");
    assert!(player.label(Role::MenuItem, "Hneftafl").has(flag::FOCUSED));
    assert!(!player.label(Role::MenuItem, "Turn Up").has(flag::FOCUSED));
}

#[test]
fn a_fifth_cartridge_gets_a_plain_picture_on_a_second_page() {
    let mut player = menu_of(5);
    player.run("click \"More games\"; idle");
    player.looks_like("menu-fifth");
    player.run("key enter; wait 30");
    assert_eq!(running(&player), "game-5");
}

#[test]
fn an_empty_disk_starts_nothing() {
    let mut player = menu_of(0);
    player.run("key down; key enter; wait 2100");
    player.sees("Coverdisk");
}

#[test]
fn the_tune_plays_once_and_ends() {
    let mut player = menu_of(4);
    let is_loud = |player: &Player| player.machine().samples().iter().any(|sample| sample.abs() > 1000);
    let mut loud_frames = |frames| {
        let hear = |_: &u32| {
            player.run("wait 1");
            is_loud(&player)
        };
        (0..frames).filter(hear).count()
    };
    assert!(loud_frames(250) > 150);
    assert_eq!(loud_frames(250), 0);
}

#[test]
fn left_alone_for_forty_seconds_it_shows_the_games_in_turn() {
    let mut player = menu_of(2);
    player.run(&format!("wait {}; key x", 30 * FRAMES_PER_SECOND));
    for game in ["game-1", "game-2", "game-1"] {
        player.run(&format!("wait {}", 39 * FRAMES_PER_SECOND));
        assert_eq!(running(&player), "menu");
        player.run(&format!("wait {}", 2 * FRAMES_PER_SECOND));
        assert_eq!(running(&player), game);
        player.run("key f10");
    }
}

#[test]
fn random_input_leaves_exactly_one_game_chosen() {
    for seed in 0..2 {
        menu_of(5).fidget(seed, 150, |player| {
            let labels = player.machine().labels().all();
            assert!(labels.is_empty() || labels.iter().filter(|label| label.has(flag::FOCUSED)).count() == 1);
        });
    }
}
