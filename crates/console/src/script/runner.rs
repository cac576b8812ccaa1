//! Carrying out a script's commands on a console.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use coverdisk_abi::{FRAMES_PER_SECOND, Point, keys::Button};
use coverdisk_display::{Filter, Look, Renderer, Size};
use coverdisk_machine::{Answer, Fault, Labels, State};

use super::{Command, Statement, Target, soundtrack::Soundtrack, target::simplified};
use crate::{Animation, Console, Input, Snapshot, storage};

/// The longest that a command waits: ten minutes.
const PATIENCE: u32 = 10 * 60 * FRAMES_PER_SECOND;
/// How long a target has to appear, and how long before one that only partly matches will do.
const FRAMES_TO_APPEAR: u32 = 10 * FRAMES_PER_SECOND;
const FRAMES_TO_APPEAR_EXACTLY: u32 = 2;
/// What a busy cartridge gets, after taking some input, to show the result.
const FRAMES_TO_RESPOND: u32 = 2;

/// How screenshots are taken.
#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    /// The display filter.
    pub filter: Filter,
    /// The screen's size; without one, a size that the picture fills exactly.
    pub size: Option<Size>,
}

/// Why a script stopped.
#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    /// A line is not a command.
    #[error("{0}")]
    Syntax(String),
    /// What it waited for never happened.
    #[error("after 10 minutes of machine time, {0}")]
    TimedOut(String),
    /// What it points at is not there.
    #[error("there is no {0} on the screen")]
    NoTarget(Target),
    /// The cartridge did something wrong.
    #[error("the cartridge faulted: {0}")]
    Fault(Fault),
    /// A file couldn't be read or written.
    #[error("{}: {cause}", path.display())]
    File {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: String,
    },
    /// What it printed couldn't be delivered.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Plays a console by script.
pub struct Runner {
    /// What is being played.
    pub console: Console,
    /// Of screenshots.
    look: Look,
    size: Option<Size>,
    soundtrack: Soundtrack,
    animation: Option<(Animation<BufWriter<File>>, PathBuf)>,
    /// What `data` lines have gathered.
    data: Vec<u8>,
}

impl Runner {
    /// Takes charge of a console.
    pub fn new(console: Console, camera: Camera) -> Self {
        let (look, size) = (camera.filter.into(), camera.size);
        Runner { console, look, size, soundtrack: Soundtrack::default(), animation: None, data: Vec::new() }
    }

    /// Takes screenshots with any look, in place of the camera's filter.
    pub fn set_look(&mut self, look: Look) {
        self.look = look;
    }

    /// Runs one line. When it returns, whatever the cartridge has stored is on the disk, and whatever it has sent to a
    /// friend is on the server.
    pub fn run_line(&mut self, line: &str, output: &mut dyn Write) -> Result<(), ScriptError> {
        let Some(statement) = Statement::parse(line).map_err(ScriptError::Syntax)? else { return Ok(()) };
        let mut printed = Vec::new();
        let result = self.run(statement, &mut printed);
        self.console.finish_sending();
        self.console.flush();
        output.write_all(&printed)?;
        output.flush()?;
        result
    }

    /// Runs until any call that the modem is making has got through.
    #[doc(hidden)]
    pub fn connect(&mut self) -> Result<(), ScriptError> {
        self.run_until(|console| !console.is_connecting(), || "the server has still not answered".into())?;
        self.console.take_call_failure().map_or(Ok(()), |cause| Err(refusal(cause)))
    }

    /// The sound so far.
    pub fn sound(&self) -> Vec<i16> {
        self.soundtrack.samples().collect()
    }

    fn run(&mut self, statement: Statement, output: &mut Vec<u8>) -> Result<(), ScriptError> {
        match statement {
            Statement::Command(command) => self.run_command(command, output)?,
            Statement::Wheel(notches) => {
                self.console.turn_wheel(notches);
                self.run_until_taken()?;
                self.let_it_respond()?;
            }
            Statement::QueueWheel(notches) => self.console.turn_wheel(notches),
            Statement::Paste(text) => self.paste(&text)?,
            Statement::Copy => {
                let text = self.console.copy().map_err(|cause| self.console.tell(cause));
                writeln!(output, "{}", text.unwrap_or_default().trim_end())?;
            }
            Statement::LibraryReply => self.console.replay_library(Ok(std::mem::take(&mut self.data))),
            Statement::CoachReply => {
                let reply = coverdisk_machine::CoachReply::from_bytes(&std::mem::take(&mut self.data));
                self.console.replay_coach(reply.ok_or_else(|| bad_data("the coach's reply has no status"))?);
            }
            Statement::Link => {
                self.connect()?;
                let link = self.console.link().ok_or_else(|| refusal("there is no game with a friend"))?;
                writeln!(output, "{link}")?;
            }
            Statement::ModemReport => {
                let report = String::from_utf8(std::mem::take(&mut self.data)).map_err(bad_data)?;
                self.console.replay_modem(report);
            }
            Statement::LibraryRefusal => {
                let reason = String::from_utf8(std::mem::take(&mut self.data)).map_err(bad_data)?;
                self.console.replay_library(Err(reason));
            }
        }
        Ok(())
    }

    fn run_command(&mut self, command: Command, output: &mut Vec<u8>) -> Result<(), ScriptError> {
        match command {
            Command::Wait(frames) => (0..frames).try_for_each(|_| self.frame())?,
            Command::Idle => self.run_until_idle()?,
            Command::Save(_) | Command::Load(_) if let Err(reason) = self.console.check_no_friend() => {
                return Err(refusal(reason));
            }
            Command::Until(text) => self.run_until_shown(&text)?,
            Command::Type(chords) => {
                self.send(chords.iter().flat_map(|&keys| [Input::Hold(keys), Input::Release(keys)]))?
            }
            Command::Hold(keys) => self.send([Input::Hold(keys)])?,
            Command::Release(keys) => self.send([Input::Release(keys)])?,
            Command::Press(button) => self.send([Input::Press(button)])?,
            Command::Lift(button) => self.send([Input::Lift(button)])?,
            Command::Point(target) => {
                let point = self.locate(target)?;
                self.send([Input::Point(point)])?;
            }
            Command::Click(target, button) => {
                let point = self.locate(target)?;
                self.send([Input::Point(point), Input::Press(button), Input::Lift(button)])?;
            }
            Command::Drag(from, to) => {
                let (from, to) = (self.locate(from)?, self.locate(to)?);
                let half_way = Input::Point(Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y)));
                let (press, lift) = (Input::Press(Button::Left), Input::Lift(Button::Left));
                self.send([Input::Point(from), press, half_way, Input::Point(to), lift])?;
            }
            Command::Text => {
                self.labels().text().iter().try_for_each(|line| writeln!(output, "{line}"))?;
                writeln!(output)?;
            }
            Command::Labels => write_labels(self.labels(), output)?,
            Command::Moves => writeln!(output, "{}", self.console.machine().moves())?,
            Command::Screenshot(path) => {
                let picture = self.console.machine().picture();
                let size = self.size.unwrap_or(Size::natural(picture.mode));
                let mut png = Vec::new();
                Renderer::still(&picture, self.look, size).write_png(&mut png)?;
                storage::write_output(&path, &png).map_err(in_file(&path))?;
            }
            Command::Wav(path) => {
                storage::write_output(&path, &self.soundtrack.wav().map_err(in_file(&path))?)
                    .map_err(in_file(&path))?
            }
            Command::Animate(path) => self.animate(path)?,
            Command::Save(path) => {
                storage::write_output(&path, &self.console.snapshot().to_bytes()).map_err(in_file(&path))?
            }
            Command::Load(path) => {
                let file = storage::read_limited(&path, Snapshot::MAX_FILE_BYTES).map_err(in_file(&path))?;
                self.console.restore(Snapshot::from_bytes(&file).map_err(in_file(&path))?);
            }
            Command::Queue(input) => self.console.send(input),
            Command::Data(_) if self.data.len() as u64 > Snapshot::MAX_FILE_BYTES => {
                return Err(bad_data(format!("there may be at most {} bytes", Snapshot::MAX_FILE_BYTES)));
            }
            Command::Data(bytes) => self.data.extend(bytes),
            Command::Restore => {
                self.console.restore(Snapshot::from_bytes(&std::mem::take(&mut self.data)).map_err(bad_data)?)
            }
            Command::Reply(handle) => self
                .console
                .replay(handle, Answer::from_bytes(&std::mem::take(&mut self.data)).map_err(bad_data)?),
        }
        Ok(())
    }

    /// As at the keyboard, text that is no game gets a message and changes nothing.
    fn paste(&mut self, text: &str) -> Result<(), ScriptError> {
        if let Err(cause) = self.console.paste(text) {
            self.console.tell(cause);
        }
        let is_taken =
            |console: &Console| !console.machine().has_record_on_offer() && !console.is_connecting();
        self.run_until(is_taken, || "the cartridge has still not taken the game".into())?;
        self.let_it_respond()
    }

    fn animate(&mut self, path: Option<PathBuf>) -> Result<(), ScriptError> {
        if let Some((animation, path)) = self.animation.take() {
            animation.finish().map_err(in_file(&path))?;
        }
        if let Some(path) = path {
            let animation =
                File::create(&path).map(BufWriter::new).and_then(Animation::new).map_err(in_file(&path))?;
            self.animation = Some((animation, path));
        }
        Ok(())
    }

    fn labels(&self) -> &Labels {
        self.console.machine().labels()
    }

    fn frame(&mut self) -> Result<(), ScriptError> {
        self.console.wait_for_modem();
        self.console.run_frame();
        self.soundtrack.add(self.console.machine().samples());
        if let Some((animation, path)) = &mut self.animation {
            animation.add(self.console.machine().picture()).map_err(in_file(path))?;
        }
        match self.console.machine().state() {
            State::Faulted(fault) => Err(ScriptError::Fault(fault.clone())),
            _ => Ok(()),
        }
    }

    fn run_until(
        &mut self,
        mut is_done: impl FnMut(&Console) -> bool,
        otherwise: impl FnOnce() -> String,
    ) -> Result<(), ScriptError> {
        for _ in 0..PATIENCE {
            if is_done(&self.console) {
                return Ok(());
            }
            self.frame()?;
        }
        Err(ScriptError::TimedOut(otherwise()))
    }

    fn run_until_idle(&mut self) -> Result<(), ScriptError> {
        self.run_until(Console::is_idle, || "the cartridge is still busy".into())?;
        let is_our_turn = |console: &Console| console.is_idle() && !console.is_waiting_for_friend();
        self.run_until(is_our_turn, || "the friend has still not moved".into())
    }

    fn run_until_shown(&mut self, text: &str) -> Result<(), ScriptError> {
        let wanted = simplified(text);
        let mut searched = Labels::default();
        let is_shown = |console: &Console| {
            let labels = console.machine().labels();
            *labels != searched && {
                searched = labels.clone();
                simplified(&labels.text().join(" ")).contains(&wanted)
            }
        };
        self.run_until(is_shown, || format!("{text:?} is still not on the screen"))
    }

    /// Sends each input once the cartridge has taken the one before.
    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> Result<(), ScriptError> {
        for input in inputs {
            self.console.send(input);
            self.run_until_taken()?;
        }
        self.let_it_respond()
    }

    fn run_until_taken(&mut self) -> Result<(), ScriptError> {
        self.run_until(Console::has_taken_input, || "the cartridge has still not taken the input".into())
    }

    fn let_it_respond(&mut self) -> Result<(), ScriptError> {
        for _ in 0..FRAMES_TO_RESPOND {
            if !self.console.is_idle() {
                self.frame()?;
            }
        }
        Ok(())
    }

    fn locate(&mut self, target: Target) -> Result<Point, ScriptError> {
        for frames in 0..FRAMES_TO_APPEAR {
            let will_do = self.console.is_idle() || frames >= FRAMES_TO_APPEAR_EXACTLY;
            match target.find(self.labels()) {
                Some(found) if found.is_exact || will_do => return Ok(found.point),
                _ => self.frame()?,
            }
        }
        Err(ScriptError::NoTarget(target))
    }
}

/// The released errors have no better kind for a line that can't be carried out now.
fn refusal(reason: impl Into<String>) -> ScriptError {
    ScriptError::Syntax(reason.into())
}

fn bad_data(cause: impl std::fmt::Display) -> ScriptError {
    ScriptError::Syntax(format!("the data before this line is wrong: {cause}"))
}

fn in_file<E: ToString>(path: &Path) -> impl FnOnce(E) -> ScriptError {
    move |cause| ScriptError::File { path: path.to_owned(), cause: cause.to_string() }
}

fn write_labels(labels: &Labels, output: &mut Vec<u8>) -> io::Result<()> {
    for label in labels.visible() {
        let (area, role) = (label.area, format!("{:?}", label.role).to_lowercase());
        let place = format!("{},{} {}x{}", area.x, area.y, area.width, area.height);
        writeln!(output, "{role} {place} {:#04x} {:?} {:?}", label.flags, label.text, label.detail)?;
    }
    writeln!(output)
}
