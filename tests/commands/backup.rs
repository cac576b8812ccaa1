//! `export` and `import`.

use std::{collections::BTreeMap, fs, path::Path};

use crate::{Ended, run_with};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-1/coverdisk.backup");

fn in_folder(data: &Path, command: &str, argument: impl AsRef<Path>) -> Ended {
    run_with(&[command, argument.as_ref().to_str().unwrap(), "--data-dir", data.to_str().unwrap()], "")
}

fn play(data: &Path, game: &str, script: &str) -> String {
    let arguments = ["run", game, "--script", "-", "--data-dir", data.to_str().unwrap()];
    run_with(&arguments, &format!("idle\n{}\nidle\nmoves", script.replace(';', "\n"))).output().trim().into()
}

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match fs::read(entry.path()) {
            Ok(bytes) => _ = found.insert(name, bytes),
            Err(_) => found
                .extend(files(&entry.path()).into_iter().map(|(it, bytes)| (format!("{name}/{it}"), bytes))),
        }
    }
    found
}

fn put(data: &Path, name: &str, text: &str) {
    fs::create_dir_all(data.join(name).parent().unwrap()).unwrap();
    fs::write(data.join(name), text).unwrap();
}

#[test]
fn a_backup_of_version_1_still_imports() {
    let data = tempfile::tempdir().unwrap();
    let output = in_folder(data.path(), "import", FIXTURE).output();
    assert!(output.starts_with("Imported 1 store, 1 record and 0 snapshots."), "{output}");
    assert_eq!(play(data.path(), "hneftafl", ""), "e3-h3 a4-c4");
    let kept = files(data.path());
    assert!(kept["records/hex-0001.txt"].ends_with(b"game=hex size=3 swap=off b2 a1 b1 a2 b3\n"));
    assert!(String::from_utf8_lossy(&kept["settings.toml"]).contains("display = \"crt\""));
}

#[test]
fn importing_loses_nothing_on_either_side_and_doing_it_again_adds_nothing() {
    let [theirs, ours, outside] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (theirs, ours, backup) = (theirs.path(), ours.path(), outside.path().join("all.backup"));
    play(theirs, "hneftafl", "drag e3 h3");
    play(ours, "hneftafl", "drag e4 g4");
    for (data, side) in [(theirs, "theirs"), (ours, "ours")] {
        put(data, "records/hex-0001.txt", side);
        put(data, "records/hex-0002.txt", "the same on both sides");
        put(data, "snapshots/hex.snapshot", &format!("{side}, as a snapshot"));
    }
    put(theirs, "records/my best game.txt", "named by hand");
    put(theirs, "stores/hex.store", "from a later release");
    put(theirs, "settings.toml", "mute = true\nfullscreen = true");
    let hex = play(ours, "hex", "click f6");
    let before = [files(theirs), files(ours)];

    in_folder(theirs, "export", &backup).output();
    in_folder(ours, "import", &backup).output();
    let after = files(ours);
    for (name, bytes) in before.iter().flatten().filter(|(name, _)| *name != "settings.toml") {
        assert!(after.values().any(|kept| kept == bytes), "{name} is lost");
    }
    assert_eq!(after["records/hex-0003.txt"], b"theirs");
    assert_eq!(after["stores/hneftafl.store.before-snapshot"], before[1]["stores/hneftafl.store"]);
    let settings = String::from_utf8_lossy(&after["settings.toml"]);
    assert!(settings.contains("mute = true") && settings.contains("fullscreen = false"), "{settings}");

    in_folder(ours, "import", &backup).output();
    let without_settings = |mut files: BTreeMap<String, _>| {
        files.retain(|name, _| !name.starts_with("settings"));
        files
    };
    assert_eq!(without_settings(files(ours)), without_settings(after));
    assert_eq!((play(ours, "hneftafl", ""), play(ours, "hex", "")), ("e3-h3".into(), hex));
}

#[test]
fn a_bad_backup_changes_nothing_and_no_other_file_is_written_over() {
    let (data, outside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (good, path) = (fs::read(FIXTURE).unwrap(), outside.path().join("file"));
    let later = [&good[..8], &[2], &good[9..]].concat();
    for (bytes, cause) in
        [(&good[..good.len() - 1], "it is damaged"), (&later, "version as 2"), (b"e4", "not a backup")]
    {
        fs::write(&path, bytes).unwrap();
        let Ended { status, err, .. } = in_folder(data.path(), "import", &path);
        assert!(status == 1 && err.contains(cause), "{err}");
    }
    assert!(
        in_folder(data.path(), "export", &path).err.contains("it is not a backup, so it is left as it is")
    );
    assert_eq!((files(data.path()).len(), fs::read(&path).unwrap()), (0, b"e4".into()));
}
