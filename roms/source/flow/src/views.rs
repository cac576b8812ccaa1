//! What the screens show, for each machine to draw in its own manner.

use alloc::{format, string::String};

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_rules::{History, Outcome, Position, Side};

use crate::{DisplaySwitch, GameFlow, Mark, Player, Review, Reviewed, Tally, Valued};

/// The board and its marks.
pub struct BoardView<'a, P: Position> {
    /// The game, or in a review the game up to the cursor.
    pub game: &'a History<P>,
    /// In a review, the move that was made from here, once it has been judged.
    pub upcoming: Option<&'a Reviewed<P::Move>>,
    /// The hint, or in a review the move that would have been better.
    pub advice: Option<P::Move>,
    /// The moves whose values are wanted and have been worked out, the best first.
    pub values: &'a [Valued<P::Move>],
    /// Likewise, the strength of the level 1 Hex player's field at each move, as a score from 0 to 1000.
    pub field: &'a [Valued<P::Move>],
    /// The moves whose numbers are wanted on their pieces: all of them, or none.
    pub numbered: &'a [P::Move],
    /// The coach's marks.
    pub marks: &'a [Mark],
    /// Whether it is seen from its other side.
    pub is_turned: bool,
    /// Whether a person may move now.
    pub is_open: bool,
}

/// One side's badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideView {
    /// Who plays it.
    pub player: Player,
    /// The level that it is played at, unless a person plays it.
    pub level: Option<u8>,
    /// Whether it is to move on the board that is shown.
    pub is_to_move: bool,
    /// Whether it has won on that board.
    pub has_won: bool,
    /// The time that it has spent on this game.
    pub seconds: u32,
    /// The time that it has left, when there is a clock.
    pub seconds_left: Option<u32>,
}

impl SideView {
    /// That time, such as `4:59`.
    pub fn time_left(self) -> Option<String> {
        self.seconds_left.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60))
    }
}

/// How a game ended, as it matters to those who played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A person, with this side, beat the computer.
    PersonWon(Side),
    /// The computer, with this side, beat a person.
    ComputerWon(Side),
    /// This side won a game between two people, or two computers.
    Won(Side),
    /// Nobody won.
    Drawn,
}

impl<P: Position> GameFlow<P> {
    /// The board as it should be shown.
    pub fn board(&self) -> BoardView<'_, P> {
        let upcoming = self.review().and_then(Review::next_move);
        BoardView {
            game: self.shown(),
            upcoming,
            advice: upcoming.and_then(Reviewed::better).or(self.hint()),
            values: self.values().unwrap_or_default(),
            field: self.field().unwrap_or_default(),
            numbered: if self.shows(DisplaySwitch::Numbers) { self.shown().moves() } else { &[] },
            marks: self.marks(),
            is_turned: self.shows(DisplaySwitch::Turned),
            is_open: self.turn() == Some(Player::Person),
        }
    }

    /// A side's badge.
    pub fn side(&self, side: Side) -> SideView {
        let (player, position) = (self.choices().player(side), self.shown().position());
        let outcome = if self.review().is_some() { position.outcome() } else { self.outcome() };
        SideView {
            player,
            level: (player == Player::Computer).then_some(self.choices().level),
            is_to_move: outcome.is_none() && position.to_move() == side,
            has_won: outcome == Some(Outcome::Win(side)),
            seconds: self.frames_spent(side) / FRAMES_PER_SECOND,
            seconds_left: self.seconds_left(side),
        }
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        Some(match (self.outcome()?, self.choices().lone_person()) {
            (Outcome::Draw, _) => Ending::Drawn,
            (Outcome::Win(winner), None) => Ending::Won(winner),
            (Outcome::Win(winner), Some(person)) if winner == person => Ending::PersonWon(winner),
            (Outcome::Win(winner), Some(_)) => Ending::ComputerWon(winner),
        })
    }

    /// Each level, with the person's results against it.
    pub fn tallies(&self) -> impl Iterator<Item = (u8, Tally)> {
        (1..=P::GAME.top_level()).map(|level| (level, self.scores().against(level)))
    }

    /// A side's name, as it starts a sentence.
    pub(crate) fn side_title(&self, side: Side) -> String {
        let mut name = String::from(P::GAME.side_name(side));
        name[..1].make_ascii_uppercase();
        name
    }
}
