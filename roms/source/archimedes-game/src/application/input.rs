//! Doing what the person asks, and answering what happens in the flow.

use alloc::{
    format,
    string::{String, ToString},
};

use archimedes::{MenuKind, Signal, sound::BELL};
use coverdisk_flow::{Browse, Command, DisplaySwitch, FlowEvent};
use coverdisk_flow_sdk::tones;
use coverdisk_sdk::{Stroke, clock, host};

use super::Application;
use crate::{Action, Board, Gesture, Reply, action::WindowId, board::MoveOf, items, windows::review};

/// Long enough for `resign`.
const LONGEST_MOVE: usize = 6;

impl<B: Board> Application<B> {
    pub(super) fn handle_signal(&mut self, signal: Signal<WindowId, Action>) {
        match signal {
            Signal::Press(point) => return self.gesture(Gesture::Press(point)),
            Signal::Drag(point) => return self.gesture(Gesture::Drag(point)),
            Signal::Drop(point) => return self.gesture(Gesture::Drop(point)),
            Signal::Action(action) => self.act(action),
            Signal::Close(WindowId::Moves) => self.run(Command::toggle(DisplaySwitch::MoveList)),
            Signal::Close(window) => self.close(window),
            Signal::Slide(_, x) => {
                let moves = self.flow.game().moves().len();
                self.flow.run(Command::Seek(review::cursor_at(x, moves)));
            }
            Signal::Key(window, stroke) => self.key(window, stroke),
        }
        self.described = None;
    }

    pub(super) fn handle_wheel(&mut self, notches: i32) {
        let window = self.wimp.wheel(notches);
        if window == Some(WindowId::Library) {
            self.run(Command::Browse(Browse::Move(notches as isize)));
        } else if let Some(window @ (WindowId::Board | WindowId::Review | WindowId::Moves)) = window
            && let Some(command) = self.flow.wheel_command(notches, window == WindowId::Moves)
        {
            self.run(command);
        }
    }

    pub(super) fn handle_reply(&mut self, reply: Reply<MoveOf<B>>) {
        match reply {
            Reply::Carry => {}
            Reply::Redraw => self.show_board(),
            Reply::Play(mv) => {
                self.play(mv);
                self.described = None;
            }
        }
    }

    pub(super) fn handle_flow_event(&mut self, event: FlowEvent<B::Position>) {
        match event {
            FlowEvent::Moved { before, mv, .. } => {
                (self.notice, self.changed_at) = (None, clock::frame());
                self.board.perform(&before, mv, &mut self.sampler);
            }
            FlowEvent::Ended => self.is_fanfare_due = true,
            FlowEvent::Replaced | FlowEvent::Opened => {
                (self.notice, self.changed_at) = (None, clock::frame());
                self.is_fanfare_due = false;
                self.typed.clear();
                self.board.settle();
                if self.flow.review().is_none() && self.flow.sheet().is_none() {
                    self.close(WindowId::Review);
                }
                if matches!(event, FlowEvent::Opened) {
                    self.open(WindowId::Board);
                }
            }
            FlowEvent::GameRestored => {
                self.notice = Some(format!("That game is back. {}", self.state()));
                self.close(WindowId::Options);
                self.open(WindowId::Board);
            }
            FlowEvent::HelpOpened => self.open(WindowId::Instructions),
            FlowEvent::LibraryOpened => self.open(WindowId::Library),
            FlowEvent::Sounded(tone) => tones::play(tone, &mut self.sampler),
            FlowEvent::FriendChanged => {}
            FlowEvent::LibraryChanged | FlowEvent::Explained => {}
            FlowEvent::PageChanged => self.follow_page(),
            FlowEvent::ReviewOpened => self.open(WindowId::Review),
            FlowEvent::ChoicesChanged => self.notice = None,
            FlowEvent::Message(message) => self.notice = Some(message.into()),
            FlowEvent::Hint(mv) => self.notice = Some(format!("Try {mv}.")),
            FlowEvent::DisplayChanged => self.board.settle(),
            FlowEvent::ClockChanged | FlowEvent::Thought | FlowEvent::Valued | FlowEvent::Reviewed => {}
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        let reply = self.board.follow(gesture, self.flow.shown().position());
        self.handle_reply(reply);
    }

    fn play(&mut self, mv: MoveOf<B>) {
        self.typed.clear();
        if let Err(refusal) = self.flow.play(mv) {
            self.refuse(refusal.to_string());
        }
    }

    /// Makes a sentence of `reason`. The result of a finished game stays beside it.
    fn refuse(&mut self, mut reason: String) {
        reason.get_mut(..1).map(str::make_ascii_uppercase);
        let is_over = self.flow.review().is_none() && self.flow.outcome().is_some();
        self.notice = (!is_over).then(|| reason + ".");
        self.sampler.stop();
        self.sampler.play(&BELL);
    }

    fn key(&mut self, window: WindowId, stroke: Stroke) {
        if self.library_key(window, stroke) {
            return;
        }
        let is_typing = !self.typed.is_empty();
        let is_reviewing = self.flow.review().is_some();
        match (window, stroke) {
            _ if let Some(command) = self.flow.shortcut_command(stroke) => self.run(command),
            (WindowId::Options, _) => self.draft.iter_mut().for_each(|draft| draft.key(stroke)),
            (WindowId::Board, _) if self.flow.page_message().is_some() => {}
            (WindowId::Board | WindowId::Review | WindowId::Moves, _) if is_reviewing => {
                self.flow.review_command(stroke).into_iter().for_each(|command| self.run(command))
            }
            (WindowId::Board, Stroke::Char(typed)) if typed.is_ascii_alphanumeric() || typed == '-' => {
                self.typed.extend((self.typed.len() < LONGEST_MOVE).then_some(typed));
            }
            (WindowId::Board, Stroke::Backspace) => _ = self.typed.pop(),
            (WindowId::Board, Stroke::Escape) if is_typing => self.typed.clear(),
            (WindowId::Board, Stroke::Enter) if is_typing => match core::mem::take(&mut self.typed).parse() {
                Ok(mv) => self.play(mv),
                Err(cause) => self.refuse(format!("expected {}", cause.expected)),
            },
            (WindowId::Board, _) => {
                self.typed.clear();
                self.gesture(Gesture::Key(stroke));
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Nothing | Action::Graph => {}
            Action::Open(window) => self.open(window),
            Action::Close(window) => self.close(window),
            Action::MainMenu => self.wimp.show_menu(MenuKind::Main),
            Action::BarItem(index) => self.choose_bar_item(index),
            Action::Command(Command::Browse(browse)) => self.browse(browse),
            Action::Command(command) => self.run(command),
            Action::ApplyName => self.apply_name(),
            Action::Set(setting) => self.draft.iter_mut().for_each(|draft| draft.set(setting)),
            Action::ApplyOptions => self.apply_options(),
            Action::Run(index) => host::start_cartridge(index, false),
        }
    }

    /// The Task Manager gives way to whatever is chosen in it, as the menu would.
    fn choose_bar_item(&mut self, index: usize) {
        self.close(WindowId::Tasks);
        let menu = items::bar_menu(&self.flow, &B::PROFILE, self.keeping);
        self.act(menu.items[index].action.unwrap_or(Action::Open(WindowId::Info)));
    }

    fn run(&mut self, command: Command) {
        self.flow.run(command);
        match command {
            Command::NewGame
            | Command::Rematch
            | Command::EvenMatch
            | Command::EvenOpening
            | Command::Analyse
            | Command::SetUp
            | Command::LookBack
            | Command::LookAt(_) => self.open(WindowId::Board),
            Command::Play(_) | Command::Resign => self.typed.clear(),
            _ => {}
        }
    }

    fn apply_options(&mut self) {
        let Some(draft) = &self.draft else { return };
        let chosen = match draft.choices() {
            Ok(chosen) => chosen,
            Err(reason) => {
                self.sampler.play(&BELL);
                return self.wimp.report(B::PROFILE.name, &reason, Action::Nothing);
            }
        };
        self.close(WindowId::Options);
        if self.flow.apply_options(chosen) {
            self.open(WindowId::Board);
        }
    }
}
