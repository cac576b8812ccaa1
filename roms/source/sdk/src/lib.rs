//! What every cartridge is built on: one module for each device, and one for each family of syscalls.
//!
//! A cartridge names itself with [`cartridge!`], then loops: take [`Event`]s, draw, say what it drew in
//! [`Labels`], and sleep in [`Devices::next_frame`].

#![no_std]

extern crate alloc;

pub mod blitter;
pub mod clock;
pub mod coach;
pub mod host;
pub mod library;
pub mod modem;
pub mod search;
pub mod sound;
pub mod store;
pub mod video;

mod bus;
mod devices;
mod keyboard;
mod labels;
mod memory;
mod mouse;
mod registers;
mod sprite;
mod start;

pub use coverdisk_abi::{
    self as abi, Point, Rect,
    keys::{Button, Key, Keys},
    label::{Role, Shape, flag},
};
pub use coverdisk_fonts as fonts;
pub use devices::{Activity, Devices, Event};
pub use keyboard::{Repeat, Stroke};
pub use labels::{Label, Labels};
pub use sprite::Sprite;
pub use start::free_memory;
