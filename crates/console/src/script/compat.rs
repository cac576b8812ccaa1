//! What the first release offered in a form that can't grow.

use super::{Command, Statement};

impl Command {
    /// Reads a line of the first release's scripts. [`Statement::parse`] reads any line.
    pub fn parse(line: &str) -> Result<Option<Command>, String> {
        match Statement::parse(line)? {
            None => Ok(None),
            Some(Statement::Command(command)) => Ok(Some(command)),
            Some(_) => Err("this line is not one of the first release's commands".into()),
        }
    }
}
