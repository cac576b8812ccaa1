//! The table: one game, the players at it, and everything that can be asked about it.

mod acting;
mod displacing;
mod ticking;

use alloc::collections::VecDeque;
use core::fmt;

use coverdisk_rules::{History, Outcome, Position, Side};
use coverdisk_sdk::{
    Activity, clock,
    host::{self, option},
    store,
};

use crate::{
    Choices, Keeping, Player, Review, Scores, Thought, Valued,
    analysis::Analysis,
    choices::{as_asked, level_asked},
    saved::Saved,
    thinking::Thinking,
};

/// Something that the cartridge should show.
#[derive(Clone, Debug)]
pub enum News<P: Position> {
    /// A move was made.
    Moved {
        /// The position that it was made in.
        before: P,
        /// The move.
        mv: P::Move,
        /// Who made it.
        by: Player,
    },
    /// That move ended the game.
    Ended(Outcome),
    /// The board changed in some other way: a new game, undo, redo, or a step in a review.
    Replaced,
    /// The person opened a record, which is now the game.
    Opened,
    /// Undo or redo has brought back another game.
    GameRestored,
    /// The scores are back to nothing, which undo would reverse.
    ScoresReset,
    /// Scores that were reset are back.
    ScoresRestored,
    /// [`Table::thinking`] has changed.
    Thought,
    /// The hint that was asked for.
    Hint(P::Move),
    /// [`Table::values`] or [`Table::field`] has arrived.
    Valued,
    /// The review has judged another move.
    Reviewed,
}

/// Why the person's move was not made.
#[derive(Clone, Copy, Debug)]
pub enum Refusal<Illegal> {
    /// It breaks a rule, or the game is over.
    Illegal(Illegal),
    /// The computer is to move.
    NotYourTurn,
    /// The board is showing a review.
    Reviewing,
    /// The game has reached the most moves that can be kept.
    TooLong,
}

impl<Illegal: fmt::Display> fmt::Display for Refusal<Illegal> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::Illegal(rule) => rule.fmt(f),
            Refusal::NotYourTurn => f.write_str("it is the computer's turn"),
            Refusal::Reviewing => f.write_str("this is a review"),
            Refusal::TooLong => f.write_str("the game is too long to go on"),
        }
    }
}

/// Every search about the present position. Replacing it cancels them all.
struct Searches<M> {
    thinking: Option<Thinking<M>>,
    advice: Analysis<M>,
    wants_hint: bool,
    hint: Option<M>,
    pondering: Analysis<M>,
    field: Analysis<M>,
}

impl<M> Default for Searches<M> {
    fn default() -> Self {
        let (advice, pondering, field) = (Analysis::default(), Analysis::default(), Analysis::default());
        Searches { thinking: None, advice, wants_hint: false, hint: None, pondering, field }
    }
}

/// A game and its players.
pub struct Table<P: Position> {
    /// Its choices are the ones that the next run will start with.
    saved: Saved<P>,
    keeping: Keeping,
    choices: Choices,
    /// The stored players and level, which wait for the next game while a resumed one has its own.
    usual_players: Option<([Player; 2], u8)>,
    searches: Searches<P::Move>,
    last_thought: Option<Thought<P::Move>>,
    review: Option<Review<P>>,
    news: VecDeque<News<P>>,
    seed: u32,
    /// The host can turn the computer's wait off for every game.
    host_allows_pace: bool,
    /// The frame at which a demo leaves.
    demo_ends: Option<u32>,
    last_tick: u32,
}

impl<P: Position> Table<P> {
    /// Resumes what was stored, or starts with the `usual` choices, and takes the host's options.
    /// In a demo the computer plays both sides.
    ///
    /// Panics at a store that can't be used. The host then keeps a copy, and starts again with
    /// [`option::RECOVER`].
    pub fn open(usual: Choices, keeping: Keeping) -> Self {
        let (mut saved, is_recovering) = (Saved::new(usual), host::is_on(option::RECOVER));
        if is_recovering {
            saved.read_scores(&store::load());
        } else if let Err(cause) = saved.read(&store::load()) {
            panic!("{cause}");
        }
        let mut choices = saved.choices.clone();
        choices.setup = as_asked(choices.setup, P::GAME);
        let usual_players = (saved.game.length() > 0).then_some((choices.players, choices.level));
        if usual_players.is_some() {
            (choices.players, choices.level) = (saved.game.state.players, saved.game.state.level);
        }
        let is_demo = host::is_on(option::DEMO);
        if is_demo {
            choices.players = [Player::Computer; 2];
        }
        let mut table = Table {
            saved,
            usual_players: usual_players.filter(|_| keeping == Keeping::OnRequest),
            keeping,
            choices,
            searches: Searches::default(),
            last_thought: None,
            review: None,
            news: VecDeque::new(),
            seed: clock::seed(),
            host_allows_pace: !host::is_off(option::PACE),
            demo_ends: is_demo.then_some(ticking::DEMO_FRAMES),
            last_tick: clock::frame(),
        };
        let asked = as_asked(table.game().setup().clone(), P::GAME);
        if asked != *table.game().setup() {
            table.new_game();
        }
        table.take_record();
        if let Some(level) = level_asked(P::GAME) {
            table.choices.level = level;
            table.usual_players = table.usual_players.map(|(players, _)| (players, level));
        }
        table.update_state();
        if is_recovering || !table.news.is_empty() {
            table.save();
        }
        table.news.clear();
        host::show_moves(&table.saved.game.text.list());
        table
    }

    /// The game so far.
    pub fn game(&self) -> &History<P> {
        self.saved.game.text.game()
    }

    /// The position that the game has reached.
    pub fn position(&self) -> &P {
        self.saved.game.text.position()
    }

    /// What the board should show: the game, or in a review the game up to the cursor.
    pub fn shown(&self) -> &History<P> {
        self.review.as_ref().map_or(self.game(), Review::shown)
    }

    /// Who is to move, unless the game is over or being reviewed.
    pub fn turn(&self) -> Option<Player> {
        let is_on = self.review.is_none() && self.position().outcome().is_none();
        is_on.then(|| self.choices.player(self.position().to_move()))
    }

    /// The options in force.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// The results of finished games.
    pub fn scores(&self) -> &Scores {
        &self.saved.scores
    }

    /// The frames that a side has spent on this game.
    pub fn clock(&self, side: Side) -> u32 {
        self.saved.game.state.clocks[side.index()]
    }

    /// What the computer is thinking.
    pub fn thinking(&self) -> Option<&Thought<P::Move>> {
        self.searches.thinking.as_ref().map(|thinking| &thinking.thought)
    }

    /// What the computer thought of its last move, until the board is replaced.
    pub fn last_thought(&self) -> Option<&Thought<P::Move>> {
        self.last_thought.as_ref()
    }

    /// The hint for this turn, once it has been asked for and found.
    pub fn hint(&self) -> Option<P::Move> {
        self.searches.hint
    }

    /// With [`Choices::values`] on and the person to move: every move's value, the best first.
    pub fn values(&self) -> Option<&[Valued<P::Move>]> {
        self.searches.advice.values().filter(|_| self.choices.values)
    }

    /// With [`Choices::field`] on: the field's strength at each empty cell, as a score from 0 to 1000.
    pub fn field(&self) -> Option<&[Valued<P::Move>]> {
        self.searches.field.values()
    }

    /// The review, while there is one.
    pub fn review(&self) -> Option<&Review<P>> {
        self.review.as_ref()
    }

    /// Whether the game is playing itself for show.
    pub fn is_demo(&self) -> bool {
        self.demo_ends.is_some()
    }

    /// Something that the cartridge has stored with [`Table::set_note`].
    pub fn note(&self, name: &str) -> Option<&str> {
        self.saved.notes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Takes the oldest piece of news.
    pub fn news(&mut self) -> Option<News<P>> {
        self.news.pop_front()
    }

    /// Whether more ticks will bring more news. Pondering brings none.
    pub fn activity(&self) -> Activity {
        let is_busy = !self.news.is_empty()
            || self.is_demo()
            || self.computer_should_move()
            || self.wants_advice() && self.searches.advice.values().is_none()
            || self.wants_field() && self.field().is_none()
            || self.review.as_ref().is_some_and(|review| !review.is_complete());
        if is_busy { Activity::Busy } else { Activity::Waiting }
    }

    /// Gives the game the players and level in force.
    fn update_state(&mut self) {
        let state = &mut self.saved.game.state;
        (state.players, state.level) = (self.choices.players, self.choices.level);
    }

    fn save(&mut self) {
        self.update_state();
        if self.keeping == Keeping::Always {
            self.saved.choices = self.choices.clone();
        }
        store::save(&self.saved.text());
    }

    /// After any change to the game.
    fn changed(&mut self, news: News<P>) {
        self.searches = Searches::default();
        self.news.push_back(news);
        host::show_moves(&self.saved.game.text.list());
        self.save();
    }

    fn replaced(&mut self, news: News<P>) {
        (self.review, self.last_thought) = (None, None);
        self.changed(news);
    }
}
