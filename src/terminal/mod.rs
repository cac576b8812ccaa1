//! Playing in a terminal: the same cartridges, shown as text from their labels, or as real pictures where
//! the terminal can draw them.

mod clipboard;
mod dropped;
mod grid;
mod input;
#[cfg(unix)]
mod jobs;
mod keys;
mod modes;
mod output;
mod pictures;
mod probe;
mod text;

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use coverdisk_abi::keys::Button;
use coverdisk_console::Input;
use coverdisk_machine::OFF_THE_PICTURE;
use crossterm::{queue, terminal};
use grid::Grid;
use input::Event;
use keys::Meaning;
use modes::Modes;
use output::{Output, Progress};
use pictures::Pictures;
use probe::{Probe, Step};
use terminput::{KeyEvent, MouseButton, MouseEvent, MouseEventKind, ScrollDirection};
use text::Page;

use coverdisk_shell::{Notice, Runtime};

const KEYS: &str = "F4 Menu  F10 Disk  F3 Sound  Ctrl+/ All keys  Ctrl+C Leave";
const NOTICE_TIME: Duration = Duration::from_secs(4);
/// How long the first screen waits for the probe, so that text doesn't flash up before a picture.
const PROBE_TIME: Duration = Duration::from_millis(400);

/// Whether there is a terminal to play in.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Plays until the person leaves, a signal asks the program to end, or the terminal goes.
pub fn play(runtime: &mut Runtime) -> anyhow::Result<()> {
    anyhow::ensure!(is_available(), "--terminal needs a terminal on standard input and output");
    runtime.console.name_front_end(coverdisk_abi::syscall::option::TERMINAL);
    let (mut modes, mut problems) = (Modes::enter()?, Vec::new());
    let played = Screen::new(runtime, &mut problems).run(&mut modes);
    // Only now is there somewhere for them to stay on view. Printing to a terminal that isn't reading would block.
    if modes.release() != Progress::Writing {
        problems.into_iter().for_each(|problem| runtime.tell(problem));
    }
    Ok(played?)
}

struct Screen<'a> {
    runtime: &'a mut Runtime,
    problems: &'a mut Vec<Notice>,
    /// What the terminal is showing as text, and the page that that was laid out from.
    grid: Grid,
    page: Option<Page>,
    /// Lines by which the person has moved a panel that doesn't fit.
    scroll: usize,
    probe: Probe,
    /// Nothing is drawn before this.
    blank_until: Instant,
    pictures: Option<Pictures>,
    shows_pictures: bool,
    notice: Option<(String, Instant)>,
    is_after_prefix: bool,
}

impl<'a> Screen<'a> {
    fn new(runtime: &'a mut Runtime, problems: &'a mut Vec<Notice>) -> Self {
        Screen {
            runtime,
            problems,
            grid: Grid::new(0, 0),
            page: None,
            scroll: 0,
            probe: Probe::default(),
            blank_until: Instant::now(),
            pictures: None,
            shows_pictures: false,
            notice: None,
            is_after_prefix: false,
        }
    }

    fn run(&mut self, modes: &mut Modes) -> io::Result<()> {
        let mut input = input::Input::open()?;
        if cfg!(unix) && !modes.quit.is_raised() {
            modes.output.send(Probe::first_question().into());
            self.blank_until += PROBE_TIME;
        }
        self.runtime.start_clock(Instant::now());
        while !modes.quit.is_raised() {
            let is_due = self.runtime.advance(Instant::now()) && Instant::now() >= self.blank_until;
            match modes.output.wait(Duration::ZERO) {
                Progress::Written if is_due => modes.output.send(self.draw()?),
                Progress::Closed => break,
                // A slow terminal misses frames, and doesn't hold the machine up.
                _ => {}
            }
            clipboard::follow(self.runtime, &mut modes.output);
            if modes.follow_job_control()? {
                self.runtime.start_clock(Instant::now());
                self.redraw_all();
                continue;
            }
            for event in input.read(self.runtime.next_frame()) {
                match event {
                    Event::Key(key) => match self.meaning_of(key) {
                        Some(Meaning::Leave) => return Ok(()),
                        Some(meaning) => self.act(meaning),
                        None => {}
                    },
                    Event::Mouse(mouse) => self.point(mouse),
                    Event::Paste(text) => clipboard::paste(&text, self.runtime),
                    Event::Reply(reply) => self.hear(&reply, &mut modes.output),
                    Event::Resized => self.redraw_all(),
                    Event::Closed => return Ok(()),
                }
            }
        }
        Ok(())
    }

    fn meaning_of(&mut self, key: KeyEvent) -> Option<Meaning> {
        if std::mem::take(&mut self.is_after_prefix) {
            keys::meaning_after_prefix(key)
        } else {
            keys::meaning(key)
        }
    }

    fn redraw_all(&mut self) {
        self.grid = Grid::new(0, 0);
    }

    fn hear(&mut self, reply: &str, output: &mut Output) {
        match self.probe.hear(reply) {
            None => return,
            Some(Step::Ask(question)) => return output.send(question.into()),
            Some(Step::Text) => {}
            Some(Step::Pictures { protocol, is_certain }) => {
                (self.pictures, self.shows_pictures) = (Some(Pictures::new(protocol)), is_certain);
            }
        }
        // Some terminals print a question that they don't understand.
        self.redraw_all();
        self.blank_until = Instant::now();
    }

    fn act(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Keys(keys) => self.runtime.console.tap(keys),
            Meaning::Host(action) => self.runtime.act(action),
            Meaning::Scroll(lines) => self.scroll = self.scroll.saturating_add_signed(lines),
            Meaning::SwitchView if self.pictures.is_some() => {
                self.shows_pictures = !self.shows_pictures;
                self.redraw_all();
            }
            Meaning::SwitchView => {
                self.runtime.tell(Notice::News("This terminal can't draw pictures".into()))
            }
            Meaning::Prefix => self.is_after_prefix = true,
            Meaning::Leave => {}
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let (column, row) = (mouse.column.into(), mouse.row.into());
        let button = |button| match button {
            // The oldest kind of report doesn't say which button came up.
            MouseButton::Left | MouseButton::Unknown => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
        };
        let click = match mouse.kind {
            MouseEventKind::Down(which) => Some(Input::Press(button(which))),
            MouseEventKind::Up(which) => Some(Input::Lift(button(which))),
            MouseEventKind::Scroll(ScrollDirection::Up) => return self.act(Meaning::Scroll(-1)),
            MouseEventKind::Scroll(ScrollDirection::Down) => return self.act(Meaning::Scroll(1)),
            _ => None,
        };
        let machine = self.runtime.console.machine();
        let target = match self.pictures.as_ref().filter(|_| self.shows_pictures) {
            Some(pictures) => pictures.point_at(column, row, machine),
            None => self.grid.target(column, row),
        };
        // Between things there is nothing to hover over. A click there lands on nothing, or asks for a menu.
        let between = match click {
            Some(Input::Press(Button::Left) | Input::Lift(Button::Left)) => Some(OFF_THE_PICTURE),
            Some(Input::Press(_)) => Some(text::menu_place(machine)),
            _ => None,
        };
        for input in target.or(between).map(Input::Point).into_iter().chain(click) {
            self.runtime.console.send(input);
        }
    }

    fn footer(&mut self) -> String {
        for notice in self.runtime.notices() {
            self.notice = Some((notice.text().into(), Instant::now()));
            self.problems.extend(Some(notice).filter(|notice| matches!(notice, Notice::Problem(_))));
        }
        match &self.notice {
            _ if self.is_after_prefix => keys::AFTER_PREFIX.into(),
            Some((text, since)) if since.elapsed() < NOTICE_TIME => text.clone(),
            // Here it is in one piece, to be selected or clicked.
            _ if let Some(link) = self.runtime.console.link_to_send()
                && link.len() < self.grid.width() =>
            {
                link.into()
            }
            _ if self.pictures.is_some() => {
                format!("F2 {}  {KEYS}", if self.shows_pictures { "Text" } else { "Pictures" })
            }
            _ => KEYS.into(),
        }
    }

    /// The bytes that bring the terminal up to date.
    fn draw(&mut self) -> io::Result<Vec<u8>> {
        let mut output = Vec::new();
        if self.grid.is_empty() {
            // A pseudo-terminal that was never given a size reports none.
            let (columns, rows) =
                terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
            self.pictures.iter_mut().try_for_each(|pictures| pictures.clear(&mut output))?;
            queue!(output, terminal::Clear(terminal::ClearType::All))?;
            (self.grid, self.page) = (Grid::new(columns.into(), rows.into()), None);
        }
        let footer = self.footer();
        let machine = self.runtime.console.machine();
        let labels = if self.shows_pictures { Default::default() } else { machine.labels().clone() };
        let title = if self.shows_pictures { None } else { Some(machine.rom().title().into()) };
        let mut page = Page { title, labels, screen: machine.mode().screen(), footer, scroll: self.scroll };
        if self.page.as_ref() != Some(&page) {
            let grid = page.lay_out(self.grid.width(), self.grid.height());
            grid.write_changes(&self.grid, &mut output)?;
            (self.grid, self.scroll, self.page) = (grid, page.scroll, Some(page));
        }
        if let Some(pictures) = self.pictures.as_mut().filter(|_| self.shows_pictures) {
            pictures.draw(machine, (self.grid.width(), self.grid.height() - 1), &mut output)?;
        }
        Ok(output)
    }
}
