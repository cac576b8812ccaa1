//! The core as front ends use it.

mod content;
#[cfg(target_os = "linux")]
#[path = "../../../tests/window/desktop.rs"]
#[allow(dead_code, reason = "the window's tests use the rest")]
mod desktop;
mod front_end;
mod games;
mod player;
#[cfg(target_os = "linux")]
mod retroarch;
mod states;
