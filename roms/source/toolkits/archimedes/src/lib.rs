//! A desktop in the manner of RISC OS 3.1, and the board game application that runs on it.
//!
//! The [`Wimp`] manages windows, menus and the icon bar. A program fills each window with [`Icon`]s whenever
//! its state changes; the Wimp compares them with the last set and repaints only what differs, so nothing
//! stale can stay on the screen. [`game`] is everything that Hex and Hneftafl have in common.

#![no_std]

extern crate alloc;

pub mod boxes;
pub mod colour;
pub mod game;
pub mod text;

mod art;
mod furniture;
mod icon;
mod pointer;
mod wimp;

pub use art::Art;
pub use furniture::Furniture;
pub use icon::{Graph, Icon, Look, Words};
pub use wimp::{DESK, MenuKind, Picture, SCREEN, Signal, Template, Wimp, info_item};
