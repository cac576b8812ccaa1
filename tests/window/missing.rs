//! What is said when there can be no window.

use std::{fs, process::Command};

use tempfile::TempDir;

use crate::player::PROGRAM;

/// What the program says as it fails, with nothing in its environment but `variables`.
fn complaint(home: &TempDir, arguments: &[&str], variables: &[(&str, &str)]) -> String {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env_clear().env("HOME", home.path()).envs(variables.iter().copied());
    let output = command.current_dir(home).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn with_no_display_it_names_what_works_without_one() {
    for arguments in [&[][..], &["turnup"], &["monitor", "hex"]] {
        let said = complaint(&TempDir::new().unwrap(), arguments, &[]);
        assert!(["no display", "--terminal", "--script"].iter().all(|words| said.contains(words)), "{said}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_missing_keyboard_library_is_named_with_its_package() {
    let home = TempDir::new().unwrap();
    for name in ["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"] {
        fs::write(home.path().join(name), "").unwrap();
    }
    let said = complaint(&home, &[], &[("DISPLAY", "none"), ("LD_LIBRARY_PATH", ".")]);
    assert!(said.contains("install the package libxkbcommon-x11-0"), "{said}");
}

#[test]
fn damaged_settings_in_the_usual_folder_are_set_aside() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join(".config/coverdisk");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("settings.toml"), "mute = true\nfullscreen").unwrap();
    assert!(complaint(&home, &[], &[]).contains("settings.toml: line 2"));
    assert!(folder.join("settings.toml.damaged-1").exists());
}
