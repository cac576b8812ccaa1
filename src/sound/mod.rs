//! Plays the beeper's samples. Without a device, or the `sound` feature, play goes on in silence.

#[cfg(feature = "sound")]
#[cfg_attr(target_os = "linux", path = "device/alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "device/cpal.rs")]
mod device;
#[cfg(feature = "sound")]
mod jitter_buffer;
#[cfg(feature = "sound")]
mod source;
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
