//! Reading the Windows console, through crossterm.

use std::{io, time::Duration};

use crossterm::event;

use super::Event;

pub struct Source;

impl Source {
    pub fn open() -> io::Result<Source> {
        Ok(Source)
    }

    pub fn read(&mut self, mut timeout: Duration) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            match event::poll(std::mem::take(&mut timeout))
                .and_then(|is_ready| is_ready.then(event::read).transpose())
            {
                Ok(Some(event)) => {
                    events.extend(terminput_crossterm::to_terminput(event).ok().and_then(Event::of))
                }
                Ok(None) => return events,
                Err(_) => return vec![Event::Closed],
            }
        }
    }
}
