//! Playing.

use coverdisk_abi::label::Shape;
use coverdisk_rules::{
    Position, Setup, Side,
    four::{Cell, Four},
};

use super::*;

#[test]
fn it_opens_with_yellow_human_and_red_amiga() {
    let mut player = start();
    player.sees("Yellow Human Red Amiga Yellow to move");
    assert_eq!(player.run("moves"), "\n");
    assert_eq!(ticked(&mut player, "Eval"), ["Differential"]);
    assert_eq!(ticked(&mut player, "Level"), ["5"]);
    looks_like(&mut player, "start");
}

#[test]
fn a_win_is_announced_marked_and_counted() {
    let mut player = Player::of(GAME);
    assert_eq!(player.run_file("fourinarow-win"), "444343434\n");
    player.sees("Yellow wins! You beat the Amiga.");
    assert_eq!(
        labelled(&player, Role::Cell, flag::MARKED),
        [3, 4, 5, 6].map(|row| format!("column 4 row {row}"))
    );
    looks_like(&mut player, "win");

    choose(&mut player, "Learn", "Tally");
    player.sees("Level Won Lost Drawn 1 1 0 0 2 0 0 0");
    looks_like(&mut player, "tally");
    choose(&mut player, "Learn", "Reset tally");
    player.run("click \"Forget\"; key amiga+s");
    player.sees("Level Won Lost Drawn 1 0 0 0");
}

#[test]
fn a_loss_is_foretold_and_its_board_stays() {
    let mut player = Player::of(GAME);
    assert_eq!(player.run_file("fourinarow-loss"), "44443555216215167575\n");
    player.sees("Red wins!");
    player.sees("Eval 10000");
    looks_like(&mut player, "loss");
    assert_eq!(player.run("key 3; key enter; click 2; wait 200; moves"), "44443555216215167575\n");

    player.run("key amiga+u; key enter; key 7");
    think_until(&mut player, 1);
    player.sees("Red wins in 1");
}

#[test]
fn a_full_board_is_a_draw() {
    let mut player = Player::of(GAME);
    assert_eq!(player.run_file("fourinarow-draw").trim().len(), 42);
    player.sees("it's a draw");
    looks_like(&mut player, "draw");
}

#[test]
fn the_last_brick_can_still_win() {
    let player = between_people("211131416572345677654327654322345677654321");
    player.sees("Red wins!");
}

#[test]
fn a_full_column_and_a_missing_one_are_refused() {
    let mut player = between_people("111111");
    player.run("click 1");
    player.sees("Column 1 is full");
    assert_eq!(labelled(&player, Role::Column, flag::DISABLED), ["1"]);
    player.run("type 08");
    player.sees("The columns are 1 to 7");
    assert_eq!(player.run("key 2; moves"), "1111112\n");
    assert!(!player.can_read("The columns are"));
}

#[test]
fn a_move_out_of_turn_is_refused() {
    let mut player = start();
    player.run("type 41");
    player.sees("It is the Amiga's turn");
    assert_eq!(player.run("idle; moves"), "44\n");
}

#[test]
fn any_number_of_moves_can_be_undone() {
    let mut player = between_people("4453621");
    let mut undo = |answer: &str, remark: &str| {
        choose(&mut player, "Game", "Undo move");
        player.run(answer);
        player.sees(remark);
        player.moves()
    };
    assert_eq!(undo("type 5; key amiga+b", "Red to move"), "4453621");
    assert_eq!(undo("type 2; key enter", "2 moves undone"), "44536");
    assert_eq!(undo("click \"OK\"", "1 move undone"), "4453");
    assert_eq!(undo("type 0; key amiga+v", "0 moves undone"), "4453");
    assert_eq!(undo("type 99999999999; key enter", "Only 4 moves had been made"), "");
    assert_eq!(undo("key enter", "There are no moves to undo"), "");
}

#[test]
fn the_number_requester_wants_a_number() {
    let mut player = between_people("4453");
    player.run("key amiga+u; type two; idle");
    player.sees("Digits only");
    looks_like(&mut player, "requester");
    player.run("key enter");
    player.sees("Type a number first");
    assert_eq!(player.moves(), "4453");
    assert_eq!(player.run("type x3y; key enter; moves"), "4\n");
}

#[test]
fn pondering_shortens_the_reply_without_changing_it() {
    let game_and_frames = |ponders: bool| {
        let mut player = start();
        player.run("key amiga+8");
        if ponders {
            choose(&mut player, "Eval", "Think on your time");
        }
        let before = player.machine().frame();
        player.run("wait 5; key 4; idle; wait 5; key 3; idle; wait 5; key 6; idle");
        (player.moves(), player.machine().frame() - before)
    };
    let ((game, frames), (pondered_game, pondered_frames)) = (game_and_frames(false), game_and_frames(true));
    assert_eq!(game, pondered_game);
    assert!(3 * pondered_frames < 2 * frames, "{pondered_frames} frames against {frames}");
}

#[test]
fn a_pondered_reply_shows_the_depth_that_was_searched() {
    let mut player = start();
    player.open("game=fourinarow 44445333536765525332");
    player.run("idle; key amiga+p");
    choose(&mut player, "Eval", "Think on your time");
    player.run("wait 5; key 1; idle");
    player.sees("Depth 21 Positions pondered");
}

#[test]
fn a_record_opens_over_a_requester_or_a_closed_window() {
    for hindrance in ["key amiga+a", "click \"Close\""] {
        let mut player = start();
        player.run(&format!("{hindrance}; idle"));
        player.open("game=fourinarow 45");
        player.run("wait 5; key 1");
        assert_eq!(player.moves(), "451", "after {hindrance}");
    }
}

#[test]
fn perfect_says_who_wins_and_how_soon() {
    let mut player = between_people("445566");
    player.run("key amiga+u; type 3; key enter; key amiga+p; key 1; key amiga+j; idle");
    player.sees("Level Perfect");
    player.sees("Yellow wins in 1");

    // What it proved before a person moved for it says nothing of the board now.
    player.run("key amiga+y; key 1; key 1; key amiga+j; idle");
    assert!(!player.can_read("wins in"));
}

#[test]
fn a_brick_is_seen_to_fall_and_heard_to_land() {
    let mut player = between_people("4");
    player.run("key 1");
    let mut pictures = vec![player.picture().pixels];
    assert!(player.runner.sound().iter().all(|&sample| sample == 0));
    for _ in 0..6 {
        player.run("wait 1");
        assert!(!pictures.contains(&player.picture().pixels));
        pictures.push(player.picture().pixels);
    }
    player.run("idle");
    assert!(player.runner.sound().iter().any(|sample| sample.abs() > 1000));
}

#[test]
fn each_clock_runs_on_its_own_turn() {
    let mut player = between_people("4");
    player.run("wait 3110; key 4; wait 110");
    player.sees("Yellow's time 0:00:02 Red's time 0:01:02");
}

#[test]
fn a_whole_game_needs_only_a_gamepad() {
    let mut player = start();
    player.run("key menu; key left; key left; key enter");
    player.sees("Level 1");
    player.run(
        "key right; key left; key enter; idle; key escape; key down; key enter; key down; key up; key enter",
    );
    assert_eq!(player.moves(), "");
    (0..5).for_each(|_| _ = player.run("key enter; idle"));
    player.sees("Yellow wins!");
}

#[test]
fn random_input_never_faults_or_shows_a_wrong_board() {
    for seed in 0..3 {
        let mut player = start_with(Options { seed, level: Some("2".into()), ..Options::default() });
        player.fidget(seed, 350, |player| {
            let game = player.game::<Four>(Setup::default());
            let labels = player.machine().labels().all();
            let is_reviewing =
                labels.iter().any(|label| label.role == Role::Graph) || player.is_looking_back();
            let cells: Vec<_> = labels.iter().filter(|label| label.role == Role::Cell).collect();
            if player.runner.console.is_idle() && !is_reviewing && cells.len() == 42 {
                let shape = |cell| match game.position().brick(cell) {
                    None => Shape::Empty,
                    Some(Side::First) => Shape::Disc,
                    Some(Side::Second) => Shape::Diamond,
                };
                let shown = cells.iter().map(|label| label.shape);
                assert!(
                    shown.eq(Cell::all().map(shape)),
                    "seed {seed}, {} to move",
                    game.position().to_move().index()
                );
            }
        });
    }
}
