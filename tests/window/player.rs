//! Someone playing in the window.

use std::fs::{self, File};

use coverdisk_abi::{Rect, label::Role};
use coverdisk_console::{Console, Options, Snapshot};
use coverdisk_display::{Filter, Layout, Size};
use coverdisk_machine::Machine;

use crate::desktop::{Desktop, Running, wait_for};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_coverdisk");
/// A screen on which the window opens at 960x720, which is enough for scanlines.
pub const SCREEN: Size = Size { width: 1200, height: 800 };

pub struct Player {
    pub program: Running,
    pub desktop: Desktop,
    pub window: String,
    pub area: Rect,
}

impl Player {
    pub fn new(arguments: &str) -> Player {
        Player::at(Desktop::start(SCREEN).unwrap(), &format!("{arguments} --mute"))
    }

    pub fn at(desktop: Desktop, arguments: &str) -> Player {
        Player::with_variables(desktop, arguments, &[])
    }

    pub fn with_variables(desktop: Desktop, arguments: &str, variables: &[(&str, &str)]) -> Player {
        let mut command = desktop.command(PROGRAM);
        command.envs(variables.iter().copied());
        command.args(arguments.split_whitespace()).args(["--data-dir", "data", "--seed", "1", "--no-wait"]);
        let program = Running(command.stderr(File::create(desktop.path("errors")).unwrap()).spawn().unwrap());
        let errors = || fs::read_to_string(desktop.path("errors")).unwrap();
        let window = desktop.window(".-.Coverdisk$").unwrap_or_else(|error| panic!("{error}\n{}", errors()));
        let area = desktop.area_of(&window).unwrap();
        Player { program, desktop, window, area }
    }

    #[track_caller]
    pub fn xdotool(&self, words: &str) {
        self.desktop.xdotool(words).unwrap();
    }

    /// The machine as it is now, by way of the snapshot key.
    pub fn machine(&self) -> Machine {
        let folder = self.desktop.path("data/snapshots");
        let _ = fs::remove_dir_all(&folder);
        self.xdotool("key F5");
        let written = || {
            let mut paths = fs::read_dir(&folder).ok()?.flatten().map(|entry| entry.path());
            fs::read(paths.find(|path| path.extension().is_some_and(|it| it == "snapshot"))?).ok()
        };
        let snapshot = Snapshot::from_bytes(&wait_for("a snapshot", written).unwrap()).unwrap();
        let disk = coverdisk::disk();
        let mut console = Console::new(disk.clone(), disk.menu.unwrap(), Options::default());
        console.restore(snapshot);
        console.machine().clone()
    }

    /// The machine, once it is waiting for the person and `is_ready`.
    #[track_caller]
    pub fn when(&self, is_ready: impl Fn(&Machine) -> bool) -> Machine {
        let look = || Some(self.machine()).filter(|machine| machine.is_waiting() && is_ready(machine));
        wait_for("the machine", look)
            .unwrap_or_else(|error| panic!("{error}: {:?}", self.machine().labels().text()))
    }

    #[track_caller]
    pub fn reads(&self, words: &str) -> Machine {
        self.when(|machine| says(machine, words))
    }

    pub fn size(&self) -> Size {
        Size { width: self.area.width as u32, height: self.area.height as u32 }
    }

    /// The words that send the pointer to a cell.
    pub fn to_cell(&self, machine: &Machine, name: &str) -> String {
        let cell = machine.labels().all().iter().find(|label| label.role == Role::Cell && label.text == name);
        let layout = Layout { mode: machine.mode(), filter: Filter::default(), size: self.size() };
        let place = layout.area_of(cell.unwrap().area).centre() + self.area.origin();
        format!("mousemove {} {}", place.x, place.y)
    }

    /// Closes the window, and gives what the program printed.
    #[track_caller]
    pub fn leave(&mut self) -> String {
        self.xdotool("key alt+F4");
        let status = wait_for("the end", || self.program.0.try_wait().unwrap()).unwrap();
        let errors = fs::read_to_string(self.desktop.path("errors")).unwrap();
        assert!(status.success(), "{status}: {errors}");
        errors
    }

    /// What `coverdisk replay` makes of the first game that was filed.
    pub fn filed(&self, game: &str) -> String {
        let record = format!("data/records/{game}-0001.txt");
        let output =
            self.desktop.command(PROGRAM).args(["replay", "--game", game, &record]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

pub fn says(machine: &Machine, words: &str) -> bool {
    machine.labels().text().join(" ").to_lowercase().contains(words)
}
