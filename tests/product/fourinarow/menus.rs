//! Every menu item, while the Amiga is idle and while it thinks.

use super::*;

/// What an item leaves to be seen.
enum Sign {
    Words(&'static str),
    Tick,
}
use Sign::*;

/// Every item but the levels, `Quit` and those of `Learn` that need a turn of their own.
const ITEMS: [(&str, &str, Sign); 22] = [
    ("Game", "New", Words("Last brick -")),
    ("Game", "Undo move", Words("How many moves")),
    ("Game", "About", Words("Ola Lundkvist")),
    ("Game", "Help", Words("FourInaRow: Contents")),
    ("Players", "Changeside", Words("Yellow Amiga Red Human")),
    ("Players", "Yellow is human", Tick),
    ("Players", "Yellow is Amiga", Tick),
    ("Players", "Red is human", Tick),
    ("Players", "Red is Amiga", Tick),
    ("Eval", "Normal", Tick),
    ("Eval", "Differential", Tick),
    ("Eval", "Endgame inc searchdepth", Tick),
    ("Eval", "Trace (numerical)", Tick),
    ("Eval", "Trace (graphically)", Tick),
    ("Eval", "Think on your time", Tick),
    ("Eval", "Count shared threats once", Tick),
    ("Learn", "Take back", Words("Yellow to move")),
    ("Learn", "Value of every move", Tick),
    ("Learn", "Review game", Words("Play on from here")),
    ("Learn", "Tally", Words("Won Lost Drawn")),
    ("Learn", "Reset tally", Words("Forget every win")),
    ("Players", "Amiga takes its time", Words("Last brick")),
];

/// A position late enough for any analysis to be quick, with yellow to move at level 8.
fn in_mid_game() -> Player {
    let mut player = start_with(Options { level: Some("8".into()), ..Options::default() });
    player.open("game=fourinarow 44443555216215");
    player.run("idle");
    player
}

fn in_mid_think() -> Player {
    let mut player = in_mid_game();
    player.run("key 1");
    think_until(&mut player, 40);
    player
}

fn check(player: &mut Player, menu: &str, item: &str, sign: &Sign) {
    match sign {
        Words(words) => player.sees(words),
        Tick => assert!(ticked(player, menu).contains(&item.into()), "{item} has no tick"),
    }
}

#[test]
fn every_item_acts_while_the_amiga_is_idle() {
    for (menu, item, sign) in &ITEMS {
        let mut player = in_mid_game();
        choose(&mut player, menu, item);
        check(&mut player, menu, item, sign);
    }
}

#[test]
fn every_item_acts_at_once_and_cancels_the_thinking() {
    for (menu, item, sign) in &ITEMS[..ITEMS.len() - 1] {
        let mut player = in_mid_think();
        choose(&mut player, menu, item);
        assert!(progress(&player) < Some(20), "{item} let the thinking go on");
        assert!(player.moves().len() <= 15, "{item} let a move land");
        check(&mut player, menu, item, sign);
    }
}

#[test]
fn the_wait_can_be_switched_off_in_mid_think() {
    let mut player = in_mid_think();
    choose(&mut player, "Players", "Amiga takes its time");
    assert_eq!(player.moves().len(), 16);
    assert_eq!(ticked(&mut player, "Players"), ["Yellow is human", "Red is Amiga"]);
}

#[test]
fn the_gauge_is_redrawn_only_every_few_frames() {
    let (mut player, mut shown) = (in_mid_think(), Vec::new());
    for _ in 0..20 {
        player.run("wait 1");
        shown.push(progress(&player).unwrap());
    }
    shown.dedup();
    assert!((3..=6).contains(&shown.len()), "{shown:?}");
}

#[test]
fn a_cancelled_move_never_lands() {
    for (keys, left) in
        [("key amiga+n", 0), ("key amiga+r", 15), ("key amiga+u; key enter", 14), ("key amiga+a", 15)]
    {
        let mut player = in_mid_think();
        player.run(&format!("{keys}; wait 200"));
        assert_eq!(player.moves().len(), left, "after {keys}");
    }
}

#[test]
fn every_level_is_chosen_without_cancelling() {
    for level in ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Perfect"] {
        let mut player = in_mid_think();
        choose(&mut player, "Level", level);
        assert!(progress(&player) > Some(40));
        player.sees(&format!("Level {level} Depth 8"));

        player.run("idle; key amiga+5");
        choose(&mut player, "Level", level);
        assert_eq!(ticked(&mut player, "Level"), [level]);
    }
}

#[test]
fn the_depth_follows_the_level_and_grows_in_the_endgame() {
    let mut player = in_mid_think();
    player.run("key amiga+3; idle; key 3; idle");
    player.sees("Level 3 Depth 3");

    let mut player = between_people("111111222222333333555555666666");
    player.run("key amiga+3; key amiga+e; key amiga+j");
    think_until(&mut player, 1);
    player.sees("Level 3 Depth 8");
}

#[test]
fn quit_leads_to_the_disk_menu() {
    for mut player in [in_mid_game(), in_mid_think()] {
        choose(&mut player, "Game", "Quit");
        assert_eq!(player.runner.console.cartridge_name(), "menu");
    }
}

#[test]
fn the_traces_show_the_search_and_slow_it_down() {
    let mut player = start();
    player.run("key amiga+t; key amiga+g; key 4; wait 120");
    assert_eq!(player.moves(), "4");
    player.sees("Trace");
    let is_imagined = |label: &coverdisk_machine::Label| label.detail.starts_with("imagined");
    assert!(player.machine().labels().all().iter().any(is_imagined));
    looks_like(&mut player, "trace");

    player.run("key amiga+g; wait 20");
    assert!(player.can_read("Trace") && !player.machine().labels().all().iter().any(is_imagined));
    assert_eq!(player.run("key amiga+t; wait 60; moves"), "44\n");
}

#[test]
fn a_menu_works_by_held_button_by_either_click_and_by_keys() {
    for way in [
        "press right; point \"Game\"; point \"New\"; lift right",
        "point \"Game\"; press left; point \"New\"; lift left",
        "click \"Game\"; click \"New\"",
        "click \"Game\" right; click \"New\" right",
        "click 2 right; click \"Eval\"; click \"Game\"; click \"New\"",
        "key menu; key enter",
        "key menu; key right; key left; key up; key down; key enter",
        "key ctrl+n",
    ] {
        assert_eq!(between_people("44").run(&format!("{way}; moves")), "\n", "{way}");
    }
}

#[test]
fn leaving_a_menu_chooses_nothing() {
    for way in [
        "point 3; press right; point \"Game\"; point \"New\"; point 7; lift right",
        "point 3; press right; point \"Game\"; lift right",
        "click \"Game\"; click 7",
        "click 3 right",
        "key escape; key escape",
        "click \"Learn\"; click \"Redo move\"; key escape",
    ] {
        assert_eq!(between_people("44").run(&format!("{way}; click 1; moves")), "441\n", "{way}");
    }
}

#[test]
fn what_cannot_be_used_is_dotted_over() {
    let mut player = start();
    assert_eq!(items_with(&mut player, "Learn", flag::DISABLED), ["Take back", "Redo move", "Review game"]);
    player.run("click \"Learn\"; point \"Hint\"");
    player.looks_like("fourinarow-menu");
    assert!(items_with(&mut in_mid_think(), "Learn", flag::DISABLED).contains(&"Hint".into()));
}
