//! How large the window opens, and where.

use coverdisk_abi::Rect;
use winit::{
    dpi::{LogicalSize, PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    monitor::MonitorHandle,
    window::{Window, WindowAttributes},
};

use super::icon::icon;
use crate::monitor::Monitor;

/// The window opens as large as fits, at a size that gives the Spectrum whole pixels.
pub fn attributes(events: &ActiveEventLoop, is_beside_monitor: bool) -> WindowAttributes {
    let attributes = Window::default_attributes().with_visible(false).with_window_icon(icon());
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "coverdisk", "coverdisk");
    #[cfg(windows)]
    let attributes =
        winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(attributes, icon());
    let Some(screen) = main_screen(events) else {
        return attributes.with_inner_size(LogicalSize::new(640, 480));
    };
    let room = area_of(&screen);
    let width = if is_beside_monitor { room.width / 2 } else { room.width };
    let zoom = (width / 320).min(room.height * 9 / 10 / 240).max(1);
    // Wayland gives a window its scale only once it is shown, and until then takes a physical size for a logical one.
    attributes
        .with_inner_size(PhysicalSize::new(320 * zoom, 240 * zoom).to_logical::<f64>(screen.scale_factor()))
}

pub fn side_by_side(events: &ActiveEventLoop, window: &Window, monitor: &Monitor) {
    let Some(screen) = main_screen(events).as_ref().map(area_of) else { return };
    let PhysicalSize { width, height } = window.inner_size();
    let game = Rect::new(screen.x, screen.centre().y - height as i32 / 2, width as i32, height as i32);
    window.set_outer_position(PhysicalPosition::new(game.x, game.y));
    monitor.move_beside(game, screen);
}

/// Wayland names no primary screen, and may put the window on any, so there it is the one with the least room.
fn main_screen(events: &ActiveEventLoop) -> Option<MonitorHandle> {
    let height = |screen: &MonitorHandle| screen.size().to_logical::<u32>(screen.scale_factor()).height;
    let screen = events.primary_monitor().or_else(|| events.available_monitors().min_by_key(height));
    screen.filter(|screen| !area_of(screen).is_empty())
}

fn area_of(screen: &MonitorHandle) -> Rect {
    let (PhysicalPosition { x, y }, PhysicalSize { width, height }) = (screen.position(), screen.size());
    Rect::new(x, y, width as i32, height as i32)
}
