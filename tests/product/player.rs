//! Someone sitting at the machine.

use std::{
    env, fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use coverdisk_abi::{
    Point,
    keys::{Button, Keys},
    label::Role,
};
use coverdisk_console::{
    Console, Input, Options,
    script::{Camera, Runner},
};
use coverdisk_display::{Size, indexed};
use coverdisk_machine::{Label, Machine, Picture, Rom, State};
use coverdisk_rules::{History, Position, Setup};

pub struct Player {
    pub runner: Runner,
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Player {
    /// Starts a cartridge from the disk, or else from `tests/roms`.
    pub fn of(name: &str) -> Player {
        Player::with(name, Options::default())
    }

    pub fn at_level(name: &str, level: u8) -> Player {
        Player::with(name, Options { level: Some(level.to_string()), ..Options::default() })
    }

    pub fn with(name: &str, options: Options) -> Player {
        let disk = coverdisk::disk();
        let cartridge = disk.find(name).cloned().unwrap_or_else(|| {
            let image = fs::read(in_project(&format!("tests/roms/{name}.rom"))).expect("no such cartridge");
            disk.guest(name, Rom::load(&image).unwrap())
        });
        Player { runner: Runner::new(Console::new(disk, cartridge, options), Camera::default()) }
    }

    /// Starts a cartridge that keeps its store and records in `folder`, and waits until it is ready.
    pub fn keeping_in(folder: &Path, name: &str, options: Options) -> Player {
        let mut player = Player::with(name, Options { data_dir: Some(folder.into()), ..options });
        player.run("idle");
        player
    }

    /// Runs script lines, which may also be parted by semicolons, and gives what they print.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> String {
        let mut printed = Vec::new();
        for line in
            script.lines().filter(|line| !line.trim_start().starts_with('#')).flat_map(|line| line.split(';'))
        {
            if let Err(error) = self.runner.run_line(line, &mut printed) {
                panic!("`{}`: {error}\nmoves: {}\n{}", line.trim(), self.moves(), self.text());
            }
        }
        String::from_utf8(printed).unwrap()
    }

    /// Runs `tests/scripts/NAME.txt`.
    #[track_caller]
    pub fn run_file(&mut self, name: &str) -> String {
        self.run(&fs::read_to_string(in_project(&format!("tests/scripts/{name}.txt"))).unwrap())
    }

    /// Opens a game line, as dropping its file on the window does.
    pub fn open(&mut self, line: &str) {
        assert!(self.runner.console.open_record(line.into()));
    }

    pub fn machine(&self) -> &Machine {
        self.runner.console.machine()
    }

    pub fn text(&self) -> String {
        self.machine().labels().text().join("\n")
    }

    pub fn moves(&self) -> String {
        self.machine().moves().into()
    }

    pub fn picture(&self) -> Picture {
        self.machine().picture()
    }

    /// The frontmost visible label with this role and text.
    #[track_caller]
    pub fn label(&self, role: Role, text: &str) -> Label {
        let found = self
            .machine()
            .labels()
            .visible()
            .into_iter()
            .rfind(|label| label.role == role && label.text == text);
        found.unwrap_or_else(|| panic!("no {role:?} {text:?} in\n{}", self.text())).clone()
    }

    /// Whether the screen has these words, whatever their case and line breaks.
    pub fn can_read(&self, words: &str) -> bool {
        let plain = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        plain(&self.text()).contains(&plain(words))
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        assert!(self.can_read(words), "{words:?} is not in\n{}", self.text());
    }

    /// Whether the board shows an earlier position, even if a window hides the line that says so.
    pub fn is_looking_back(&self) -> bool {
        self.machine().labels().all().iter().any(|label| label.text.starts_with("After move"))
    }

    /// Frames from an input until `is_done`.
    #[track_caller]
    pub fn frames_until(&mut self, input: Input, is_done: impl Fn(&Player) -> bool) -> u32 {
        self.runner.console.send(input);
        let done_after_frame = |_: &u32| {
            self.runner.console.run_frame();
            is_done(self)
        };
        (1..500).find(done_after_frame).expect("it never happened")
    }

    /// Compares the screen with `tests/pictures/NAME.png`, which `UPDATE_PICTURES=1` redraws.
    #[track_caller]
    pub fn looks_like(&self, name: &str) {
        let (picture, path) = (self.picture(), in_project(&format!("tests/pictures/{name}.png")));
        if env::var_os("UPDATE_PICTURES").is_some() {
            save(&picture, &path);
        }
        let colours: Vec<u8> =
            picture.pixels.iter().flat_map(|&colour| picture.palette[usize::from(colour)]).collect();
        if load(&path) != Some(colours) {
            let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            save(&picture, &actual);
            panic!("the screen, saved as {}, is not {}", actual.display(), path.display());
        }
    }

    /// Throws seeded keys, clicks and drags at the cartridge. It must never fault, and `check` is called
    /// after each for as long as the cartridge stays in and no position has been set up, unless the coach may have
    /// the board.
    pub fn fidget(&mut self, seed: u64, steps: usize, mut check: impl FnMut(&Player)) {
        let mut random = fastrand::Rng::with_seed(seed);
        let console = &self.runner.console;
        let cartridge = console.disk().find(console.cartridge_name()).expect("it is on the disk").clone();
        let mut has_set_up = false;
        for _ in 0..steps {
            let inputs = random_inputs(self.machine(), &mut random);
            let console = &mut self.runner.console;
            inputs.into_iter().for_each(|input| console.send(input));
            for _ in 0..if random.u8(..8) == 0 { 40 } else { 4 } {
                console.run_frame();
                assert_eq!(*console.machine().state(), State::Running, "with seed {seed}");
            }
            has_set_up |=
                console.machine().labels().all().iter().any(|label| label.text.starts_with("Setting up"));
            let is_coach = |label: &Label| label.role == Role::Window && label.text == "Coach";
            let is_lent = console.machine().labels().all().iter().any(is_coach);
            if console.cartridge_name() != cartridge.name {
                console.insert(cartridge.clone());
            } else if !has_set_up && !is_lent {
                check(self);
            }
        }
    }

    /// The moves so far, which must be a legal game from `setup`.
    #[track_caller]
    pub fn game<P: Position>(&self, setup: Setup) -> History<P> {
        History::parse(&self.moves(), setup).unwrap_or_else(|error| panic!("{}: {error}", self.moves()))
    }
}

/// A key, a click, a drag or a move of the mouse.
pub fn random_inputs(machine: &Machine, random: &mut fastrand::Rng) -> Vec<Input> {
    const KEYS: &str = "enter enter enter escape menu tab caps+tab left right up down space backspace delete home \
            end pageup pagedown help y y n m a b c d e f g h 0 1 2 3 4 5 6 7 8 9 u r amiga+n amiga+u amiga+v ctrl+z";
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let (from, to) = (somewhere(machine, random), somewhere(machine, random));
    let button = [Button::Left, Button::Left, Button::Left, Button::Middle, Button::Right][random.usize(..5)];
    let chord = Keys::named(keys[random.usize(..keys.len())]).unwrap();
    match random.u8(..10) {
        0..4 => vec![Input::Hold(chord), Input::Release(chord)],
        4..7 => vec![Input::Point(from), Input::Press(button), Input::Lift(button)],
        7..9 => vec![Input::Point(from), Input::Press(button), Input::Point(to), Input::Lift(button)],
        _ => vec![Input::Point(to)],
    }
}

/// Mostly the middle of something labelled, and sometimes anywhere, even off the picture.
fn somewhere(machine: &Machine, random: &mut fastrand::Rng) -> Point {
    let screen = machine.mode().screen();
    let mut labels = machine.labels().visible();
    if random.bool() {
        labels.retain(|label| label.role != Role::Cell);
    }
    match random.choice(labels).filter(|_| random.u8(..5) > 0) {
        Some(label) => label.area.centre(),
        None => Point::new(random.i32(-20..screen.width + 20), random.i32(-20..screen.height + 20)),
    }
}

fn save(picture: &Picture, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let size = Size { width: picture.width() as u32, height: picture.height() as u32 };
    indexed::write_png(picture, size, fs::File::create(path).unwrap()).unwrap();
}

pub fn load(path: &Path) -> Option<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(path).ok()?));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut colours = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut colours).unwrap();
    Some(colours)
}
