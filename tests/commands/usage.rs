use std::{io, process::Command};

use crate::{LAST_BRICK, PROGRAM, run};

#[test]
fn perft_gives_the_published_counts() {
    for (arguments, count) in [
        ("perft TurnUp 7", 55092),
        ("perft reversi 0", 1),
        ("perft hex 6 --size 3", 54720),
        ("perft hneftafl 3", 248616),
        ("perft tablut 3 --rules ashton", 248456),
        ("perft connect4 7", 823536),
    ] {
        assert_eq!(run(arguments, "").output(), format!("{count}\n"), "{arguments}");
    }
}

#[test]
fn wrong_usage_is_status_2() {
    for (arguments, message) in [
        ("perft chess 1", "the games are turnup, hex"),
        ("perft hex 1 --size 20", "3..=19"),
        ("engine hex --level 6", "levels of hex are 1 to 5"),
        ("engine hex --time nan", "number of seconds"),
        ("engine hex --threads 0", "--threads"),
        ("solve tafl -", "no solver for hneftafl"),
        ("match turnup 1 10", "levels of turnup are 1 to 9"),
        ("match hex 1 2+merge", "\"merge\" is not a switch"),
    ] {
        run(arguments, "").assert_failed(2, message);
    }
}

#[test]
fn a_missing_file_is_status_1() {
    for arguments in ["replay nowhere.txt", "solve hex nowhere.txt", "match hex 1 1 --openings nowhere.txt"] {
        run(arguments, "").assert_failed(1, "can't read nowhere.txt");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    std::fs::write(&file, LAST_BRICK).unwrap();
    for arguments in ["perft hex 1", "replay -", "convert -", "solve connect4 -", "engine hex"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).stdin(std::fs::File::open(&file).unwrap()).stdout(writer);
        let output = command.output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
