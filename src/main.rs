//! The `coverdisk` program.

fn main() {}
