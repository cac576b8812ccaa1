//! Not every terminal marks a dropped file as a paste. Its path then comes as keys, faster than anyone types.

use std::time::{Duration, Instant};

use terminput::{KeyCode, KeyEvent, KeyModifiers};

use super::Event;

/// The pause that ends a burst, and the longer one allowed in what may be a path, which a network can split.
const PAUSE: Duration = Duration::from_millis(5);
const PAUSE_IN_A_PATH: Duration = Duration::from_millis(150);

/// The characters that have come with no pause between them.
#[derive(Default)]
pub struct Burst {
    text: String,
    may_be_a_path: bool,
    last: Option<Instant>,
}

impl Burst {
    pub fn ends(&self) -> Option<Instant> {
        Some(self.last? + if self.may_be_a_path { PAUSE_IN_A_PATH } else { PAUSE })
    }

    /// Holds characters back until the burst ends, and passes the rest on in order.
    pub fn gather(&mut self, events: Vec<Event>, now: Instant) -> Vec<Event> {
        let mut ready = Vec::new();
        for event in events {
            if let Some(character) = character(&event) {
                self.text.push(character);
                self.may_be_a_path |= "/\\.~'\"".contains(character);
                self.last = Some(now);
            } else {
                ready.extend(self.take());
                ready.push(event);
            }
        }
        if self.ends().is_some_and(|end| now >= end) {
            ready.extend(self.take());
        }
        ready
    }

    fn take(&mut self) -> Vec<Event> {
        let Burst { text, may_be_a_path, .. } = std::mem::take(self);
        if may_be_a_path {
            return vec![Event::Paste(text)];
        }
        let key = |character| {
            if matches!(character, '\r' | '\n') { KeyCode::Enter } else { KeyCode::Char(character) }
        };
        text.chars().map(|character| Event::Key(key(character).into())).collect()
    }
}

fn character(event: &Event) -> Option<char> {
    let &Event::Key(KeyEvent { code, modifiers, .. }) = event else { return None };
    match (code, modifiers.difference(KeyModifiers::SHIFT)) {
        (KeyCode::Char(character), KeyModifiers::NONE) => Some(character),
        (KeyCode::Enter, KeyModifiers::NONE) => Some('\r'),
        // A line feed, as a program that types sends it.
        (KeyCode::Char('j'), KeyModifiers::CTRL) => Some('\n'),
        _ => None,
    }
}
