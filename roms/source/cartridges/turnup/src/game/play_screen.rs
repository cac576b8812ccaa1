//! What the game screen shows.

use alloc::{format, string::String};

use coverdisk_flow::{DisplaySwitch, Player};
use coverdisk_rules::{Position, Side, othello::Move};
use coverdisk_spectrum::Colour;

use super::{TurnUp, play::Question};
use crate::{
    openings, remarks,
    view::{
        advice::Advice,
        board::{Board, Face, Tint},
        panel::Panel,
        prompt::Prompt,
        typed,
    },
};

impl TurnUp {
    pub(super) fn show_play(&mut self) {
        let (board, panel, prompt) = (self.board(), self.panel(), self.prompt());
        self.display.show_board(&mut self.zx, board, None);
        self.display.show_panel(&mut self.zx, panel);
        let mut news = self.play.news.clone();
        if news.remark.is_none() && !self.play.is_animating() {
            let message = self.flow.friend_message().or_else(|| self.flow.analysis_message());
            news.remark = message.map(|message| (Colour::Blue, message));
        }
        let advice = self.advice();
        news.is_raised = matches!(advice, Some(Advice::Offers(..)));
        self.display.show_talk(&mut self.zx, news, prompt, advice);
    }

    pub(super) fn panel(&self) -> Panel {
        let position =
            self.play.turning.as_ref().map_or(self.flow.shown().position(), |turning| &turning.before);
        Panel {
            moves: self.flow.shows(DisplaySwitch::MoveList).then(|| self.flow.move_list().collect()),
            opening: self
                .flow
                .shows(DisplaySwitch::MoveList)
                .then(|| openings::name(self.flow.shown()))
                .flatten()
                .unwrap_or_default(),
            times: Side::BOTH.map(|side| self.flow.side(side).time_left()),
            score: Side::BOTH.map(|side| position.count(side)),
            to_move: position
                .outcome()
                .is_none()
                .then(|| position.to_move())
                .filter(|_| self.flow.outcome().is_none() || self.flow.position().outcome().is_some()),
            level: Side::BOTH.into_iter().find_map(|side| self.flow.side(side).level),
            names: Side::BOTH
                .map(|side| self.flow.player_name(side).unwrap_or(remarks::name(side, self.person())).into()),
        }
    }

    pub(super) fn board(&self) -> Board {
        self.as_chosen(self.marked_board())
    }

    /// A board as the display's switches would have it.
    pub(super) fn as_chosen(&self, mut board: Board) -> Board {
        board.confirms = self.confirms();
        let view = self.flow.board();
        board.is_turned = view.is_turned;
        for (mv, number) in view.numbered.iter().zip(1..) {
            mv.square().into_iter().for_each(|square| board.at(square).number = Some(number));
        }
        if !self.play.is_animating() && !matches!(self.play.question, Some(Question::GoOn(_))) {
            view.marks.iter().for_each(|&mark| board.mark(mark));
        }
        board
    }

    fn marked_board(&self) -> Board {
        if let Some(turning) = &self.play.turning {
            return turning.board();
        }
        let view = self.flow.board();
        let (position, values, mut board) = (view.game.position(), view.values, Board::after(view.game));
        if !view.is_open {
            return board;
        }
        let face = if self.flow.shows(DisplaySwitch::Dots) { Face::Dot } else { Face::Empty };
        for square in position.playable().filter(|_| !self.flow.is_editing()) {
            let look = board.at(square);
            (look.face, look.is_playable) = (face, true);
        }
        for (valued, square) in values.iter().filter_map(|valued| Some((valued, valued.mv.square()?))) {
            let look = board.at(square);
            look.face = Face::Value(valued.value.score.clamp(-64, 64) as i8);
            look.tint = (valued.value.score == values[0].value.score).then_some(Tint::Advised);
        }
        if let Some(square) = view.advice.and_then(Move::square) {
            let look = board.at(square);
            (look.face, look.tint) = (Face::Sign('!'), Some(Tint::Advised));
        }
        if let Some(Question::GoOn(square)) = self.play.question {
            let look = board.at(square);
            (look.face, look.tint) = (Face::Ghost, None);
            for taken in position.turned_by(square).unwrap_or_default() {
                board.at(taken).tint = Some(Tint::Threatened);
            }
        } else if let Some(square) = self.play.entry.cursor() {
            board.at(square).has_cursor = true;
        }
        board
    }

    fn prompt(&self) -> Prompt {
        let ask = |lead: String, question| Prompt::YesNo { lead, question, is_yes: self.is_yes };
        match (self.play.question, self.flow.turn()) {
            _ if self.flow.is_demo() => Prompt::Report("Demonstration: press any key"),
            _ if self.flow.is_looking_back() => Prompt::Report("Left and Right step"),
            _ if self.play.is_animating() => Prompt::Report(""),
            (Some(Question::GoOn(square)), _) => {
                let taken = self.flow.position().turned_by(square).unwrap_or_default().len();
                ask(
                    format!("{} would take {}.", typed(Move::Place(square)), remarks::counters(taken)),
                    "Go on? (Y/N)",
                )
            }
            (Some(Question::Another), _) => ask(String::new(), "Another game? (Y/N)"),
            (Some(Question::GiveUp), _) => ask("This game isn't over.".into(), "Give it up? (Y/N)"),
            (None, Some(Player::Person)) => {
                let question =
                    match self.person().or(self.flow.own_side().filter(|_| !self.flow.is_analysing())) {
                        _ if self.flow.is_editing() => "Which square? ",
                        Some(_) => "Your move? ",
                        None => ["Black's move? ", "White's move? "][self.flow.position().to_move().index()],
                    };
                Prompt::Move { question, typed: self.play.entry.line().into(), is_stuck: self.is_stuck() }
            }
            (None, Some(Player::Computer)) => Prompt::Thinking(self.play.dots),
            (None, Some(Player::Friend)) => Prompt::Report(""),
            (None, None) if self.flow.is_analysing() => Prompt::Report("The end of this line"),
            (None, None) if self.flow.has_friend() => Prompt::Report("0 OK. Press ENTER for the modem"),
            (None, None) => Prompt::Report("0 OK. Press ENTER for a new game"),
        }
    }
}
