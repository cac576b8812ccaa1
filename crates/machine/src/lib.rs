//! The machine: an RV32IM processor, one flat memory, and a file for each device.
//!
//! It knows nothing of windows, files or games. A host loads a [`Rom`], sets keys and the mouse, calls
//! [`Machine::run_frame`] fifty times a second, and takes the [`Picture`] and the sound. Whatever a
//! cartridge asks of the outside goes through [`Services`].

#![forbid(unsafe_code)]

pub mod sections;

mod bus;
mod call_log;
mod coach;
mod compat;
mod cpu;
mod devices;
mod fault;
mod fault_screen;
mod instruction;
mod labels;
mod library;
mod machine;
mod memory;
mod plain;
mod rom;
mod services;
mod state;
mod syscalls;
mod video_watch;

pub use call_log::LoggedCall;
pub use coach::CoachReply;
pub use compat::Call;
pub use devices::{
    beeper::{SAMPLE_RATE, SAMPLES_PER_FRAME},
    mouse::OFF_THE_PICTURE,
    video::Picture,
};
pub use fault::{Cause, Fault};
pub use instruction::{Instruction, REGISTER_NAMES};
pub use labels::{Label, Labels, reading_order};
pub use library::{FiledGame, LibraryReply, LibraryRequest};
pub use machine::{Machine, State, Switches};
pub use rom::{BadRom, Rom};
pub use services::{Answer, Destination, NoServices, Query, Question, Services, TimeLimit};
pub use state::BadState;
pub use video_watch::VideoWatch;
