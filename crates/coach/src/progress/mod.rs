//! What the person has done, and what follows from it: ratings, puzzles seen, lessons done and mistakes to retry.
//!
//! Only [`Event`]s are kept, and none is ever changed or removed. So two lists of them are merged by putting them
//! together, and [`Progress::of`] works out the rest, counting each game, puzzle and mistake once.

mod event;
mod rating;
mod summary;

pub use event::{Entry, Event, GameResult, Mistake, PlayedGame, Score, fingerprint};
pub use rating::{Rating, RatingHistory};
pub use summary::Progress;
