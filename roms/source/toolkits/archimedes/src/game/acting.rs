//! Doing what the person asks, and answering what happens at the table.

use alloc::{
    format,
    string::{String, ToString},
};

use coverdisk_rules::{Move, Position, Side};
use coverdisk_sdk::{Stroke, host, sound::Note};
use coverdisk_table::{Choices, News};

use super::{Action, Application, Board, Gesture, Reply, Sheet, board::MoveOf, items, review};
use crate::{MenuKind, Signal};

/// Long enough for `resign`.
const LONGEST_MOVE: usize = 6;
const REFUSAL: [Note; 1] = [Note::pitch(-8, 70)];
const FANFARE: [Note; 6] = [
    Note::rest(60),
    Note::pitch(12, 90),
    Note::pitch(16, 90),
    Note::pitch(19, 90),
    Note::rest(20),
    Note::pitch(24, 300),
];

impl<B: Board> Application<B> {
    pub(super) fn follow(&mut self, signal: Signal<Sheet, Action>) {
        match signal {
            Signal::Press(point) => return self.gesture(Gesture::Press(point)),
            Signal::Drag(point) => return self.gesture(Gesture::Drag(point)),
            Signal::Drop(point) => return self.gesture(Gesture::Drop(point)),
            Signal::Action(action) => self.act(action),
            Signal::Close(sheet) => self.close(sheet),
            Signal::Slide(_, x) => {
                let moves = self.table.game().moves().len();
                self.table.seek(review::cursor_at(x, moves));
            }
            Signal::Key(sheet, stroke) => self.key(sheet, stroke),
        }
        self.described = None;
    }

    pub(super) fn heed(&mut self, reply: Reply<MoveOf<B>>) {
        match reply {
            Reply::Carry => {}
            Reply::Redraw => self.show_board(),
            Reply::Play(mv) => {
                self.play(mv);
                self.described = None;
            }
        }
    }

    pub(super) fn hear(&mut self, news: News<B::Position>) {
        match news {
            News::Moved { before, mv, .. } => {
                self.notice = None;
                self.board.perform(&before, mv, &mut self.devices.speaker);
            }
            News::Ended(_) => self.devices.speaker.play(&FANFARE),
            News::Replaced | News::Opened => {
                self.notice = None;
                self.typed.clear();
                self.board.settle();
                if self.table.review().is_none() {
                    self.close(Sheet::Review);
                }
                if matches!(news, News::Opened) {
                    self.open(Sheet::Board);
                }
            }
            News::GameRestored => {
                self.notice = Some(format!("That game is back. {}", B::describe(self.table.position())));
                self.close(Sheet::Options);
                self.open(Sheet::Board);
            }
            News::ScoresReset => self.notice = Some("The scores are reset. Undo brings them back.".into()),
            News::ScoresRestored => self.notice = Some("The scores are back.".into()),
            News::Hint(mv) => self.notice = Some(format!("Try {mv}.")),
            News::Thought | News::Valued | News::Reviewed => {}
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        let reply = self.board.follow(gesture, self.table.shown().position());
        self.heed(reply);
    }

    fn play(&mut self, mv: MoveOf<B>) {
        self.typed.clear();
        if let Err(refusal) = self.table.play(mv) {
            self.refuse(refusal.to_string());
        }
    }

    /// Makes a sentence of `reason`. The result of a finished game stays beside it.
    fn refuse(&mut self, mut reason: String) {
        reason.get_mut(..1).map(str::make_ascii_uppercase);
        let is_over = self.table.review().is_none() && self.table.position().outcome().is_some();
        self.notice = (!is_over).then(|| reason + ".");
        self.devices.speaker.stop();
        self.devices.speaker.play(&REFUSAL);
    }

    fn key(&mut self, sheet: Sheet, stroke: Stroke) {
        let is_typing = !self.typed.is_empty();
        let is_reviewing = self.table.review().is_some();
        match (sheet, stroke) {
            (_, Stroke::Help | Stroke::Char('?')) => self.open(Sheet::Instructions),
            (Sheet::Options, _) => {
                self.draft.iter_mut().for_each(|draft| draft.key(B::Position::GAME, stroke))
            }
            (Sheet::Board | Sheet::Review, _) if is_reviewing => {
                review::action_for(stroke).into_iter().for_each(|action| self.act(action))
            }
            (Sheet::Board, Stroke::Char(typed)) if typed.is_ascii_alphanumeric() || typed == '-' => {
                self.typed.extend((self.typed.len() < LONGEST_MOVE).then_some(typed));
            }
            (Sheet::Board, Stroke::Backspace) => _ = self.typed.pop(),
            (Sheet::Board, Stroke::Escape) if is_typing => self.typed.clear(),
            (Sheet::Board, Stroke::Enter) if is_typing => match core::mem::take(&mut self.typed).parse() {
                Ok(mv) => self.play(mv),
                Err(cause) => self.refuse(format!("expected {}", cause.expected)),
            },
            (Sheet::Board, _) => {
                self.typed.clear();
                self.gesture(Gesture::Key(stroke));
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Nothing | Action::Graph => {}
            Action::Open(sheet) => self.open(sheet),
            Action::Close(sheet) => self.close(sheet),
            Action::MainMenu => self.wimp.show_menu(MenuKind::Main),
            Action::BarMenu => self.wimp.show_menu(MenuKind::Bar),
            Action::NewGame => self.new_game(!self.table.game().setup().starter, |_| {}),
            Action::Starter(side) => {
                self.table.set_note(items::STARTER, B::Position::GAME.side_name(side));
                self.notice = Some(format!("{} will start the next game.", B::PROFILE.team(side).name));
            }
            Action::Play(code) => MoveOf::<B>::from_code(code).into_iter().for_each(|mv| self.play(mv)),
            Action::Undo => _ = self.table.undo(),
            Action::Redo => _ = self.table.redo(),
            Action::Hint => self.notice = self.table.ask_hint().then(|| "Looking for a good move...".into()),
            Action::ToggleValues => self.table.choose(|choices| choices.values ^= true),
            Action::ToggleField => self.table.choose(|choices| choices.field ^= true),
            Action::Level(level) => self.table.choose(|choices| choices.level = level),
            Action::ResetScores => self.table.reset_scores(),
            Action::RestoreScores => _ = self.table.restore_scores(),
            Action::Set(setting) => self.draft.iter_mut().for_each(|draft| draft.set(setting)),
            Action::ApplyOptions => self.apply_options(),
            Action::SaveOptions => {
                self.table.keep_choices();
                self.notice = Some("The options are saved.".into());
            }
            Action::Step(moves) => {
                self.table.seek(self.table.shown().moves().len().saturating_add_signed(moves))
            }
            Action::Visit(cursor) => self.table.seek(cursor),
            Action::PlayOn => self.table.play_on(),
            Action::Run(index) => host::start_cartridge(index, false),
            Action::Quit => host::quit(),
        }
        // Changing the choices drops any hint, found or not.
        if matches!(
            action,
            Action::ToggleValues | Action::ToggleField | Action::Level(_) | Action::ApplyOptions
        ) {
            self.notice = None;
        }
    }

    /// In a game that either side may start, `starter` does, unless the menu has said otherwise.
    fn new_game(&mut self, starter: Side, change: impl FnOnce(&mut Choices)) {
        let starter = items::forced_starter(&self.table).unwrap_or(starter);
        if B::PROFILE.either_may_start {
            self.table.set_note(items::STARTER, "either");
        }
        self.table.new_game_with(|choices| {
            change(choices);
            if B::PROFILE.either_may_start {
                choices.setup.starter = starter;
            }
        });
        self.open(Sheet::Board);
    }

    fn apply_options(&mut self) {
        let Some(draft) = &self.draft else { return };
        let chosen = match draft.choices() {
            Ok(chosen) => chosen,
            Err(reason) => {
                self.devices.speaker.play(&REFUSAL);
                return self.wimp.report(B::PROFILE.name, &reason, Action::Nothing);
            }
        };
        let is_new_board = chosen.setup != self.plain_setup();
        let change = |choices: &mut Choices| {
            *choices = Choices { values: choices.values, field: choices.field, ..chosen }
        };
        self.close(Sheet::Options);
        if is_new_board {
            let (starter, is_begun) =
                (self.table.game().setup().starter, !self.table.game().moves().is_empty());
            self.new_game(if is_begun { !starter } else { starter }, change);
        } else {
            self.table.choose(change);
        }
    }
}
