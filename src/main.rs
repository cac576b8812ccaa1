//! The `coverdisk` program.

fn main() -> std::process::ExitCode {
    coverdisk::main()
}
