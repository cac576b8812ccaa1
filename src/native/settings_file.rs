//! The file that remembers the settings, and the folders where things are kept.

use std::path::{Path, PathBuf};

use coverdisk_console::storage::{read_or_set_aside, replace};
use coverdisk_shell::settings::{FILE_NAME, MAX_BYTES, Settings, SettingsText};

/// Where things are kept.
pub struct Folders {
    pub settings: PathBuf,
    /// Stores, records, snapshots and pictures.
    pub data: PathBuf,
}

impl Folders {
    /// `--data-dir` for everything, or else the platform's usual places, if this user has any.
    pub fn find(data_dir: Option<&Path>) -> Option<Folders> {
        if let Some(folder) = data_dir {
            return Some(Folders { settings: folder.into(), data: folder.into() });
        }
        let usual = directories::ProjectDirs::from("", "", "Coverdisk")?;
        Some(Folders { settings: usual.config_dir().into(), data: usual.data_dir().into() })
    }
}

pub struct SettingsFile {
    /// `None` when there is nowhere to keep it, or once keeping it has failed and been reported.
    path: Option<PathBuf>,
    problems: Vec<String>,
}

impl SettingsFile {
    /// Reads the settings. The first run writes the usual ones, so that there is a file to edit.
    pub fn open(folder: Option<&Path>) -> (SettingsFile, Settings) {
        let mut file =
            SettingsFile { path: folder.map(|folder| folder.join(FILE_NAME)), problems: Vec::new() };
        let Some(text) = file.read() else {
            // A folder that can't be written is worth a word only when something is lost by it.
            let _ = file.write(Settings::default().to_string().as_bytes());
            return (file, Settings::default());
        };
        let place = file.path.as_deref().unwrap_or(Path::new(FILE_NAME)).display();
        file.problems.extend(text.remarks().iter().map(|remark| format!("{place}: {remark}")));
        (file, text.settings())
    }

    /// Changes one choice. The file is read afresh, so that edits made meanwhile are kept and this run's
    /// flags are not.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        let text = self.read().unwrap_or_default();
        let mut settings = text.settings();
        change(&mut settings);
        if let Err(problem) = self.write(&text.with(settings)) {
            self.problems.push(problem);
            self.path = None;
        }
    }

    /// Takes the messages for the person. Each is given once.
    pub fn problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    fn read(&mut self) -> Option<SettingsText> {
        read_or_set_aside(self.path.as_ref()?, MAX_BYTES, SettingsText::parse).unwrap_or_else(|unreadable| {
            self.problems.push(unreadable.message);
            self.path.take_if(|_| !unreadable.is_set_aside);
            None
        })
    }

    fn write(&self, text: &[u8]) -> Result<(), String> {
        let Some(path) = &self.path else { return Ok(()) };
        replace(path, text).map_err(|error| format!("can't write {}: {error}", path.display()))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use coverdisk_display::Style;
    use coverdisk_shell::settings::PicturePath;

    use super::*;

    #[test]
    fn what_is_written_reads_back() {
        let unusual = Settings {
            display: Style::Crt,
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
        assert_eq!(settings, Ok(Settings { mute: true, display: Style::Crt, ..Settings::default() }));
    }

    #[test]
    fn an_unreadable_file_is_set_aside_with_its_cause_and_place() {
        for (text, cause) in [
            ("mute = true\ndisplay = \"blurry\"\n", "line 2: `display` may be \"sharp\", "),
            ("\n\nmute = maybe\n", "line 3"),
            ("version = 3\n", "line 1: this Coverdisk reads versions 1 to 2, not 3"),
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
    fn a_misspelt_name_is_told_of_once_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE_NAME);
        fs::write(&path, "flahsing = false # for Sam\nmute = false\n").unwrap();
        let (mut file, _) = SettingsFile::open(Some(folder.path()));
        file.remember(|settings| settings.mute = true);
        let problems = file.problems();
        assert!(
            matches!(&problems[..], [only] if only.contains("line 1: `flahsing` is not a")),
            "{problems:?}"
        );
        assert_eq!(fs::read_to_string(path).unwrap(), "flahsing = false # for Sam\nmute = true\n");
    }

    #[test]
    fn a_file_of_version_2_still_reads() {
        let settings =
            Settings::parse(include_bytes!("../../tests/fixtures/settings-2/settings.toml")).unwrap();
        assert_eq!(
            (settings.display, settings.glow, settings.volume, settings.bezel),
            (Style::Period, 150, 60, true)
        );
        assert_eq!([settings.keys.text(4), settings.gamepad.text(0)], ["Alt+S", "B"]);
    }

    #[test]
    fn a_change_keeps_what_another_copy_changed() {
        let folder = tempfile::tempdir().unwrap();
        let open = || SettingsFile::open(Some(folder.path()));
        let ((mut one, _), (mut other, _)) = (open(), open());
        one.remember(|settings| settings.mute = true);
        other.remember(|settings| settings.display = Style::Sharp);
        assert_eq!(open().1, Settings { mute: true, display: Style::Sharp, ..Settings::default() });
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
        assert_eq!(settings, Ok(Settings { display: Style::Crt, flashing: false, ..Settings::default() }));
    }
}
