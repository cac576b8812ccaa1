use std::fs;

use super::*;

#[test]
fn what_is_written_reads_back() {
    let unusual = Settings {
        display: Filter::Crt,
        fullscreen: true,
        mute: true,
        authentic: true,
        flashing: false,
        wait: false,
        picture: PicturePath::Software,
        ..Settings::default()
    };
    for settings in [Settings::default(), unusual] {
        assert_eq!(Settings::parse(settings.to_string().as_bytes()), Ok(settings));
    }
}

#[test]
fn a_file_from_a_windows_editor_with_lines_left_out_reads() {
    let settings = Settings::parse("\u{FEFF}mute = true\r\ndisplay = \"CRT\"\r\n".as_bytes());
    assert_eq!(settings, Ok(Settings { mute: true, display: Filter::Crt, ..Settings::default() }));
}

#[test]
fn an_unreadable_file_is_set_aside_with_its_cause_and_place() {
    for (text, cause) in [
        ("mute = true\ndisplay = \"blurry\"\n", "line 2: the displays are"),
        ("\n\nmute = maybe\n", "line 3"),
        ("flahsing = false\n", "line 1: unknown field `flahsing`"),
        ("version = 2\n", "line 1: this Coverdisk reads version 1, not 2"),
        (&"#".repeat(100_000), "larger than the limit"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE_NAME), text).unwrap();
        let (mut file, settings) = SettingsFile::open(Some(folder.path()));
        assert_eq!(settings, Settings::default());
        let problems = file.problems();
        assert!(matches!(&problems[..], [only] if only.contains(cause)), "{problems:?}");
        assert_eq!(fs::read_to_string(folder.path().join("settings.toml.damaged-1")).unwrap(), text);
    }
}

#[test]
fn a_change_keeps_what_another_copy_changed() {
    let folder = tempfile::tempdir().unwrap();
    let open = || SettingsFile::open(Some(folder.path()));
    let ((mut one, _), (mut other, _)) = (open(), open());
    one.remember(|settings| settings.mute = true);
    other.remember(|settings| settings.display = Filter::Sharp);
    assert_eq!(open().1, Settings { mute: true, display: Filter::Sharp, ..Settings::default() });
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once() {
    let in_the_way = tempfile::NamedTempFile::new().unwrap();
    let (mut file, _) = SettingsFile::open(Some(in_the_way.path()));
    file.remember(|settings| settings.mute = true);
    file.remember(|settings| settings.mute = false);
    assert_eq!(file.problems().len(), 1);
}

#[test]
fn a_file_of_version_1_still_reads() {
    let settings = Settings::parse(include_bytes!("../../tests/fixtures/version-1/settings.toml"));
    assert_eq!(settings, Ok(Settings { display: Filter::Crt, flashing: false, ..Settings::default() }));
}
