//! Playing against the clock.

use super::*;

#[test]
fn a_side_that_runs_out_of_time_loses() {
    let results = [
        "Your time is up",
        "Blue ran out of time. Red won!",
        "Swedes ran out of time.",
        "Yellow is out of time. Red wins!",
    ];
    for (game, result) in GAMES.iter().zip(results) {
        let mut player = game.under_way();
        let moves = player.moves();
        player.run("type :; until 0:58; point 900,900; wait 5");
        player.sees("Clocks: 1 min each, +1 s a move.");
        player.sees("1:00");
        player.looks_like(&format!("{}-clocks", game.name));
        player.run("wait 2850");
        assert!(!player.can_read(result));
        player.run("wait 100");
        player.sees(result);
        player.run("type <; idle");
        assert!(!player.can_read(result) && player.moves() == moves, "{}", player.text());
    }
}
