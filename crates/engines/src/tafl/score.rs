//! The search's unit of value.

/// For the side to move: [`LOGIT`] times the log of its odds, or a distance from [`WIN`] in plies.
pub(super) type Score = i32;

/// Being this far ahead makes winning e times as likely as losing.
pub const LOGIT: Score = 256;
/// The most that an evaluation can say.
pub(super) const MOST_EVALUATION: Score = 8000;
/// Scores beyond this, either way, are forced results.
pub(super) const PROVED: Score = WIN - 1000;
pub(super) const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 2000;
pub(super) const DRAW: Score = 0;

/// The score of a win that comes `plies` after the root.
pub(super) const fn win_at(plies: usize) -> Score {
    WIN - plies as Score
}

pub(super) const fn is_proved(score: Score) -> bool {
    score.abs() > PROVED
}
