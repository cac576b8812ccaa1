//! Working through exercises on the board: each move is judged, answered, and taken back if it was wrong.

use alloc::{boxed::Box, format, string::String, vec::Vec};

use coverdisk_rules::Position;

use super::{
    exercise::{Exercise, Score, Series},
    question,
    waiting::{Notice, Waiting},
};
use crate::{Article, Asked, Explanation, GameFlow, Ink, Mark, Page, Turn, Why};

const HINT: u16 = 0;
const ANSWER: u16 = 1;
const AGAIN: u16 = 2;
const WHY: u16 = 3;
const NEXT: u16 = 4;

/// The wait before each move that the coach makes, so that it is seen as a move of its own.
const PAUSE_FRAMES: u8 = 30;

enum Stage<M> {
    /// The person is to move.
    Open { is_hinted: bool },
    /// They have made a move that is not the solution's.
    Judging(Asked),
    /// It fails, and the board shows it with its answer.
    Wrong(Why<M>),
    /// The coach makes the solution's next move in so many frames.
    Playing(u8),
    /// With what is said.
    Done(String),
}

pub struct Attempt<P: Position> {
    series: Box<dyn Series<P>>,
    exercises: Vec<Exercise<P::Move>>,
    index: usize,
    /// How many of the solution's moves have been made.
    made: usize,
    /// The move that is being judged.
    tried: Option<P::Move>,
    score: Score,
    stage: Stage<P::Move>,
}

impl<P: Position> Attempt<P> {
    /// For the coach's `answer`, which has an exercise on each line.
    pub fn article(series: Box<dyn Series<P>>, answer: &str) -> Box<dyn Article<P>> {
        let exercises = Exercise::read_all(answer);
        if exercises.is_empty() {
            return Notice::article(series.section(), "Nothing to put right", "The coach found no mistake.");
        }
        let stage = Stage::Playing(0);
        Box::new(Attempt { series, exercises, index: 0, made: 0, tried: None, score: Score::Unaided, stage })
    }

    fn exercise(&self) -> &Exercise<P::Move> {
        &self.exercises[self.index]
    }

    fn solution(&self) -> &[P::Move] {
        &self.exercise().task.line
    }

    fn begin(&mut self, flow: &mut GameFlow<P>, index: usize) {
        (self.index, self.made, self.score) = (index, 0, Score::Unaided);
        self.restore_board(flow);
        self.go_on(flow);
    }

    /// The game line after the right moves so far.
    fn board(&self) -> String {
        let made = self.solution()[..self.made].iter();
        made.fold(self.exercise().board.clone(), |line, mv| format!("{line} {mv}"))
    }

    fn restore_board(&self, flow: &mut GameFlow<P>) {
        _ = flow.set_board(&self.board());
        if let Stage::Wrong(why) = &self.stage {
            why.line.iter().take(2).for_each(|&mv| _ = flow.play_on_board(mv));
        }
    }

    fn go_on(&mut self, flow: &GameFlow<P>) {
        self.stage = if self.made == self.solution().len() {
            Stage::Done(self.finish(flow))
        } else if self.made % 2 == 1 || self.score == Score::Shown {
            Stage::Playing(PAUSE_FRAMES)
        } else {
            Stage::Open { is_hinted: false }
        };
    }

    fn finish(&mut self, flow: &GameFlow<P>) -> String {
        let (exercise, left) = (&self.exercises[self.index], self.exercises.len() - self.index - 1);
        if self.score == Score::Unaided {
            self.series.judged(flow, exercise, true);
        }
        let more = self.series.finished(flow, exercise, self.score, left);
        match (exercise.task.line.first(), self.score) {
            (None, _) => format!("{}{more}", exercise.task.text),
            (Some(first), Score::Shown) => format!("The answer is {first}. {}{more}", exercise.right),
            _ => format!("Right! {}{more}", exercise.right),
        }
    }

    fn mark_down(&mut self, flow: &GameFlow<P>, score: Score) {
        if self.score == Score::Unaided {
            self.series.judged(flow, &self.exercises[self.index], false);
        }
        self.score = self.score.max(score);
    }

    /// Takes in what the coach makes of the move that was `tried`.
    fn hear(&mut self, flow: &mut GameFlow<P>, answer: &str) {
        if let Some(why) = answer.strip_prefix("wrong ").and_then(Why::parse) {
            self.mark_down(flow, Score::Aided);
            why.line.get(1).into_iter().for_each(|&reply| _ = flow.play_on_board(reply));
            self.stage = Stage::Wrong(why);
            return;
        }
        let following = answer.split(' ').skip(1).filter_map(|word| word.parse().ok());
        let solution = &mut self.exercises[self.index].task.line;
        solution.truncate(self.made);
        solution.extend(self.tried.into_iter().chain(following));
        self.made += 1;
        self.go_on(flow);
    }

    fn explain(&self, flow: &GameFlow<P>) -> Box<dyn Article<P>> {
        let (section, board) = (self.series.section(), self.exercise().board.clone());
        if let Stage::Wrong(why) = &self.stage {
            return Box::new(Explanation::new(section, "Why it fails", self.board(), why.clone()));
        }
        let asking = format!("why {} {board}", self.solution()[0]);
        Waiting::article(flow, section, asking, move |_, answer| match Why::parse(answer) {
            Some(why) => Box::new(Explanation::new(section, "Why it works", board, why)),
            None => Notice::article(section, "Nothing to show", "The coach has no more to say."),
        })
    }
}

impl<P: Position> Article<P> for Attempt<P> {
    fn opened(&mut self, flow: &mut GameFlow<P>) {
        self.begin(flow, 0);
    }

    fn page(&self, flow: &GameFlow<P>) -> Page {
        let (exercise, count) = (self.exercise(), self.exercises.len());
        let place = if count > 1 { format!(" {}/{count}", self.index + 1) } else { String::new() };
        let page = Page::new(self.series.section(), format!("{}{place}", exercise.heading));
        let marks = exercise.task.marks.iter().copied().filter(|_| self.made == 0);
        let page = match &self.stage {
            Stage::Open { is_hinted } => {
                let text = if self.made == 0 { &exercise.task.text } else { "Good. Now find the next move." };
                let page = page.marks(marks).beside_board(true);
                return match (is_hinted, self.made) {
                    (false, 0) if !exercise.hint.is_empty() => page.text(text).button(HINT, "Hint"),
                    (true, _) => page.text(&exercise.hint).button(ANSWER, "Answer"),
                    _ => page.text(text).button(ANSWER, "Answer"),
                };
            }
            Stage::Judging(_) => page.text("Let me see..."),
            Stage::Wrong(why) => {
                let page = page.text(&why.text).marks(why.marks.iter().copied()).button(AGAIN, "Try again");
                if why.line.len() > 2 { page.button(WHY, "Why") } else { page }
            }
            Stage::Playing(_) if self.score == Score::Shown => page.text("Watch.").marks(Mark::of_move(
                flow.position(),
                self.solution()[self.made],
                Ink::Good,
            )),
            Stage::Playing(_) => page.text("Good."),
            Stage::Done(text) => {
                let page = page.text(text).marks(marks).button(NEXT, "Next");
                if self.series.offers_why() { page.button(WHY, "Why") } else { page }
            }
        };
        page.beside_board(false)
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        match choice {
            HINT => {
                self.mark_down(flow, Score::Aided);
                self.stage = Stage::Open { is_hinted: true };
            }
            ANSWER => {
                self.mark_down(flow, Score::Shown);
                self.go_on(flow);
            }
            AGAIN => {
                self.stage = Stage::Open { is_hinted: false };
                self.restore_board(flow);
            }
            WHY => return Turn::Open(self.explain(flow)),
            _ if self.index + 1 == self.exercises.len() => return self.series.after(flow, self.exercise()),
            _ => self.begin(flow, self.index + 1),
        }
        Turn::Stay
    }

    fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Judging(_) | Stage::Playing(_))
    }

    fn tick(&mut self, flow: &mut GameFlow<P>) -> Turn<P> {
        match &mut self.stage {
            Stage::Playing(frames @ 1..) => *frames -= 1,
            Stage::Playing(_) => {
                flow.play_on_board(self.solution()[self.made]);
                self.made += 1;
                self.go_on(flow);
            }
            Stage::Judging(asked) => match asked.poll().map(|end| end.map(String::from)) {
                Some(Ok(answer)) => self.hear(flow, answer.trim_end()),
                Some(Err(cause)) => {
                    return Turn::Replace(Notice::article(self.series.section(), "Nothing to show", cause));
                }
                None => {}
            },
            _ => {}
        }
        Turn::Stay
    }

    fn moved(&mut self, flow: &mut GameFlow<P>, mv: P::Move) -> Turn<P> {
        if self.solution().get(self.made) == Some(&mv) {
            self.made += 1;
            self.go_on(flow);
        } else {
            let Exercise { key, board, .. } = self.exercise();
            let earlier: String = self.solution()[..self.made].iter().map(|mv| format!("{mv},")).collect();
            let asked = flow.ask(question::<P>("try", &format!("{key} {earlier}{mv} {board}")));
            (self.tried, self.stage) = (Some(mv), Stage::Judging(asked));
        }
        Turn::Stay
    }

    fn resumed(&mut self, flow: &mut GameFlow<P>) {
        self.restore_board(flow);
    }
}
