//! What comes from the terminal: keys, the mouse, pasted text and the answers to the probe.

mod burst;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Instant;

use burst::Burst;
use terminput::{KeyEvent, MouseEvent};
#[cfg(unix)]
use unix::Source;
#[cfg(windows)]
use windows::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    /// A whole escape sequence that is no key.
    #[cfg_attr(windows, expect(dead_code, reason = "only Unix terminals are asked"))]
    Reply(String),
    Resized,
    /// The terminal has gone.
    Closed,
}

impl Event {
    fn of(event: terminput::Event) -> Option<Event> {
        match event {
            terminput::Event::Key(key) if key.kind != terminput::KeyEventKind::Release => {
                Some(Event::Key(key))
            }
            terminput::Event::Mouse(mouse) => Some(Event::Mouse(mouse)),
            terminput::Event::Paste(text) => Some(Event::Paste(text)),
            terminput::Event::Resize { .. } => Some(Event::Resized),
            _ => None,
        }
    }
}

pub struct Input {
    source: Source,
    burst: Burst,
}

impl Input {
    pub fn open() -> std::io::Result<Input> {
        Ok(Input { source: Source::open()?, burst: Burst::default() })
    }

    /// Waits for events until `deadline` at the latest. A signal ends the wait too.
    pub fn read(&mut self, deadline: Instant) -> Vec<Event> {
        let deadline = self.burst.ends().map_or(deadline, |end| end.min(deadline));
        let events = self.source.read(deadline.saturating_duration_since(Instant::now()));
        self.burst.gather(events, Instant::now())
    }
}
