//! A pin is a script of input and engines' replies, with hashes of what its release showed and sounded.
//!
//! The replies are in the script, so a pin holds however the engines change.

use coverdisk_console::script::Runner;
use coverdisk_machine::Picture;
use crc32fast::Hasher;

/// What starts a line that gives the hashes of every frame so far.
pub const HASHES: &str = "# hashes:";

#[derive(Default)]
struct Hashes {
    pictures: Hasher,
    sound: Hasher,
    text: Hasher,
    /// Most frames repeat the last, and comparing is quicker than hashing.
    last: Option<(Picture, u32)>,
}

impl Hashes {
    fn add_frame(&mut self, runner: &mut Runner) {
        runner.console.run_frame();
        let machine = runner.console.machine();
        let picture = machine.picture();
        let (picture, hash) = self.last.take().filter(|(last, _)| *last == picture).unwrap_or_else(|| {
            let hash = crc32fast::hash(&[&picture.pixels, picture.palette.as_flattened()].concat());
            (picture, hash)
        });
        self.pictures.update(&hash.to_le_bytes());
        self.last = Some((picture, hash));
        machine.samples().iter().for_each(|sample| self.sound.update(&sample.to_le_bytes()));
        self.text.update(machine.moves().as_bytes());
        machine.labels().all().iter().for_each(|label| self.text.update(label.text.as_bytes()));
    }

    fn line(&self) -> String {
        let [pictures, sound, text] =
            [&self.pictures, &self.sound, &self.text].map(|hash| hash.clone().finalize());
        format!("{HASHES} pictures {pictures:08x}, sound {sound:08x}, text {text:08x}")
    }
}

/// Plays a pin, and gives what each of its lines of hashes would be now.
pub fn play(runner: &mut Runner, script: &str) -> Vec<String> {
    let (mut hashes, mut lines) = (Hashes::default(), Vec::new());
    for line in script.lines() {
        if let Some(frames) = line.strip_prefix("wait ") {
            (0..frames.parse().unwrap()).for_each(|_: u32| hashes.add_frame(runner));
        } else if line.starts_with(HASHES) {
            lines.push(hashes.line());
        } else {
            runner.run_line(line, &mut Vec::new()).unwrap();
        }
    }
    lines
}
