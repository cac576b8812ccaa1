//! Inside tmux and GNU screen, in a terminal that has no pictures.

use coverdisk_rules::four::Four;

use crate::player::{ASK_ATTRIBUTES, ASK_KIND, ASK_KITTY, PLAIN_TERMINAL, PROGRAM, Player, USUAL_FLAGS};

#[test]
fn tmux_s_claim_to_sixels_is_only_an_offer() {
    // As tmux 3.6 answers.
    let player = Player::at("fourinarow", &[(ASK_KIND, "\x1b[>84;0;0c"), (ASK_ATTRIBUTES, "\x1b[?1;2;4c")]);
    player.sees("F2 Pictures");
    player.sees("Yellow to move");
    assert!(!player.bytes().contains(ASK_KITTY) && !player.bytes().contains("\x1bP"));
    player.types("\x1bOQ");
    player.waits_for("sixels", || player.bytes().contains("\x1bP0;1q").then_some(()));
}

#[test]
#[ignore = "needs tmux and screen"]
fn a_game_is_played_in_text_and_the_title_is_left_alone() {
    // Each has a socket of its own, and shows its title on the last line.
    let multiplexers = [
        (
            "set -g status-right 'Title=#T'\nset -g status-interval 1",
            "tmux -S socket -f settings new-session",
        ),
        ("hardstatus alwayslastline 'Title=%h'", "env SCREENDIR=sockets screen -c settings"),
    ];
    for (settings, multiplexer) in multiplexers {
        let script = format!("echo \"$1\" > settings; exec {multiplexer} \"$0\" fourinarow {USUAL_FLAGS}");
        let mut player = Player::running("sh", ["-c", &script, PROGRAM, settings], PLAIN_TERMINAL);
        player.sees("Yellow to move");
        player.types("4");
        player.waits_for("move", || player.stored_game::<Four>().filter(|game| !game.moves().is_empty()));
        player.sees("Title=");
        let bytes = player.bytes();
        player.types("\x03");
        assert!(player.has_ended().success());
        assert!(!bytes.contains("Gi=31") && !bytes.contains("++++"), "{multiplexer}");
    }
}
