//! The program in a real pseudo-terminal, read by a terminal emulator.
#![cfg(unix)]

mod games;
mod leaving;
mod pictures;
#[cfg(all(feature = "sound", target_os = "linux"))]
mod pulseaudio;
mod seat;
