//! A board game as an Archimedes desktop application: all that Hex and Hneftafl have in common.
//!
//! The [`GameFlow`](coverdisk_flow::GameFlow) holds the game, and a cartridge supplies a [`Board`]. Whenever anything
//! changes, every open window is described afresh and the Wimp repaints the difference.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod applications;
pub mod items;
pub mod marks;
pub mod names;
pub mod rules_panel;

mod action;
mod application;
mod board;
mod windows;
mod worth;

pub use action::Action;
pub use application::run;
pub use board::{Board, Gesture, Profile, Reply, Scene, SideStyle};
pub use worth::Worth;
