//! Exports that OpenTafl 0.4.8.0b has loaded, with the same pieces left on the board, and what it saved again.

use std::fs;

use crate::run;

const NAMES: [&str; 4] = ["magazine", "ashton", "resigned", "variations"];

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/opentafl/{name}")).unwrap()
}

#[test]
fn games_are_exported_exactly_as_opentafl_accepted_them() {
    for name in NAMES {
        let exported = run("convert - --to opentafl", &fixture(&format!("{name}.txt")));
        assert!(exported.err.contains("OpenTafl's rules are not quite"), "{exported:?}");
        assert_eq!(exported.output(), fixture(&format!("{name}.otg")));
    }
}

#[test]
fn what_opentafl_saved_again_is_the_same_game() {
    for name in NAMES {
        let saved = fixture(&format!("{name}-saved.otg"));
        assert_eq!(run("convert -", &saved).output(), fixture(&format!("{name}.txt")));
    }
}

#[test]
fn its_tablut_without_camps_is_refused_where_that_matters() {
    let rules = "[rules:dim:9 name:Tablut esc:e atkf:y ks:c start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/]";
    let replay = |moves| run("replay -", &format!("{rules}\n{moves}"));
    replay("1. d1-d2 e3-h3\n2. d2-d1").assert_failed(1, "no camps");
    // Ashton's rules would take the Swede on d2 against the camp.
    replay("1. a4-a3 e3-d3\n2. i4-i3 d3-d2\n3. a3-d3").assert_failed(1, "no camps");
    let same = replay("1. d1-d2 e3-h3");
    assert!(same.err.contains("no camps"), "{same:?}");
    assert_eq!(same.output(), "unfinished (2 moves)\n");
}
