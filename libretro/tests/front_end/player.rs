//! Someone at the front end, who sees the machine by way of its save states.

use std::{
    collections::BTreeMap,
    ffi::c_uint,
    fs,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use coverdisk_abi::{Point, label::Role};
use coverdisk_console::{Console, Options, SaveState};
use coverdisk_libretro::api::{control, device};
use coverdisk_machine::Machine;

use crate::front_end::{FrontEnd, shared};

/// Long enough for a machine that is very busy, under QEMU.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn console_in(state: &[u8]) -> Console {
    let disk = coverdisk::disk();
    let mut console = Console::new(disk.clone(), disk.menu.unwrap(), Options::default());
    console.restore(SaveState::read(state).unwrap().snapshot);
    console
}

impl FrontEnd {
    /// Starts with no content, and types the game's number on the disk menu.
    pub fn playing(game: &str) -> FrontEnd {
        let front_end = FrontEnd::new();
        assert!(front_end.load(None));
        front_end.start(game);
        front_end
    }

    pub fn start(&self, game: &str) {
        self.idle();
        let place = coverdisk::disk().games.iter().position(|cartridge| cartridge.name == game).unwrap();
        self.type_text(&(place + 1).to_string());
        assert_eq!(self.idle().cartridge_name(), game);
    }

    /// Runs until it is the person's turn.
    pub fn idle(&self) -> Console {
        let started = Instant::now();
        loop {
            self.run(6);
            let console = console_in(&self.save_state());
            if console.is_idle() {
                return console;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "it is still busy: {:?}",
                console.machine().labels().text()
            );
            thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn moves(&self) -> String {
        self.idle().machine().moves().into()
    }

    pub fn hold(&self, device: c_uint, id: c_uint, value: i16) {
        shared().controls.insert((device, id), value);
    }

    pub fn press(&self, device: c_uint, id: c_uint) {
        for value in [1, 0] {
            self.hold(device, id, value);
            self.run(2);
        }
    }

    pub fn type_text(&self, text: &str) {
        let send = shared().keyboard.unwrap();
        for character in text.chars() {
            [true, false]
                .into_iter()
                .for_each(|is_down| send(is_down, character.into(), character.into(), 0));
            self.run(2);
        }
    }

    pub fn touch(&self, machine: &Machine, cell: &str) {
        let (at, screen) = (place_of(machine, cell), machine.mode().screen());
        for (id, place, side) in [(control::X, at.x, screen.width), (control::Y, at.y, screen.height)] {
            self.hold(device::POINTER, id, ((2 * place - side) * 0x7FFF / side) as i16);
        }
        self.press(device::POINTER, control::PRESSED);
    }

    /// Runs the mouse into the top left corner, and from there to the cell.
    pub fn click(&self, machine: &Machine, cell: &str) {
        for counts in [Point::new(-2000, -2000), place_of(machine, cell), Point::new(0, 0)] {
            self.hold(device::MOUSE, control::X, counts.x as i16);
            self.hold(device::MOUSE, control::Y, counts.y as i16);
            self.run(1);
        }
        self.press(device::MOUSE, control::PRESSED);
    }

    /// Every file in the front end's folder, once the core has been switched off.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.unload();
        let folder = self.saves.path().join("coverdisk");
        let entries =
            |folder: &Path| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
        let files = entries(&folder).flat_map(|inner| entries(&inner).collect::<Vec<_>>());
        files.map(|file| (file.strip_prefix(&folder).unwrap().into(), fs::read(&file).unwrap())).collect()
    }
}

fn place_of(machine: &Machine, cell: &str) -> Point {
    let labels = machine.labels().all();
    labels.iter().find(|label| label.role == Role::Cell && label.text == cell).unwrap().area.centre()
}
