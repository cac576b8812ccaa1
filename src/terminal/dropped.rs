//! A file that is dropped on a terminal arrives as text: its path or its URL, quoted as that terminal thinks best.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// The first file that `text` names. One that isn't there is given too if the text can only be a path, as when
/// it comes from the other end of an SSH connection, so that it is reported and not typed into the game.
pub fn file(text: &str) -> Option<PathBuf> {
    let line = text.trim().split(['\r', '\n']).next()?;
    let as_written = line.trim_matches(['\'', '"']).to_owned();
    let unquoted = shlex::Shlex::new(line).next();
    let readings: Vec<PathBuf> =
        [Some(as_written), unquoted].iter().flatten().map(|word| path(word)).collect();
    // Only a Unix shell's quoting uses the backslash.
    let likeliest =
        if cfg!(unix) && line.contains(['\\', '\'', '"']) { readings.last() } else { readings.first() };
    readings.iter().find(|path| path.is_file()).or(likeliest.filter(|path| is_plainly_a_path(path))).cloned()
}

fn path(word: &str) -> PathBuf {
    if let Some(url) = word.strip_prefix("file:") {
        let path = url.strip_prefix("//").and_then(|host| Some(&host[host.find('/')?..])).unwrap_or(url);
        // Windows writes file:///C:/Games.
        let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
        return percent_decode_str(path).decode_utf8_lossy().as_ref().into();
    }
    let in_home = word.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| word.into())
}

fn is_plainly_a_path(path: &Path) -> bool {
    path.components().count() > 1 && (path.has_root() || path.extension().is_some())
}
