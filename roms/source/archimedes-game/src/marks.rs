//! How both boards colour the coach's marks.

use archimedes::colour::{GREEN, ORANGE, SKY};
use coverdisk_flow::Ink;

/// A marked cell's colour. What is at stake keeps its own, and has a red rim.
pub const fn paper(ink: Ink) -> Option<u8> {
    match ink {
        Ink::Good => Some(GREEN),
        Ink::Bad => Some(ORANGE),
        Ink::Note => Some(SKY),
        Ink::Target => None,
    }
}
