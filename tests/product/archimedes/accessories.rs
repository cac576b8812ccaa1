//! The Filer and the Task Manager.

use super::*;

/// The figure beside a name in the Task Manager.
fn kilobytes(player: &Player, name: &str) -> usize {
    let text = player.text();
    let figure = |line: &str| line.strip_prefix(name)?.trim_start().split_once('K')?.0.parse().ok();
    text.lines().find_map(figure).unwrap_or_else(|| panic!("no {name} in\n{text}"))
}

#[test]
fn the_filer_shows_each_game_by_its_own_sprite_and_starts_it() {
    let mut player = hex();
    player.run(r#"click "Drive :0""#);
    player.still();
    player.looks_like("archimedes-filer");
    player.run(r#"click "!FourInaRow"; idle"#);
    assert_eq!(player.runner.console.cartridge_name(), "fourinarow");
}

#[test]
fn the_acorn_opens_a_task_manager_whose_figures_are_the_machines() {
    let mut player = hex();
    player.run(r#"click "Acorn"; idle"#);
    assert!(!player.has(Role::Menu));
    let rom = (player.machine().rom().image().len() + 512) / 1024;
    let used = kilobytes(&player, "Hex");
    assert_eq!(kilobytes(&player, "Cartridge ROM"), rom);
    assert!((1024..=1025).contains(&(used + kilobytes(&player, "Free"))));
    assert_eq!(kilobytes(&player, "Total"), 1024 + 160 + 3 + 32 + rom);
    player.run("key ctrl+i; key ctrl+b; idle");
    assert!(kilobytes(&player, "Hex") > used, "the instructions take memory");
}

#[test]
fn the_acorn_leads_to_the_bar_menus_items_by_the_same_clicks_and_keys_as_ever() {
    for (script, words) in [
        (r#"click "Acorn"; click "Info""#, "Purpose:"),
        (r#"click "Acorn"; click "Help""#, "Blue plays noughts"),
        (r#"click "Acorn"; key down; key down; key enter"#, "Blue plays noughts"),
        (r#"click "Acorn"; key escape; click f6"#, "Red played"),
        (r#"click "Acorn"; click "Save options"; click f6"#, "Red played"),
        (r#"click "Acorn"; click "Quit""#, "FourInaRow"),
    ] {
        let mut player = hex();
        player.run(script);
        player.run("idle");
        player.sees(words);
        assert!(!player.can_read("Application tasks"), "after {script}");
    }
    let mut player = hex();
    player.keys_to("tab", "Acorn");
    player.run("key enter; key down; key enter; idle");
    player.sees("Blue plays noughts");
}
