//! Coverdisk while it is switched on: one call of [`Core::run`] is one frame.

use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Instant, SystemTime},
};

use anyhow::{Context, ensure};
use coverdisk_abi::{syscall::option, video::Mode};
use coverdisk_console::{Console, Input, Options, SaveState, Thinking};
use coverdisk_display::Size;
use coverdisk_machine::SAMPLES_PER_FRAME;
use coverdisk_rules::Setup;
use coverdisk_shell::{
    Notice, Peripherals, Runtime, Shell,
    command::Feature,
    opened::{Opened, Purpose},
    settings::Settings,
    typing::Press,
};

use crate::{
    front_end::FrontEnd,
    input::{self, Controls},
    options::CoreOptions,
    video::{self, Video},
};

const LEFT_TO_THE_FRONT_END: &[Feature] = &[
    Feature::Fullscreen,
    Feature::PicturePath,
    Feature::Gif,
    Feature::Screenshot,
    Feature::SetUp,
    Feature::CornerButton,
];

/// A file that the front end has loaded.
pub struct Content {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// A key that has gone down, or come up.
pub type KeyChange = (Press, bool);

pub struct Core {
    shell: Shell,
    options: CoreOptions,
    controls: Controls,
    video: Video,
    sound: Receiver<Vec<i16>>,
    /// The mode that the front end has the geometry of.
    mode: Mode,
    /// The seed, which also marks the states that are saved until the core is switched off.
    run: u64,
    has_loaded_state: bool,
}

struct Speaker(Sender<Vec<i16>>);

impl Peripherals for Speaker {
    fn play(&mut self, samples: &[i16]) {
        let _ = self.0.send(samples.into());
    }
}

impl Core {
    /// Starts the content, or with none the disk menu.
    pub fn switch_on(front_end: &FrontEnd, content: Option<&Content>) -> anyhow::Result<Core> {
        let (disk, setup) = (coverdisk::disk(), Setup::default());
        let open = |it: &Content| Opened::bytes(&it.path, &it.bytes, &disk, None, &setup, Purpose::Study);
        let opened = content.map(open).transpose()?;
        ensure!(front_end.use_32_bit_pixels(), "this front end can't show 32-bit pixels");
        input::describe(front_end);

        let (chosen, mut settings) = (CoreOptions::read(front_end), Settings::default());
        chosen.change(&mut settings);
        let data_dir = front_end.save_folder().map(|folder| folder.join("coverdisk"));
        if data_dir.is_none() {
            front_end.tell(&Notice::Problem("there is no folder for saves, so nothing will be kept".into()));
        }
        // One core is left for the front end, which on a small computer needs all of it.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let run = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        let options = Options {
            seed: run,
            loading: chosen.loading,
            pace: settings.wait,
            flashing: settings.flashing,
            authentic: settings.authentic,
            thinking: Thinking::Live { threads, time: None },
            data_dir,
            ..Options::default()
        };
        let menu = disk.menu.clone().context("the disk has no menu")?;
        let mut console = Console::new(disk, menu, options);
        console.name_front_end(option::RETROPAD);
        opened.map_or(Ok(()), |opened| opened.start(&mut console))?;
        // The front end sizes its window by the mode, which a cartridge sets as it starts.
        console.run_frame();

        let ((speaker, sound), mode) = (channel(), console.machine().mode());
        let runtime = Runtime::new(console, Box::new(Speaker(speaker)), settings, setup, Instant::now());
        let mut shell = Shell::new(runtime, Size::natural(mode));
        shell.lacks = LEFT_TO_THE_FRONT_END;
        Ok(Core {
            shell,
            options: chosen,
            controls: Controls::default(),
            video: Video::default(),
            sound,
            mode,
            run,
            has_loaded_state: false,
        })
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn run(&mut self, front_end: &FrontEnd, keys: Vec<KeyChange>) {
        if front_end.have_options_changed() {
            self.options = CoreOptions::read(front_end);
            self.shell.runtime.choose(|settings| self.options.change(settings));
        }
        self.take_input(front_end, keys);
        // The front end keeps the time, so the next frame is always the one that is due.
        let now = self.shell.runtime.next_frame();
        self.shell.runtime.advance(now);
        self.shell.runtime.notices().iter().for_each(|notice| front_end.tell(notice));
        self.show(front_end);
        self.play(front_end);
        if std::mem::take(&mut self.shell.wants_to_quit) {
            front_end.shut_down();
        }
    }

    fn take_input(&mut self, front_end: &FrontEnd, keys: Vec<KeyChange>) {
        if std::mem::take(&mut self.has_loaded_state) {
            // Whatever was held down in the state may never be let go now.
            self.shell.runtime.console.send(Input::ReleaseAll);
        }
        for (press, is_down) in keys {
            if is_down { self.shell.key_down(&press) } else { self.shell.key_up(&press.code) }
        }
        let window = self.fit_window();
        self.controls.pass_on(front_end, &mut self.shell, window, self.options.has_pointer);
        self.shell.follow_pointer();
    }

    fn fit_window(&mut self) -> Size {
        let window = video::window(&self.shell);
        self.shell.resize(window);
        window
    }

    fn show(&mut self, front_end: &FrontEnd) {
        self.fit_window();
        let scene = self.shell.scene_without_notices();
        if std::mem::replace(&mut self.mode, scene.picture.mode) != self.mode {
            front_end.set_geometry(video::geometry(self.mode));
        }
        let started = Instant::now();
        let image = self.video.draw(&scene);
        self.shell.drawing_took(started.elapsed());
        front_end.show(image);
    }

    /// Front ends keep time by the sound, so there is silence even when it is off.
    fn play(&self, front_end: &FrontEnd) {
        let samples = self.sound.try_recv().unwrap_or_else(|_| vec![0; SAMPLES_PER_FRAME]);
        front_end.play(&samples.into_iter().map(|sample| [sample; 2]).collect::<Vec<_>>());
    }

    pub fn save_state(&self, state: &mut [u8]) -> anyhow::Result<()> {
        let snapshot = self.shell.runtime.console.snapshot();
        ensure!(SaveState { run: self.run, snapshot }.write(state), "there is too little room for the state");
        Ok(())
    }

    pub fn load_state(&mut self, state: &[u8]) -> anyhow::Result<()> {
        let SaveState { run, snapshot } = SaveState::read(state).context("the state can't be loaded")?;
        let console = &mut self.shell.runtime.console;
        // One from an earlier day would take the scores back with it, so those are kept, as for any snapshot.
        if run == self.run {
            console.revisit(snapshot)
        } else {
            console.restore(snapshot)
        }
        self.has_loaded_state = true;
        Ok(())
    }

    /// Waits until everything is on the disk.
    pub fn switch_off(mut self, front_end: &FrontEnd) {
        self.shell.runtime.finish().iter().for_each(|notice| front_end.tell(notice));
    }
}
