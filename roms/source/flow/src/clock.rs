//! A pair of clocks that count down, with an increment for each move.

use alloc::{format, string::String};

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_rules::Side;

/// Each side's minutes, and the seconds that a move adds.
pub const TIME_CONTROLS: [(u32, u32); 4] = [(1, 1), (3, 2), (5, 3), (15, 10)];
/// The computer spends no more than this share of its time on a move, besides most of the increment.
const MOVES_TO_GO: u32 = 20;

#[derive(Clone, Copy)]
pub struct Clock {
    minutes: u32,
    increment: u32,
    /// Each side's frames.
    left: [u32; 2],
}

impl Clock {
    fn new((minutes, increment): (u32, u32)) -> Clock {
        Clock { minutes, increment, left: [minutes * 60 * FRAMES_PER_SECOND; 2] }
    }

    /// The shortest time control comes after none, and none after the longest.
    pub fn after(clock: Option<Clock>) -> Option<Clock> {
        let minutes = clock.map_or(0, |clock| clock.minutes);
        TIME_CONTROLS.into_iter().find(|control| control.0 > minutes).map(Clock::new)
    }

    pub fn restarted(self) -> Clock {
        Clock::new((self.minutes, self.increment))
    }

    pub fn description(self) -> String {
        format!("Clocks: {} min each, +{} s a move.", self.minutes, self.increment)
    }

    /// It reads 0 only when the time has run out.
    pub fn seconds_left(self, side: Side) -> u32 {
        self.left[side.index()].div_ceil(FRAMES_PER_SECOND)
    }

    pub fn spend(&mut self, side: Side, frames: u32) {
        self.left[side.index()] = self.left[side.index()].saturating_sub(frames);
    }

    pub fn add_increment(&mut self, side: Side) {
        self.left[side.index()] += self.increment * FRAMES_PER_SECOND;
    }

    /// The frames that the computer can afford for a move.
    pub fn budget(self, side: Side) -> u32 {
        let left = self.left[side.index()];
        (left / MOVES_TO_GO + self.increment * FRAMES_PER_SECOND / 2).min(left / 4)
    }

    /// As it is stored: the time control, and then each side's frames.
    pub fn text(self) -> String {
        format!("{} {} {} {}", self.minutes, self.increment, self.left[0], self.left[1])
    }

    pub fn parse(text: &str) -> Option<Clock> {
        let mut numbers = text.split(' ').map(|word| word.parse().ok());
        let mut next = || numbers.next().flatten();
        let clock = Clock { minutes: next()?, increment: next()?, left: [next()?, next()?] };
        TIME_CONTROLS.contains(&(clock.minutes, clock.increment)).then_some(clock)
    }
}
