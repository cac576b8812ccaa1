//! Playing in a terminal: the same cartridges, shown as text from their labels, or as real pictures where
//! the terminal can draw them.

mod grid;
mod keys;
mod modes;
mod pictures;
mod probe;
mod text;

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
    time::{Duration, Instant},
};

use coverdisk_abi::keys::{Button, Keys};
use coverdisk_console::Input;
use coverdisk_machine::OFF_THE_PICTURE;
use crossterm::{
    event::{self, Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind},
    queue, terminal,
};
use grid::Grid;
use keys::Meaning;
use modes::Modes;
use pictures::Pictures;
use text::Page;

use coverdisk_shell::{Notice, Runtime as Live};

const KEYS: &str = "F4 Menu  F10 Disk  F3 Sound  F5 Save  F9 Load  Ctrl+C Leave";
const NOTICE_TIME: Duration = Duration::from_secs(4);

/// Whether there is a terminal to play in.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Plays until the person leaves.
pub fn play(live: &mut Live) -> anyhow::Result<()> {
    anyhow::ensure!(is_available(), "--terminal needs a terminal on standard input and output");
    let mut problems = Vec::new();
    let played = Modes::enter().and_then(|modes| Screen::new(live, &mut problems)?.run(&modes));
    // Only now is there somewhere for them to stay on view.
    problems.into_iter().for_each(|problem| live.tell(problem));
    Ok(played?)
}

struct Screen<'a> {
    live: &'a mut Live,
    problems: &'a mut Vec<Notice>,
    /// What the terminal is showing as text, and the page that that was laid out from.
    grid: Grid,
    page: Option<Page>,
    /// Lines by which the person has moved a panel that doesn't fit.
    scroll: usize,
    pictures: Option<Pictures>,
    shows_pictures: bool,
    notice: Option<(String, Instant)>,
}

impl<'a> Screen<'a> {
    fn new(live: &'a mut Live, problems: &'a mut Vec<Notice>) -> io::Result<Self> {
        let pictures = probe::protocol()?.map(Pictures::new);
        let (grid, shows_pictures) = (Grid::new(0, 0), pictures.is_some());
        Ok(Screen { live, problems, grid, page: None, scroll: 0, pictures, shows_pictures, notice: None })
    }

    fn run(&mut self, modes: &Modes) -> io::Result<()> {
        self.live.start_clock(Instant::now());
        while !modes.is_told_to_leave() {
            if self.live.advance(Instant::now()) {
                self.draw()?;
            }
            if event::poll(self.live.next_frame().saturating_duration_since(Instant::now()))? {
                match event::read()? {
                    Event::Key(key) if key.kind != KeyEventKind::Release => match keys::meaning(key) {
                        Some(Meaning::Leave) => break,
                        Some(meaning) => self.act(meaning),
                        None => {}
                    },
                    Event::Mouse(mouse) => self.point(mouse),
                    Event::Paste(text) => self.paste(&text),
                    Event::Resize(..) => self.grid = Grid::new(0, 0),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Keys(keys) => self.live.console.tap(keys),
            Meaning::Host(action) => self.live.act(action),
            Meaning::Scroll(lines) => self.scroll = self.scroll.saturating_add_signed(lines),
            Meaning::SwitchView if self.pictures.is_some() => {
                self.shows_pictures = !self.shows_pictures;
                self.grid = Grid::new(0, 0);
            }
            Meaning::SwitchView => self.live.tell(Notice::News("This terminal can't draw pictures".into())),
            Meaning::Leave => {}
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let (column, row) = (mouse.column.into(), mouse.row.into());
        let button = |button| match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
        };
        let click = match mouse.kind {
            MouseEventKind::Down(which) => Some(Input::Press(button(which))),
            MouseEventKind::Up(which) => Some(Input::Lift(button(which))),
            MouseEventKind::ScrollUp => return self.act(Meaning::Scroll(-1)),
            MouseEventKind::ScrollDown => return self.act(Meaning::Scroll(1)),
            _ => None,
        };
        let machine = self.live.console.machine();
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
            self.live.console.send(input);
        }
    }

    /// A file dropped on a terminal arrives as its path.
    fn paste(&mut self, text: &str) {
        let path = Path::new(text.trim().trim_matches(['\'', '"']));
        if path.is_file() {
            return self.live.open(path);
        }
        let typing = |character| {
            if matches!(character, '\n' | '\r') { Keys::named("enter") } else { Keys::typing(character) }
        };
        text.chars().filter_map(typing).for_each(|keys| self.live.console.tap(keys));
    }

    fn footer(&mut self) -> String {
        for notice in self.live.notices() {
            self.notice = Some((notice.text().into(), Instant::now()));
            self.problems.extend(Some(notice).filter(|notice| matches!(notice, Notice::Problem(_))));
        }
        match &self.notice {
            Some((text, since)) if since.elapsed() < NOTICE_TIME => text.clone(),
            _ if self.pictures.is_some() => {
                format!("F2 {}  {KEYS}", if self.shows_pictures { "Text" } else { "Pictures" })
            }
            _ => KEYS.into(),
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if self.grid.is_empty() {
            // A pseudo-terminal that was never given a size reports none.
            let (columns, rows) =
                terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
            self.pictures.iter_mut().try_for_each(|pictures| pictures.clear(&mut output))?;
            queue!(output, terminal::Clear(terminal::ClearType::All))?;
            (self.grid, self.page) = (Grid::new(columns.into(), rows.into()), None);
        }
        let footer = self.footer();
        let machine = self.live.console.machine();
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
        output.flush()
    }
}
