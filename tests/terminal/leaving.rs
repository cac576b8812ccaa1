//! The terminal is given back as it was found.

use rustix::{
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};
use vt100::MouseProtocolMode;

use crate::seat::{PLAIN_TERMINAL, Seat};

fn is_taken(seat: &Seat) -> [bool; 4] {
    let (screen, is_raw) =
        (seat.screen(), !tcgetattr(&*seat.pty).unwrap().local_modes.contains(LocalModes::ECHO));
    [
        screen.alternate_screen(),
        screen.hide_cursor(),
        screen.mouse_protocol_mode() != MouseProtocolMode::None,
        is_raw,
    ]
}

#[test]
fn after_ctrl_c_and_after_each_signal() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let mut seat = Seat::at("menu", PLAIN_TERMINAL);
        seat.sees("Hneftafl");
        assert_eq!(is_taken(&seat), [true; 4]);
        match signal {
            Some(signal) => kill_process(Pid::from_child(&seat.child), signal).unwrap(),
            None => seat.types("\x03"),
        }
        assert!(seat.has_ended().success());
        assert_eq!(is_taken(&seat), [false; 4], "after {signal:?}");
    }
}

#[test]
fn a_terminal_of_any_size_is_no_trouble() {
    let seat = Seat::at("hex --size 19", "");
    seat.sees("19");
    seat.types("\x1bOS");
    seat.sees("Start new game");
    for (rows, columns) in [(1, 1), (2, 5), (5, 17), (3, 80), (24, 80)] {
        let before = seat.bytes().len();
        seat.pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        seat.waits_for("redrawing", || (seat.bytes().len() > before).then_some(()));
    }
    seat.sees("Start new game");
}
