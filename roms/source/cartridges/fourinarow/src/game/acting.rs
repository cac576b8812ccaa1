//! What each menu item and gadget does.

use alloc::{format, string::String};

use amiga::{Requester, viewer::Viewer};
use coverdisk_rules::four::{Column, Illegal};
use coverdisk_sdk::host;
use coverdisk_table::Refusal;

use super::{FourInaRow, Window};
use crate::{
    action::Action,
    requesters, sounds,
    view::{review, scene},
};

const MANUAL: &str = include_str!("../../FourInaRow.guide");

impl FourInaRow {
    pub(super) fn act(&mut self, action: Action) {
        self.remark = None;
        if matches!(
            action,
            Action::New | Action::Undo | Action::TakeBack | Action::Redo | Action::Hint | Action::Review
        ) {
            self.show_game();
        }
        let table = &mut self.table;
        match action {
            Action::Drop(column) => self.drop_brick(column),
            Action::Start => self.show_game(),
            Action::New => table.new_game(),
            Action::Undo => self.ask(requesters::undo(&self.table)),
            Action::About => self.ask(requesters::about()),
            Action::Help => self.open_manual(),
            Action::Quit => host::quit(),
            Action::AskToEject => self.ask(requesters::eject()),

            Action::ChangeSide => table.choose(|choices| choices.players.reverse()),
            Action::Seat(side, player) => table.choose(|choices| choices.players[side.index()] = player),
            Action::Set(switch, is_on) => switch.set(table, is_on),
            Action::Level(level) => table.set_level(level),
            Action::Slider => {}

            Action::TakeBack => _ = table.undo(),
            Action::Redo => _ = table.redo(),
            Action::Hint => self.remark = table.ask_hint().then(|| "Looking for a good move...".into()),
            Action::Review if table.start_review() => self.bench.open(Window::Review, review::WINDOW),
            Action::Review => {}
            Action::Seek(cursor) => table.seek(cursor),
            Action::PlayOn => table.play_on(),
            Action::Tally => self.ask(requesters::tally(&self.table)),
            Action::AskToResetTally => self.ask(requesters::reset_tally()),
            Action::ResetTally => table.reset_scores(),
            Action::RestoreTally => _ = table.restore_scores(),

            Action::Read(go) => self.manual.iter_mut().for_each(|manual| manual.go(&mut self.bench, go)),
        }
    }

    pub(super) fn undo(&mut self, asked: usize) {
        if asked > 0 && self.table.game().moves().is_empty() && self.table.undo() {
            return;
        }
        self.remark = Some(match self.table.undo_moves(asked) {
            0 if asked > 0 => return self.refuse("There are no moves to undo.".into()),
            1 if asked > 1 => "Only 1 move had been made. It is undone.".into(),
            undone if asked > undone => format!("Only {undone} moves had been made. All are undone."),
            1 => "1 move undone.".into(),
            undone => format!("{undone} moves undone."),
        });
    }

    pub(super) fn close(&mut self, window: Window) {
        if window != Window::Manual {
            self.table.end_review();
        }
        self.bench.close(window);
    }

    pub(super) fn refuse(&mut self, reason: String) {
        self.remark = Some(reason);
        self.sound = Some(&sounds::REFUSAL);
    }

    fn drop_brick(&mut self, column: Column) {
        self.cursor = column;
        let Err(refusal) = self.table.play(column) else { return };
        self.refuse(match refusal {
            Refusal::Illegal(Illegal::ColumnFull(_)) => format!("Column {column} is full. Try another."),
            Refusal::NotYourTurn => "Patience! It is the Amiga's turn.".into(),
            Refusal::Reviewing => "This is a review. To move, choose Play on from here.".into(),
            Refusal::Illegal(Illegal::GameOver) | Refusal::TooLong => {
                format!("{} New is on the Game menu.", scene::result(&self.table).unwrap_or_default())
            }
        });
    }

    fn ask(&mut self, requester: Requester<Action>) {
        self.table.interrupt();
        self.bench.request(requester);
    }

    fn open_manual(&mut self) {
        self.table.interrupt();
        let read = || Viewer::new(Window::Manual, MANUAL).expect("the manual is sound");
        self.manual.get_or_insert_with(read).open(&mut self.bench);
    }
}
