//! The program: it passes what the person did to the table, and what happened at the table to the screen.

mod acting;
mod keys;

use alloc::string::String;
use core::mem;

use amiga::{Message, Program, Workbench, viewer::Viewer};
use coverdisk_rules::{Game, Outcome, Position, Side, four::Column};
use coverdisk_sdk::{Activity, Devices, Point, abi::FRAMES_PER_SECOND, sound::Note};
use coverdisk_table::{Choices, Keeping, News, Player};

use crate::{
    Table,
    action::Action,
    art,
    fall::Fall,
    menus, sounds,
    view::{Figure, desk, review, scene},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Window {
    Game,
    Review,
    Manual,
}

/// How much of the screen must be described again.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stale {
    #[default]
    Nothing,
    GameWindow,
    Everything,
}

pub struct FourInaRow {
    table: Table,
    bench: Workbench<Self>,
    /// It is read when it is first asked for.
    manual: Option<Viewer<Self>>,
    fall: Option<Fall>,
    /// The column that the person's brick is held over.
    cursor: Column,
    /// Who dropped the last brick that was seen to fall.
    last_mover: Option<Player>,
    remark: Option<String>,
    /// A sound to start at the end of this frame.
    sound: Option<&'static [Note]>,
    stale: Stale,
}

impl Program for FourInaRow {
    type Window = Window;
    type Action = Action;
    type Picture = Figure;
}

impl FourInaRow {
    pub fn start() -> Self {
        let mut bench = Workbench::new(&art::COLOURS);
        bench.set_icons(desk::icons());
        bench.open(Window::Game, scene::WINDOW);
        FourInaRow {
            table: Table::open(Choices::against_computer(Game::Four, Side::First), Keeping::Always),
            bench,
            manual: None,
            fall: None,
            cursor: Column::ALL[3],
            last_mover: None,
            remark: None,
            sound: None,
            stale: Stale::Everything,
        }
    }

    pub fn run_frame(&mut self, devices: &mut Devices) -> Activity {
        while let Some(event) = devices.event() {
            if let Some(message) = self.bench.handle(event) {
                self.obey(message);
                // The next event must meet the menus and gadgets that this one leaves.
                self.catch_up();
            }
        }
        self.let_fall(devices);
        self.let_play();
        self.catch_up();
        if let Some(notes) = self.sound.take().filter(|_| !devices.speaker.is_playing()) {
            devices.speaker.play(notes);
        }

        let is_playing = self.is_playing();
        self.bench.show(is_playing && self.table.activity() == Activity::Busy);
        match self.table.activity() {
            _ if self.fall.is_some() || !self.bench.is_settled() => Activity::Busy,
            activity if is_playing => activity,
            _ => Activity::Waiting,
        }
    }

    fn obey(&mut self, message: Message<Self>) {
        match message {
            Message::Pointed(Action::Drop(column)) => return self.hold_over(column),
            Message::Pointed(_) => return,
            Message::Chosen(action) => self.act(action),
            Message::Number(Action::Slider, stop) => self.act(Action::Level(stop as u8 + 1)),
            Message::Number(_, count) => self.undo(count as usize),
            Message::Key(window, stroke) => self.key(window, stroke),
            Message::Close(window) => self.close(window),
            Message::Resized(Window::Manual) => {
                self.manual.iter().for_each(|manual| manual.refit(&mut self.bench))
            }
            Message::Resized(_) => {}
        }
        self.stale = Stale::Everything;
    }

    /// Opens the game's window, or brings it out from behind the manual.
    fn show_game(&mut self) {
        self.bench.open(Window::Game, scene::WINDOW);
    }

    fn hold_over(&mut self, column: Column) {
        if mem::replace(&mut self.cursor, column) != column {
            self.spoil(Stale::GameWindow);
        }
    }

    /// The clocks and the Amiga stop for a requester, and while the window is closed.
    fn is_playing(&self) -> bool {
        self.bench.is_open(Window::Game) && !self.bench.is_requesting()
    }

    fn let_fall(&mut self, devices: &mut Devices) {
        let Some(fall) = self.fall else { return };
        self.fall = fall.next();
        match self.fall {
            Some(next) => {
                self.bench.shift(Window::Game, fall.area(), Point::new(0, next.height() - fall.height()))
            }
            None => self.spoil(Stale::GameWindow),
        }
        if fall.is_landing() {
            devices.speaker.stop();
            devices.speaker.play(&sounds::landing(fall.cell));
            devices.speaker.play(self.fanfare());
        }
    }

    fn fanfare(&self) -> &'static [Note] {
        match (self.table.position().outcome(), self.table.choices().lone_person()) {
            (None, _) => &[],
            (Some(Outcome::Draw), _) => &sounds::DRAW,
            (Some(Outcome::Win(winner)), Some(person)) if winner != person => &sounds::LOSS,
            (Some(Outcome::Win(_)), _) => &sounds::WIN,
        }
    }

    fn let_play(&mut self) {
        // The Amiga lets a brick come to rest before it drops its own.
        let must_wait =
            self.fall.is_some() && self.table.turn() == Some(Player::Computer) && !self.table.is_demo();
        if self.is_playing() && !must_wait {
            let seconds = |table: &Table| Side::BOTH.map(|side| table.clock(side) / FRAMES_PER_SECOND);
            let before = seconds(&self.table);
            self.table.tick();
            if seconds(&self.table) != before {
                self.spoil(Stale::GameWindow);
            }
        } else {
            self.table.take_record();
        }
    }

    /// Takes the table's news, and describes whatever is out of date.
    fn catch_up(&mut self) {
        while let Some(news) = self.table.news() {
            self.spoil(if matches!(news, News::Thought) { Stale::GameWindow } else { Stale::Everything });
            match news {
                News::Moved { before, mv, by } => {
                    self.fall = before.landing(mv).map(|cell| Fall::new(before.to_move(), cell));
                    (self.last_mover, self.remark) = (Some(by), None);
                }
                News::Opened => {
                    (self.fall, self.remark) = (None, None);
                    self.show_game();
                }
                News::Replaced => self.fall = None,
                News::GameRestored => self.remark = Some("That game is back.".into()),
                News::ScoresReset => self.remark = Some("The tally is reset. Take back undoes that.".into()),
                News::ScoresRestored => self.remark = Some("The tally is back.".into()),
                News::Hint(column) => (self.cursor, self.remark) = (column, None),
                News::Ended(_) | News::Thought | News::Valued | News::Reviewed => {}
            }
        }
        let (stale, table) = (mem::take(&mut self.stale), &self.table);
        if stale >= Stale::GameWindow {
            let scene = scene::Scene {
                table,
                fall: self.fall,
                cursor: self.cursor,
                last_mover: self.last_mover,
                remark: self.remark.as_deref(),
            };
            self.bench.fill(Window::Game, scene.parts());
        }
        if stale == Stale::Everything {
            let is_open = self.bench.is_open(Window::Game);
            self.bench.set_menus(if is_open { menus::of_game(table) } else { menus::of_workbench() });
            match table.review() {
                Some(review) => self.bench.fill(Window::Review, review::parts(review)),
                None => self.bench.close(Window::Review),
            }
        }
    }

    fn spoil(&mut self, stale: Stale) {
        self.stale = self.stale.max(stale);
    }
}
