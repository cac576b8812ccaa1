//! The machine, tested with small programs.

mod assembler;
mod hardware;
mod hostile;
#[cfg(unix)]
mod qemu;
mod roms;
mod states;
