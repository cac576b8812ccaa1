//! The beeper, heard through a real PulseAudio server that is the test's own.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use pty_process::blocking::Pty;
use tempfile::TempDir;

/// A child that is killed when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(120), "timed out waiting until {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A home folder whose default sound device is the server at its `socket`.
fn home() -> TempDir {
    let home = TempDir::new().unwrap();
    let device = format!("pcm.!default {{ type pulse; server \"unix:{}/socket\" }}", home.path().display());
    fs::write(home.path().join(".asoundrc"), device).unwrap();
    home
}

/// One of PulseAudio's programs, kept away from any other server.
fn pulse(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("HOME", home).env("XDG_RUNTIME_DIR", home).stderr(Stdio::null());
    command.env("PULSE_SERVER", format!("unix:{}/socket", home.display()));
    command
}

fn pactl(home: &Path, arguments: &str) -> bool {
    pulse("pactl", home).args(arguments.split(' ')).output().unwrap().status.success()
}

fn start_server(home: &Path) -> Process {
    let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", home.display());
    let mut command = pulse("pulseaudio", home);
    command.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]);
    command.args(["-L", "module-null-sink sink_name=speakers", "-L", &socket]);
    let server = Process(command.spawn().unwrap());
    wait_until("the server answers", || pactl(home, "info"));
    server
}

/// The program in a terminal, running a cartridge that beeps at every key.
struct Beeper<'a> {
    home: &'a Path,
    pty: Arc<Pty>,
    _program: Process,
}

impl<'a> Beeper<'a> {
    fn start(home: &'a Path) -> Self {
        let (pty, other_end) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let command = pty_process::blocking::Command::new(env!("CARGO_BIN_EXE_coverdisk"))
            .args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/roms/beep.rom"), "--terminal"])
            .env_clear()
            .envs([("HOME", home), ("XDG_RUNTIME_DIR", home), ("TERM", Path::new("xterm"))]);
        let (program, pty) = (Process(command.spawn(other_end).unwrap()), Arc::new(pty));
        let (screen, mut log) = (pty.clone(), File::create(home.join("screen")).unwrap());
        thread::spawn(move || io::copy(&mut &*screen, &mut log));
        Beeper { home, pty, _program: program }
    }

    fn has_said(&self, words: &str) -> bool {
        String::from_utf8_lossy(&fs::read(self.home.join("screen")).unwrap()).contains(words)
    }

    /// Presses keys until a tenth of a second of sound has reached a sink.
    #[track_caller]
    fn is_heard_on(&self, sink: &str) {
        let path = self.home.join("heard");
        let mut recorder = pulse("parec", self.home);
        recorder.args(["--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=20", "--device"]);
        recorder.arg(format!("{sink}.monitor")).stdout(File::create(&path).unwrap());
        let _recorder = Process(recorder.spawn().unwrap());
        wait_until("a beep is heard", || {
            (&*self.pty).write_all(b"a").unwrap();
            let heard = fs::read(&path).unwrap();
            heard.as_chunks().0.iter().filter(|&&it| i16::from_le_bytes(it).unsigned_abs() > 1000).count()
                > 4800
        });
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn every_launch_is_heard() {
    let home = home();
    for _ in 0..8 {
        // A new server each time, so that the sound of one launch can't pass for the next one's.
        let _server = start_server(home.path());
        let beeper = Beeper::start(home.path());
        beeper.is_heard_on("speakers");
        assert!(!beeper.has_said("sound device"));
    }
}

#[test]
#[ignore = "needs PulseAudio"]
fn sound_follows_a_device_that_comes_late_goes_returns_and_changes() {
    let home = home();
    let beeper = Beeper::start(home.path());
    wait_until("the device is missed", || beeper.has_said("there is no sound device"));

    let server = start_server(home.path());
    beeper.is_heard_on("speakers");
    drop(server);
    let _server = start_server(home.path());
    beeper.is_heard_on("speakers");

    assert!(pactl(home.path(), "load-module module-null-sink sink_name=headphones"));
    assert!(pactl(home.path(), "set-default-sink headphones"));
    beeper.is_heard_on("headphones");

    assert!(pactl(home.path(), "unload-module module-null-sink"));
    assert!(pactl(home.path(), "load-module module-null-sink sink_name=dock"));
    beeper.is_heard_on("dock");
}
