//! The program in a real pseudo-terminal, read by a terminal emulator.
#![cfg(unix)]

mod coach;
mod even_match;
mod friends;
mod full_board;
mod games;
mod input;
mod leaving;
mod library;
mod multiplexers;
mod pictures;
mod player;
mod practice;
#[cfg(all(feature = "sound", target_os = "linux"))]
mod pulseaudio;
mod reading;
