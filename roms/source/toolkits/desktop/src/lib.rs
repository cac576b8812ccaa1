//! What the Archimedes and Amiga desktops share. Nothing here has a look of its own.
//!
//! A toolkit keeps its windows in a [`Stack`], which notes every part of the screen that goes out of date
//! and, once a frame, says who must repaint what.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod focus;
pub mod sound;

mod field;
mod knob;
mod menu;
mod region;
mod stack;
mod wrap;

pub use field::Field;
pub use knob::Track;
pub use menu::{Item, Menu, MenuCursor, Outcome};
pub use region::Region;
pub use stack::{Borders, Stack, Window};
pub use wrap::wrap;
