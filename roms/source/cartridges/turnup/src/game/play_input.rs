//! What the person does on the game screen.

use coverdisk_flow::{Command, DisplaySwitch, Player, Refusal};
use coverdisk_rules::{Move as _, othello::Move};
use coverdisk_spectrum::{Action, Colour, Note, Stroke};

use super::{TurnUp, play::Question};
use crate::{
    remarks::{self, Remark},
    view::{board, prompt::MISS},
};

const REFUSED: Note = Note::pitch(-17, 220);

impl TurnUp {
    pub(super) fn act_in_play(&mut self, action: Action) {
        let is_open = self.flow.turn() == Some(Player::Person);
        match (action, self.play.question) {
            (Action::Key(stroke), _) if let Some(command) = self.flow.review_command(stroke) => {
                self.run(command)
            }
            (Action::Click { row, column }, _)
                if let Some(number) = self.panel().move_at(row, column)
                    && self.flow.sheet().is_none() =>
            {
                self.run(Command::LookAt(number))
            }
            (Action::Key(Stroke::Escape | Stroke::Menu), _) => self.open_menu(),
            (Action::Click { row, column }, None | Some(Question::GoOn(_))) if is_open => {
                match board::square_at(row, column, self.flow.shows(DisplaySwitch::Turned)) {
                    Some(square) if self.play.question == Some(Question::GoOn(square)) => {
                        self.take_answer(true)
                    }
                    Some(square) => self.offer(Move::Place(square)),
                    None => {}
                }
            }
            (_, Some(_)) if let Some(answer) = self.answer(action) => self.take_answer(answer),
            (Action::Key(Stroke::Enter | Stroke::Char('y')), None)
                if self.flow.outcome().is_some() && self.flow.review().is_none() =>
            {
                if self.flow.has_friend() { self.run(Command::Friend) } else { self.go_to_opening() }
            }
            (Action::Key(stroke), None) if is_open => self.edit(stroke),
            _ => {}
        }
    }

    fn edit(&mut self, stroke: Stroke) {
        let is_stuck = self.is_stuck();
        let entry = &mut self.play.entry;
        match stroke {
            MISS => self.offer(Move::Pass),
            Stroke::Char(character) => entry.type_in(character),
            Stroke::Backspace | Stroke::Delete => entry.rub_out(),
            Stroke::Enter if let Some(mv) = entry.as_move() => self.offer(mv),
            Stroke::Enter | Stroke::Left | Stroke::Right | Stroke::Up | Stroke::Down if is_stuck => {
                entry.point_to(Move::Pass)
            }
            Stroke::Left | Stroke::Right | Stroke::Up | Stroke::Down => {
                entry.steer(stroke, self.flow.shows(DisplaySwitch::Turned))
            }
            Stroke::Enter if entry.line().is_empty() => {
                self.refuse((Colour::Red, "Type a letter and a digit, or\npoint with the arrow keys.".into()))
            }
            Stroke::Enter => self.refuse((Colour::Red, "Invalid move: it needs a digit.".into())),
            _ => {}
        }
    }

    /// A valid move is described and queried; a missed turn is taken at its word.
    fn offer(&mut self, mv: Move) {
        if self.flow.is_editing() {
            self.play.news.remark = None;
            self.play.entry.ask_again();
            return self.flow.run(Command::Play(mv.code()));
        }
        (self.play.question, self.is_yes) = (None, true);
        let verdict = match mv {
            Move::Place(square) => {
                self.flow.position().turned_by(square).map_err(Refusal::Illegal).map(|_| {
                    self.play.news.remark.take_if(|(colour, _)| *colour == Colour::Red);
                    self.play.ask(Question::GoOn(square));
                })
            }
            Move::Pass => self.flow.play(mv).map(|()| self.play.entry.clear()),
        };
        if let Err(Refusal::Illegal(rule)) = verdict {
            self.refuse(remarks::refusal(mv, rule));
        } else if !self.confirms() {
            self.take_answer(true);
        }
    }

    /// Whether a move waits for the answer to `Go on?`. On the coach's board nothing is at risk, so it doesn't.
    pub(super) fn confirms(&self) -> bool {
        !self.flow.shows(DisplaySwitch::SkipsQuestion) && self.flow.sheet().is_none()
    }

    fn refuse(&mut self, remark: Remark) {
        self.zx.play(&[REFUSED]);
        self.play.say(remark);
        self.play.entry.ask_again();
    }

    fn take_answer(&mut self, is_yes: bool) {
        match (self.play.question.take(), is_yes) {
            (Some(Question::GoOn(square)), true) => {
                self.play.entry.point_to(Move::Place(square));
                self.play.entry.clear();
                self.flow.play(Move::Place(square)).expect("the move was checked when it was offered");
            }
            (Some(Question::GoOn(_)), false) => self.play.entry.ask_again(),
            (Some(Question::Another | Question::GiveUp), true) => self.go_to_opening(),
            _ => {}
        }
    }
}
