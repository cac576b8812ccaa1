//! The teacher that stands behind the coach's syscalls and commands.
//!
//! This crate is public only so that Coverdisk's own programs can reach it. **It is not part of the released
//! interface**, and changes with them.

#![forbid(unsafe_code)]

pub mod data;
pub mod desk;
pub mod lessons;
pub mod proof;
pub mod puzzles;
pub mod questions;
pub mod review;
pub mod why;

pub mod even;
pub mod progress;
pub mod work;
