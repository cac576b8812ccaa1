//! A board game as a desktop application: all that Hex and Hneftafl have in common.
//!
//! The [`Table`] holds the game. Whenever it or anything else changes, every open window is described afresh
//! and the Wimp repaints the difference.

pub mod items;
pub mod names;

mod accessories;
mod acting;
mod action;
mod board;
mod front;
mod instructions;
mod options;
mod review;
mod scores;
mod shade;
mod showing;
mod windows;

use alloc::{string::String, vec::Vec};

use coverdisk_sdk::{Activity, Devices, Point, Rect, Repeat, video};
use coverdisk_table::{Choices, Keeping, News, Table};
use desktop::Item;

pub use self::{
    action::{Action, Sheet},
    board::{Board, Gesture, Profile, Reply, Scene, Team},
    shade::Worth,
};
use crate::{Wimp, boxes};

/// A held key repeats after 0.32 s, then every 0.08 s.
const REPEAT: Repeat = Repeat { delay: 16, period: 4 };
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Lists a game's own menu, as it should be now.
pub type MenuMaker<P> = fn(&Table<P>) -> Vec<Item<Action>>;

struct Application<B: Board> {
    devices: Devices,
    wimp: Wimp<Sheet, Action>,
    table: Table<B::Position>,
    board: B,
    menu: MenuMaker<B::Position>,
    keeping: Keeping,
    /// What the options window holds, while it is open.
    draft: Option<options::Draft>,
    /// Where the board was before it made room for a window at its side.
    before_making_room: Option<Rect>,
    /// The move being typed.
    typed: String,
    /// What the line under the board says in place of whose turn it is.
    notice: Option<String>,
    /// The board's window as last described. With `None`, every window must be described again.
    described: Option<Outlook>,
}

/// What the Wimp can change about the board's window without saying so.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Outlook {
    size: Option<Point>,
    has_cursor: bool,
}

/// Runs the game that board `B` shows until the person quits. It starts with the `usual` choices.
pub fn run<B: Board>(usual: Choices, keeping: Keeping, menu: MenuMaker<B::Position>) -> ! {
    let profile = &B::PROFILE;
    let info = boxes::info(profile.name, profile.purpose, profile.author, VERSION);
    let mut application = Application {
        devices: Devices::new(REPEAT),
        wimp: Wimp::new(accessories::bar(profile), info),
        table: Table::open(usual, keeping),
        board: B::default(),
        menu,
        keeping,
        draft: None,
        before_making_room: None,
        typed: String::new(),
        notice: None,
        described: None,
    };
    application.open(Sheet::Board);
    loop {
        let activity = video::unseen(|| application.frame());
        application.wimp.show_labels(&application.board);
        application.devices.next_frame(activity);
    }
}

impl<B: Board> Application<B> {
    /// The person comes first, so that whatever they ask for cancels the computer's move before it lands.
    fn frame(&mut self) -> Activity {
        let mut is_busy = self.wimp.animate();
        if let Some(reply) = self.board.animate(&mut self.devices.speaker) {
            self.heed(reply);
            is_busy = true;
        }
        while let Some(event) = self.devices.event() {
            if let Some(signal) = self.wimp.handle(event) {
                self.follow(signal);
            }
            self.catch_up();
            is_busy = true;
        }
        self.table.tick();
        self.catch_up();
        self.wimp.carry(Sheet::Board, self.board.carried());
        self.wimp.hourglass(self.table.thinking().map(|thought| thought.percent));
        self.wimp.repaint(&self.board);
        if is_busy || self.devices.speaker.is_playing() { Activity::Busy } else { self.table.activity() }
    }

    /// Takes in the table's news, and describes the windows again if anything has changed.
    fn catch_up(&mut self) {
        while let Some(news) = self.table.news() {
            if !matches!(news, News::Thought) {
                self.hear(news);
                self.described = None;
            }
        }
        if self.described != Some(self.outlook()) {
            self.describe();
            self.described = Some(self.outlook());
        }
    }

    fn outlook(&self) -> Outlook {
        Outlook {
            size: self.wimp.view(Sheet::Board).map(|view| Point::new(view.width, view.height)),
            has_cursor: self.wimp.has_cursor(Sheet::Board, Action::Nothing),
        }
    }
}
