//! Getting through, or failing to.

use alloc::{boxed::Box, format, string::String};

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_rules::Position;

use super::{Inviting, LinkPage, SECTION, Stage};
use crate::{Article, GameFlow, Page, Turn};

/// The sound takes this long, however quickly the server answers.
const DIAL_FRAMES: u32 = 2 * FRAMES_PER_SECOND;
const CONNECT_FRAMES: u32 = FRAMES_PER_SECOND * 3 / 4;
const HANG_UP: u16 = 0;

/// What the modem says while it dials.
pub struct Dialling {
    /// The frame in which it began.
    start: u32,
    /// The frame in which it said `CONNECT`.
    connected: Option<u32>,
}

impl Dialling {
    pub fn from_frame(start: u32) -> Self {
        Dialling { start, connected: None }
    }
}

impl<P: Position> Article<P> for Dialling {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let host = flow.call().map_or("", |call| &call.host);
        let dialled = flow.manner().broken(&format!("ATDT {host}"));
        let answer = if self.connected.is_some() { flow.manner().connect() } else { "RINGING" };
        Page::new(SECTION, "Dialling").text("ATZ\nOK").text(dialled).text(answer).button(HANG_UP, "Hang up")
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, _: u16) -> Turn<P> {
        flow.hang_up();
        Turn::Leave
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn tick(&mut self, flow: &mut GameFlow<P>) -> Turn<P> {
        let (Some(call), now) = (flow.call(), flow.frame()) else { return Turn::Leave };
        match self.connected {
            None if call.stage != Stage::Dialling && now >= self.start + DIAL_FRAMES => {
                self.connected = Some(now)
            }
            Some(then) if now >= then + CONNECT_FRAMES && call.is_unsent => {
                return Turn::Replace(Box::new(LinkPage));
            }
            Some(then) if now >= then + CONNECT_FRAMES => return Turn::Leave,
            _ => {}
        }
        Turn::Stay
    }
}

/// Why a call has ended, or never began.
pub struct NoCarrier(pub String);

impl<P: Position> Article<P> for NoCarrier {
    fn page(&self, _: &GameFlow<P>) -> Page {
        Page::new(SECTION, "NO CARRIER").text(&self.0).button(0, "Try again")
    }

    fn choose(&mut self, _: &mut GameFlow<P>, _: u16) -> Turn<P> {
        Turn::Replace(Box::new(Inviting::default()))
    }
}
