//! The one facade that every front end drives.

mod friends;
mod opening;
mod progress;
mod recovery;
mod sharing;
mod snapshots;

use coverdisk_abi::keys::{Key, Keys};
use coverdisk_machine::{Destination, Machine, State, Switches};

use crate::{
    Cartridge, Disk, Input, Options, Platform,
    host::Host,
    input::{Event, InputQueue},
    saves::{Displacement, Saves},
    search::Answers,
    storage::Storage,
};
use recovery::StartUp;

/// The key that leads to the disk menu from anywhere, even a cartridge that has stopped listening.
const DISK_MENU_KEY: &str = "f10";

/// A machine that is switched on, and all that it is connected to.
pub struct Console {
    machine: Machine,
    /// The name of the cartridge that is in.
    cartridge: String,
    input: InputQueue,
    host: Host,
    /// Times powered on, so that each gets a seed of its own.
    boots: u32,
    /// Whether the last frame had input to take or work to do.
    was_active: bool,
    /// Times that a cartridge has been started or a snapshot loaded. Unlike `boots`, it never goes back.
    starts: u32,
    /// Whether the machine has gone back in time, and the store that it displaces has yet to be kept.
    has_gone_back: bool,
    displacements: u32,
    /// The displaced store that the cartridge was started with.
    brought_back: Option<Displacement>,
    /// Until the cartridge first waits for the person.
    start_up: Option<StartUp>,
    /// Whether the modem has yet to get through on a call that the front end asked for.
    is_dialling: bool,
    /// Why it didn't.
    call_failure: Option<String>,
}

impl Console {
    /// Powers on with `cartridge`. The platform decides where things are kept and how the engines are run,
    /// whatever the options say of those.
    pub fn with_platform(platform: Platform, disk: Disk, cartridge: Cartridge, options: Options) -> Self {
        let Platform { storage, searcher, clock } = platform;
        let (answers, saves) = (Answers::new(searcher), Saves::new(storage, clock));
        let mut host = Host::new(disk, options, answers, saves);
        let machine = power_on(&cartridge, 0, &mut host);
        Console {
            machine,
            cartridge: cartridge.name,
            input: InputQueue::default(),
            host,
            boots: 1,
            was_active: true,
            starts: 0,
            has_gone_back: false,
            displacements: 0,
            brought_back: None,
            start_up: Some(StartUp::default()),
            is_dialling: false,
            call_failure: None,
        }
    }

    /// The machine, to look at and listen to.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The cartridges on offer.
    pub fn disk(&self) -> &Disk {
        &self.host.disk
    }

    /// The name of the cartridge that is in.
    pub fn cartridge_name(&self) -> &str {
        &self.cartridge
    }

    /// Whether the cartridge is playing itself for show, with no store.
    pub fn is_demo(&self) -> bool {
        self.host.is_demo()
    }

    /// Where things are kept, for a front end's own files.
    pub fn storage(&mut self) -> &mut dyn Storage {
        self.host.saves.storage.as_mut()
    }

    /// Tells every cartridge where it is played, by an option such as `terminal`, so that it offers only keys that
    /// work there.
    #[doc(hidden)]
    pub fn name_front_end(&mut self, option: &'static str) {
        self.host.front_end = Some(option);
        self.set_cartridge_option(option, "on");
    }

    /// Queues something that the person did.
    pub fn send(&mut self, input: Input) {
        match input {
            Input::Hold(keys) if Key::named(DISK_MENU_KEY).map(Keys::from) == Some(keys) => {
                self.input = InputQueue::default();
                self.leave(Destination::Menu);
            }
            _ => self.queue(Event::Input(input)),
        }
    }

    /// Queues a turn of the mouse's wheel, which scrolls down if `notches` is positive. A cartridge for hardware 1
    /// has no wheel.
    pub fn turn_wheel(&mut self, notches: i16) {
        self.queue(Event::Wheel(notches));
    }

    fn queue(&mut self, event: Event) {
        self.input.push(event);
        if let Some(recorder) = &mut self.host.recorder {
            recorder.input(event);
        }
    }

    /// Presses a chord and lets go.
    pub fn tap(&mut self, keys: Keys) {
        self.send(Input::Hold(keys));
        self.send(Input::Release(keys));
    }

    /// Runs a fiftieth of a second.
    pub fn run_frame(&mut self) {
        self.start_frame();
        self.machine.run_frame(&mut self.host);
        self.end_frame();
    }

    /// Runs one instruction, and says whether that ended the frame.
    pub fn step(&mut self) -> bool {
        self.start_frame();
        let ended = self.machine.step(&mut self.host);
        if ended {
            self.end_frame();
        }
        ended
    }

    fn start_frame(&mut self) {
        self.keep_displaced();
        if !self.machine.is_mid_frame() {
            // A cartridge that the modem starts is announced to it in turn, before it can read the report.
            self.serve_modem();
            if self.host.modem.has_commands() {
                self.serve_modem();
            }
            if let Some(mut recorder) = self.host.recorder.take_if(|recorder| recorder.needs_snapshot) {
                recorder.snapshot(&self.snapshot());
                self.host.recorder = Some(recorder);
            }
            if let Some(recorder) = &mut self.host.recorder {
                recorder.modem_report(self.host.modem.report());
            }
            self.was_active = !self.is_idle();
            self.host.answers.start_frame();
            self.input.before_frame(&mut self.machine);
        }
    }

    fn end_frame(&mut self) {
        self.input.after_frame(&self.machine);
        if let Some(recorder) = &mut self.host.recorder {
            recorder.end_frame();
        }
        if let Some(store) = self.machine.settled_store().filter(|_| self.host.leaves_a_trace()) {
            self.host.saves.save_store(&self.cartridge, store);
        }
        match *self.machine.state() {
            State::Running => _ = self.start_up.take_if(|_| self.machine.is_waiting()),
            State::Faulted(_) => {
                self.host.end_all_work();
                self.recover();
            }
            State::Leaving(destination) => self.leave(destination),
        }
        self.open_chosen();
        self.host.is_revisiting = false;
    }

    /// Whether the cartridge has seen everything that was sent.
    pub fn has_taken_input(&self) -> bool {
        self.input.is_empty()
    }

    /// Whether nothing more will happen until the person acts.
    pub fn is_idle(&self) -> bool {
        self.has_taken_input() && self.machine.is_waiting() && !self.machine.has_record_on_offer()
    }

    /// Changes the cartridge and powers on afresh.
    pub fn insert(&mut self, cartridge: Cartridge) {
        self.host.options.demo = false;
        self.boot(cartridge);
    }

    /// Puts `cartridge` on the disk in place of the game with its name. If that one is in, this one starts instead.
    pub fn replace_on_disk(&mut self, cartridge: Cartridge) {
        let Some(game) = self.host.disk.games.iter_mut().find(|game| game.name == cartridge.name) else {
            return;
        };
        let old = std::mem::replace(game, cartridge.clone());
        if self.cartridge == old.name && self.machine.rom().image() == old.rom.image() {
            self.boots = self.boots.wrapping_sub(1);
            self.boot(cartridge);
        }
    }

    /// Changes the options. A cartridge reads them when it starts, so a built-in one starts again, from its store.
    pub fn change_options(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.host.options);
        let Options { authentic, flashing, .. } = self.host.options;
        self.machine.set_switches(Switches { ghosting: authentic, steady: !flashing });
        if self.host.disk.find(&self.cartridge).is_some() {
            self.restart();
        }
    }

    /// Waits until everything to be kept is on the disk.
    pub fn flush(&mut self) {
        self.storage().flush();
    }

    /// Takes the messages for the person, such as that a file was damaged. Each is given once.
    pub fn notices(&mut self) -> Vec<String> {
        self.call_failure.take().into_iter().chain(self.host.saves.notices()).collect()
    }

    fn leave(&mut self, destination: Destination) {
        let (next, demo) = match destination {
            Destination::Menu => (self.host.disk.menu.as_ref(), false),
            Destination::Cartridge { index, demo } => (self.host.disk.games.get(index), demo),
        };
        let next = next.cloned().unwrap_or_else(|| self.cartridge());
        self.host.options.demo = demo;
        self.boot(next);
    }

    fn cartridge(&self) -> Cartridge {
        Cartridge { name: self.cartridge.clone(), rom: self.machine.rom().clone() }
    }

    fn boot(&mut self, cartridge: Cartridge) {
        let (mouse, mode) = (self.machine.mouse(), self.machine.mode());
        self.host.end_all_work();
        self.machine = power_on(&cartridge, self.boots, &mut self.host);
        if mode.screen().contains(mouse) {
            self.machine.move_mouse(mouse);
        }
        self.cartridge = cartridge.name;
        self.boots = self.boots.wrapping_add(1);
        self.starts = self.starts.wrapping_add(1);
        (self.has_gone_back, self.brought_back, self.start_up) = (false, None, Some(StartUp::default()));
        self.input.restart();
        self.note_replacement();
    }

    fn note_replacement(&mut self) {
        if let Some(recorder) = &mut self.host.recorder {
            recorder.needs_snapshot = true;
        }
    }
}

fn power_on(cartridge: &Cartridge, boots: u32, host: &mut Host) -> Machine {
    host.cartridge_options = host.options.for_cartridge();
    host.cartridge_options.extend(host.front_end.map(|option| (option.into(), "on".into())));
    host.admit(&cartridge.name, &cartridge.rom);
    host.modem.admit(host.may_use_modem().then_some(&cartridge.name));
    let options = &host.options;
    let seed = (options.seed ^ options.seed >> 32) as u32;
    let mut machine = Machine::new(cartridge.rom.clone(), seed.wrapping_add(boots.wrapping_mul(0x9E37_79B9)));
    machine.set_switches(Switches { ghosting: options.authentic, steady: !options.flashing });
    if !options.demo {
        machine.load_store(host.saves.load_store(&cartridge.name));
    }
    machine
}
