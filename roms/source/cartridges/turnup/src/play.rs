//! The game screen: the original's prompts, one after another.

use alloc::{format, string::String};

use coverdisk_rules::{
    Position,
    othello::{Move, Othello, Square},
};
use coverdisk_spectrum::{
    Action, Colour, Note, Stroke,
    sdk::{
        host::{self, option},
        search::Proof,
    },
};
use coverdisk_table::{Player, Refusal};

use crate::{
    COMPUTER, PERSON, Screen, TurnUp,
    entry::Entry,
    finale::Finale,
    remarks::{self, Remark},
    turning::Turning,
    view::{
        board::{self, Board, Face, Tint},
        panel::Panel,
        prompt::{MISS, News, Prompt},
        typed,
    },
};

const YOUR_TURN: Note = Note::pitch(19, 90);
const REFUSED: Note = Note::pitch(-17, 220);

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

/// What the game screen knows that the table doesn't.
pub struct Play {
    pub news: News,
    pub finale: Option<Finale>,
    question: Option<Question>,
    entry: Entry,
    turning: Option<Turning>,
    /// The dots after "I'm thinking".
    dots: usize,
}

impl Play {
    pub fn new() -> Self {
        Play {
            news: News::default(),
            finale: None,
            question: None,
            entry: Entry::new(),
            turning: None,
            dots: 0,
        }
    }

    pub fn reset(&mut self, event: &str) {
        *self = Play { news: News { event: event.into(), remark: None }, ..Play::new() };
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

/// What happens.
impl TurnUp {
    /// Carries on from whatever is now on the table, saying `event` about how it got there.
    pub(crate) fn take_up(&mut self, event: &str) {
        self.end_finale();
        self.play.reset(if self.table.is_demo() { "" } else { event });
        (self.is_opening, self.is_yes) = (false, true);
        self.go_to(Screen::Play);
        self.begin_turn();
    }

    pub(crate) fn show_move(&mut self, before: Othello, mv: Move) {
        let event = remarks::played(&before, mv, self.table.is_demo());
        self.play.news = News { event, remark: None };
        // A demo with the wait off is a test of endurance, and has nobody watching.
        let is_watched = !(self.table.is_demo() && host::is_off(option::PACE));
        self.play.turning = mv.square().filter(|_| is_watched).map(|square| Turning::new(before, square));
        if !self.play.is_animating() {
            self.begin_turn();
        }
    }

    pub(crate) fn animate(&mut self) {
        self.run_finale();
        let Some(turning) = &mut self.play.turning else { return };
        self.zx.play(turning.advance().as_slice());
        self.is_stale |= turning.has_new_picture();
        if turning.is_over() {
            self.play.turning = None;
            self.is_stale = true;
            self.begin_turn();
            self.take_news();
        }
    }

    /// Says whether the number of dots has changed.
    pub(crate) fn count_dots(&mut self) -> bool {
        let dots = self.table.thinking().map_or(0, |thought| usize::from(thought.percent / 25).min(3));
        core::mem::replace(&mut self.play.dots, dots) != dots
    }

    fn begin_turn(&mut self) {
        let (position, variety) = (*self.table.position(), self.variety());
        self.play.dots = 0;
        match self.table.turn() {
            None if self.table.is_demo() => self.play.say(remarks::bare_result(&position)),
            None => {
                self.play.say(remarks::result(&position, self.table.choices().level, variety));
                self.play.ask(Question::Another);
            }
            Some(Player::Person) => {
                self.zx.play(&[Note::rest(40), YOUR_TURN]);
                let proved =
                    self.table.last_thought().filter(|thought| thought.value.proof() != Proof::Unknown);
                self.play.news.remark = match proved {
                    _ if self.is_stuck() => {
                        Some((Colour::Blue, "You have no valid move.\nType M to miss a turn.".into()))
                    }
                    Some(thought) => Some(remarks::prophecy(thought.value.score, variety)),
                    None => None,
                };
            }
            Some(Player::Computer) => {}
        }
    }

    /// Picks among remarks by the position, so that the same one is made when a game is resumed.
    fn variety(&self) -> usize {
        self.table.position().discs(COMPUTER).map(Square::index).sum()
    }

    fn is_stuck(&self) -> bool {
        self.table.turn() == Some(Player::Person) && self.table.position().forced_pass().is_some()
    }
}

/// What the person does.
impl TurnUp {
    pub(crate) fn act_in_play(&mut self, action: Action) {
        match (action, self.play.question) {
            (Action::Key(Stroke::Escape | Stroke::Menu), _) => self.open_menu(),
            (Action::Click { row, column }, None | Some(Question::GoOn(_)))
                if self.table.turn().is_some() =>
            {
                match board::square_at(row, column) {
                    Some(square) if self.play.question == Some(Question::GoOn(square)) => self.settle(true),
                    Some(square) => self.offer(Move::Place(square)),
                    None => {}
                }
            }
            (_, Some(_)) if let Some(answer) = self.answer(action) => self.settle(answer),
            (Action::Key(Stroke::Enter | Stroke::Char('y')), None) if self.table.turn().is_none() => {
                self.go_to_opening()
            }
            (Action::Key(stroke), None) if self.table.turn().is_some() => self.edit(stroke),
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
            Stroke::Left | Stroke::Right | Stroke::Up | Stroke::Down => entry.steer(stroke),
            Stroke::Enter => self
                .refuse((Colour::Red, "Invalid move: type a letter, a\ndigit and ENTER, such as E3.".into())),
            _ => {}
        }
    }

    /// A valid move is described and queried; a missed turn is taken at its word.
    fn offer(&mut self, mv: Move) {
        (self.play.question, self.is_yes) = (None, true);
        let verdict = match mv {
            Move::Place(square) => {
                self.table.position().turned_by(square).map_err(Refusal::Illegal).map(|_| {
                    self.play.news.remark.take_if(|(colour, _)| *colour == Colour::Red);
                    self.play.ask(Question::GoOn(square));
                })
            }
            Move::Pass => self.table.play(mv).map(|()| self.play.entry.clear()),
        };
        if let Err(Refusal::Illegal(rule)) = verdict {
            self.refuse(remarks::refusal(mv, rule));
        }
    }

    fn refuse(&mut self, remark: Remark) {
        self.zx.play(&[REFUSED]);
        self.play.say(remark);
        self.play.entry.ask_again();
    }

    fn settle(&mut self, is_yes: bool) {
        match (self.play.question.take(), is_yes) {
            (Some(Question::GoOn(square)), true) => {
                self.play.entry.point_to(Move::Place(square));
                self.play.entry.clear();
                self.table.play(Move::Place(square)).expect("the move was checked when it was offered");
            }
            (Some(Question::GoOn(_)), false) => self.play.entry.ask_again(),
            (Some(Question::Another | Question::GiveUp), true) => self.go_to_opening(),
            _ => {}
        }
    }
}

/// What is shown.
impl TurnUp {
    pub(crate) fn show_play(&mut self) {
        let position = self.play.turning.as_ref().map_or(self.table.position(), |turning| &turning.before);
        let panel = Panel {
            score: [position.count(COMPUTER), position.count(PERSON)],
            to_move: position.outcome().is_none().then(|| position.to_move()),
            level: self.table.choices().level,
            names: if self.table.is_demo() { ["Black", "White"] } else { ["Me", "You"] },
        };
        let (board, prompt) = (self.board(), self.prompt());
        self.display.show_board(&mut self.zx, board, None);
        self.display.show_panel(&mut self.zx, panel);
        self.display.show_talk(&mut self.zx, self.play.news.clone(), prompt);
    }

    pub(crate) fn board(&self) -> Board {
        if let Some(turning) = &self.play.turning {
            return turning.board();
        }
        let position = self.table.position();
        let mut board = Board::after(self.table.game());
        if self.table.turn() != Some(Player::Person) {
            return board;
        }
        position.playable().for_each(|square| board.at(square).is_playable = true);
        let values = self.table.values().unwrap_or_default();
        for (valued, square) in values.iter().filter_map(|valued| Some((valued, valued.mv.square()?))) {
            let look = board.at(square);
            look.face = Face::Value(valued.value.score.clamp(-64, 64) as i8);
            look.tint = (valued.value.score == values[0].value.score).then_some(Tint::Advised);
        }
        if let Some(square) = self.table.hint().and_then(Move::square) {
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
        match (self.play.question, self.table.turn()) {
            _ if self.table.is_demo() => Prompt::Report("Demonstration: press any key"),
            _ if self.play.is_animating() => Prompt::Report(""),
            (Some(Question::GoOn(square)), _) => {
                let taken = self.table.position().turned_by(square).unwrap_or_default().len();
                ask(
                    format!("{} would take {}.", typed(Move::Place(square)), remarks::counters(taken)),
                    "Go on? (Y/N)",
                )
            }
            (Some(Question::Another), _) => ask(String::new(), "Another game? (Y/N)"),
            (Some(Question::GiveUp), _) => ask("This game isn't over.".into(), "Give it up? (Y/N)"),
            (None, Some(Player::Person)) => {
                Prompt::Move { typed: self.play.entry.line().into(), is_stuck: self.is_stuck() }
            }
            (None, Some(Player::Computer)) => Prompt::Thinking(self.play.dots),
            (None, None) => Prompt::Report("0 OK. Press ENTER for a new game"),
        }
    }
}
