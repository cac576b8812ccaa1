//! The `coverdisk` program.

#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    coverdisk::main()
}
