//! `coverdisk run`.

use std::fs;

use crate::{run, run_with};

const FIRST_MOVE: &str = "# Go first\nidle\nkey y\nidle\ntype e3\nkey enter\nidle\nkey y\nidle\nmoves\n";

#[test]
fn the_same_seed_gives_the_same_game_by_any_name_or_file() {
    let moves = run("run turnup --script - --seed 3", FIRST_MOVE).output();
    assert!(moves.starts_with("e3 ") && moves.len() == 6, "{moves}");
    for name in ["OTHELLO", "roms/turnup.rom"] {
        assert_eq!(run(&format!("run {name} --script - --seed 3"), FIRST_MOVE).output(), moves);
    }
}

#[test]
fn text_ends_with_its_only_empty_line_and_no_moves_are_an_empty_line() {
    let printed = run("run turnup --script -", "idle\ntext\nmoves\n").output();
    assert!(printed.contains("go first") && printed.find("\n\n") == Some(printed.len() - 3), "{printed:?}");
}

#[test]
fn a_script_saved_by_windows_runs_like_the_clean_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("script.txt");
    let text = format!("\u{FEFF}{}", FIRST_MOVE.replace('\n', "\r\n"));
    fs::write(&path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let clean = run("run turnup --script -", FIRST_MOVE).output();
    assert_eq!(run_with(&["run", "turnup", "--script", path.to_str().unwrap()], "").output(), clean);
    assert_eq!(run("run turnup --script -", &text).output(), clean);
}

#[test]
fn screenshots_and_sound_are_files_of_the_size_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let [picture, sound] = ["a b.png", "a.wav"].map(|name| folder.path().join(name));
    let script = format!("wait 50\nscreenshot {}\nwav {}\n", picture.display(), sound.display());
    run("run menu --script - --display crt --screen 333x222", &script).output();
    assert_eq!(
        png::Decoder::new(std::io::Cursor::new(fs::read(picture).unwrap()))
            .read_info()
            .unwrap()
            .info()
            .size(),
        (333, 222)
    );
    assert_eq!(fs::metadata(sound).unwrap().len(), 44 + 2 * 48_000);
}

#[test]
fn each_failure_names_its_cause_and_place() {
    for (script, message) in [
        ("idle\n\njump\n", "standard input: line 3: there is no command \"jump\""),
        ("click \"Teapot\"", "line 1: there is no \"Teapot\" on the screen"),
        ("click z99", "no cell or column \"z99\""),
        ("until Teapot", "after 10 minutes"),
        ("screenshot no/such/folder.png", "no/such/folder.png"),
        ("load Cargo.toml", "not a snapshot's"),
        (&"x".repeat(5000), "at most 4096 bytes"),
    ] {
        run("run turnup --script -", script).assert_failed(1, message);
    }
    run("run chess --script -", "").assert_failed(2, "no game called \"chess\"");
    run("run turnup --script - --level 10", "").assert_failed(2, "1 to 9");
    run("run turnup --script - --screen 8193x10", "").assert_failed(2, "8192");
    run("run missing.rom --script -", "").assert_failed(1, "missing.rom");
}

#[test]
fn a_damaged_rom_is_refused_and_a_faulting_one_fails_the_script() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.rom");
    let run_image = |image: &[u8]| {
        fs::write(&path, image).unwrap();
        run_with(&["run", path.to_str().unwrap(), "--script", "-"], "idle")
    };
    let mut image = fs::read("roms/turnup.rom").unwrap();
    run_image(&image[..5000]).assert_failed(1, "game.rom: the image is damaged: it ends at byte 5000");
    run_image(b"").assert_failed(1, "not a cartridge");
    image[128..132].fill(0xFF);
    run_image(&image).assert_failed(1, "checksum");
    image[12..20].fill(0);
    run_image(&image).assert_failed(1, "illegal instruction 0xffffffff, at 0x10080");
}

#[cfg(unix)]
#[test]
fn a_rom_can_come_through_a_pipe() {
    let line = r#"cat roms/turnup.rom | "$0" run /dev/stdin --script /dev/null"#;
    let ended = std::process::Command::new("sh").args(["-c", line, crate::PROGRAM]).output().unwrap();
    assert!(ended.status.success(), "{ended:?}");
}

#[test]
fn a_record_opens_in_its_own_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    for (record, moves) in [
        ("(;GM[11]SZ[5];B[c3];W[b2])", "c3 b2"),
        ("4453", "4453"),
        ("11", "11"),
        ("1. E3-H3 A4-A3", "e3-h3 a4-a3"),
        ("f5d6c3", "f5 d6 c3"),
    ] {
        fs::write(&path, record).unwrap();
        assert_eq!(
            run_with(&["run", path.to_str().unwrap(), "--script", "-"], "idle\nmoves").output().trim(),
            moves
        );
    }
}
