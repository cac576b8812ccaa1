//! The flow: one game, its players, and everything that can be asked about it.

mod analysing;
mod browsing;
mod calling;
pub(crate) mod coach;
mod displacing;
mod editing;
mod even_opening;
mod events;
pub(crate) mod friend;
mod hinting;
mod lending;
mod move_list;
mod options;
mod playing;
mod rating;
mod reading;
mod reviewing;
mod studying;
mod ticking;
mod timing;

use alloc::{borrow::Cow, boxed::Box, collections::VecDeque, vec::Vec};

use coverdisk_abi::syscall::option;
use coverdisk_rules::{History, Outcome, Position, Setup, Side};

pub use self::{
    events::{FlowEvent, Refusal, Tone},
    move_list::ListedMove,
    ticking::Pause,
};
use crate::{
    Asked, Choices, Config, DisplaySwitch, Host, Keeping, Library, Manner, Player, Review, Scores, Switch,
    Thought, Valued, Why,
    analysis::Analysis,
    choices::{as_asked, level_asked},
    clock::Clock,
    flow::friend::Cause,
    saved::Saved,
    thinking::Thinking,
};

/// Every search about the present position. Replacing it cancels them all.
struct Searches<M> {
    thinking: Option<Thinking<M>>,
    advice: Analysis<M>,
    wants_hint: bool,
    hint: Option<M>,
    asked_why: Option<Asked>,
    why: Option<Why<M>>,
    pondering: Analysis<M>,
    field: Analysis<M>,
}

impl<M> Default for Searches<M> {
    fn default() -> Self {
        let (advice, pondering, field) = (Analysis::default(), Analysis::default(), Analysis::default());
        Searches {
            thinking: None,
            advice,
            wants_hint: false,
            hint: None,
            asked_why: None,
            why: None,
            pondering,
            field,
        }
    }
}

/// A game and its players.
pub struct GameFlow<P: Position> {
    /// Its choices are the ones that the next run will start with.
    saved: Saved<P>,
    host: Box<dyn Host>,
    config: Config,
    choices: Choices,
    /// The stored players and level, which wait for the next game while a resumed one has its own.
    usual_players: Option<([Player; 2], u8)>,
    searches: Searches<P::Move>,
    last_thought: Option<Thought<P::Move>>,
    review: Option<Review<P>>,
    library: Library,
    /// The first row of the move list that shows.
    list_top: usize,
    events: VecDeque<FlowEvent<P>>,
    /// The game itself, while the person analyses a copy.
    set_aside: Option<analysing::SetAside<P>>,
    magazine: reading::Magazine<P>,
    /// The game, while the coach has the board.
    lent: Option<lending::Lent<P>>,
    modem: calling::Modem,
    /// While a position is being set up: that position after each change, from before the first.
    edits: Vec<Setup>,
    clock: Option<Clock>,
    /// How many moves of an even opening have yet to be made.
    opening_moves: u8,
    /// The id of the game whose loss made the coach suggest Even match.
    suggestion: Option<u32>,
    seed: u32,
    /// The host can turn the computer's wait off for every game.
    host_allows_pace: bool,
    /// The frame at which a demo leaves.
    demo_ends: Option<u32>,
    last_tick: u32,
}

impl<P: Position> GameFlow<P> {
    /// Resumes what was stored, or starts with the usual choices, and takes the host's options.
    /// In a demo the computer plays both sides.
    ///
    /// Panics at a store that can't be used. The host then keeps a copy, and starts again with
    /// [`option::RECOVER`].
    pub fn open(host: Box<dyn Host>, config: Config) -> Self {
        let is_set = |name, value| host.option(name).is_some_and(|set| set == value);
        let (mut saved, is_recovering) = (Saved::new(config.usual.clone()), is_set(option::RECOVER, "on"));
        if is_recovering {
            saved.read_scores(&host.load());
        } else if let Err(cause) = saved.read(&host.load()) {
            panic!("{cause}");
        }
        let mut choices = saved.choices.clone();
        choices.setup = as_asked(&*host, choices.setup, P::GAME);
        let usual_players = (saved.game.length() > 0).then_some((choices.players, choices.level));
        if usual_players.is_some() {
            (choices.players, choices.level) = (saved.game.state.players, saved.game.state.level);
        }
        let is_demo = is_set(option::DEMO, "on");
        if is_demo {
            choices.players = [Player::Computer; 2];
        }
        let mut flow = GameFlow {
            saved,
            usual_players: usual_players.filter(|_| config.keeping == Keeping::OnRequest),
            choices,
            searches: Searches::default(),
            last_thought: None,
            review: None,
            library: Library::new(config.manner),
            list_top: 0,
            events: VecDeque::new(),
            set_aside: None,
            magazine: Default::default(),
            lent: None,
            modem: calling::Modem::default(),
            edits: Vec::new(),
            clock: None,
            opening_moves: 0,
            suggestion: None,
            seed: host.seed(),
            host_allows_pace: !is_set(option::PACE, "off"),
            demo_ends: is_demo.then_some(ticking::DEMO_FRAMES),
            last_tick: host.frame(),
            host,
            config,
        };
        flow.read_clock();
        let asked = as_asked(&*flow.host, flow.game().setup().clone(), P::GAME);
        if asked != *flow.game().setup() {
            flow.new_game_with(|_| {});
        }
        // A game to be studied waits for the first tick, so that the cartridge hears of it.
        if flow.host.option(option::OPENED).is_none() {
            flow.take_opened();
        }
        if let Some(level) = level_asked(&*flow.host, P::GAME) {
            flow.choices.level = level;
            flow.usual_players = flow.usual_players.map(|(players, _)| (players, level));
        }
        flow.update_state();
        if is_recovering || !flow.events.is_empty() {
            flow.save();
        }
        flow.events.clear();
        flow.follow_in_list();
        flow.host.show_moves(&flow.saved.game.text.list());
        flow
    }

    /// The game so far.
    pub fn game(&self) -> &History<P> {
        self.saved.game.text.game()
    }

    /// The position that the game has reached.
    pub fn position(&self) -> &P {
        self.saved.game.text.position()
    }

    /// The result, on the board or by resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        let agreed = self.friends_end().map(|(outcome, _)| outcome);
        agreed.or(self.saved.game.outcome()).filter(|_| !self.is_editing())
    }

    /// The side that has given up, where the position doesn't say so.
    pub fn resigned(&self) -> Option<Side> {
        match self.friends_end() {
            Some((Outcome::Win(winner), Cause::Resignation | Cause::Time)) => Some(!winner),
            _ => self.saved.game.state.is_resigned.then(|| self.position().to_move()),
        }
    }

    /// What the board should show: the game, or in a review the game up to the cursor.
    pub fn shown(&self) -> &History<P> {
        self.review.as_ref().map_or(self.game(), Review::shown)
    }

    /// Who is to move, unless the game is over, or being reviewed, or stopped for a page of the coach's.
    pub fn turn(&self) -> Option<Player> {
        let is_on = self.review.is_none() && self.outcome().is_none() && !self.is_reading();
        let player = self.player(self.position().to_move());
        is_on.then_some(if self.opening_moves > 0 { Player::Computer } else { player })
    }

    /// The options in force.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// Whether a switch of the display's is on.
    pub fn shows(&self, switch: DisplaySwitch) -> bool {
        let is_help = switch == DisplaySwitch::Warnings && self.is_playing_friend();
        self.choices.is_on(Switch::Display(switch)) && !is_help
    }

    /// The results of finished games.
    pub fn scores(&self) -> &Scores {
        &self.saved.scores
    }

    /// The frames that a side has spent on this game.
    pub(crate) fn frames_spent(&self, side: Side) -> u32 {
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

    /// With [`Choices::values`] on and the person to move: the moves' values, the best first.
    pub(crate) fn values(&self) -> Option<&[Valued<P::Move>]> {
        self.searches.advice.values().filter(|_| self.choices.values)
    }

    /// With [`Choices::field`] on: the field's strength at each empty cell, as a score from 0 to 1000.
    pub(crate) fn field(&self) -> Option<&[Valued<P::Move>]> {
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

    /// Something that the cartridge has stored with [`GameFlow::set_note`].
    pub fn note(&self, name: &str) -> Option<&str> {
        self.saved.notes.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// Takes the oldest event.
    pub fn next_event(&mut self) -> Option<FlowEvent<P>> {
        self.events.pop_front()
    }

    /// The events that have yet to be taken, oldest first.
    pub fn events(&self) -> impl Iterator<Item = &FlowEvent<P>> {
        self.events.iter()
    }

    pub(crate) fn manner(&self) -> Manner {
        self.config.manner
    }

    pub(crate) fn emit(&mut self, event: FlowEvent<P>) {
        self.events.push_back(event);
    }

    /// Has the cartridge show a line to the person.
    pub(crate) fn say(&mut self, message: impl Into<Cow<'static, str>>) {
        self.emit(FlowEvent::Message(message.into()));
    }

    pub(crate) fn quit(&mut self) {
        self.leave_coach();
        self.end_analysis();
        if self.clock.is_some() {
            self.save();
        }
        self.host.quit();
    }

    fn save(&mut self) {
        if self.is_analysing() {
            return;
        }
        self.write_clock();
        self.update_state();
        if self.config.keeping == Keeping::Always {
            self.saved.choices = self.choices.clone();
        }
        self.host.save(&self.saved.text());
    }

    /// After any change to the game.
    fn changed(&mut self, event: FlowEvent<P>) {
        self.searches = Searches::default();
        self.follow_in_list();
        self.events.push_back(event);
        self.host.show_moves(&self.saved.game.text.list());
        self.save();
    }

    fn replaced(&mut self, event: FlowEvent<P>) {
        (self.review, self.last_thought, self.opening_moves) = (None, None, 0);
        self.changed(event);
    }
}
