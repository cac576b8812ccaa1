//! The beeper's way to the speaker. Without a device, or the `sound` feature, play goes on in silence.

#[cfg(feature = "sound")]
mod cushion;
#[cfg(feature = "sound")]
mod speaker;

#[cfg(feature = "sound")]
pub use speaker::Speaker;

/// What a build without sound has in place of one.
#[cfg(not(feature = "sound"))]
#[derive(Default)]
pub struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn play(&mut self, _frame: &[i16]) {}

    pub fn problem(&mut self) -> Option<String> {
        None
    }
}
