//! The one facade that every front end drives.

mod snapshots;

use coverdisk_abi::keys::{Key, Keys};
use coverdisk_machine::{Destination, Machine, State, Switches};

use crate::{
    Cartridge, Disk, Input, Options,
    host::Host,
    input::InputQueue,
    storage::Storage,
    thinker::{Thinker, game_of},
};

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
    has_stirred: bool,
}

impl Console {
    /// Powers on with `cartridge`.
    pub fn new(disk: Disk, cartridge: Cartridge, options: Options) -> Self {
        let (thinker, storage) = (Thinker::new(options.thinking), Storage::new(options.data_dir.clone()));
        let mut host =
            Host { disk, options, cartridge_options: Vec::new(), recorder: None, thinker, storage };
        let machine = power_on(&cartridge, 0, &mut host);
        Console {
            machine,
            cartridge: cartridge.name,
            input: InputQueue::default(),
            host,
            boots: 1,
            has_stirred: true,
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

    /// Queues something that the person did.
    pub fn send(&mut self, input: Input) {
        match input {
            Input::Hold(keys) if Key::named(DISK_MENU_KEY).map(Keys::from) == Some(keys) => {
                self.input = InputQueue::default();
                self.leave(Destination::Menu);
            }
            _ => {
                self.input.push(input);
                if let Some(recorder) = &mut self.host.recorder {
                    recorder.input(input);
                }
            }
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
        if !self.machine.is_mid_frame() {
            if let Some(mut recorder) = self.host.recorder.take_if(|recorder| recorder.needs_snapshot) {
                recorder.snapshot(&self.snapshot());
                self.host.recorder = Some(recorder);
            }
            self.has_stirred = !self.is_idle();
            self.host.thinker.start_frame();
            self.input.before_frame(&mut self.machine);
        }
    }

    fn end_frame(&mut self) {
        self.input.after_frame(&self.machine);
        if let Some(recorder) = &mut self.host.recorder {
            recorder.end_frame();
        }
        if let Some(store) = self.machine.settled_store().filter(|_| !self.host.is_demo()) {
            self.host.storage.save_store(&self.cartridge, store);
        }
        match *self.machine.state() {
            State::Running => {}
            State::Faulted(_) => self.host.thinker.end_every_search(),
            State::Leaving(destination) => self.leave(destination),
        }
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

    /// Opens a game line in its game's cartridge. Says whether the disk has one.
    pub fn open_record(&mut self, line: String) -> bool {
        let Some(cartridge) = game_of(&line).and_then(|game| self.host.disk.find(game.name())) else {
            return false;
        };
        if cartridge.name != self.cartridge || self.host.is_demo() || *self.machine.state() != State::Running
        {
            self.insert(cartridge.clone());
        }
        self.machine.offer_record(line);
        self.note_replacement();
        true
    }

    /// Waits until everything to be kept is on the disk.
    pub fn flush(&mut self) {
        self.host.storage.flush();
    }

    /// Takes the messages for the person, such as that a file was damaged. Each is given once.
    pub fn notices(&mut self) -> Vec<String> {
        self.host.storage.notices()
    }

    fn leave(&mut self, destination: Destination) {
        let (next, demo) = match destination {
            Destination::Menu => (self.host.disk.menu.as_ref(), false),
            Destination::Cartridge { index, demo } => (self.host.disk.games.get(index), demo),
        };
        let same = || Cartridge { name: self.cartridge.clone(), rom: self.machine.rom().clone() };
        let next = next.cloned().unwrap_or_else(same);
        self.host.options.demo = demo;
        self.boot(next);
    }

    fn boot(&mut self, cartridge: Cartridge) {
        let (mouse, mode) = (self.machine.mouse(), self.machine.mode());
        self.host.thinker.end_every_search();
        self.machine = power_on(&cartridge, self.boots, &mut self.host);
        if mode.screen().contains(mouse) {
            self.machine.move_mouse(mouse);
        }
        self.cartridge = cartridge.name;
        self.boots = self.boots.wrapping_add(1);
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
    let options = &host.options;
    let seed = (options.seed ^ options.seed >> 32) as u32;
    let mut machine = Machine::new(cartridge.rom.clone(), seed.wrapping_add(boots.wrapping_mul(0x9E37_79B9)));
    machine.set_switches(Switches { ghosting: options.authentic, steady: !options.flashing });
    if !options.demo {
        machine.load_store(host.storage.load_store(&cartridge.name));
    }
    machine
}
