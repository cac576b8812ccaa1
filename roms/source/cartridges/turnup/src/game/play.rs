//! The game screen: the original's prompts, one after another.

use coverdisk_flow::Player;
use coverdisk_rules::{
    Position, Side,
    othello::{Move, Othello, Square},
};
use coverdisk_spectrum::{
    Colour, Note,
    sdk::{
        host::{self, option},
        search::Proof,
    },
};

use super::{Screen, TurnUp, finale::Finale};
use crate::{
    entry::Entry,
    remarks::{self, Remark},
    turning::Turning,
    view::prompt::News,
};

const YOUR_TURN: Note = Note::pitch(19, 90);

/// What is being asked, to be answered with Y or N.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Whether to go on with this move.
    GoOn(Square),
    /// Whether to play again.
    Another,
    /// Whether to leave an unfinished game for a new one.
    GiveUp,
}

/// What the game screen knows that the flow doesn't.
pub struct Play {
    pub news: News,
    pub finale: Option<Finale>,
    pub question: Option<Question>,
    /// Which of the buttons at the end of a game has the cursor.
    pub offer: Option<usize>,
    pub entry: Entry,
    pub turning: Option<Turning>,
    /// The dots after "I'm thinking".
    pub dots: usize,
}

impl Play {
    pub fn new() -> Self {
        Play {
            news: News::default(),
            finale: None,
            question: None,
            offer: None,
            entry: Entry::new(),
            turning: None,
            dots: 0,
        }
    }

    pub fn reset(&mut self, event: &str) {
        *self = Play { news: News { event: event.into(), ..News::default() }, ..Play::new() };
    }

    pub fn say(&mut self, remark: Remark) {
        self.news.remark = Some(remark);
    }

    pub fn ask(&mut self, question: Question) {
        self.question = Some(question);
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn is_animating(&self) -> bool {
        self.turning.is_some()
    }
}

impl TurnUp {
    /// Carries on from whatever is now on the board, saying `event` about how it got there.
    pub(super) fn resume(&mut self, event: &str) {
        self.end_finale();
        self.play.reset(if self.flow.is_demo() { "" } else { event });
        (self.is_opening, self.is_yes) = (false, true);
        self.go_to(Screen::Play);
        self.begin_turn();
    }

    /// Starts the turn again for whoever now has it. An open menu stays open.
    pub(super) fn change_hands(&mut self) {
        self.has_answered = false;
        if self.flow.review().is_none() && !self.is_opening {
            self.play.reset(remarks::sides(self.flow.choices().players));
            self.begin_turn();
        }
    }

    pub(super) fn show_move(&mut self, before: Othello, mv: Move, by: Player) {
        self.has_answered = by == Player::Computer;
        let event = match self.flow.has_friend() && !self.flow.is_analysing() {
            true => self.friendly_news(&before, mv),
            false => remarks::played(&before, mv, self.person()),
        };
        self.play.news = News { event, ..News::default() };
        // A demo with the wait off is a test of endurance, and has nobody watching.
        let is_watched = !(self.flow.is_demo() && host::is_off(option::PACE));
        self.play.turning = mv.square().filter(|_| is_watched).map(|square| Turning::new(before, square));
        if !self.play.is_animating() {
            self.begin_turn();
        }
    }

    pub(super) fn animate(&mut self) {
        self.run_finale();
        let Some(turning) = &mut self.play.turning else { return };
        self.zx.play(turning.advance().as_slice());
        self.is_stale |= turning.has_new_picture();
        if turning.is_over() {
            self.play.turning = None;
            self.is_stale = true;
            self.begin_turn();
            self.take_events();
        }
    }

    /// Says whether the number of dots has changed.
    pub(super) fn count_dots(&mut self) -> bool {
        let dots = self.flow.thinking().map_or(0, |thought| usize::from(thought.percent / 25).min(3));
        core::mem::replace(&mut self.play.dots, dots) != dots
    }

    fn begin_turn(&mut self) {
        let (position, variety) = (*self.flow.position(), self.variety());
        self.play.dots = 0;
        match self.flow.turn() {
            _ if self.flow.sheet().is_some() => {}
            None if self.flow.friend_message().is_some() => {}
            None => {
                let choices = self.flow.choices();
                self.play.say(match (self.flow.resigned(), self.person()) {
                    (Some(side), person) if self.flow.is_out_of_time() => remarks::time_out(side, person),
                    (Some(side), person) => remarks::resignation(side, person, variety),
                    (None, Some(person)) => remarks::result(&position, person, choices.level, variety),
                    (None, None) => remarks::bare_result(&position, choices.player(Side::First)),
                });
                if !self.flow.is_demo() && !self.flow.is_analysing() {
                    self.play.ask(Question::Another);
                }
            }
            Some(Player::Person) => {
                self.zx.play(&[Note::rest(40), YOUR_TURN]);
                let thought = self.flow.last_thought().filter(|_| self.has_answered);
                let proved = thought.filter(|thought| thought.value.proof() != Proof::Unknown);
                self.play.news.remark = match proved {
                    _ if self.is_stuck() => {
                        Some((Colour::Blue, "You have no valid move.\nType M to miss a turn.".into()))
                    }
                    Some(thought) => Some(remarks::prophecy(thought.value.score, variety)),
                    None => None,
                };
            }
            Some(Player::Computer | Player::Friend) => {}
        }
    }

    /// Picks among remarks by the position, so that the same one is made when a game is resumed.
    fn variety(&self) -> usize {
        self.flow.position().discs(Side::First).map(Square::index).sum()
    }

    pub(super) fn is_stuck(&self) -> bool {
        let is_playing = self.flow.turn() == Some(Player::Person) && !self.flow.is_editing();
        is_playing && self.flow.position().forced_pass().is_some()
    }
}
