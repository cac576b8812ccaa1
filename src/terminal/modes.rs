//! Taking the terminal over, and giving it back however the program ends.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
pub struct Modes {
    is_signalled: Arc<AtomicBool>,
}

impl Modes {
    pub fn enter() -> io::Result<Modes> {
        let modes = Modes { is_signalled: Arc::default() };
        #[cfg(unix)]
        for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]) {
            signal_hook::flag::register(signal, modes.is_signalled.clone())?;
        }
        // Dropping would come too late: the message would be printed on a screen that is about to vanish.
        let (print_message, player) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |info| {
            if thread::current().id() == player {
                give_back();
            }
            print_message(info);
        }));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::Relaxed);
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Hide,
            DisableLineWrap,
            EnableMouseCapture,
            EnableBracketedPaste
        )?;
        Ok(modes)
    }

    /// Whether a signal has asked the program to end.
    pub fn is_told_to_leave(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        let mut output = io::stdout();
        let _ = execute!(output, SetAttribute(Attribute::Reset), DisableBracketedPaste, DisableMouseCapture);
        let _ = execute!(output, EnableLineWrap, Show, LeaveAlternateScreen);
        let _ = output.flush();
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
            let _modes = Modes::enter().unwrap();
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
