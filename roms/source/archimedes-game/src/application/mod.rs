//! The running application: it passes what the person did to the flow, and what happened there to the screen.

mod browsing;
mod coaching;
mod input;
mod opening;
mod showing;

use alloc::{string::String, vec::Vec};

use archimedes::{Wimp, sound::chime};
use coverdisk_flow::{Config, FlowEvent, GameFlow, Keeping, Pause};
use coverdisk_sdk::{
    Activity, Devices, Point, Rect, Repeat,
    abi::{FRAMES_PER_SECOND, library::GameId},
    clock, video,
};
use desktop::{
    Field, Item,
    sound::{Sampler, Voice},
};

use crate::{
    Action, Board,
    action::WindowId,
    windows::{accessories, options::Draft},
};

/// A held key repeats after 0.32 s, then every 0.08 s.
const REPEAT: Repeat = Repeat { delay: 16, period: 4 };
/// How long the board stands still before the line under it offers a tip.
const TIP_FRAMES: u32 = 3 * FRAMES_PER_SECOND;
/// The end of a game: a chord of C, a bell at a time.
const FANFARE: [Voice; 4] = [
    chime(523, 70).volume(55),
    chime(659, 70).volume(55).after(100),
    chime(784, 70).volume(55).after(200),
    chime(1047, 90).volume(60).after(320),
];

/// Lists a game's own menu, as it should be now.
pub type MenuMaker<P> = fn(&GameFlow<P>) -> Vec<Item<Action>>;

struct Application<B: Board> {
    devices: Devices,
    sampler: Sampler,
    /// Whether a game has just ended. Nothing moves while a sound plays, so this one waits for the last piece to land.
    is_fanfare_due: bool,
    wimp: Wimp<WindowId, Action>,
    flow: GameFlow<B::Position>,
    board: B,
    menu: MenuMaker<B::Position>,
    keeping: Keeping,
    /// What the options window holds, while it is open.
    draft: Option<Draft<B::Rules>>,
    /// The game that is being renamed, and its new name.
    naming: Option<(GameId, Field)>,
    /// Where the board was before it made room for a window at its side.
    before_making_room: Option<Rect>,
    /// While the coach's window is open, whether it stands beside the board.
    page_is_panel: Option<bool>,
    /// The move being typed.
    typed: String,
    /// What the line under the board says in place of whose turn it is.
    notice: Option<String>,
    /// The frame in which the board last changed.
    changed_at: u32,
    /// The board's window as last described. With `None`, every window must be described again.
    described: Option<BoardWindow>,
}

/// What can change about the board's window with no event to say so.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BoardWindow {
    size: Option<Point>,
    has_cursor: bool,
    is_tip_due: bool,
}

/// Runs the game that board `B` shows until the person quits.
pub fn run<B: Board>(config: Config, menu: MenuMaker<B::Position>) -> ! {
    let profile = &B::PROFILE;
    let mut application = Application {
        devices: Devices::new(REPEAT),
        sampler: Sampler::default(),
        is_fanfare_due: false,
        wimp: Wimp::new(accessories::bar(profile), accessories::info(profile)),
        keeping: config.keeping,
        flow: coverdisk_flow_sdk::open(config),
        board: B::default(),
        menu,
        draft: None,
        naming: None,
        before_making_room: None,
        page_is_panel: None,
        typed: String::new(),
        notice: None,
        changed_at: clock::frame(),
        described: None,
    };
    application.open(WindowId::Board);
    loop {
        let activity = video::unseen(|| application.frame());
        application.wimp.show_labels(&application.board);
        application.sampler.next_frame(&mut application.devices, activity);
    }
}

impl<B: Board> Application<B> {
    /// The person comes first, so that whatever they ask for cancels the computer's move before it lands.
    fn frame(&mut self) -> Activity {
        let mut is_busy = self.wimp.animate();
        if let Some(reply) = self.board.animate(&mut self.sampler) {
            self.handle_reply(reply);
            is_busy = true;
        }
        while let Some(event) = self.devices.event() {
            if !self.page_key(event)
                && let Some(signal) = self.wimp.handle(event)
            {
                self.handle_signal(signal);
            }
            self.refresh();
            is_busy = true;
        }
        if !is_busy && core::mem::take(&mut self.is_fanfare_due) {
            self.sampler.play(&FANFARE);
        }
        let notches = self.devices.take_wheel();
        self.handle_wheel(notches);
        self.flow.tick(Pause::Nothing);
        self.refresh();
        self.wimp.carry(WindowId::Board, self.board.carried());
        self.wimp.hourglass(self.flow.thinking().map(|thought| thought.percent));
        self.wimp.repaint(&self.board);
        if is_busy || self.is_fanfare_due {
            Activity::Busy
        } else {
            coverdisk_flow_sdk::activity(&self.flow, Pause::Nothing)
        }
    }

    /// Takes in the flow's events, and describes the windows again if anything has changed.
    fn refresh(&mut self) {
        while let Some(event) = self.flow.next_event() {
            if !matches!(event, FlowEvent::Thought) {
                self.handle_flow_event(event);
                self.described = None;
            }
        }
        if self.described != Some(self.board_window()) {
            self.open_or_close_moves();
            self.describe();
            self.described = Some(self.board_window());
        }
    }

    fn board_window(&self) -> BoardWindow {
        BoardWindow {
            size: self.wimp.view(WindowId::Board).map(|view| Point::new(view.width, view.height)),
            has_cursor: self.wimp.has_cursor(WindowId::Board, Action::Nothing),
            is_tip_due: clock::frame() - self.changed_at >= TIP_FRAMES && self.tip().is_some(),
        }
    }
}
