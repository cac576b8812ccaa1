//! The machine, tested with small programs.

mod assembler;
mod hardware;
mod hardware_2;
mod hostile;
#[cfg(unix)]
mod qemu;
mod roms;
mod states;
