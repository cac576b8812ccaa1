//! What every front end shares, with no window, terminal or clock of its own.
//!
//! A [`Runtime`] runs the console at 50 frames a second by the times that it is given, with the settings,
//! snapshots and rewinding. A [`Shell`] adds the person: keys, the pointer and a gamepad go in, and a [`Scene`]
//! comes out. A front end supplies the [`Peripherals`], passes events in, and draws.
//!
//! This crate is public only so that Coverdisk's own front ends can reach it. **It is not part of the released
//! interface**, and changes with them.

#![forbid(unsafe_code)]
#![allow(missing_docs, reason = "it is internal, and most names say it all")]

pub mod bindings;
pub mod canvas;
pub mod command;
pub mod drawing;
pub mod gamepad;
pub mod icon;
mod notice;
pub mod opened;
pub mod overlay;
mod runtime;
pub mod settings;
mod shell;
pub mod shortcut;
pub mod slots;
pub mod typing;

pub use notice::Notice;
pub use runtime::{Gif, Peripherals, Runtime};
pub use shell::{Scene, Shell};
