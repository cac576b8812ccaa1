//! What each menu item and gadget does.

use alloc::{format, string::String};

use amiga::{Requester, sound::read_disk, viewer::Viewer};
use coverdisk_flow::{Browse, Command, DisplaySwitch, PageCommand, Refusal};
use coverdisk_rules::four::{Column, Illegal};

use super::{FourInaRow, Window};
use crate::{action::Action, requesters, sounds, view::scene};

const MANUAL: &str = include_str!("../../FourInaRow.guide");

impl FourInaRow {
    pub(super) fn act(&mut self, action: Action) {
        self.remark = None;
        match action {
            Action::Command(Command::Browse(browse)) => self.browse(browse),
            Action::Command(command) => self.run(command),
            Action::Drop(column) => self.drop_brick(column),
            Action::Start => self.show_game(),
            Action::UndoMoves if self.flow.asks_friend(Command::Undo) => self.run(Command::Undo),
            Action::UndoMoves => {
                self.show_game();
                self.ask(requesters::undo(&self.flow));
            }
            Action::About => self.ask(requesters::about()),
            Action::AskToEject => self.ask(requesters::eject()),
            Action::ToggleTrace(style) => style.toggle(&mut self.flow),
            Action::Slider | Action::Name(_) => {}
            Action::Tally => self.ask(requesters::tally(&self.flow)),
            Action::AskToResetTally => self.ask(requesters::reset_tally()),
            Action::Read(go) => self.manual.iter_mut().for_each(|manual| manual.go(&mut self.workbench, go)),
        }
    }

    fn run(&mut self, command: Command) {
        if !self.flow.would_undelete()
            && self.flow.can_run(command)
            && matches!(
                command,
                Command::NewGame
                    | Command::EvenOpening
                    | Command::Analyse
                    | Command::SetUp
                    | Command::Undo
                    | Command::Redo
                    | Command::Hint
                    | Command::Review
                    | Command::Resign
            )
        {
            self.show_game();
        }
        self.flow.run(command);
    }

    pub(super) fn undo_moves(&mut self, asked: usize) {
        if asked > 0 && self.flow.game().moves().is_empty() && self.flow.can_run(Command::Undo) {
            return self.flow.run(Command::Undo);
        }
        self.remark = Some(match self.flow.undo_moves(asked) {
            0 if asked > 0 => return self.refuse("There are no moves to undo.".into()),
            1 if asked > 1 => "Only 1 move had been made. It is undone.".into(),
            undone if asked > undone => format!("Only {undone} moves had been made. All are undone."),
            1 => "1 move undone.".into(),
            undone => format!("{undone} moves undone."),
        });
    }

    pub(super) fn close(&mut self, window: Window) {
        match window {
            Window::Game | Window::Review => {
                self.flow.run(PageCommand::Leave.into());
                self.flow.run(Command::EndReview);
            }
            Window::Coach => self.flow.run(PageCommand::Leave.into()),
            Window::Moves => self.flow.run(Command::toggle(DisplaySwitch::MoveList)),
            Window::Drawer => self.browse(Browse::Close),
            Window::Manual => {}
        }
        self.workbench.close(window);
    }

    pub(super) fn refuse(&mut self, reason: String) {
        self.remark = Some(reason);
        self.sampler.stop();
        self.sampler.play(&sounds::REFUSAL);
    }

    fn drop_brick(&mut self, column: Column) {
        self.cursor = column;
        let Err(refusal) = self.flow.play(column) else { return };
        self.refuse(match refusal {
            Refusal::Illegal(Illegal::ColumnFull(_)) => format!("Column {column} is full. Try another."),
            Refusal::FriendsTurn => "Patience! It is not your turn.".into(),
            Refusal::NotYourTurn => "Patience! It is the Amiga's turn.".into(),
            Refusal::Reviewing if let Some(message) = self.flow.page_message() => message.into(),
            Refusal::Reviewing if let Some(message) = self.flow.looking_back_message() => message,
            Refusal::Reviewing => "This is a review. To move, choose Play on from here.".into(),
            Refusal::Resigned => "The game is over. New is on the Game menu.".into(),
            Refusal::Illegal(Illegal::GameOver) | Refusal::TooLong => {
                format!("{} New is on the Game menu.", scene::result(&self.flow).unwrap_or_default())
            }
        });
    }

    fn ask(&mut self, requester: Requester<Action>) {
        self.flow.interrupt();
        self.workbench.request(requester);
    }

    pub(super) fn open_manual(&mut self) {
        self.flow.interrupt();
        if !self.workbench.is_open(Window::Manual) {
            read_disk(&mut self.sampler);
        }
        let read = || Viewer::new(Window::Manual, MANUAL).expect("the manual is sound");
        self.manual.get_or_insert_with(read).open(&mut self.workbench);
    }
}
