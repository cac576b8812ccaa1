//! The link for a friend, as a QR code and in words.

use coverdisk_rules::Position;

use super::{SECTION, Stage};
use crate::{Article, GameFlow, Page, Turn};

/// Nobody would type a longer one.
const LONGEST_SHOWN: usize = 300;

/// It stays for as long as the friend needs the link.
pub struct LinkPage;

/// It stays until it is left.
pub struct WatchersLink;

fn page<P: Position>(flow: &GameFlow<P>, heading: &str) -> Page {
    let page = Page::new(SECTION, heading);
    let Some(call) = flow.call() else { return page };
    let page = match call.code() {
        Some(code) => page.code(code),
        None => {
            page.text("This link holds the whole game, so it is too long for a QR code. Copy it instead.")
        }
    };
    let page =
        if call.link.len() > LONGEST_SHOWN { page } else { page.text(flow.manner().broken(&call.link)) };
    page.button(0, "Copy link")
}

fn copy<P: Position>(flow: &GameFlow<P>) -> Turn<P> {
    flow.command_modem("copy");
    Turn::Stay
}

impl<P: Position> Article<P> for LinkPage {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let is_post = flow.call().is_some_and(|call| call.stage == Stage::Post);
        page(flow, if is_post { "Post this to your friend" } else { "Send your friend this link" })
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, _: u16) -> Turn<P> {
        copy(flow)
    }

    fn reported(&mut self, flow: &mut GameFlow<P>) -> Turn<P> {
        if flow.call().is_some_and(|call| call.is_unsent) { Turn::Stay } else { Turn::Leave }
    }
}

impl<P: Position> Article<P> for WatchersLink {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        page(flow, "Others can watch by this link")
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, _: u16) -> Turn<P> {
        copy(flow)
    }
}
