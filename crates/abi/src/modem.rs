//! From hardware 3: the modem, for games with a friend. It takes commands of one line, and gives a report of all that
//! it knows, as lines that each start with a name. `docs/hardware.md` lists both.
//!
//! A report changes only between frames, and is always whole, so the machine keeps nothing and nothing can be missed.

/// The most bytes in a command.
pub const MAX_COMMAND: u32 = 1024;
/// A report comes after its stamp, a little-endian number. An empty report's is 0.
pub const STAMP_BYTES: usize = size_of::<u32>();

/// What follows `name` on its line of a report.
pub fn field<'a>(report: &'a str, name: &str) -> Option<&'a str> {
    let mut lines = report.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
    lines.find(|&(first, _)| first == name).map(|(_, rest)| rest)
}
