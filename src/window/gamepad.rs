//! Real gamepads, through gilrs.

use std::thread;

use coverdisk_shell::gamepad::{Button, Event};
use gilrs::{Axis, EventType, GilrsBuilder};

use super::screensaver::{Addresses, HOLD, Screensaver};

/// Passes on the events of every pad, plugged in now or later, for as long as `report` says that they are
/// wanted. Where pads can't be had there are simply no events.
pub fn listen(report: impl Fn(Event) -> bool + Send + 'static) {
    thread::spawn(move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let screensaver = Screensaver::new(Addresses::default(), HOLD);
        loop {
            let Some(gilrs::Event { id, event, .. }) = pads.next_event_blocking(None) else { continue };
            let stick =
                |across, up| Event::Stick([pads.gamepad(id).value(across), -pads.gamepad(id).value(up)]);
            let event = match event {
                EventType::ButtonPressed(pressed, _) => button(pressed).map(Event::Pressed),
                EventType::ButtonReleased(released, _) => button(released).map(Event::Released),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    Some(stick(Axis::LeftStickX, Axis::LeftStickY))
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    Some(stick(Axis::RightStickX, Axis::RightStickY))
                }
                EventType::Disconnected => Some(Event::Unplugged),
                _ => None,
            };
            if event.is_some_and(Event::is_use) {
                screensaver.put_off();
            }
            if event.is_some_and(|event| !report(event)) {
                return;
            }
        }
    });
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        South => Button::A,
        East => Button::B,
        West => Button::X,
        North => Button::Y,
        LeftTrigger => Button::LeftShoulder,
        RightTrigger => Button::RightShoulder,
        LeftTrigger2 => Button::LeftTrigger,
        RightTrigger2 => Button::RightTrigger,
        LeftThumb | RightThumb => Button::Stick,
        Start => Button::Start,
        Select => Button::Select,
        C | Z | Mode | Unknown => return None,
    })
}
