//! The real program, fullscreen at 1080p on a desktop of its own, with its sound going to a file.

#[allow(dead_code, reason = "the window's tests use the rest")]
#[path = "../../../../tests/window/desktop.rs"]
mod desktop;

use std::{
    collections::HashSet,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use coverdisk_abi::{
    FRAMES_PER_SECOND, Rect,
    video::{Mode, spectrum::cells},
};
use coverdisk_display::{Filter, Layout};

use super::{FULL_HD, Target, show};
use desktop::{Desktop, Running};

const IDLE_TIME: Duration = Duration::from_secs(4);
const KEYS: u32 = 20;
/// Skips the tape and goes first.
const INTO_TURN_UP: &str = "sleep 0.3 key space sleep 1 key y sleep 1";

struct Bench<'a> {
    desktop: &'a Desktop,
    program: &'a Path,
}

pub fn measure(program: &Path, other: Option<PathBuf>) -> anyhow::Result<()> {
    let desktop = &Desktop::start(FULL_HD).context("--no-window leaves the window out")?;
    desktop.record_sound()?;
    let (ours, other) =
        (Bench { desktop, program }, other.as_deref().map(|program| Bench { desktop, program }));
    ours.first_picture()?;

    let [median, worst] = ours.key_to_screen()?;
    show("key to screen, median", median, "frames", Target::Under(3.0));
    show(&format!("key to screen, worst of {KEYS}"), worst, "frames", Target::Under(3.0));
    if let Some(other) = &other {
        let [theirs, _] = other.key_to_screen()?;
        show("  the other's median", theirs, "frames", Target::None);
        show("  ours", theirs / median, "times as fast", Target::AtLeast(1.0));
    }

    for (game, keys) in [("turnup", INTO_TURN_UP), ("hex", "sleep 1"), ("fourinarow", "sleep 1")] {
        let (percent, megabytes) = ours.at_rest(&[game], keys)?;
        show(&format!("most resident, {game}"), megabytes, "MB", Target::Under(100.0));
        show(&format!("waiting for a move, {game}"), percent, "% of a core", Target::Under(3.0));
        if let Some(other) = &other {
            let (theirs, _) = other.at_rest(&[game], keys)?;
            show("  the other", theirs, "% of a core", Target::None);
            show("  ours", percent / theirs, "of the other's", Target::Under(0.2));
        }
    }
    // Its dots crawl, so it is drawn in every frame.
    let (percent, _) = ours.at_rest(&["turnup", "--display", "period"], INTO_TURN_UP)?;
    show("waiting for a move, on the television", percent, "% of a core", Target::None);
    Ok(())
}

impl Bench<'_> {
    /// Starts the program with nothing saved.
    fn start(&self, arguments: &[&str]) -> anyhow::Result<Running> {
        let _ = fs::remove_dir_all(self.desktop.path("data"));
        let mut command = self.desktop.command(self.program);
        Ok(Running(command.args(arguments).args(["--fullscreen", "--data-dir", "data"]).spawn()?))
    }

    /// How long from `since` until part of the screen `is_done`.
    fn watch(
        &self,
        area: Rect,
        since: Instant,
        is_done: impl Fn(&[u32]) -> bool,
    ) -> anyhow::Result<Duration> {
        while !is_done(&self.desktop.pixels(area)?) {
            ensure!(since.elapsed() < Duration::from_secs(20), "the screen never changed");
            thread::sleep(Duration::from_micros(500));
        }
        Ok(since.elapsed())
    }

    fn first_picture(&self) -> anyhow::Result<()> {
        // Two rows across the disk menu's logo, well clear of the pointer.
        let logo = Rect::new(660, 200, 600, 2);
        let is_colourful = |pixels: &[u32]| pixels.iter().collect::<HashSet<_>>().len() > 4;
        ensure!(!is_colourful(&self.desktop.pixels(logo)?), "the desktop is not plain");
        let (since, _running) = (Instant::now(), self.start(&[])?);
        let time = self.watch(logo, since, is_colourful)?;
        show("first picture", time.as_secs_f64(), "s", Target::Under(0.5));
        Ok(())
    }

    /// From asking xdotool for a key to its letter showing at Turn Up's prompt: the median and the worst, in frames.
    fn key_to_screen(&self) -> anyhow::Result<[f64; 2]> {
        let _running = self.start(&["turnup", "--no-flashing"])?;
        self.desktop.window("Coverdisk")?;
        self.desktop.xdotool(INTO_TURN_UP)?;
        let prompt = Layout { mode: Mode::Spectrum, filter: Filter::default(), size: FULL_HD }
            .area_of(cells(0, 22, 32, 2));
        let mut typist = Running(self.desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn()?);
        let mut keys = typist.0.stdin.take().context("its input is piped")?;
        let mut frames = Vec::new();
        for (n, key) in (0..KEYS).zip(["e", "BackSpace"].into_iter().cycle()) {
            // Each comes at another point in the frame.
            thread::sleep(Duration::from_millis(150 + u64::from(n)));
            let (before, since) = (self.desktop.pixels(prompt)?, Instant::now());
            writeln!(keys, "key --delay 0 {key}")?;
            let time = self.watch(prompt, since, |pixels| pixels != before)?;
            frames.push(time.as_secs_f64() * f64::from(FRAMES_PER_SECOND));
        }
        frames.sort_by(f64::total_cmp);
        Ok([frames[frames.len() / 2], frames[frames.len() - 1]])
    }

    /// The percentage of a core that it uses, and the most megabytes that it has held.
    fn at_rest(&self, arguments: &[&str], keys: &str) -> anyhow::Result<(f64, f64)> {
        let running = self.start(arguments)?;
        self.desktop.window("Coverdisk")?;
        self.desktop.xdotool(keys)?;
        let (before, since) = (running.processor_time()?, Instant::now());
        thread::sleep(IDLE_TIME);
        let share = (running.processor_time()? - before).div_duration_f64(since.elapsed());

        let status = fs::read_to_string(format!("/proc/{}/status", running.0.id()))?;
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok());
        Ok((100.0 * share, peak.context("no VmHWM")? * 1024.0 / 1e6))
    }
}
