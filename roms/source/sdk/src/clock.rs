//! Time, in frames and cycles.

use crate::{
    bus,
    registers::{ALARM, CYCLE, FRAME, SEED},
};

/// Frames since power-on.
pub fn frame() -> u32 {
    FRAME.read()
}

/// Cycles since power-on, wrapping every two minutes or so.
pub fn cycle() -> u32 {
    CYCLE.read()
}

/// A number to seed randomness with. A script fixes it.
pub fn seed() -> u32 {
    SEED.read()
}

/// Whether the clock has got to `when`, which must be within a minute of now.
pub fn has_reached(when: u32) -> bool {
    cycle().wrapping_sub(when).cast_signed() >= 0
}

/// Sleeps until cycle `when`, or the next frame if that is sooner.
pub fn nap_until(when: u32) {
    ALARM.write(when);
    bus::sleep();
}

/// Sleeps until cycle `when`: the way to time a tone or a border stripe.
pub fn sleep_until(when: u32) {
    while !has_reached(when) {
        nap_until(when);
    }
}
