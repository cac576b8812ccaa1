//! Messages on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Prints a line under the program's name. Unlike `eprintln!`, it doesn't panic at a closed pipe.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "coverdisk: {message:#}");
}
