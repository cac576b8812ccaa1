//! A desktop of one's own: Xvfb and openbox, worked by xdotool. The benchmarks use it too.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};
use coverdisk_abi::Rect;
use coverdisk_display::Size;
use tempfile::TempDir;

/// Long enough for a machine that is very busy.
const PATIENCE: Duration = Duration::from_secs(40);

/// A program that is ended when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    /// The processor time that all its threads have had.
    pub fn processor_time(&self) -> anyhow::Result<Duration> {
        let of_thread = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
        };
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id()))?;
        Ok(Duration::from_nanos(threads.flatten().filter_map(of_thread).sum()))
    }
}

pub struct Desktop {
    _manager: Option<Running>,
    _server: Running,
    number: String,
    pub size: Size,
    /// The home folder, which also has the screen as a file.
    home: TempDir,
}

impl Desktop {
    pub fn start(size: Size) -> anyhow::Result<Desktop> {
        let home = TempDir::new()?;
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"]);
        server.arg(format!("{}x{}x24", size.width, size.height)).arg("-fbdir").arg(home.path());
        let mut server =
            Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().context("can't run Xvfb")?);
        let number = BufReader::new(server.0.stdout.as_mut().context("its output is piped")?).lines().next();
        let number = number.context("Xvfb didn't start")??;
        let mut desktop = Desktop { _manager: None, _server: server, number, size, home };
        let mut manager = desktop.command("openbox");
        manager
            .args(["--sm-disable", "--startup", "touch ready"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        desktop._manager = Some(Running(manager.spawn().context("can't run openbox")?));
        wait_for("openbox", || desktop.path("ready").exists().then_some(()))?;
        Ok(desktop)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Its name, as in `DISPLAY`.
    pub fn display(&self) -> String {
        format!(":{}", self.number)
    }

    /// A program that sees this desktop and its home folder, and nothing of the person's own.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default()).env("LANG", "C.UTF-8");
        command.env("DISPLAY", self.display()).env("HOME", self.home.path());
        command.env("XDG_RUNTIME_DIR", self.home.path()).current_dir(self.home.path()).stdin(Stdio::null());
        command
    }

    pub fn xdotool(&self, words: &str) -> anyhow::Result<String> {
        let output = self.command("xdotool").args(words.split(' ')).output().context("can't run xdotool")?;
        ensure!(output.status.success(), "xdotool {words}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8_lossy(&output.stdout).trim().into())
    }

    /// Waits for a window whose title matches, brings it to the front, and gives its number.
    pub fn window(&self, title: &str) -> anyhow::Result<String> {
        let window = wait_for(title, || self.xdotool(&format!("search --onlyvisible --name {title}")).ok())?;
        let activate = || self.xdotool(&format!("windowactivate {window} getwindowfocus")).ok();
        wait_for("the focus", || activate().filter(|focus| *focus == window))
    }

    /// Where the inside of a window is.
    pub fn area_of(&self, window: &str) -> anyhow::Result<Rect> {
        // xdotool counts the frame twice in a window's position, but it can put the pointer in the corner.
        let said = self.xdotool(&format!(
            "mousemove --window {window} 0 0 getmouselocation --shell getwindowgeometry --shell {window}"
        ))?;
        let number = |name: &str| {
            said.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).context("no size")
        };
        Ok(Rect::new(number("X=")?, number("Y=")?, number("WIDTH=")?, number("HEIGHT=")?))
    }

    /// Part of the screen, each pixel as `0x00RRGGBB`. Xvfb's file ends with the pixels.
    pub fn pixels(&self, area: Rect) -> anyhow::Result<Vec<u32>> {
        let file = File::open(self.path("Xvfb_screen0"))?;
        let start = file.metadata()?.len() - 4 * self.size.area() as u64;
        let mut bytes = vec![0; 4 * (area.width * area.height) as usize];
        for (row, y) in bytes.chunks_mut(4 * area.width as usize).zip(area.y..) {
            file.read_exact_at(row, start + 4 * (y * self.size.width as i32 + area.x) as u64)?;
        }
        Ok(bytes.as_chunks().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xFF_FFFF).collect())
    }

    /// Makes the sound device one that writes to `sound.raw`, as pairs of 32-bit floats.
    pub fn record_sound(&self) -> anyhow::Result<()> {
        let device = "pcm.!default { type file; slave.pcm \"null\"; file \"sound.raw\"; format raw }";
        Ok(fs::write(self.path(".asoundrc"), device)?)
    }
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> anyhow::Result<T> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(found) = look() {
            return Ok(found);
        }
        thread::sleep(Duration::from_millis(30));
    }
    bail!("waited in vain for {what}")
}
