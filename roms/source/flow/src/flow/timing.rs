//! Playing against the clock.

use coverdisk_rules::{Position, Side};

use super::{FlowEvent, GameFlow};
use crate::clock::Clock;

/// The note that the clock is stored in.
const CLOCK: &str = "clock";

impl<P: Position> GameFlow<P> {
    /// The seconds that a side has left, when there is a clock.
    pub(crate) fn seconds_left(&self, side: Side) -> Option<u32> {
        match self.call() {
            Some(call) => call.clock.map(|seconds| seconds[side.index()]),
            None => self.clock.map(|clock| clock.seconds_left(side)),
        }
    }

    /// Whether the side that has [given up](GameFlow::resigned) did so by running out of time.
    pub fn is_out_of_time(&self) -> bool {
        self.resigned().and_then(|side| self.seconds_left(side)) == Some(0)
    }

    /// Goes on to the next time control, with both clocks full.
    pub(crate) fn next_time_control(&mut self) {
        self.clock = Clock::after(self.clock);
        self.choose(|_| {});
        self.say(self.clock.map_or("The clocks are off.".into(), Clock::description));
    }

    /// The clock, unless it is stopped. It starts with the first move.
    pub(super) fn running_clock(&mut self) -> Option<&mut Clock> {
        let is_game =
            !self.is_analysing() && !self.is_studying() && !self.is_demo() && self.opening_moves == 0;
        let has_started = !self.game().moves().is_empty() && !self.has_friend();
        self.clock.as_mut().filter(|_| is_game && has_started)
    }

    pub(super) fn count_down(&mut self, side: Side, frames: u32) {
        let Some(clock) = self.running_clock() else { return };
        let before = clock.seconds_left(side);
        clock.spend(side, frames);
        match clock.seconds_left(side) {
            0 => self.concede(),
            seconds if seconds != before => self.emit(FlowEvent::ClockChanged),
            _ => {}
        }
    }

    pub(super) fn read_clock(&mut self) {
        self.clock = self.note(CLOCK).and_then(Clock::parse);
    }

    pub(super) fn write_clock(&mut self) {
        self.saved.notes.retain(|(name, _)| name != CLOCK);
        self.saved.notes.extend(self.clock.map(|clock| (CLOCK.into(), clock.text())));
    }
}
