//! The real window, on a desktop of its own, played as a person plays it.

#![cfg(all(feature = "window", target_os = "linux"))]

mod clipboard;
mod desktop;
mod displays;
mod games;
mod keys;
mod leaving;
mod missing;
mod pictures;
mod player;
mod reader;
#[cfg(feature = "gamepad")]
mod screensaver;
mod set_up;
#[cfg(feature = "sound")]
mod sound;
mod xterm;
