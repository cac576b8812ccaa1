//! The page that `Play a friend` opens: the ways to start, and the side, clock, name and server.

use alloc::{boxed::Box, format, string::String};

use coverdisk_abi::library::Action;
use coverdisk_rules::{Position, Side};

use super::{
    SECTION,
    typing::{Setting, Typing},
};
use crate::{Article, GameFlow, Page, Turn, clock::TIME_CONTROLS};

const INVITE: u16 = 0;
const HOST: u16 = 1;
const POST: u16 = 2;
const JOIN: u16 = 3;
const RESUME: u16 = 4;
const SIDE: u16 = 5;
const CLOCK: u16 = 6;
const NAME: u16 = 7;
const SERVER: u16 = 8;

/// The modem's words for the side that the person takes.
const SIDES: [&str; 3] = ["first", "second", "random"];

#[derive(Default)]
pub struct Inviting {
    /// A place in [`SIDES`].
    side: usize,
    /// 0 for none, and then a place in [`TIME_CONTROLS`] from 1.
    clock: usize,
    /// Whether the server is being asked for on the way to inviting.
    is_naming_server: bool,
    is_waking: bool,
}

impl Inviting {
    fn time_control(&self) -> Option<(u32, u32)> {
        Some(TIME_CONTROLS[self.clock.checked_sub(1)?])
    }

    fn start<P: Position>(&self, flow: &mut GameFlow<P>, command: &str) {
        let clock = self.time_control().map(|(minutes, increment)| format!("{}+{increment}", 60 * minutes));
        let (clock, line) = (clock.as_deref().unwrap_or("-"), flow.options().setup.words(P::GAME));
        flow.command_modem(&format!("{command} {} {clock} {line}", SIDES[self.side]));
    }
}

impl<P: Position> Article<P> for Inviting {
    fn opened(&mut self, flow: &mut GameFlow<P>) {
        flow.command_modem("wake");
        self.is_waking = true;
    }

    fn page(&self, flow: &GameFlow<P>) -> Page {
        let (report, page) = (flow.modem_report(), Page::new(SECTION, "Play a friend"));
        let mut page = match report.is_ready {
            None if let Some((_, problem)) = &report.problem => return page.text(problem),
            None if !self.is_waking => return page.text("This machine has no modem."),
            None | Some(false) => return page.text("The modem is warming up."),
            Some(true) => page.text("Send a link, and your friend joins from a browser or from Coverdisk."),
        };
        // With no server to invite on, hosting is the shortest way to a game.
        let mut ways =
            [(INVITE, "Invite on a server", true), (HOST, "Host on this network", report.can_host)];
        ways.rotate_left(usize::from(report.server.is_empty()));
        let others = [
            (POST, "Play by post", true),
            (JOIN, "Join by a copied link", true),
            (RESUME, "Back to the last game", report.can_resume),
        ];
        for (choice, text, _) in ways.into_iter().chain(others).filter(|&(.., is_offered)| is_offered) {
            page = page.row(choice, text, "");
        }
        let side = Side::BOTH.get(self.side).map_or("At random".into(), |&side| flow.side_title(side));
        let clock = self.time_control().map(|(minutes, increment)| format!("{minutes} min +{increment} s"));
        let server = report.server.split('/').nth(2).unwrap_or("None");
        let name = if report.name.is_empty() { "None" } else { &report.name };
        page.fact("", "")
            .row(SIDE, "You play", side)
            .row(CLOCK, "Clock", clock.unwrap_or(String::from("None")))
            .row(NAME, "Your name", name)
            .row(SERVER, "Server", server)
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        let typing = |setting, text: &str| Turn::Open(Box::new(Typing::new(setting, text)));
        self.is_naming_server = choice == INVITE && flow.modem_report().server.is_empty();
        match choice {
            INVITE if self.is_naming_server => return typing(Setting::Server, ""),
            INVITE => self.start(flow, "invite"),
            HOST => self.start(flow, "host"),
            POST => self.start(flow, "post"),
            JOIN => {
                flow.use_clipboard(Action::Paste);
                return Turn::Leave;
            }
            RESUME => flow.command_modem("resume"),
            SIDE => self.side = (self.side + 1) % SIDES.len(),
            CLOCK => self.clock = (self.clock + 1) % (TIME_CONTROLS.len() + 1),
            NAME => return typing(Setting::Name, &flow.modem_report().name),
            _ => return typing(Setting::Server, &flow.modem_report().server),
        }
        Turn::Stay
    }

    fn resumed(&mut self, flow: &mut GameFlow<P>) {
        if core::mem::take(&mut self.is_naming_server) && !flow.modem_report().server.is_empty() {
            self.start(flow, "invite");
        }
    }

    fn is_busy(&self) -> bool {
        self.is_waking
    }

    fn tick(&mut self, flow: &mut GameFlow<P>) -> Turn<P> {
        self.is_waking = !flow.has_modem_answered();
        Turn::Stay
    }
}
