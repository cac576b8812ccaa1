//! Describing every open window and both menus, from the state of the table.

use alloc::{format, string::String, vec::Vec};

use coverdisk_rules::{Outcome, Position, Side};
use coverdisk_sdk::{host, search::Value};
use coverdisk_table::{Player, Reviewed, Valued};
use desktop::{Item, Menu};

use super::{Action, Application, Board, Scene, Sheet, front, items, review, scores};

impl<B: Board> Application<B> {
    pub(super) fn describe(&mut self) {
        let (profile, table) = (&B::PROFILE, &self.table);
        let mut main = Menu { title: profile.name, items: (self.menu)(table) };
        main.items
            .extend(table.can_restore_scores().then(|| Item::new("Restore scores", Action::RestoreScores)));
        self.wimp.set_menus(main, items::bar_menu(profile, self.keeping));
        if let Some(draft) = &self.draft {
            self.wimp.fill(Sheet::Options, draft.icons(B::Position::GAME, profile));
        }
        if let Some(review) = table.review() {
            self.wimp.fill(Sheet::Review, review::icons(profile, review));
        }
        if self.wimp.is_open(Sheet::Scores) {
            self.wimp.fill(Sheet::Scores, scores::icons(profile, table.scores()));
        }
        if let Some(view) = self.wimp.view(Sheet::Board) {
            self.wimp.fill(Sheet::Board, front::icons(profile, view, self.status()));
        }
        self.show_board();
    }

    pub(super) fn show_board(&mut self) {
        let Some(area) = self.wimp.view(Sheet::Board).map(front::board_area) else { return };
        let table = &self.table;
        let listed = |values: Option<&[Valued<_>]>, measure: fn(Value) -> u16| -> Vec<_> {
            values.unwrap_or_default().iter().map(|valued| (valued.mv, measure(valued.value))).collect()
        };
        // A review marks the move that was played from the position shown, and any better one.
        let judged = table.review().and_then(|review| review.next_move());
        let better = judged.and_then(Reviewed::better);
        let scene = Scene {
            area,
            position: table.shown().position(),
            last: judged.map(|judged| judged.played).or(table.shown().moves().last().copied()),
            hint: better.or(table.hint()),
            values: &listed(table.values(), |value| value.chance),
            field: &listed(table.field(), |value| value.score.max(0).cast_unsigned()),
            has_cursor: self.outlook().has_cursor && table.review().is_none(),
            is_open: table.turn() == Some(Player::Person),
        };
        self.board.show(&scene, &mut |area| self.wimp.damage(Sheet::Board, area));
        self.wimp.relabel();
    }

    fn status(&self) -> front::Status {
        let (table, position) = (&self.table, self.table.shown().position());
        let level =
            |side| (table.choices().player(side) == Player::Computer).then_some(table.choices().level);
        front::Status {
            turn: position.outcome().is_none().then(|| position.to_move()),
            winner: Side::BOTH.into_iter().find(|&side| position.outcome() == Some(Outcome::Win(side))),
            levels: Side::BOTH.map(level),
            news: self.news(),
            buttons: [
                ("Undo", Action::Undo, table.can_undo()),
                ("Redo", Action::Redo, table.can_redo()),
                ("Hint", Action::Hint, table.turn() == Some(Player::Person)),
            ],
        }
    }

    /// The line under the board. It names the last move, for those who hear the game rather than see it.
    fn news(&self) -> String {
        let (game, position) = (self.table.shown(), self.table.shown().position());
        let state = B::describe(position);
        match (&self.notice, game.moves().last()) {
            _ if !self.typed.is_empty() => format!("Your move: {}_", self.typed),
            (Some(notice), _) => notice.clone(),
            _ if self.table.turn().is_none() => state,
            (None, Some(mv)) => format!("{} played {mv}. {state}", B::PROFILE.team(!position.to_move()).name),
            (None, None) if self.table.would_undo_game() => state + " Undo brings back the last game.",
            (None, None) if host::is_on(host::option::AUTHENTIC) => state + " Middle-click for the menu.",
            (None, None) => state + " Right-click for the menu.",
        }
    }
}
