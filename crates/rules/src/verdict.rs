//! How a review judges a move, the same on the command line and in the cartridges.

use core::fmt;

/// The chance of a game that is certainly won. 0 is certainly lost, and half of it even.
const WON: u16 = 1000;
/// The least losses of chance that make a slip and a mistake.
const SLIP: u16 = 80;
const MISTAKE: u16 = 200;
/// Below this chance a game is as good as lost.
const HOPELESS: u16 = 50;

/// How bad a move was. Worse verdicts are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// As good as the best, or nearly.
    Fine,
    /// It gave away a little.
    Slip,
    /// It gave away a lot.
    Mistake,
    /// It lost a game that could still be saved.
    Losing,
}

impl Verdict {
    /// Judges a move by the mover's chances, from 0 to 1000, after the best move and after the one played.
    pub const fn of(best: u16, played: u16) -> Verdict {
        match chance_lost(best, played) {
            MISTAKE.. if played < HOPELESS => Verdict::Losing,
            MISTAKE.. => Verdict::Mistake,
            SLIP.. => Verdict::Slip,
            _ => Verdict::Fine,
        }
    }

    /// What an annotator writes after such a move.
    pub const fn mark(self) -> &'static str {
        match self {
            Verdict::Fine => "",
            Verdict::Slip => "?!",
            Verdict::Mistake => "?",
            Verdict::Losing => "??",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Fine => "fine",
            Verdict::Slip => "slip",
            Verdict::Mistake => "mistake",
            Verdict::Losing => "losing move",
        })
    }
}

/// What a move gave away, in thousandths of a game.
pub const fn chance_lost(best: u16, played: u16) -> u16 {
    (if best > WON { WON } else { best }).saturating_sub(played)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verdicts_follow_what_was_lost() {
        for (best, played, verdict) in [
            (500, 500, Verdict::Fine),
            (400, 600, Verdict::Fine),
            (500, 421, Verdict::Fine),
            (500, 420, Verdict::Slip),
            (500, 300, Verdict::Mistake),
            (1000, 500, Verdict::Mistake),
            (1000, 0, Verdict::Losing),
            (500, 0, Verdict::Losing),
            (20, 0, Verdict::Fine),
        ] {
            assert_eq!(Verdict::of(best, played), verdict, "from {best} to {played}");
        }
    }
}
