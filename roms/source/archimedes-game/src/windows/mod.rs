//! What each window holds. Nothing here changes the game.

pub mod accessories;
pub mod advice;
pub mod board;
pub mod coach;
pub mod instructions;
pub mod library;
pub mod moves;
pub mod options;
pub mod review;
pub mod scores;
pub mod tasks;

use coverdisk_sdk::Rect;

/// The room for a window that stands beside the board.
const ASIDE: Rect = Rect::new(412, 24, 224, 416);
