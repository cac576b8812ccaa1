//! Another program, driven by GTP, that may say anything or nothing.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::words::quoted;

/// The longest answer, in bytes.
const MAX_ANSWER: usize = 1 << 16;
/// How long a program has to exit after `quit`.
const QUIT_TIMEOUT: Duration = Duration::from_millis(500);

/// Why a command got no good answer.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it refused \"{command}\": {}", quoted(.cause))]
    Refused { command: String, cause: String },
    #[error("it stopped without answering \"{0}\"")]
    Died(String),
    #[error("it had not answered \"{0}\" after {1:.1?}")]
    Hung(String, Duration),
    #[error("its answer to \"{0}\" has no end")]
    Endless(String),
}

/// A running program. Dropping it ends the program.
pub struct Client {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    timeout: Duration,
}

impl Client {
    /// Starts `program`, which will have `timeout` for each answer.
    pub fn start(program: &str, arguments: &[String], timeout: Duration) -> io::Result<Client> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let input = child.stdin.take().expect("the input is piped");
        let mut output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let (sender, lines) = mpsc::sync_channel(16);
        // A pipe can't be read with a time limit, but a channel can.
        thread::spawn(move || {
            let mut line = Vec::new();
            while output.by_ref().take(MAX_ANSWER as u64).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Client { child, input, lines, timeout })
    }

    /// Sends a command and waits for its answer.
    pub fn ask(&mut self, command: &str) -> Result<String, Fault> {
        self.input.write_all(format!("{command}\n").as_bytes()).map_err(|_| Fault::Died(command.into()))?;
        let deadline = Instant::now() + self.timeout;
        let next_line = || {
            let wait = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
            wait.and_then(|wait| self.lines.recv_timeout(wait)).map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::Hung(command.into(), self.timeout),
                RecvTimeoutError::Disconnected => Fault::Died(command.into()),
            })
        };
        // Some programs print a banner, or their thoughts, before the answer.
        let mut answer = next_line()?;
        while !answer.starts_with(['=', '?']) {
            answer = next_line()?;
        }
        loop {
            match next_line()? {
                line if line.is_empty() => break,
                _ if answer.len() > MAX_ANSWER => return Err(Fault::Endless(command.into())),
                line => answer.extend(["\n", &line]),
            }
        }
        let text = answer[1..].trim().to_owned();
        if answer.starts_with('=') {
            Ok(text)
        } else {
            Err(Fault::Refused { command: command.into(), cause: text })
        }
    }

    /// Sends a command that the program is free to refuse, and gives the answer if it didn't.
    pub fn ask_optional(&mut self, command: &str) -> Result<Option<String>, Fault> {
        match self.ask(command) {
            Err(Fault::Refused { .. }) => Ok(None),
            answer => answer.map(Some),
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.input.write_all(b"quit\n");
        let deadline = Instant::now() + QUIT_TIMEOUT;
        while Instant::now() < deadline && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(Duration::from_millis(5));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
