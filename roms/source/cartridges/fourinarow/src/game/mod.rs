//! The program: it passes what the person did to the flow, and what happened there to the screen.

mod actions;
mod browsing;
mod coaching;
mod keys;

use alloc::string::String;
use core::mem;

use amiga::{Message, Program, Workbench, sound::read_disk, viewer::Viewer};
use coverdisk_flow::{
    Browse, Choices, Command, Config, DisplaySwitch, Ending, FlowEvent, Keeping, Manner, Pause, Player,
};
use coverdisk_flow_sdk::tones;
use coverdisk_rules::{Game, Position, Side, four::Column};
use coverdisk_sdk::{Activity, Devices, Point, host};
use desktop::sound::{Sampler, Voice};

use crate::{
    Flow,
    action::Action,
    art, menus, sounds,
    view::{Figure, backdrop, drawer, fall::Fall, moves, review, scene},
};

/// The gauge and the figures change in every frame of thinking, and describing the window is most of a frame's work.
const FRAMES_PER_THOUGHT: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Window {
    Game,
    Review,
    Moves,
    Coach,
    Drawer,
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
    flow: Flow,
    workbench: Workbench<Self>,
    /// It is read when it is first asked for.
    manual: Option<Viewer<Self>>,
    fall: Option<Fall>,
    /// The column that the person's brick is held over.
    cursor: Column,
    /// Who dropped the last brick that was seen to fall.
    last_mover: Option<Player>,
    remark: Option<String>,
    /// While the coach's window is open, whether it stands beside the board.
    page_is_panel: Option<bool>,
    pub sampler: Sampler,
    stale: Stale,
    /// For how many frames the window has lagged behind the thinking.
    thought_age: Option<u32>,
}

impl Program for FourInaRow {
    type Window = Window;
    type Action = Action;
    type Picture = Figure;
}

impl FourInaRow {
    pub fn start() -> Self {
        let mut workbench = Workbench::new(&art::COLOURS);
        workbench.wrap_menus_to(menus::LEARN);
        workbench.set_icons(backdrop::icons());
        workbench.open(Window::Game, scene::WINDOW);
        let config = Config {
            manner: Manner::Amiga,
            usual: Choices::against_computer(Game::Four, Side::First),
            keeping: Keeping::Always,
            alternates_starter: false,
        };
        let mut sampler = Sampler::default();
        if !host::is_off(host::option::LOADING) {
            read_disk(&mut sampler);
        }
        FourInaRow {
            flow: coverdisk_flow_sdk::open(config),
            workbench,
            manual: None,
            fall: None,
            cursor: Column::ALL[3],
            last_mover: None,
            remark: None,
            page_is_panel: None,
            sampler,
            stale: Stale::Everything,
            thought_age: None,
        }
    }

    pub fn run_frame(&mut self, devices: &mut Devices) -> Activity {
        while let Some(event) = devices.event() {
            if self.page_key(event) {
                self.refresh();
            } else if let Some(message) = self.workbench.handle(event) {
                self.handle_message(message);
                // The next event must meet the menus and gadgets that this one leaves.
                self.refresh();
            }
        }
        self.handle_wheel(devices.take_wheel());
        self.animate_fall();
        self.tick_flow();
        self.refresh();

        let is_busy = self.flow.is_busy(self.pause());
        self.workbench.show(is_busy);
        if is_busy || self.fall.is_some() || !self.workbench.is_settled() {
            Activity::Busy
        } else {
            Activity::Waiting
        }
    }

    fn handle_message(&mut self, message: Message<Self>) {
        match message {
            Message::Pointed(Action::Drop(column)) => return self.hold_over(column),
            Message::Pointed(_) => return,
            Message::Chosen(action) => self.act(action),
            Message::Number(Action::Slider, stop) => {
                self.act(Command::LevelAfterThinking(stop as u8 + 1).into())
            }
            Message::Number(_, count) => self.undo_moves(count as usize),
            Message::Words(Action::Name(game), name) => self.flow.rename_game(game, &name),
            Message::Words(..) => {}
            Message::Key(window, stroke) => self.key(window, stroke),
            Message::Close(window) => self.close(window),
            Message::Resized(Window::Manual) => {
                self.manual.iter().for_each(|manual| manual.refit(&mut self.workbench))
            }
            Message::Resized(_) => {}
        }
        self.stale = Stale::Everything;
    }

    fn handle_wheel(&mut self, notches: i32) {
        let window = self.workbench.wheel(notches);
        if window == Some(Window::Drawer) {
            self.browse(Browse::Move(notches as isize));
        } else if window.is_some()
            && let Some(command) = self.flow.wheel_command(notches, false)
        {
            self.act(command.into());
        }
    }

    /// The move list is open while its switch is on and the game's window is open, and leaves the keyboard there.
    fn describe_moves(&mut self) {
        if !self.flow.shows(DisplaySwitch::MoveList) || !self.workbench.is_open(Window::Game) {
            return self.workbench.close(Window::Moves);
        }
        if !self.workbench.is_open(Window::Moves) {
            self.workbench.open(Window::Moves, moves::WINDOW);
            self.show_game();
            if self.workbench.is_open(Window::Review) {
                self.workbench.open(Window::Review, review::WINDOW);
            }
        }
        self.workbench.fill(Window::Moves, moves::parts(&self.flow));
    }

    /// Opens the game's window, or brings it out from behind the manual.
    fn show_game(&mut self) {
        self.workbench.open(Window::Game, scene::WINDOW);
    }

    fn hold_over(&mut self, column: Column) {
        if mem::replace(&mut self.cursor, column) != column {
            self.invalidate(Stale::GameWindow);
        }
    }

    /// The clocks and the Amiga stop for a requester, and while the window is closed.
    fn pause(&self) -> Pause {
        let is_playing = self.workbench.is_open(Window::Game) && !self.workbench.is_requesting();
        if is_playing { Pause::Nothing } else { Pause::Everything }
    }

    fn animate_fall(&mut self) {
        let Some(fall) = self.fall else { return };
        self.fall = fall.next();
        match self.fall {
            Some(next) => self.workbench.shift(
                Window::Game,
                fall.area(self.flow.shows(DisplaySwitch::Turned)),
                Point::new(0, next.height() - fall.height()),
            ),
            None => {
                self.invalidate(Stale::GameWindow);
                self.sampler.play(&sounds::settling(fall.cell));
                self.play_fanfare();
            }
        }
        if fall.is_landing() {
            self.sampler.stop();
            self.sampler.play(&sounds::landing(fall.cell));
        }
    }

    fn play_fanfare(&mut self) {
        let fanfare: &[Voice] = match self.flow.ending() {
            None => return,
            Some(Ending::Drawn) => &sounds::DRAW,
            Some(Ending::ComputerWon(_)) => &sounds::LOSS,
            Some(Ending::PersonWon(_) | Ending::Won(_)) => &sounds::WIN,
        };
        self.sampler.play(fanfare);
    }

    fn tick_flow(&mut self) {
        let seconds = |flow: &Flow| Side::BOTH.map(|side| flow.side(side).seconds);
        let before = seconds(&self.flow);
        self.flow.tick(match self.pause() {
            // The Amiga lets a brick come to rest before it drops its own.
            Pause::Nothing if self.fall.is_some() && !self.flow.is_demo() => Pause::Computer,
            pause => pause,
        });
        self.thought_age = self.thought_age.map(|age| age + 1);
        if seconds(&self.flow) != before || self.thought_age >= Some(FRAMES_PER_THOUGHT - 1) {
            self.invalidate(Stale::GameWindow);
        }
    }

    /// Takes the flow's events, and describes whatever is out of date.
    fn refresh(&mut self) {
        while let Some(event) = self.flow.next_event() {
            let is_searching = self.flow.thinking().is_some_and(|thought| thought.trace.is_none());
            if is_searching && matches!(event, FlowEvent::Thought) {
                self.thought_age.get_or_insert(0);
                continue;
            }
            self.invalidate(if matches!(event, FlowEvent::Thought | FlowEvent::ClockChanged) {
                Stale::GameWindow
            } else {
                Stale::Everything
            });
            match event {
                FlowEvent::Moved { before, mv, by } => {
                    self.fall = before.landing(mv).map(|cell| Fall::new(before.to_move(), cell));
                    (self.last_mover, self.remark) = (Some(by), None);
                }
                FlowEvent::Opened => {
                    (self.fall, self.remark) = (None, None);
                    if self.flow.sheet().is_none() {
                        self.show_game();
                    }
                }
                FlowEvent::Ended if self.fall.is_none() => {
                    self.remark = None;
                    self.play_fanfare();
                }
                FlowEvent::Replaced => self.fall = None,
                FlowEvent::GameRestored => self.remark = Some("That game is back.".into()),
                FlowEvent::Message(message) => self.remark = Some(message.into()),
                FlowEvent::HelpOpened => self.open_manual(),
                FlowEvent::LibraryOpened => {
                    self.workbench.open(Window::Drawer, drawer::WINDOW);
                    read_disk(&mut self.sampler);
                }
                FlowEvent::ReviewOpened => self.workbench.open(Window::Review, review::WINDOW),
                FlowEvent::Sounded(tone) => tones::play(tone, &mut self.sampler),
                FlowEvent::PageChanged => self.follow_page(),
                FlowEvent::Hint(column) => (self.cursor, self.remark) = (column, None),
                FlowEvent::Ended
                | FlowEvent::ChoicesChanged
                | FlowEvent::LibraryChanged
                | FlowEvent::Explained
                | FlowEvent::FriendChanged
                | FlowEvent::DisplayChanged
                | FlowEvent::ClockChanged
                | FlowEvent::Thought
                | FlowEvent::Valued
                | FlowEvent::Reviewed => {}
            }
        }
        let (stale, flow) = (mem::take(&mut self.stale), &self.flow);
        if stale >= Stale::GameWindow {
            self.thought_age = None;
            let scene = scene::Scene {
                flow,
                fall: self.fall,
                cursor: self.cursor,
                last_mover: self.last_mover,
                remark: self.remark.as_deref(),
            };
            self.workbench.fill(Window::Game, scene.parts());
        }
        if stale == Stale::Everything {
            let is_open = self.workbench.is_open(Window::Game);
            self.workbench.set_menus(if is_open { menus::of_game(flow) } else { menus::of_workbench(flow) });
            match flow.review().filter(|_| !flow.is_looking_back() && flow.sheet().is_none()) {
                Some(review) => self.workbench.fill(Window::Review, review::parts(flow, review)),
                None => self.workbench.close(Window::Review),
            }
            self.describe_moves();
            self.describe_drawer();
        }
    }

    fn invalidate(&mut self, stale: Stale) {
        self.stale = self.stale.max(stale);
    }
}
