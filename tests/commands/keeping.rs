//! Nothing is lost: not to a kill, a second copy, a damaged file or a folder that can't be written.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use coverdisk_rules::{History, Position, Setup, tafl::Tafl};

use crate::{Ended, PROGRAM, run_with};

fn play(game: &str, data: &Path, script: &str) -> Ended {
    run_with(
        &["run", game, "--script", "-", "--data-dir", data.to_str().unwrap()],
        &script.replace(';', "\n"),
    )
}

fn start_hneftafl(data: &Path) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(["run", "hneftafl", "--script", "-", "--data-dir"]).arg(data);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The moves of a game of Hneftafl that is still going.
fn long_game(seed: u64, length: usize) -> Vec<String> {
    let (mut random, mut game) =
        (fastrand::Rng::with_seed(seed), History::<Tafl>::new(Setup::default()).unwrap());
    while game.moves().len() < length {
        game.play(random.choice(game.position().legal_moves()).unwrap()).unwrap();
        if game.position().outcome().is_some() {
            game.undo();
        }
    }
    game.moves().iter().map(ToString::to_string).collect()
}

fn drags(moves: &[String]) -> String {
    moves.iter().map(|mv| format!("drag {}\nmoves\n", mv.replace('-', " "))).collect()
}

#[test]
fn two_hundred_kills_lose_at_most_the_move_in_flight() {
    const BURST: usize = 3;
    let (game, mut random) = (long_game(1, 40), fastrand::Rng::with_seed(2));
    let (mut data, mut shown, mut interrupted) = (tempfile::tempdir().unwrap(), 0, 0);
    for kills in 0.. {
        // On a busy machine more of the kills come too late, so it takes more of them.
        if kills >= 200 && interrupted > 50 {
            break;
        }
        assert!(kills < 5000, "only {interrupted} kills fell in mid-play");
        if shown + 2 * BURST > game.len() {
            (data, shown) = (tempfile::tempdir().unwrap(), 0);
        }
        let mut child = start_hneftafl(data.path());
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut ask = |script: &str| {
            let mut line = String::new();
            input.write_all(script.as_bytes()).and_then(|()| output.read_line(&mut line)).unwrap();
            line.split_whitespace().map(String::from).collect::<Vec<_>>()
        };
        let kept = ask("idle\nmoves\n");
        assert!(
            (shown..=shown + 1).contains(&kept.len()) && game.starts_with(&kept),
            "{shown} were shown, and {kept:?} kept"
        );

        // The first move is timed, so that the kill falls among the next ones on a machine of any speed.
        let began = Instant::now();
        shown = ask(&drags(&game[kept.len()..][..BURST])).len();
        thread::sleep(Duration::from_secs_f64(began.elapsed().as_secs_f64() * 2.0 * random.f64()));
        child.kill().unwrap();
        let mut rest = String::new();
        output.read_to_string(&mut rest).unwrap();
        shown += rest.matches('\n').count();
        interrupted += usize::from(shown < kept.len() + BURST);
        assert_eq!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr), "");
    }
}

#[test]
fn two_copies_at_once_leave_one_whole_game() {
    let data = tempfile::tempdir().unwrap();
    let games = [1, 2].map(|seed| long_game(seed, 30));
    let mut copies = [(); 2].map(|()| start_hneftafl(data.path()));
    for copy in &mut copies {
        copy.stdin.as_mut().unwrap().write_all(b"idle\nmoves\n").unwrap();
        copy.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    }
    for (copy, game) in copies.iter_mut().zip(&games) {
        copy.stdin.take().unwrap().write_all(drags(game).as_bytes()).unwrap();
    }
    for copy in copies {
        let ended = copy.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
    let kept = play("hneftafl", data.path(), "idle;moves").output();
    assert!(games.iter().any(|game| game.join(" ") == kept.trim()), "{kept}");
}

#[test]
fn every_game_is_resumed_after_quitting_and_after_switching_cartridge() {
    let data = tempfile::tempdir().unwrap();
    let openings = [
        ("turnup", "key y;type e3;key enter;key y"),
        ("hex", "click f6"),
        ("hneftafl", "drag e3 h3"),
        ("fourinarow", "key 4"),
    ];
    for ((game, opening), number) in openings.into_iter().zip(1..) {
        let printed = play(
            game,
            data.path(),
            &format!("idle;{opening};idle;moves;key f10;idle;key {number};wait 50;idle;moves"),
        )
        .output();
        let resumed = play(game, data.path(), "idle;moves").output();
        assert!(resumed.len() > 2 && printed == resumed.repeat(2), "{game}: {printed:?} then {resumed:?}");
    }
}

#[test]
fn a_game_displaced_by_a_flag_is_filed_first() {
    let data = tempfile::tempdir().unwrap();
    let moves = play("hex", data.path(), "click f6;idle;moves").output();
    run_with(
        &["run", "hex", "--size", "5", "--script", "-", "--data-dir", data.path().to_str().unwrap()],
        "idle",
    )
    .output();
    assert!(fs::read_to_string(data.path().join("records/hex-0001.txt")).unwrap().contains(&moves));
}

#[test]
fn a_damaged_store_is_set_aside_and_play_goes_on() {
    let data = tempfile::tempdir().unwrap();
    play("hneftafl", data.path(), "drag e3 h3;idle").output();
    let store = data.path().join("stores/hneftafl.store");
    let damaged = fs::read(&store).unwrap()[..40].to_vec();
    fs::write(&store, &damaged).unwrap();
    let ended = play("hneftafl", data.path(), "drag e3 b3;idle;moves");
    assert!(ended.err.contains("checksum") && ended.err.contains("hneftafl.store.damaged-1"), "{ended:?}");
    assert_eq!(ended.output(), "e3-b3\n");
    assert_eq!(fs::read(store.with_added_extension("damaged-1")).unwrap(), damaged);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("stores"), "in the way").unwrap();
    let ended =
        play("hneftafl", data.path(), "drag e3 h3;drag a4 a3;idle;key f10;idle;key 3;wait 50;idle;moves");
    assert!(ended.err.contains("can't save") && ended.err.lines().count() == 1, "{ended:?}");
    assert_eq!(ended.output(), "e3-h3 a4-a3\n");
}

#[test]
fn a_rom_from_outside_cannot_reach_a_built_in_games_store() {
    let data = tempfile::tempdir().unwrap();
    play("hneftafl", data.path(), "drag e3 h3;idle").output();
    let mut image = fs::read("roms/hneftafl.rom").unwrap();
    image[12..20].fill(0);
    let impostor = data.path().join("hneftafl.rom");
    fs::write(&impostor, image).unwrap();
    assert_eq!(play(impostor.to_str().unwrap(), data.path(), "drag e3 b3;idle;moves").output(), "e3-b3\n");
    assert_eq!(play("hneftafl", data.path(), "idle;moves").output(), "e3-h3\n");
}

/// A store's file, round a saved game's text.
fn store_of(text: &str) -> Vec<u8> {
    let store = [&(text.len() as u16).to_le_bytes(), text.as_bytes()].concat();
    [&b"CVDSTORE\x01\0"[..], &crc32fast::hash(&store).to_le_bytes(), &store].concat()
}

#[test]
fn a_store_that_faults_its_cartridge_is_set_aside_and_its_scores_are_kept() {
    for game in ["turnup", "hex", "hneftafl", "fourinarow"] {
        for (text, cause) in
            [("table 99\nwins 3 4\n", "later release"), ("table 2\ngame zz99\nwins 3 4\n", "damaged")]
        {
            let data = tempfile::tempdir().unwrap();
            let store = data.path().join(format!("stores/{game}.store"));
            fs::create_dir(store.parent().unwrap()).unwrap();
            fs::write(&store, store_of(text)).unwrap();
            let ended = play(game, data.path(), "idle");
            assert!(ended.err.contains(cause) && ended.err.lines().count() == 1, "{ended:?}");
            ended.output();
            assert_eq!(fs::read(store.with_added_extension("damaged-1")).unwrap(), store_of(text));
            assert!(String::from_utf8_lossy(&fs::read(&store).unwrap()).contains("\nwins 3 4\n"), "{game}");
            assert_eq!(play(game, data.path(), "idle").err, "");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_scripts_file_is_replaced_whole_even_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["game.snapshot", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    let mut opened_before = fs::File::open(&file).unwrap();
    play("hex", folder.path(), &format!("save {}", link.display())).output();
    let mut old = Vec::new();
    opened_before.read_to_end(&mut old).unwrap();
    assert!(old == b"old" && link.is_symlink() && fs::read(file).unwrap().starts_with(b"CVDSNAPS"));
}

#[test]
fn a_recording_is_never_written_over_another_kind_of_file() {
    let data = tempfile::tempdir().unwrap();
    let games = data.path().join("games.txt");
    fs::write(&games, "4453\n").unwrap();
    let [folder, file] = [data.path(), &games].map(|path| path.to_str().unwrap());
    let ended = run_with(&["--terminal", "--data-dir", folder, "--record", file], "");
    assert!(ended.err.contains("games.txt: it is not a recording"), "{ended:?}");
    assert_eq!(fs::read_to_string(games).unwrap(), "4453\n");
}
