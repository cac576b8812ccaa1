//! The real RetroArch, with keys bound to its first pad.

use std::{
    fs::{self, File},
    process::Stdio,
    thread,
    time::Duration,
};

use coverdisk_console::{Console, SaveState};
use coverdisk_display::Size;

use crate::{
    desktop::{Desktop, Running, wait_for},
    front_end::built_core,
    player::console_in,
};

/// RetroArch takes a key that is bound to the pad for itself, and none of these means anything to the machine.
const CONFIGURATION: &str = r#"
video_driver = "gl"
video_scale = "1"
video_vsync = "false"
audio_driver = "null"
audio_enable = "false"
vrr_runloop_enable = "true"
pause_nonactive = "false"
config_save_on_exit = "false"
savefile_directory = "."
savestate_directory = "."
savestate_file_compression = "false"
global_core_options = "true"
core_options_path = "./options.cfg"
libretro_directory = "./cores"
libretro_info_path = "./cores"
input_player1_b = "z"
input_player1_down = "v"
input_save_state = "f2"
input_load_state = "f4"
"#;

const DOWN: &str = "v";
const B: &str = "z";

struct RetroArch {
    _program: Running,
    desktop: Desktop,
}

impl RetroArch {
    fn start() -> RetroArch {
        let desktop = Desktop::start(Size { width: 800, height: 600 }).unwrap();
        fs::write(desktop.path("test.cfg"), CONFIGURATION).unwrap();
        fs::write(desktop.path("options.cfg"), "coverdisk_loading = \"disabled\"\n").unwrap();
        // Without its `.info` file, RetroArch takes a core to have no states.
        fs::create_dir(desktop.path("cores")).unwrap();
        fs::copy(built_core(), desktop.path("cores/coverdisk_libretro.so")).unwrap();
        fs::copy("coverdisk_libretro.info", desktop.path("cores/coverdisk_libretro.info")).unwrap();
        desktop.xdotool("mousemove 0 0").unwrap();
        let mut command = desktop.command("retroarch");
        command.args(["--verbose", "--config", "test.cfg", "-L", "cores/coverdisk_libretro.so"]);
        command.stdout(Stdio::null()).stderr(File::create(desktop.path("log")).unwrap());
        let _program = Running(command.spawn().unwrap());
        let log = || fs::read_to_string(desktop.path("log")).unwrap();
        desktop.window("RetroArch").unwrap_or_else(|error| panic!("{error}\n{}", log()));
        RetroArch { _program, desktop }
    }

    /// RetroArch looks at the keys once a frame, and on a busy machine that is seldom.
    fn press(&self, key: &str) {
        self.desktop.xdotool(&format!("keydown {key} sleep 0.2 keyup {key}")).unwrap();
        thread::sleep(Duration::from_millis(200));
    }

    /// The machine, by way of a state that RetroArch has saved.
    fn save_state(&self) -> Option<Console> {
        let path = self.desktop.path("Coverdisk.state");
        let _ = fs::remove_file(&path);
        self.press("F2");
        thread::sleep(Duration::from_millis(500));
        let file = fs::read(path).ok().filter(|file| file.len() >= SaveState::BYTES)?;
        // RetroArch puts a header of its own in front.
        let start = file.windows(8).position(|bytes| bytes == b"CVDRETRO")? - 4;
        Some(console_in(&file[start..]))
    }

    #[track_caller]
    fn when(&self, is_ready: impl Fn(&Console) -> bool) -> Console {
        wait_for("a state", || self.save_state().filter(|console| console.is_idle() && is_ready(console)))
            .unwrap_or_else(|error| {
                panic!("{error}\n{}", fs::read_to_string(self.desktop.path("log")).unwrap())
            })
    }
}

#[test]
#[ignore = "needs RetroArch, Xvfb, openbox and xdotool"]
fn retroarch_plays_moves_from_its_pad_and_saves_and_loads_a_state() {
    let retroarch = RetroArch::start();
    retroarch.when(|console| console.cartridge_name() == "menu");
    [DOWN, DOWN, DOWN, B].iter().for_each(|key| retroarch.press(key));
    retroarch.when(|console| console.cartridge_name() == "fourinarow");
    let drop_brick = |moves| {
        retroarch.press(B);
        retroarch.when(|console| console.machine().moves().len() == moves).machine().moves().to_owned()
    };
    let (moves, path) = (drop_brick(2), retroarch.desktop.path("Coverdisk.state"));
    let state = fs::read(&path).unwrap();
    drop_brick(4);
    fs::write(&path, state).unwrap();
    retroarch.press("F4");
    retroarch.when(|console| console.machine().moves() == moves);
    assert!(retroarch.desktop.path("coverdisk/stores/fourinarow.store").exists());
}
