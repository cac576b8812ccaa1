//! The parts of the screen.

use coverdisk_sdk::{Rect, video::Mode};

/// The whole screen.
pub const SCREEN: Rect = Mode::Archimedes.screen();
/// The icon bar. Its outline is off the screen, but for the top.
pub const BAR: Rect = Rect::new(-1, SCREEN.height - 67, SCREEN.width + 2, 68);
/// The screen above the icon bar.
pub const WINDOW_AREA: Rect = Rect { height: BAR.y, ..SCREEN };
