//! Getting back what a snapshot or rewinding displaced, and getting past a store that faults its cartridge.

use coverdisk_abi::{FRAMES_PER_SECOND, map::STORE, syscall::option};
use coverdisk_machine::{Answer, Machine, Question, Services, State};

use super::Console;
use crate::{
    library::Purpose,
    saves::{Displacement, game_id_in, trimmed},
};

const RECOVER: &str = "recover";
const FRAMES_TO_GO_FURTHER: u32 = 10 * FRAMES_PER_SECOND;
/// A fault later than this is not at start-up, which bounds the time that trials take.
const MAX_START_UP_FRAMES: u32 = 30 * FRAMES_PER_SECOND;
/// How much longer than the real start a trial runs.
const SPARE_FRAMES: u32 = 10;

/// What starting again would need.
#[derive(Default)]
pub struct StartUp {
    /// The game line that the person opened.
    pub record: Option<(Purpose, String)>,
}

/// Going back, and undoing it.
impl Console {
    /// Times that a snapshot or rewinding has displaced a store.
    pub fn displacements(&self) -> u32 {
        self.displacements
    }

    /// Starts the cartridge again with the store that was displaced last, if there is one. Its present store is
    /// displaced in turn. Asking again within ten seconds goes further back, and in the end round again.
    pub fn bring_back(&mut self) -> Option<Displacement> {
        if self.is_demo() || self.is_playing_friend() {
            return None;
        }
        self.keep_displaced();
        let previous = self.brought_back.filter(|_| self.machine.frame() < FRAMES_TO_GO_FURTHER);
        let displacement = self.host.saves.bring_back(&self.cartridge, previous)?;
        self.host.options.demo = false;
        self.restart();
        self.brought_back = Some(displacement);
        self.brought_back
    }

    /// Starts the cartridge again from its store, with no loading screen.
    pub(super) fn restart(&mut self) {
        self.keep_displaced();
        // The store may be a later release's than a snapshot's cartridge.
        let cartridge = self.host.disk.find(&self.cartridge).cloned().unwrap_or_else(|| self.cartridge());
        self.boot(cartridge);
        self.set_cartridge_option(option::LOADING, "off");
    }

    /// Keeps the store that going back has displaced, before the machine can overwrite it.
    pub(super) fn keep_displaced(&mut self) {
        if std::mem::take(&mut self.has_gone_back) && !self.is_demo() {
            let incoming = self.machine.peek(STORE.start, STORE.size).unwrap_or_default();
            let is_displaced = self.host.saves.displace(&self.cartridge, incoming);
            self.displacements += u32::from(is_displaced);
            // The cartridge can't know that it has gone back, which is as good as an undo.
            if is_displaced && let Some(id) = game_id_in(incoming) {
                self.host.saves.note_going_back(id);
            }
        }
    }

    /// After a fault at start-up, sets the store aside if it is the cause, and starts again. The cartridge
    /// gets one chance to save what it can from it.
    pub(super) fn recover(&mut self) {
        let (Some(start_up), State::Faulted(fault)) = (self.start_up.take(), self.machine.state()) else {
            return;
        };
        if self.is_demo() || self.machine.frame() > MAX_START_UP_FRAMES {
            return;
        }
        let cause = format!("{} can't start from it: {}", self.machine.rom().title(), fault.reason);
        let store = self.host.saves.load_store(&self.cartridge).to_vec();
        if trimmed(&store).is_empty() || self.starts_from(&store, false) || !self.starts_from(&[], false) {
            return;
        }
        let can_recover = self.starts_from(&store, true);
        self.host.saves.set_store_aside(&self.cartridge, &cause);
        self.boot(self.cartridge());
        // Whatever happens now, there is no second try.
        self.start_up = None;
        if can_recover {
            self.machine.load_store(&store);
            self.set_cartridge_option(RECOVER, "on");
        }
        start_up.record.into_iter().for_each(|(purpose, line)| self.offer_record(purpose, line));
    }

    /// Whether a spare machine gets through its start from `store` with no fault.
    fn starts_from(&self, store: &[u8], recover: bool) -> bool {
        let mut machine = Machine::new(self.machine.rom().clone(), 0);
        machine.load_store(store);
        let mut trial = Trial { host: &self.host, recover };
        (0..self.machine.frame() + SPARE_FRAMES).for_each(|_| machine.run_frame(&mut trial));
        !matches!(machine.state(), State::Faulted(_))
    }

    pub(super) fn set_cartridge_option(&mut self, name: &str, value: &str) {
        self.host.cartridge_options.retain(|(known, _)| known != name);
        self.host.cartridge_options.push((name.into(), value.into()));
    }
}

/// The host of a spare machine, which files nothing and never answers a search.
struct Trial<'a> {
    host: &'a dyn Services,
    recover: bool,
}

impl Services for Trial<'_> {
    fn option(&self, name: &str) -> Option<String> {
        match name {
            option::LOADING => Some("off".into()),
            RECOVER => self.recover.then(|| "on".into()),
            _ => self.host.option(name),
        }
    }

    fn search(&mut self, _: u32, _: &Question) -> Result<Answer, String> {
        Ok(Answer::default())
    }
}
