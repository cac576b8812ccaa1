//! A desktop in the manner of RISC OS 3.1.
//!
//! The [`Wimp`] manages windows, menus and the icon bar. A program fills each window with [`Icon`]s whenever
//! its state changes; the Wimp compares them with the last set and repaints only what differs, so nothing
//! stale can stay on the screen.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod art;
pub mod boxes;
pub mod colour;
pub mod sound;
pub mod text;

mod furniture;
mod icon;
mod pointer;
mod screen;
mod wimp;

pub use art::Art;
pub use furniture::{Furniture, TOOL};
pub use icon::{Graph, Icon, Look, Words};
pub use screen::{SCREEN, WINDOW_AREA};
pub use wimp::{MenuKind, Picture, Signal, Template, Wimp, info_item};
