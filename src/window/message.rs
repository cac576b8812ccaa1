//! What other threads send to the window.

use coverdisk_shell::gamepad;

pub enum Message {
    #[cfg_attr(not(feature = "gamepad"), allow(dead_code, reason = "only a device sends it"))]
    Gamepad(gamepad::Event),
    Reader(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Message::Reader(event)
    }
}
