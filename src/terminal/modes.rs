//! Taking the terminal over, and giving it back however the program ends or is stopped.

use std::{
    io::{self, Write},
    panic,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    queue,
    style::{Attribute, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

#[cfg(unix)]
use super::jobs::{self, JobSignals};
use super::output::{Output, Progress};
use crate::signals::QuitSignal;

/// How long a terminal that isn't reading can hold up a program that has been signalled to end.
const PATIENCE: Duration = Duration::from_secs(2);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
pub struct Modes {
    pub output: Output,
    pub quit: QuitSignal,
    #[cfg(unix)]
    jobs: JobSignals,
}

impl Modes {
    pub fn enter() -> io::Result<Modes> {
        let mut modes = Modes {
            output: Output::start(),
            quit: QuitSignal::catch()?,
            #[cfg(unix)]
            jobs: JobSignals::catch()?,
        };
        // Dropping would come too late: the message would be printed on a screen that is about to vanish.
        let (print_message, main_thread) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |info| {
            if thread::current().id() == main_thread {
                give_back(|bytes| _ = io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush()));
            }
            print_message(info);
        }));
        modes.take()?;
        Ok(modes)
    }

    /// Stops if a signal has asked for that, and takes the terminal again after any stop. Says whether there was
    /// one, after which the screen is blank.
    #[cfg(unix)]
    pub fn follow_job_control(&mut self) -> io::Result<bool> {
        if self.jobs.take_stop() {
            self.release();
            jobs::stop()?;
        } else if !self.jobs.take_continued() {
            return Ok(false);
        }
        self.take()?;
        Ok(true)
    }

    #[cfg(not(unix))]
    pub fn follow_job_control(&mut self) -> io::Result<bool> {
        Ok(false)
    }

    fn take(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            while jobs::is_in_background() && !self.quit.is_raised() {
                jobs::stop()?;
            }
            self.jobs.take_continued();
        }
        if self.quit.is_raised() {
            return Ok(());
        }
        // SIGSTOP can't be caught, so crossterm may still believe in a raw mode that the shell has undone.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::Relaxed);
        let mut bytes = Vec::new();
        queue!(bytes, EnterAlternateScreen, Hide, DisableLineWrap, EnableMouseCapture, EnableBracketedPaste)?;
        self.output.send(bytes);
        Ok(())
    }

    /// Gives the terminal back, and says whether it has taken all that was sent.
    pub fn release(&mut self) -> Progress {
        give_back(|bytes| {
            self.output.send(bytes);
            while self.output.wait(PATIENCE) == Progress::Writing && !self.quit.is_raised() {}
        });
        self.output.wait(Duration::ZERO)
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        self.release();
    }
}

fn give_back(write: impl FnOnce(Vec<u8>)) {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        let mut bytes = Vec::new();
        let _ = queue!(bytes, SetAttribute(Attribute::Reset), DisableBracketedPaste, DisableMouseCapture);
        let _ = queue!(bytes, EnableLineWrap, Show, LeaveAlternateScreen);
        write(bytes);
        #[cfg(unix)]
        if jobs::is_in_background() {
            return;
        }
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{env, io::Read};

    use super::*;

    /// Runs itself again inside a pseudo-terminal, to panic there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        if env::var_os("PANIC_IN_TERMINAL").is_some() {
            let mut modes = Modes::enter().unwrap();
            while modes.output.wait(PATIENCE) == Progress::Writing {}
            panic!("oh dear");
        }
        let (mut pty, other_end) = pty_process::blocking::open().unwrap();
        let again = pty_process::blocking::Command::new(env::current_exe().unwrap())
            .args(["a_panic_gives", "--nocapture"]);
        let mut child = again.env("PANIC_IN_TERMINAL", "1").spawn(other_end).unwrap();
        let mut printed = Vec::new();
        let _ends_in_an_error_when_the_child_has_gone = pty.read_to_end(&mut printed);
        assert!(!child.wait().unwrap().success());
        let printed = String::from_utf8_lossy(&printed);
        // The carriage return shows that raw mode is off too.
        let places =
            ["\x1b[?1049h", "\x1b[?1049l", "oh dear\r\n"].map(|part| printed.find(part).expect(part));
        assert!(places.is_sorted(), "{printed:?}");
    }
}
