//! The RetroPad, the mouse and the pointer. libretro gives their states, and the shell takes their changes.

use std::ffi::{CStr, c_uint};

use coverdisk_abi::keys::Button as MouseButton;
use coverdisk_display::Size;
use coverdisk_shell::{
    Shell,
    gamepad::{Button, Event},
};

use crate::{
    api::{control, device, joypad},
    front_end::FrontEnd,
};

/// The shell names buttons by their places on an Xbox pad, so the one at the bottom chooses on both.
const PAD: [(c_uint, Button, &CStr); 15] = [
    (joypad::UP, Button::Up, c"Up"),
    (joypad::DOWN, Button::Down, c"Down"),
    (joypad::LEFT, Button::Left, c"Left"),
    (joypad::RIGHT, Button::Right, c"Right"),
    (joypad::B, Button::A, c"Choose"),
    (joypad::A, Button::B, c"Back"),
    (joypad::Y, Button::X, c"Card of keys"),
    (joypad::X, Button::Y, c"Keyboard on screen"),
    (joypad::L, Button::LeftShoulder, c"Previous control"),
    (joypad::R, Button::RightShoulder, c"Next control"),
    (joypad::L2, Button::LeftTrigger, c"Right mouse button"),
    (joypad::R2, Button::RightTrigger, c"Left mouse button"),
    (joypad::L3, Button::Stick, c"Middle mouse button"),
    (joypad::START, Button::Start, c"The game's menu"),
    (joypad::SELECT, Button::Select, c"Disk menu"),
];
const STICK: [(c_uint, &CStr); 2] = [(control::X, c"Pointer across"), (control::Y, c"Pointer down")];
const MOUSE: [(c_uint, MouseButton); 3] = [
    (control::PRESSED, MouseButton::Left),
    (control::RIGHT_BUTTON, MouseButton::Right),
    (control::MIDDLE_BUTTON, MouseButton::Middle),
];
/// A mouse's counts move the pointer as if the picture were this tall, whatever its size.
const MOUSE_COUNTS_DOWN: f64 = 512.0;

pub fn describe(front_end: &FrontEnd) {
    let buttons = PAD.iter().map(|&(id, _, name)| (device::JOYPAD, id, name));
    front_end.describe_controls(buttons.chain(STICK.iter().map(|&(id, name)| (device::ANALOG, id, name))));
}

/// How the controls were at the last poll.
#[derive(Default)]
pub struct Controls {
    pad: [bool; PAD.len()],
    mouse: [bool; MOUSE.len()],
    pointer: Option<[i16; 2]>,
}

impl Controls {
    /// Tells the shell of what has changed. Its window is of `size`.
    pub fn pass_on(&mut self, front_end: &FrontEnd, shell: &mut Shell, size: Size, has_pointer: bool) {
        for ((id, button, _), was_down) in PAD.into_iter().zip(&mut self.pad) {
            if let Some(is_down) = change(was_down, front_end.input(device::JOYPAD, id) != 0) {
                shell.gamepad(if is_down { Event::Pressed(button) } else { Event::Released(button) });
            }
        }
        let lean = STICK.map(|(id, _)| f32::from(front_end.input(device::ANALOG, id)) / f32::from(i16::MAX));
        shell.gamepad(Event::Stick(lean));

        let is_touched = has_pointer && front_end.input(device::POINTER, control::PRESSED) != 0;
        if let Some(place) = self.new_place(front_end, shell, size, has_pointer, is_touched) {
            shell.point(Some(place));
        }
        for ((id, button), was_down) in MOUSE.into_iter().zip(&mut self.mouse) {
            let is_down =
                front_end.input(device::MOUSE, id) != 0 || is_touched && button == MouseButton::Left;
            match change(was_down, is_down) {
                Some(true) => shell.button_down(button),
                Some(false) => shell.button_up(button),
                None => {}
            }
        }
        let [up, down] =
            [control::WHEEL_UP, control::WHEEL_DOWN].map(|id| front_end.input(device::MOUSE, id));
        shell.turn_wheel(f64::from(down.signum() - up.signum()));
    }

    /// A desktop's mouse shows as both devices at once, so its counts are used only when the pointer is still.
    fn new_place(
        &mut self,
        front_end: &FrontEnd,
        shell: &Shell,
        size: Size,
        has_pointer: bool,
        is_touched: bool,
    ) -> Option<[f64; 2]> {
        let read = |device| [control::X, control::Y].map(|id| front_end.input(device, id));
        let (sides, pointer, counts) =
            ([size.width, size.height].map(f64::from), read(device::POINTER), read(device::MOUSE));
        // With no finger down, or off the picture, front ends give zeros or the least number.
        let is_nowhere = pointer.contains(&i16::MIN) || pointer == [0, 0] && !is_touched;
        let has_moved = self.pointer.replace(pointer).is_some_and(|before| before != pointer);
        let place = if has_pointer && !is_nowhere && (has_moved || is_touched) {
            [0, 1].map(|axis| (f64::from(pointer[axis]) / f64::from(i16::MAX) + 1.0) / 2.0 * sides[axis])
        } else if counts != [0, 0] {
            let from = shell.pointer().unwrap_or(sides.map(|side| side / 2.0));
            [0, 1].map(|axis| from[axis] + f64::from(counts[axis]) * sides[1] / MOUSE_COUNTS_DOWN)
        } else {
            return None;
        };
        Some([0, 1].map(|axis| place[axis].clamp(0.0, sides[axis] - 1.0)))
    }
}

/// Keeps `now`, and gives it if it is new.
fn change<T: Copy + PartialEq>(kept: &mut T, now: T) -> Option<T> {
    (std::mem::replace(kept, now) != now).then_some(now)
}
