//! Rating the person's games against the computer, and playing as Even match. The coach keeps the ratings.

use alloc::{format, string::ToString};
use core::any::Any;

use coverdisk_abi::search::even_level;
use coverdisk_rules::{Game, Outcome, Position, Setup, Side, Verdict, othello::Othello};

use super::GameFlow;
use crate::{EVEN_MATCH, Player};

/// Until a game is longer than this, its players may be changed and it is still rated.
const FIRST_MOVES: usize = 2;
/// Each mistake is kept with its game's moves, so those of a longer game than this would fill a browser's storage.
const LONGEST_NOTED: usize = 400;
/// A game is as good as lost when the computer gives itself this many chances in a thousand.
const HOPELESS: u16 = 900;

impl<P: Position> GameFlow<P> {
    /// Whether the game on the board was the second heavy loss in a row to the levels.
    pub(crate) fn suggests_even_match(&self) -> bool {
        self.suggestion == Some(self.saved.game.state.id) && self.outcome().is_some() && !self.is_analysing()
    }

    /// Starts a new game against Even match. The person keeps their side, or else has the first.
    pub(crate) fn start_even_match(&mut self) {
        let person = self.choices.lone_person().unwrap_or(Side::First);
        self.next_game_with(!self.game().setup().starter, |choices| {
            choices.players =
                Side::BOTH.map(|side| if side == person { Player::Person } else { Player::Computer });
            choices.level = EVEN_MATCH;
        });
    }

    /// A review has marked the move with this `number`, from 1. It is kept if the person made it against the computer.
    pub(crate) fn note_mistake(&self, number: usize, better: Option<P::Move>, reason: Option<&str>) {
        let text = &self.saved.game.text;
        let is_own = |cursor| self.choices.lone_person() == Some(text.mover(cursor));
        if number.checked_sub(1).is_some_and(is_own) && text.moves().len() <= LONGEST_NOTED {
            let (better, reason) = (better.map_or("-".into(), |mv| mv.to_string()), reason.unwrap_or("-"));
            _ = self.tell(format!("mistake {number} {better} {reason} {}", text.line()));
        }
    }

    /// Keeps the mistakes among the moves that the review has just judged. A slip is too small to be one.
    pub(super) fn note_mistakes(&self, cursors: &[usize]) {
        for &cursor in cursors {
            let judged = self.review.as_ref().and_then(|review| review.judged(cursor));
            if let Some(mv) = judged.filter(|mv| mv.verdict >= Verdict::Mistake) {
                self.note_mistake(
                    cursor + 1,
                    mv.better(),
                    mv.why.as_ref().and_then(|why| why.code.as_deref()),
                );
            }
        }
    }

    /// The level that the engines are asked for.
    pub(super) fn engine_level(&self) -> u8 {
        match self.choices.level {
            EVEN_MATCH => even_level(self.saved.game.state.even_strength),
            level => level,
        }
    }

    /// Before the computer first thinks, gets the game its id and settles Even match's strength for all of it.
    pub(super) fn enter_game(&mut self) {
        if self.saved.game.state.id != 0 || self.is_analysing() {
            return;
        }
        let answer = self.tell(format!("begin {}", P::GAME)).unwrap_or_default();
        let (id, strength) = answer.split_once(' ').unwrap_or_default();
        let Setup { size, rules, board, .. } = self.game().setup();
        let usual = Setup::default();
        let is_usual = board.is_none() && (*size, *rules) == (usual.size, usual.rules);
        let game = &mut self.saved.game;
        game.state.is_fair &= is_usual && game.length() <= FIRST_MOVES;
        (game.state.id, game.state.even_strength) = (id.parse().unwrap_or(1), strength.parse().unwrap_or(0));
    }

    /// The person has had help, so this game won't be rated.
    pub(crate) fn forgo_rating(&mut self) {
        if core::mem::take(&mut self.saved.game.state.is_fair) {
            self.save();
        }
    }

    /// Gives the game the players and level in force. A change of opponent leaves it unrated.
    pub(super) fn update_state(&mut self) {
        let (game, opponents) = (&mut self.saved.game, (self.choices.players, self.choices.level));
        game.state.is_fair &=
            (game.state.players, game.state.level) == opponents || game.length() <= FIRST_MOVES;
        (game.state.players, game.state.level) = opponents;
    }

    /// The game has ended for the first time.
    pub(super) fn rate(&mut self, outcome: Outcome) {
        let Some(person) = self.choices.lone_person() else { return };
        let result = match outcome {
            Outcome::Draw => "draw",
            Outcome::Win(winner) if winner == person => "win",
            Outcome::Win(_) if self.is_heavy_loss(person) => "heavy-loss",
            Outcome::Win(_) => "loss",
        };
        self.report(result, self.saved.game.state.is_fair);
    }

    /// Even match eases off for someone who starts again rather than lose, though their rating stays.
    pub(super) fn rate_abandoned_game(&mut self) {
        let is_hopeless = self.last_thought.as_ref().is_some_and(|thought| thought.value.chance >= HOPELESS);
        let is_even_match = self.choices.level == EVEN_MATCH && self.choices.lone_person().is_some();
        if is_hopeless && is_even_match && !self.saved.game.state.is_counted {
            self.report("loss", false);
        }
    }

    fn report(&mut self, result: &str, is_fair: bool) {
        let (id, level) = (self.saved.game.state.id, self.engine_level());
        if id != 0 {
            let answer = self.tell(format!("played {} {id} {level} {result} {}", P::GAME, u8::from(is_fair)));
            self.suggestion = (answer.as_deref() == Ok("1")).then_some(id);
        }
    }

    /// Whether the person lost early, or in Othello with under a third of the discs.
    fn is_heavy_loss(&self, person: Side) -> bool {
        let moves = self.game().moves().len();
        match P::GAME {
            Game::Four => moves <= 28,
            Game::Tafl => moves <= 50,
            Game::Hex => moves <= usize::from(self.game().setup().size).pow(2) / 2,
            Game::Othello => {
                let discs = (self.position() as &dyn Any).downcast_ref::<Othello>();
                moves <= 40 || discs.is_some_and(|discs| 2 * discs.count(person) < discs.count(!person))
            }
        }
    }
}
