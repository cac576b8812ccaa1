//! GTP's clocks: main time, then Canadian overtime of so many moves in so many seconds.

use std::time::Duration;

/// The share of a move's time that the search gets. The rest covers answering.
const MARGIN: f64 = 0.9;
/// The least time worth giving a search.
const SHORTEST: Duration = Duration::from_millis(2);

/// What `time_settings` sets.
#[derive(Clone, Copy, Debug, Default)]
pub struct TimeSettings {
    pub main: Duration,
    pub period: Duration,
    pub period_moves: u32,
}

/// One side's time.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    settings: TimeSettings,
    left: Duration,
    /// The moves to be made in `left`, which is 0 during main time.
    moves: u32,
}

impl Clock {
    /// The clock at the start of a game, unless the settings are GTP's way to say that there is no limit.
    pub fn new(settings: TimeSettings) -> Option<Clock> {
        let unlimited = match settings.period_moves {
            0 => !settings.period.is_zero() || settings.main.is_zero(),
            _ => settings.period.is_zero() && settings.main.is_zero(),
        };
        (!unlimited).then(|| Clock::showing(settings, settings.main, 0))
    }

    /// The clock that `time_left` describes.
    pub fn showing(settings: TimeSettings, left: Duration, moves: u32) -> Clock {
        let mut clock = Clock { settings, left, moves };
        if left.is_zero() && moves == 0 {
            clock.start_period();
        }
        clock
    }

    /// The time for the next move, when the game should last `moves_to_go` more of this side's.
    pub fn allowance(&self, moves_to_go: u32) -> Duration {
        let share = match self.moves {
            0 => {
                let in_overtime = self.settings.period.checked_div(self.settings.period_moves);
                (self.left / moves_to_go.max(2)).max(in_overtime.unwrap_or_default())
            }
            moves => self.left / moves,
        };
        share.mul_f64(MARGIN).max(SHORTEST)
    }

    /// Charges a move, for controllers that never send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let overrun = time.saturating_sub(self.left);
        self.left = self.left.saturating_sub(time);
        match self.moves {
            0 if self.left.is_zero() && self.settings.period_moves > 0 => {
                self.start_period();
                self.spend(overrun);
            }
            0 => {}
            1 if self.settings.period_moves > 0 => self.start_period(),
            1 => {}
            _ => self.moves -= 1,
        }
    }

    fn start_period(&mut self) {
        if self.settings.period_moves > 0 {
            (self.left, self.moves) = (self.settings.period, self.settings.period_moves);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(main: u64, period: u64, period_moves: u32) -> Option<Clock> {
        let (main, period) = (Duration::from_secs(main), Duration::from_secs(period));
        Clock::new(TimeSettings { main, period, period_moves })
    }

    #[test]
    fn overtime_without_moves_means_no_limit() {
        assert!(clock(0, 1, 0).is_none());
        assert!(clock(0, 0, 0).is_none());
    }

    #[test]
    fn a_period_is_shared_among_its_moves_and_then_renewed() {
        let mut clock = clock(0, 10, 2).unwrap();
        assert_eq!(clock.allowance(30).as_millis(), 4500);
        clock.spend(Duration::from_secs(8));
        assert_eq!(clock.allowance(30).as_millis(), 1800);
        clock.spend(Duration::from_secs(1));
        assert_eq!(clock.allowance(30).as_millis(), 4500);
    }

    #[test]
    fn main_time_outlasts_a_game_three_times_as_long_as_expected() {
        let mut clock = clock(60, 0, 0).unwrap();
        for _ in 0..60 {
            clock.spend(clock.allowance(20));
        }
        assert!(clock.left > Duration::from_secs(1));
    }
}
