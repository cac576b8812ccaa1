//! What happens by itself, a frame at a time.

use coverdisk_abi::{
    FRAMES_PER_SECOND,
    search::{Purpose, switch},
};
use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::{EVEN_MATCH, Player, Question, Review, thinking::Thinking};

/// The longest that a demo lasts, and how long it shows a finished game.
pub const DEMO_FRAMES: u32 = 120 * FRAMES_PER_SECOND;
const DEMO_RESULT_FRAMES: u32 = 5 * FRAMES_PER_SECOND;

/// What a cartridge's screen holds back. A record that the person opens is taken whatever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// Play goes on.
    Nothing,
    /// The computer's turn, so that no move is made unseen. On a person's turn, advice and the clock go on.
    Computer,
    /// The computer, advice, the review and the clocks.
    Everything,
}

impl<P: Position> GameFlow<P> {
    /// Whether `pause` has stopped the game just now. Setting up a position stops it too.
    pub fn is_paused(&self, pause: Pause) -> bool {
        self.is_editing()
            || pause == Pause::Everything
            || pause == Pause::Computer && self.turn() == Some(Player::Computer)
    }

    /// Whether the person has something to wait for. Pondering and refining values are not that.
    pub fn is_busy(&self, pause: Pause) -> bool {
        let game_has_work = self.is_demo()
            || self.computer_should_move()
            || self.wants_advice() && self.searches.advice.values().is_none()
            || self.searches.asked_why.is_some()
            || self.wants_field() && self.field().is_none()
            || self.review.as_ref().is_some_and(Review::is_at_work);
        let has_work = !self.events.is_empty()
            || if self.sheet().is_some() { self.is_coach_busy() } else { game_has_work };
        has_work && !self.is_paused(pause) || self.library.is_reading() || self.is_modem_busy()
    }

    /// Lets the computer, the clocks and the review go on. Call it once a frame.
    pub fn tick(&mut self, pause: Pause) {
        self.take_opened();
        self.read_library();
        self.follow_modem();
        if self.is_paused(pause) {
            return;
        }
        if self.is_coach_busy() {
            self.with_article(|article, flow| article.tick(flow));
        }
        if self.sheet().is_some() {
            return;
        }
        self.run_clock();
        self.run_demo();
        if self.opening_moves > 0 {
            return self.advance_even_opening();
        }
        let side = self.position().to_move();
        let budget = self.running_clock().map(|clock| clock.budget(side));
        let (wants_advice, wants_field, may_ponder) =
            (self.wants_advice(), self.wants_field(), self.may_ponder());
        let (should_move, is_paced) = (self.computer_should_move(), self.is_paced());
        if should_move {
            self.enter_game();
        }
        if wants_advice || wants_field {
            self.forgo_rating();
        }
        let question = Question {
            line: self.saved.game.text.line(),
            level: self.engine_level(),
            switches: self.choices.switches,
            seed: self.seed,
        };
        let (host, searches) = (&*self.host, &mut self.searches);

        if wants_field && searches.field.advance(host, question, Purpose::Field) {
            self.events.push_back(FlowEvent::Valued);
        }
        let has_new_advice = match (wants_advice, self.choices.values) {
            (false, _) => false,
            (true, true) => searches.advice.refine(host, question),
            (true, false) => searches.advice.advance(host, question, Purpose::Analyse),
        };
        if has_new_advice {
            self.events.push_back(FlowEvent::Valued);
        }
        if may_ponder {
            searches.pondering.advance(host, question, Purpose::Ponder);
        }
        if should_move {
            let thinking = searches
                .thinking
                .get_or_insert_with(|| Thinking::start(host, question, P::GAME, is_paced, budget));
            let before = thinking.thought.clone();
            if let Some(mv) = thinking.advance() {
                self.last_thought = Some(thinking.thought.clone());
                self.make(mv, Player::Computer).expect("an engine's move is legal");
            } else if thinking.thought != before {
                self.events.push_back(FlowEvent::Thought);
            }
        }
        self.advance_hint();
        self.advance_review();
    }

    pub(super) fn computer_should_move(&self) -> bool {
        self.turn() == Some(Player::Computer) && !self.is_too_long()
    }

    fn wants_advice(&self) -> bool {
        let is_wanted = self.choices.values || self.searches.wants_hint;
        is_wanted && self.turn() == Some(Player::Person) && !self.is_playing_friend()
    }

    fn wants_field(&self) -> bool {
        self.choices.field && self.turn().is_some() && !self.is_playing_friend()
    }

    pub(super) fn is_paced(&self) -> bool {
        self.choices.pace && self.host_allows_pace
    }

    /// A pondered reply would have no trace to show, and would not be Even match's own.
    fn may_ponder(&self) -> bool {
        let is_worthwhile = self.choices.lone_person().is_some()
            && self.choices.level != EVEN_MATCH
            && self.choices.switches & switch::TRACE == 0;
        self.choices.ponder && is_worthwhile && self.turn() == Some(Player::Person)
    }

    /// A long gap between ticks is a pause, and is charged to nobody.
    fn run_clock(&mut self) {
        let frames = self.host.frame() - core::mem::replace(&mut self.last_tick, self.host.frame());
        if self.turn().is_some() && frames < 10 {
            let side = self.position().to_move();
            self.saved.game.state.clocks[side.index()] += frames;
            self.count_down(side, frames);
        }
    }

    /// A demo leaves after one game. With the wait off it is a test of endurance, and plays for ever.
    fn run_demo(&mut self) {
        let Some(ends) = self.demo_ends else { return };
        let is_over = !self.computer_should_move();
        if !self.host_allows_pace {
            if is_over {
                self.new_game_with(|_| {});
            }
        } else if self.host.frame() >= ends {
            self.quit();
        } else if is_over {
            self.demo_ends = Some(ends.min(self.host.frame() + DEMO_RESULT_FRAMES));
        }
    }
}
