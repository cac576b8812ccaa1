//! Games with a friend, for Coverdisk's own front ends.

use coverdisk_friend::is_link;
use coverdisk_rules::{Game, Setup};

use super::Console;
use crate::Modem;

/// Why something that would change the game, or the time, is refused.
pub const NOT_WITH_A_FRIEND: &str = "That must wait until the game with your friend is over, or you hang up";

#[doc(hidden)]
impl Console {
    /// Gives the machine a modem. Without one, nothing ever connects anywhere.
    pub fn plug_in(&mut self, modem: Box<dyn Modem>) {
        self.host.modem.plug_in(modem);
    }

    /// Sets the name that friends see, for this run and later ones.
    pub fn set_name(&mut self, name: &str) {
        self.host.modem.queue(format!("name {name}"));
    }

    /// Starts a game on `server` for a friend to join. Whoever invites moves first.
    pub fn invite(&mut self, server: &str, game: Game, setup: &Setup) {
        self.host.modem.queue(format!("server {server}"));
        self.dial(format!("invite first - {}", setup.words(game)));
    }

    /// Follows a friend's link, and then starts its game's cartridge. Says whether `text` is meant as one.
    pub fn join(&mut self, text: &str) -> bool {
        if is_link(text) {
            self.dial(format!("join {}", text.trim()));
        }
        is_link(text)
    }

    fn dial(&mut self, command: String) {
        if !self.host.modem.is_plugged_in() {
            return self.call_failure = Some("there is no modem here to play a friend with".into());
        }
        self.host.modem.queue(command);
        if !self.host.options.loading {
            self.host.modem.queue("quiet".into());
        }
        self.is_dialling = true;
    }

    /// Whether a game with a friend is in progress, so that snapshots and rewinding are off.
    pub fn is_playing_friend(&self) -> bool {
        self.host.modem.field("stage").is_some() && self.host.modem.field("end").is_none()
    }

    /// Refuses whatever must wait for the end of that game.
    pub fn check_no_friend(&self) -> Result<(), &'static str> {
        if self.is_playing_friend() { Err(NOT_WITH_A_FRIEND) } else { Ok(()) }
    }

    /// The link to the game with a friend, once it works.
    pub fn link(&self) -> Option<&str> {
        self.host.modem.field("link")
    }

    /// That link, while the friend needs it: until they have joined, or by post until they have answered.
    pub fn link_to_send(&self) -> Option<&str> {
        self.host.modem.field("unsent").and(self.link())
    }

    /// Lets the modem work. Each frame does this, so it is for a front end that has stopped running them.
    pub fn serve_modem(&mut self) {
        let before = self.host.modem.field("notice").map(String::from);
        if let Some(record) = self.host.modem.serve(self.host.saves.storage.as_mut()) {
            self.host.saves.file_text(&record);
        }
        let modem = &self.host.modem;
        if let Some(notice) = modem.field("notice").filter(|&notice| before.as_deref() != Some(notice)) {
            self.host.saves.tell(notice.into());
        }
        if !self.is_dialling || modem.field("modem") == Some("warming") {
            return;
        }
        if modem.field("stage").is_none() {
            let problem = modem.field("problem").and_then(|problem| problem.split_once(' '));
            (self.is_dialling, self.call_failure) = (false, problem.map(|(_, text)| text.into()));
        } else if let Some(game) = modem.field("game").and_then(|game| self.host.disk.find(game)).cloned() {
            self.is_dialling = modem.field("line").is_none();
            if game.name != self.cartridge || !self.host.may_use_modem() {
                self.keep_displaced();
                self.insert(game);
            }
        }
    }
}

/// For scripts, whose frames take no time of their own.
impl Console {
    /// Whether it is the friend's turn, or something has yet to pass between the cartridge and the server.
    pub(crate) fn is_waiting_for_friend(&self) -> bool {
        let modem = &self.host.modem;
        modem.has_commands() || modem.has_news() || modem.field("waiting").is_some()
    }

    /// Whether the modem or the cartridge has yet to learn how the server answers the call.
    pub(crate) fn is_connecting(&self) -> bool {
        let modem = &self.host.modem;
        modem.has_commands() || modem.has_news() || modem.field("stage").is_some() && self.link().is_none()
    }

    /// Whether the server, which can be reached, has yet to store something that the person did.
    pub(crate) fn is_sending(&self) -> bool {
        let modem = &self.host.modem;
        modem.has_commands() || modem.field("sending").is_some() && modem.field("stage") == Some("connected")
    }

    /// Lets a frame's time pass, if nothing can happen but what comes down the line.
    pub(crate) fn wait_for_modem(&mut self) {
        let modem = &self.host.modem;
        let is_online = modem.field("stage").is_some_and(|stage| stage != "post");
        let is_still = self.is_idle() && !modem.has_news() || self.link().is_none();
        if is_online && is_still && !modem.has_commands() {
            self.host.modem.wait();
        }
    }

    /// Waits until the server has stored all that the person did, for as long as it can be reached.
    pub(crate) fn finish_sending(&mut self) {
        while self.is_sending() {
            self.serve_modem();
            if self.is_sending() {
                self.host.modem.wait();
            }
        }
    }

    pub(crate) fn take_call_failure(&mut self) -> Option<String> {
        self.call_failure.take()
    }

    pub(crate) fn replay_modem(&mut self, report: String) {
        self.host.modem.replay(report);
    }
}
