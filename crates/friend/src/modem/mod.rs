//! The machine's modem: it takes a cartridge's commands, keeps up one game with a friend, and reports on it.

mod commands;
mod dialling;
mod kept;
mod network;
mod report;
mod session;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use coverdisk_records::{Notation, write_as};

use self::{
    commands::Command,
    kept::KeptFile,
    report::{Report, seconds_left},
    session::{Carrier, Session},
};
pub use self::{
    kept::Files,
    network::{Event, Network},
};
use crate::{Cause, Server, clean_name};

/// A modem on a [`Network`]. It connects only to a server that a command names, or named in an earlier run.
pub struct Modem<N> {
    network: N,
    file: KeptFile,
    /// The name of the cartridge that is in, or nothing if it may not use the modem.
    cartridge: String,
    session: Option<Session>,
    sessions: u32,
    /// What went wrong last, until the next command.
    problem: Option<String>,
    problems: u32,
    record: Option<String>,
    /// Whether anything but the clocks may have changed since the last report.
    is_stale: bool,
    clocks: Option<[u128; 2]>,
}

impl<N: Network> Modem<N> {
    /// One that is on the hook.
    pub fn new(network: N) -> Self {
        Modem {
            network,
            file: KeptFile::default(),
            cartridge: String::new(),
            session: None,
            sessions: 0,
            problem: None,
            problems: 0,
            record: None,
            is_stale: true,
            clocks: None,
        }
    }

    /// Carries out a command. If it can't, the report says why.
    pub fn command(&mut self, line: &str, files: &mut dyn Files) {
        self.is_stale = true;
        let command = Command::parse(line).ok_or_else(|| "The modem has no such command.".into());
        self.problem.take_if(|_| !matches!(command, Ok(Command::Quiet)));
        if let Err(problem) = command.and_then(|command| self.run(command, files)) {
            self.complain(problem);
        }
    }

    fn run(&mut self, command: Command, files: &mut dyn Files) -> Result<(), String> {
        match command {
            Command::Wake => _ = self.file.read(files),
            Command::Cartridge(name) => return self.change_cartridge(name, files),
            Command::Name(name) => self.file.change(files, |kept| kept.name = clean_name(name)),
            Command::Server("") => self.file.change(files, |kept| kept.server.clear()),
            Command::Server(address) => {
                let server: Server = address.parse().map_err(sentence)?;
                self.file.change(files, |kept| kept.server = server.to_string());
            }
            Command::Invite(proposal) => return self.invite(proposal, false, files),
            Command::Host(proposal) => return self.invite(proposal, true, files),
            Command::Post(proposal) => self.start_post(proposal, files),
            Command::Join(link) => return self.join(link, files),
            Command::Resume => {
                let latest = self.file.read(files).latest(&self.cartridge);
                let link = latest.ok_or("There is no game to go back to.")?.link.clone();
                return self.join(&link, files);
            }
            Command::Quiet => self.session.iter_mut().for_each(|session| session.is_quiet = true),
            Command::Act(act) => return self.session.as_mut().ok_or("The modem has hung up.")?.act(act),
            Command::HangUp => self.hang_up(files),
        }
        Ok(())
    }

    /// A game goes on only while its own cartridge is in, and is taken up again whenever that starts.
    fn change_cartridge(&mut self, name: &str, files: &mut dyn Files) -> Result<(), String> {
        let is_restart = std::mem::replace(&mut self.cartridge, name.into()) == name;
        let is_another = |session: &mut Session| !["", name].contains(&session.kept.game.as_str());
        if self.session.take_if(is_another).is_some() {
            self.network.close();
        }
        let is_open = !name.is_empty() && self.file.read(files).latest(name).is_some_and(|kept| kept.open);
        if self.session.is_none() && is_open {
            self.run(Command::Resume, files)?;
        } else if !is_restart {
            return Ok(());
        }
        self.run(Command::Quiet, files)
    }

    /// The seat is kept, but no longer taken up by itself.
    fn hang_up(&mut self, files: &mut dyn Files) {
        let Some(Session { kept, .. }) = self.session.take() else { return };
        self.network.close();
        self.file.change(files, |all| {
            all.games.iter_mut().filter(|game| game.link == kept.link).for_each(|game| game.open = false)
        });
    }

    fn complain(&mut self, problem: String) {
        (self.problem, self.problems) = (Some(problem), self.problems + 1);
    }

    /// Sends and receives what it can without waiting. Gives the report, if that may have changed.
    pub fn poll(&mut self, files: &mut dyn Files) -> Option<String> {
        self.is_stale |= self.session.as_mut().is_some_and(|session| session.exchange(&mut self.network));
        if self.is_stale {
            self.keep_session(files);
            self.follow_refusals(files);
        }
        let clocks =
            self.session.as_ref().and_then(|session| seconds_left(session.call()?, self.network.now()));
        let has_ticked = std::mem::replace(&mut self.clocks, clocks) != clocks;
        (std::mem::take(&mut self.is_stale) || has_ticked).then(|| self.report())
    }

    /// Brings the file up to date with the session, and gives out each finished game's record once.
    fn keep_session(&mut self, files: &mut dyn Files) {
        let site = self.site();
        let Some(session) = &mut self.session else { return };
        let Some(line) = session.line() else { return };
        let mut kept = session.kept.clone();
        if kept.game.is_empty() {
            kept.game = coverdisk_records::Record::from_line(line).map_or("", |it| it.game().name()).into();
        }
        (kept.seat, kept.open) = (session.seat(), session.end().is_none());
        if let Carrier::Post { post, .. } = &session.carrier {
            kept.link = post.link(&site);
        }
        if kept.filed < session.round()
            && let Some(record) = session.record(&self.file.kept.name)
        {
            // Another tab may share the seat, and have filed it.
            let is_filed =
                self.file.read(files).find(&kept.link).is_some_and(|it| it.filed >= session.round());
            self.record = write_as(&[record], Notation::Plain).ok().filter(|_| !is_filed);
            kept.filed = session.round();
        }
        if std::mem::replace(&mut session.kept, kept.clone()) != kept {
            self.file.change(files, |all| all.put(kept));
        }
    }

    fn follow_refusals(&mut self, files: &mut dyn Files) {
        let Some(session) = &mut self.session else { return };
        if let Some(refusal) = session.failure().cloned() {
            let (kept, is_gone) =
                (session.kept.clone(), matches!(refusal.cause, Cause::NoRoom | Cause::WrongToken));
            self.hang_up(files);
            // A server that never answered may still have given the seat to the token.
            self.file.change(files, |all| all.games.retain(|game| !is_gone || game.link != kept.link));
            self.complain(refusal.text);
        } else if let Carrier::Server(call) = &mut session.carrier
            && let Some(refusal) = call.take_refusal()
        {
            self.complain(refusal.text);
        }
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        report.add("modem", "ready");
        report.add("name", &self.file.kept.name);
        self.server().into_iter().for_each(|server| report.add("server", server));
        report.flag("hosts", self.network.can_host());
        report
            .flag("resumes", self.file.kept.latest(&self.cartridge).is_some_and(|kept| kept.seat.is_some()));
        self.file.notice.iter().for_each(|notice| report.add("notice", notice));
        self.problem.iter().for_each(|text| report.add("problem", format_args!("{} {text}", self.problems)));
        self.session.iter().for_each(|session| report.add_session(session, self.network.now()));
        report.0
    }

    /// The record of a game that has ended, once.
    pub fn take_record(&mut self) -> Option<String> {
        self.record.take()
    }

    /// For scripts: waits until something arrives, for a frame's time at most.
    pub fn wait(&mut self) {
        self.network.wait();
    }
}

fn sentence(cause: impl Display) -> String {
    let mut text = format!("{cause}.");
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}
