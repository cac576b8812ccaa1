//! The window's icon.

use coverdisk_shell::icon;
use winit::window::Icon;

const ZOOM: usize = 4;

pub fn icon() -> Option<Icon> {
    let side = icon::SIDE * ZOOM;
    let pixel = |n: usize| icon::colour_at(n % side / ZOOM, n / side / ZOOM).rotate_left(8).to_be_bytes();
    Icon::from_rgba((0..side * side).flat_map(pixel).collect(), side as u32, side as u32).ok()
}
