use std::time::{Duration, Instant};

use crate::run;

/// The answers to some commands, which are parted by semicolons.
pub fn answers(arguments: &str, commands: &str) -> Vec<String> {
    let output = run(&format!("engine {arguments}"), &commands.replace(';', "\n")).output();
    output.split_terminator("\n\n").map(|answer| answer.trim_end().into()).collect()
}

/// Whether each command succeeded, as `=` or `?`.
fn signs(arguments: &str, commands: &str) -> String {
    answers(arguments, commands).iter().map(|answer| &answer[..1]).collect()
}

#[test]
fn ids_comments_and_errors_follow_the_protocol() {
    let commands = "# hello;7 protocol_version\r;;\t8\tknown_command  undo # yes;9 dance;undo;quit;name";
    assert_eq!(answers("hex", commands), ["=7 2", "=8 true", "?9 unknown command", "? cannot undo", "="]);
    assert_eq!(signs("hex", &format!("play b {};name", "a".repeat(10_000))), "?=");
}

#[test]
fn a_bad_cell_colour_size_or_time_is_an_error_and_changes_nothing() {
    let bad = "play b z9;play b f1;play w c3;play green a1;play b;boardsize 4 2;boardsize 99;boardsize x;time_left b -1 0";
    let answers = answers("hex", &format!("boardsize 5 5;play blue c3;{bad};coverdisk-game"));
    assert!(answers[2..11].iter().all(|answer| answer.starts_with('?')), "{answers:?}");
    assert_eq!(answers[11], "= game=hex size=5 swap=off c3");
}

#[test]
fn hex_takes_colours_in_any_order_and_the_swap() {
    let game = |commands| answers("hex --size 3", &format!("{commands};coverdisk-game")).pop().unwrap();
    assert_eq!(
        game("play w a1;play w b1;play b c3"),
        "= game=hex size=3 swap=off starter=red board=O-------- b1 c3"
    );
    assert_eq!(game("play b a1;play b b1;undo"), "= game=hex size=3 swap=off a1");
    assert_eq!(game("play b b1;play w swap-pieces"), "= game=hex size=3 swap=on b1 swap");
    assert_eq!(game("play b b1;boardsize 4"), "= game=hex size=4 swap=off");
    let won = answers("hex --size 3", "play b a1;play b a2;play b a3;final_score;genmove w");
    assert_eq!(won[3..], ["= B+", "= resign"]);
}

#[test]
fn every_command_on_hexguis_menu_works() {
    let menu = answers("hex", "hexgui-analyze_commands").remove(0);
    let menu = menu.replace("%m", "b");
    let commands: Vec<_> = menu.lines().map(|line| line.split('/').nth(2).unwrap()).collect();
    for (command, answer) in commands.iter().zip(answers("hex --size 3 --seed 1", &commands.join(";"))) {
        assert!(answer.starts_with("= ") || *command == "final_score", "{command}: {answer}");
    }
}

#[test]
fn an_othello_pass_may_be_given_or_left_out() {
    let moves = "d3 c3 b3 b2 f5 a3 a1 c1".split(' ').zip(["b", "w"].iter().cycle());
    let opening: String = moves.map(|(mv, colour)| format!("play {colour} {mv};")).collect();
    let after = |commands| answers("othello --level 1", &format!("{opening}{commands}")).split_off(8);
    assert_eq!(after("play b pass;play w e3"), ["=", "="]);
    assert_eq!(after("play w e3;undo;genmove b"), ["=", "=", "= pass"]);
    assert!(matches!(&*after("genmove w")[0], "= e3" | "= f6"));
    assert_eq!(signs("othello", "play b pass;play b f5;play b d6;genmove b"), "?=??");
}

#[test]
fn final_scores_name_gtps_colour() {
    let play = |moves: &str| -> String {
        moves
            .split(' ')
            .zip(["b", "w"].iter().cycle())
            .map(|(mv, colour)| format!("play {colour} {mv};"))
            .collect()
    };
    let score = |game, moves| answers(game, &format!("{}final_score", play(moves))).pop().unwrap();
    assert_eq!(score("othello", "e6 f4 e3 f6 g5 d6 e7 f5 c5"), "= B+64");
    assert_eq!(score("connect4", "1 4 3 4 3 4 3 4"), "= W+");
}

#[test]
fn gtps_black_is_the_muskovits() {
    let commands =
        "play black e3-h3;play white e3-h3;play muskovits a4-a3;genmove swedes;genmove black;showboard";
    assert_eq!(signs("tafl --level 1", commands), "?=====");
}

#[test]
fn the_clock_cuts_a_long_think_short() {
    let started = Instant::now();
    assert_eq!(
        signs("tafl --time 600 --threads 1", "time_settings 36000 0 0;time_left w 1 0;genmove w"),
        "==="
    );
    assert!(started.elapsed() < Duration::from_secs(120));
}

#[test]
fn every_command_in_a_random_stream_gets_one_answer() {
    let commands =
        "play play play genmove genmove undo boardsize time_left time_settings showboard final_score";
    let words = "b w red swedes 0 1 3 4 9 1e99 -1 a1 b2 f5 s19 e3-h3 pass resign swap-pieces swap-sides é";
    let (commands, words): (Vec<_>, Vec<_>) = (commands.split(' ').collect(), words.split(' ').collect());
    let mut rng = fastrand::Rng::with_seed(1);
    for game in ["turnup", "hex", "hneftafl", "fourinarow"] {
        let mut command = || {
            let mut line = vec![commands[rng.usize(..commands.len())]];
            line.extend(rng.bool().then(|| words[rng.usize(..4)]));
            line.extend((0..rng.usize(..3)).map(|_| words[rng.usize(..words.len())]));
            line.join(" ")
        };
        let stream: Vec<_> = (0..2000).map(|_| command()).collect();
        let signs = signs(&format!("{game} --level 1 --size 4 --time 0.005"), &stream.join(";"));
        assert!(
            signs.len() == stream.len() && signs.chars().all(|sign| "=?".contains(sign)),
            "{game}: {signs}"
        );
    }
}
