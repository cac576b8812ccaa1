//! What the journals of progress are called. They lie among the stores.

pub const PREFIX: &str = "progress-";
pub const EXTENSION: &str = ".journal";

/// Whether a file's whole name is a journal's.
pub fn is_journal(name: &str) -> bool {
    name.strip_prefix("stores/").is_some_and(|file| file.starts_with(PREFIX) && file.ends_with(EXTENSION))
}
