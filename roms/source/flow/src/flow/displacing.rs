//! One game taking another's place. The one that goes is filed, and undo can bring it back.

use alloc::{string::String, vec::Vec};

use coverdisk_rules::{Position, Setup, Side};

use super::{FlowEvent, GameFlow};
use crate::{
    Choices,
    clock::Clock,
    current::{CurrentGame, DisplacedGame, GameState},
    game_text::GameText,
};

/// The note of who must start the next game.
const STARTER: &str = "starter";
/// The most games that undo can bring back, and redo likewise.
const MAX_GAMES: usize = 20;
/// The most memory that those may take: half as much again as the longest game.
const MAX_BYTES: usize = 12 * 1024;

impl<P: Position> GameFlow<P> {
    pub(crate) fn next_game(&mut self) {
        self.next_game_with(!self.game().setup().starter, |_| {});
    }

    /// Where the sides take turns to start, `starter` does, unless the person has chosen.
    pub(super) fn next_game_with(&mut self, starter: Side, change: impl FnOnce(&mut Choices)) {
        let starter = self.config.alternates_starter.then(|| self.forced_starter().unwrap_or(starter));
        self.saved.notes.retain(|(name, _)| name != STARTER);
        self.new_game_with(|choices| {
            change(choices);
            choices.setup.starter = starter.unwrap_or(choices.setup.starter);
        });
    }

    /// A new game between the same players by the same rules, even where a new game would go back to the stored ones.
    pub(crate) fn rematch(&mut self) {
        self.usual_players = None;
        let last = self.game().setup().clone();
        self.next_game_with(!last.starter, |choices| {
            choices.setup = Setup { board: None, starter: choices.setup.starter, ..last }
        });
    }

    /// Who will start the next game, where the sides take turns to.
    pub fn next_starter(&self) -> Option<Side> {
        self.config.alternates_starter.then(|| self.forced_starter().unwrap_or(!self.game().setup().starter))
    }

    pub(crate) fn force_starter(&mut self, side: Side) {
        self.set_note(STARTER, P::GAME.side_name(side));
    }

    pub(crate) fn forced_starter(&self) -> Option<Side> {
        P::GAME.side_named(self.note(STARTER)?)
    }

    /// Starts again with other options. The game that goes keeps its own.
    pub fn new_game_with(&mut self, change: impl FnOnce(&mut Choices)) {
        self.displace();
        change(&mut self.choices);
        self.begin(CurrentGame::new(&self.choices), FlowEvent::Replaced);
    }

    /// Takes up a game line as the game in progress.
    pub(super) fn play_on_from(&mut self, line: String) {
        self.end_review();
        let Some(text) = GameText::<P>::parse(&line) else { return };
        drop(line);
        self.displace();
        let is_over = text.position().outcome().is_some();
        let state = GameState { is_counted: is_over, is_filed: is_over, ..GameState::new(&self.choices) };
        self.begin(CurrentGame { text, undone: Vec::new(), state }, FlowEvent::Opened);
    }

    pub(super) fn displace(&mut self) {
        self.hang_up();
        self.leave_coach();
        self.end_analysis();
        self.rate_abandoned_game();
        let game = &self.saved.game;
        if !self.is_demo() && (game.has_begun() || game.text.game().setup().board.is_some()) {
            self.file();
            remember(&mut self.saved.earlier, self.saved.game.displaced());
        }
        self.forget_undoing();
        self.end_study();
        if let Some(usual) = self.usual_players.take() {
            (self.choices.players, self.choices.level) = usual;
        }
    }

    /// Keeps the game with all its undone moves, before play goes another way.
    pub(super) fn keep_variation(&mut self) {
        if self.is_analysing() {
            return;
        }
        self.file();
        remember(&mut self.saved.earlier, self.saved.game.displaced_whole());
    }

    /// Once the person plays on, redo leads to no other game and undo is for moves again.
    pub(super) fn forget_undoing(&mut self) {
        self.saved.later.clear();
        self.saved.is_reset_last = false;
    }

    /// Puts the game among the person's records, unless it is there.
    pub(super) fn file(&mut self) {
        let game = &mut self.saved.game;
        if game.has_begun() && !core::mem::replace(&mut game.state.is_filed, true) {
            let (line, sides) = (game.whole_line(), Side::BOTH.map(|side| self.side(side)));
            let levels = sides.map(|side| side.level.map_or(0, |_| self.engine_level().into()));
            self.host.file_game(&line, sides.map(|side| side.seconds), levels);
            self.library.follow_filing(&*self.host);
        }
    }

    /// Goes to the game before this one, or the one after.
    pub(super) fn restore_game(&mut self, is_earlier: bool) {
        let games = if is_earlier { &mut self.saved.earlier } else { &mut self.saved.later };
        if games.is_empty() {
            return;
        }
        let wanted = games.remove(0);
        self.end_review();
        let Some(game) = wanted.restore::<P>() else { return };
        self.file();
        let others = if is_earlier { &mut self.saved.later } else { &mut self.saved.earlier };
        remember(others, self.saved.game.displaced());
        (self.choices.players, self.choices.level) = (game.state.players, game.state.level);
        self.choices.setup = Setup { board: None, ..game.text.game().setup().clone() };
        self.begin(game, FlowEvent::Replaced);
        self.events.push_back(FlowEvent::GameRestored);
    }

    pub(super) fn begin(&mut self, game: CurrentGame<P>, event: FlowEvent<P>) {
        self.saved.game = game;
        self.clock = self.clock.map(Clock::restarted);
        self.next_seed();
        self.replaced(event);
    }

    pub(super) fn next_seed(&mut self) {
        self.seed = self.seed.wrapping_mul(0x2C92_77B5).wrapping_add(0xAC56_4B05);
    }
}

/// Puts `game` first among `games`, and forgets the farthest when there are too many.
fn remember(games: &mut Vec<DisplacedGame>, game: DisplacedGame) {
    if games.first().is_some_and(|nearest| nearest.has_same_moves(&game)) {
        games.remove(0);
    }
    games.insert(0, game);
    while games.len() > MAX_GAMES || games.iter().map(|game| game.0.len()).sum::<usize>() > MAX_BYTES {
        games.pop();
    }
}
