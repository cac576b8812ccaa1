//! Messages on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

use coverdisk_shell::Notice;

/// Prints a line under the program's name. Unlike `eprintln!`, it doesn't panic at a closed pipe.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "coverdisk: {message:#}");
}

/// Prints a notice, if it is of a problem.
pub fn report(notice: &Notice) {
    if let Notice::Problem(problem) = notice {
        complain(problem);
    }
}
