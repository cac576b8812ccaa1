//! Typing a name or a server's address.

use alloc::{format, string::String};

use coverdisk_abi::keys::Stroke;
use coverdisk_rules::Position;

use super::SECTION;
use crate::{Article, GameFlow, Page, Turn};

const DONE: u16 = 0;
const CLEAR: u16 = 1;
const RUB_OUT: u16 = 2;

/// Something that the modem keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Name,
    Server,
}

pub struct Typing {
    setting: Setting,
    text: String,
    /// Whether the modem has been given it, and has yet to answer.
    is_sent: bool,
    problem: Option<String>,
}

impl Typing {
    pub fn new(setting: Setting, text: &str) -> Self {
        Typing { setting, text: text.into(), is_sent: false, problem: None }
    }
}

impl<P: Position> Article<P> for Typing {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let (heading, help) = match self.setting {
            Setting::Name => ("Your name", "Type what your friend will see you as."),
            Setting::Server => (
                "The server",
                "Type the address of a computer that runs \"coverdisk serve\", like 192.168.1.20:8464",
            ),
        };
        let page = Page::new(SECTION, heading).text(self.problem.as_deref().unwrap_or(help));
        let page = page.text(flow.manner().broken(&format!("> {}_", self.text)));
        let page = page.button(DONE, "Done").button(CLEAR, "Clear");
        // A character's choice is its code.
        let page = (b' '..=b'~').fold(page, |page, code| page.key(Stroke::Char(code.into()), code.into()));
        page.key(Stroke::Backspace, RUB_OUT).key(Stroke::Delete, RUB_OUT)
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        let (command, longest) = if self.setting == Setting::Name { ("name", 20) } else { ("server", 200) };
        match choice {
            DONE => {
                flow.command_modem(&format!("{command} {}", self.text.trim()));
                self.is_sent = true;
            }
            CLEAR => self.text.clear(),
            RUB_OUT => _ = self.text.pop(),
            code => self.text.extend((self.text.len() < longest).then_some(char::from(code as u8))),
        }
        Turn::Stay
    }

    fn is_busy(&self) -> bool {
        self.is_sent
    }

    /// The answer may be a report that is just as before, so this waits for a frame and not for a change.
    fn tick(&mut self, flow: &mut GameFlow<P>) -> Turn<P> {
        if !flow.has_modem_answered() {
            return Turn::Stay;
        }
        (self.is_sent, self.problem) = (false, flow.modem_report().problem.clone().map(|(_, text)| text));
        if self.problem.is_some() { Turn::Stay } else { Turn::Back }
    }
}
