//! The displays and the window beside another checkout's, in one run.
//!
//! The other's window is measured from here, just as ours is. Its filters can be timed only from inside it, so
//! those figures are read from its own `bench --no-window`.

use std::{
    env::consts::EXE_SUFFIX,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, ensure};

use super::{Target, displays, show};
use crate::project;

pub struct Checkout {
    folder: PathBuf,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux's window is measured"))]
    pub program: PathBuf,
    xtask: PathBuf,
}

impl Checkout {
    pub fn at(folder: &Path) -> anyhow::Result<Checkout> {
        let folder = folder.canonicalize().with_context(|| folder.display().to_string())?;
        let [program, xtask] =
            ["coverdisk", "xtask"].map(|name| folder.join(format!("target/release/{name}{EXE_SUFFIX}")));
        ensure!(
            program.exists() && xtask.exists(),
            "first run `cargo build --release -p coverdisk -p xtask` in {}",
            folder.display()
        );
        Ok(Checkout { folder, program, xtask })
    }

    /// Shows how much faster `ours` are, for each display's figure that both have.
    pub fn compare_displays(&self, ours: &[(String, f64)]) -> anyhow::Result<()> {
        let mut bench = Command::new(&self.xtask);
        let printed = project::output(bench.args(["bench", "--no-window"]).current_dir(&self.folder))?;
        let theirs: Vec<_> = printed.lines().filter_map(display_figure).collect();
        ensure!(!theirs.is_empty(), "the other's benchmark gave no display's time:\n{printed}");
        for (name, time) in ours {
            if let Some(&(_, other)) = theirs.iter().find(|(their_name, _)| their_name == name) {
                show(&format!("{name}, the other"), other, displays::UNIT, Target::None);
                let target = if name.starts_with("crt") { Target::AtLeast(3.0) } else { Target::None };
                show("  ours", other / time, "times as fast", target);
            }
        }
        Ok(())
    }
}

/// The name and the value, if [`show`] printed this line for a display.
fn display_figure(line: &str) -> Option<(&str, f64)> {
    let (name, value) = line.split_once(displays::UNIT)?.0.trim_end().rsplit_once(' ')?;
    Some((name.trim_end(), value.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn release_1_s_lines_are_read() {
        let lines = [
            "script turnup-win                          197.00 times real time           at least 100: met",
            "scanlines at 1080p, hex                      2.40 ms a whole frame          under 4: met",
            "crt at 1080p, fourinarow                    22.05 ms a whole frame",
        ];
        let figures: Vec<_> = lines.into_iter().filter_map(display_figure).collect();
        assert_eq!(figures, [("scanlines at 1080p, hex", 2.4), ("crt at 1080p, fourinarow", 22.05)]);
    }
}
