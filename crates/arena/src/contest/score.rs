//! A match's score, and how far to trust it.

use std::fmt;

/// A normal variable lies within this many deviations of its mean 95 times in 100.
const Z: f64 = 1.959_964;

/// One game's result for the first-named player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// A whole point.
    Won,
    /// Half a point.
    Drawn,
    /// No point.
    Lost,
}

impl Point {
    pub(super) const ALL: [Point; 3] = [Point::Won, Point::Drawn, Point::Lost];

    pub(super) fn word(self) -> &'static str {
        ["won", "drawn", "lost"][self as usize]
    }
}

/// The first-named player's results. It displays as the share of the points, with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    counts: [usize; 3],
    forfeits: usize,
}

impl Score {
    /// Counts a game.
    pub fn add(&mut self, point: Point, by_forfeit: bool) {
        self.counts[point as usize] += 1;
        self.forfeits += usize::from(by_forfeit);
    }

    /// How many games have been counted.
    pub fn games(&self) -> usize {
        self.counts.iter().sum()
    }

    /// The games won, drawn and lost, in words.
    pub fn tally(&self) -> String {
        let tally =
            Point::ALL.map(|point| format!("{} {}", self.counts[point as usize], point.word())).join(", ");
        if self.forfeits == 0 { tally } else { format!("{tally} ({} by forfeit)", self.forfeits) }
    }

    /// Wilson's interval, which stays accurate near 0% and 100%. Counting a draw as half a win overstates
    /// the variance, so with draws it errs on the wide side.
    fn interval(share: f64, games: f64) -> (f64, f64) {
        let centre = share + Z * Z / (2.0 * games);
        let spread = Z * (share * (1.0 - share) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.games() == 0 {
            return f.write_str("no games yet");
        }
        let [won, drawn, _] = self.counts.map(|count| count as f64);
        let games = self.games() as f64;
        let share = (won + drawn / 2.0) / games;
        let (low, high) = Score::interval(share, games);
        write!(f, "{:.1}% (95% interval {:.1}% to {:.1}%)", 100.0 * share, 100.0 * low, 100.0 * high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_agree_with_newcombes_published_examples() {
        let shown = |counts| Score { counts, forfeits: 0 }.to_string();
        assert_eq!(shown([81, 0, 182]), "30.8% (95% interval 25.5% to 36.6%)");
        assert_eq!(shown([0, 0, 20]), "0.0% (95% interval 0.0% to 16.1%)");
        assert_eq!(shown([0, 2, 27]), "3.4% (95% interval 0.6% to 17.2%)");
    }
}
