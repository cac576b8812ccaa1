//! Describing every open window and both menus, from the state of the flow.

use alloc::{format, string::String, vec::Vec};

use coverdisk_flow::{Command, DisplaySwitch, Mark, Valued};
use coverdisk_flow_sdk::menu;
use coverdisk_rules::{Position, Side};
use coverdisk_sdk::search::Value;
use desktop::{Item, Menu};

use super::Application;
use crate::{
    Board, Scene,
    action::WindowId,
    items,
    windows::{board, moves, review, scores, tasks},
};

impl<B: Board> Application<B> {
    pub(super) fn describe(&mut self) {
        let (profile, flow) = (&B::PROFILE, &self.flow);
        let mut main = Menu { title: profile.name, items: (self.menu)(flow) };
        let mut more = menu::more(flow);
        more.items.retain(|item| main.items.iter().all(|placed| placed.action != item.action));
        main.items.extend([
            menu::item(flow, Command::Coach),
            menu::item(flow, Command::Friend),
            Item::leading_to(more),
        ]);
        main.items.extend(menu::restore_scores(flow));
        let bar = items::bar_menu(flow, profile, self.keeping);
        if self.wimp.is_open(WindowId::Tasks) {
            self.wimp.fill(WindowId::Tasks, tasks::icons(profile, &bar));
        }
        self.wimp.set_menus(main, bar);
        if let Some(draft) = &self.draft {
            self.wimp.fill(WindowId::Options, draft.icons(profile));
        }
        if let Some(review) = flow.review().filter(|_| !flow.is_looking_back()) {
            self.wimp.fill(WindowId::Review, review::icons(profile, flow, review));
        }
        if self.wimp.is_open(WindowId::Moves) {
            self.wimp.fill(WindowId::Moves, moves::icons(flow));
        }
        if self.wimp.is_open(WindowId::Scores) {
            self.wimp.fill(WindowId::Scores, scores::icons(profile, flow));
        }
        if let Some(view) = self.wimp.view(WindowId::Board) {
            self.wimp.fill(WindowId::Board, board::icons(profile, view, flow, self.status()));
        }
        self.describe_library();
        self.describe_coach();
        self.show_board();
    }

    pub(super) fn show_board(&mut self) {
        let Some(area) = self.wimp.view(WindowId::Board).map(board::board_area) else { return };
        let view = self.flow.board();
        let listed = |values: &[Valued<_>], measure: fn(Value) -> u16| -> Vec<_> {
            values.iter().map(|valued| (valued.mv, measure(valued.value))).collect()
        };
        let warned = self.warning().map(|(_, marks)| marks).unwrap_or_default();
        let scene = Scene {
            area,
            position: view.game.position(),
            // A review marks the move that was played from the position shown.
            last: view.upcoming.map(|upcoming| upcoming.played).or(view.game.moves().last().copied()),
            hint: view.advice,
            marks: &[&warned, view.marks].concat(),
            values: &listed(view.values, |value| value.chance),
            field: &listed(view.field, |value| value.score.max(0).cast_unsigned()),
            has_cursor: self.board_window().has_cursor && self.flow.review().is_none(),
            numbered: view.numbered,
            is_editing: self.flow.is_editing(),
            is_turned: view.is_turned,
            is_open: view.is_open,
        };
        self.board.show(&scene, &mut |area| self.wimp.damage(WindowId::Board, area));
        self.wimp.relabel();
    }

    /// What the board warns of, while a game is in play and the person has asked for that.
    fn warning(&self) -> Option<(String, Vec<Mark>)> {
        let is_in_play = self.flow.turn().is_some() && !self.flow.has_lent_board() && !self.flow.is_editing();
        (is_in_play && self.flow.shows(DisplaySwitch::Warnings)).then(|| B::warning(self.flow.position()))?
    }

    /// Whose turn it is on the board that is shown, or how the game ended.
    pub(super) fn state(&self) -> String {
        let name = |side| B::PROFILE.side(side).name;
        match self.flow.resigned().filter(|_| self.flow.review().is_none()) {
            Some(side) if self.flow.is_out_of_time() => {
                format!("{} ran out of time. {} won!", name(side), name(!side))
            }
            Some(side) => format!("{} resigned. {} won!", name(side), name(!side)),
            None => B::describe(self.flow.shown().position()),
        }
    }

    /// What someone who has stopped may want to know.
    pub(super) fn tip(&self) -> Option<String> {
        let name = |side| B::PROFILE.side(side).name;
        if self.flow.may_lack_opponent() {
            return Some([" No opponent? Click on ", name(Side::Second), " above."].concat());
        }
        self.flow.outcome().filter(|_| self.flow.review().is_none() && !self.flow.is_analysing())?;
        Some([" ", name(self.flow.next_starter()?), " starts next."].concat())
    }

    /// The line under the board. It names the last move, for those who hear the game rather than see it.
    fn status(&self) -> String {
        let (game, position) = (self.flow.shown(), self.flow.shown().position());
        let state = self.state();
        match (&self.notice, game.moves().last()) {
            _ if !self.typed.is_empty() => format!("Your move: {}_", self.typed),
            _ if let Some(message) = self.flow.page_message() => message.into(),
            _ if let Some(message) = self.flow.looking_back_message() => message,
            (Some(notice), _) => notice.clone(),
            _ if let Some(message) = self.flow.friend_message() => message,
            _ if let Some((warning, _)) = self.warning() => [state, warning].join(" "),
            _ if let Some(message) = self.flow.analysis_message() => message,
            _ if let Some(tip) = self.tip().filter(|_| self.board_window().is_tip_due) => state + &tip,
            _ if self.flow.turn().is_none() => state,
            _ if self.flow.has_lent_board() => state + " Tab leads to the buttons.",
            (None, Some(mv)) => format!("{} played {mv}. {state}", B::PROFILE.side(!position.to_move()).name),
            (None, None) if self.flow.would_undo_game() => state + " Undo brings back the last game.",
            (None, None) => state + " Press Menu for the options.",
        }
    }
}
