//! The program in a real pseudo-terminal, read by a terminal emulator.
#![cfg(unix)]

mod games;
mod leaving;
mod pictures;
mod seat;
