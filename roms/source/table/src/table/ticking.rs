//! What happens at the table by itself, a frame at a time.

use coverdisk_rules::Position;
use coverdisk_sdk::{
    abi::FRAMES_PER_SECOND,
    clock, host,
    search::{Purpose, switch},
};

use super::{News, Table};
use crate::{Player, analysis::Question, thinking::Thinking};

/// The longest that a demo lasts, and how long it shows a finished game.
pub const DEMO_FRAMES: u32 = 120 * FRAMES_PER_SECOND;
const DEMO_RESULT_FRAMES: u32 = 5 * FRAMES_PER_SECOND;

impl<P: Position> Table<P> {
    /// Lets the computer, the clocks and the review go on. Call it once a frame.
    pub fn tick(&mut self) {
        self.take_record();
        self.run_clock();
        self.run_demo();
        let (wants_advice, wants_field, may_ponder) =
            (self.wants_advice(), self.wants_field(), self.may_ponder());
        let (should_move, is_paced) = (self.computer_should_move(), self.is_paced());
        let question = Question {
            line: self.saved.game.text.line(),
            level: self.choices.level,
            switches: self.choices.switches,
            seed: self.seed,
        };
        let searches = &mut self.searches;

        if self.review.as_mut().is_some_and(|review| review.advance(&self.saved.game.text, question)) {
            self.news.push_back(News::Reviewed);
        }
        if wants_field && searches.field.advance(question, Purpose::Field) {
            self.news.push_back(News::Valued);
        }
        let has_new_advice = match (wants_advice, self.choices.values) {
            (false, _) => false,
            (true, true) => searches.advice.refine(question),
            (true, false) => searches.advice.advance(question, Purpose::Analyse),
        };
        if has_new_advice {
            self.news.push_back(News::Valued);
        }
        if let Some(values) = searches.advice.values().filter(|_| searches.wants_hint) {
            (searches.wants_hint, searches.hint) = (false, values.first().map(|best| best.mv));
            self.news.extend(searches.hint.map(News::Hint));
        }
        if may_ponder {
            searches.pondering.advance(question, Purpose::Ponder);
        }
        if should_move {
            let thinking =
                searches.thinking.get_or_insert_with(|| Thinking::start(question, P::GAME, is_paced));
            let before = thinking.thought.clone();
            if let Some(mv) = thinking.advance() {
                self.last_thought = Some(thinking.thought.clone());
                self.make(mv, Player::Computer).expect("an engine's move is legal");
            } else if thinking.thought != before {
                self.news.push_back(News::Thought);
            }
        }
    }

    pub(super) fn computer_should_move(&self) -> bool {
        self.turn() == Some(Player::Computer) && !self.is_too_long()
    }

    pub(super) fn wants_advice(&self) -> bool {
        self.turn() == Some(Player::Person) && (self.choices.values || self.searches.wants_hint)
    }

    pub(super) fn wants_field(&self) -> bool {
        self.choices.field && self.turn().is_some()
    }

    pub(super) fn is_paced(&self) -> bool {
        self.choices.pace && self.host_allows_pace
    }

    /// A pondered reply would have no trace to show.
    fn may_ponder(&self) -> bool {
        let is_worthwhile =
            self.choices.lone_person().is_some() && self.choices.switches & switch::TRACE == 0;
        self.choices.ponder && is_worthwhile && self.turn() == Some(Player::Person)
    }

    /// A long gap between ticks is the cartridge holding play back, and is charged to nobody.
    fn run_clock(&mut self) {
        let frames = clock::frame() - core::mem::replace(&mut self.last_tick, clock::frame());
        if self.turn().is_some() && frames < 10 {
            let side = self.position().to_move();
            self.saved.game.state.clocks[side.index()] += frames;
        }
    }

    /// A demo leaves after one game. With the wait off it is a test of endurance, and plays for ever.
    fn run_demo(&mut self) {
        let Some(ends) = self.demo_ends else { return };
        let is_over = !self.computer_should_move();
        if !self.host_allows_pace {
            if is_over {
                self.new_game();
            }
        } else if clock::frame() >= ends {
            host::quit();
        } else if is_over {
            self.demo_ends = Some(ends.min(clock::frame() + DEMO_RESULT_FRAMES));
        }
    }
}
