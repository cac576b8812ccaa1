//! The window's icon.

use coverdisk_shell::icon;
use winit::window::Icon;

const ZOOM: usize = 4;

pub fn icon() -> Option<Icon> {
    let side = (icon::SIDE * ZOOM) as u32;
    Icon::from_rgba(icon::rgba(ZOOM), side, side).ok()
}
