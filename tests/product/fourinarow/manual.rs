//! The AmigaGuide viewer, and the manual that it shows.

use std::fs;

use coverdisk_guide::Guide;

use super::*;
use crate::player::in_project;

fn reading() -> Player {
    let mut player = start();
    player.run("key amiga+h; idle");
    player
}

fn page(player: &Player) -> String {
    labelled(player, Role::Title, 0).pop().unwrap()
}

#[test]
fn only_the_link_that_says_so_is_broken_and_every_page_fits() {
    let source =
        fs::read_to_string(in_project("roms/source/cartridges/fourinarow/FourInaRow.guide")).unwrap();
    let guide = Guide::parse(&source).unwrap();
    let rows: Vec<_> = guide.pages().flat_map(|page| page.rows(65)).collect();
    let links = rows.iter().flatten().filter_map(|span| span.link);
    assert_eq!(links.filter(|name| guide.find(name).is_none()).collect::<Vec<_>>(), ["Missing"]);
    assert!(rows.iter().all(|row| row.iter().map(|span| span.width()).sum::<usize>() <= 65));
}

#[test]
fn links_and_buttons_lead_where_they_should() {
    let mut player = reading();
    looks_like(&mut player, "manual");
    assert_eq!(labelled(&player, Role::Button, flag::DISABLED), ["Contents", "Retrace", "Browse <"]);
    for (button, title) in [
        ("The rules", "The rules"),
        ("Browse >", "Playing"),
        ("Index", "Index"),
        ("Minimax", "How it thinks"),
        ("Browse <", "The Learn menu"),
        ("Retrace", "How it thinks"),
        ("Retrace", "Index"),
        ("Help", "Using this manual"),
        ("Contents", "FourInaRow: Contents"),
    ] {
        player.run(&format!("click \"{button}\"; idle"));
        assert_eq!(page(&player), title, "after {button}");
    }
}

#[test]
fn a_new_game_comes_out_from_behind_it() {
    let mut player = reading();
    choose(&mut player, "Game", "New");
    player.run("click 2");
    assert_eq!(player.moves(), "2");
}

#[test]
fn a_broken_link_says_so_and_stays_put() {
    let mut player = reading();
    player.run("click \"Help\"; click \"the missing page\"; idle");
    player.sees("There is no page called \"Missing\"");
    assert_eq!(page(&player), "Using this manual");
    looks_like(&mut player, "broken-link");
    player.run("click \"Retrace\"; idle");
    assert!(page(&player).ends_with("Contents") && !player.can_read("There is no page"));
}

#[test]
fn it_can_be_read_with_a_gamepad() {
    let mut player = reading();
    player.run("key right; key right; key right; key tab; key tab; key enter; idle");
    assert_eq!(page(&player), "Playing");
    assert!(!player.can_read("switched off"));
    (0..13).for_each(|_| _ = player.run("key down"));
    assert!(player.can_read("switched off") && !player.can_read("Making a move"));
    assert_eq!(player.run("key escape; key enter; moves"), "4\n");
}

#[test]
fn it_scrolls_and_wraps_again_when_resized() {
    let mut player = reading();
    player.run("click \"Playing\"; click \"Scroll down\"; click \"Scroll down\"");
    assert!(!player.can_read("Making a move"));
    player.run("drag \"Scroll bar\" 600,0");
    player.sees("Making a move");

    let is_cut = |player: &Player| !player.text().contains("move to a title in the bar at the top");
    assert!(!is_cut(&player));
    player.run("drag \"Size\" 0,200; idle");
    assert!(is_cut(&player) && player.can_read("move to a title in the bar at the top"));
    player.run("click \"Zoom\"; idle");
    assert_eq!(player.label(Role::Window, "Playing").area.width, 640);
}
