//! Finishing a won game as the Muskovits.
//!
//! A chief who is shut in beside a follower can be taken only once the other Swedes have run out of moves. The network
//! sees such positions as equally won, so the search is given a reason to hunt them down.

use coverdisk_rules::{
    Side,
    tafl::{Board, Tafl},
};

use super::{
    mobility::Mobility,
    score::{LOGIT, Score},
};

/// What the Muskovits gain for each Swede that has gone, and for each square that the rest can't reach.
const FOR_A_SWEDE: Score = 120;
const FOR_A_SQUARE: Score = 3;
/// The most Swedes that there are in a game, and about the most squares that they reach.
const SWEDES: Score = 8;
const SQUARES: Score = 60;

/// The lead at which the hunt begins: straight after a capture, and after [`PATIENCE`] plies without one.
const LEADS: [Score; 2] = [550, 150];
const PATIENCE: usize = 20;

/// The hunt, for one search.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    least_lead: Score,
}

impl From<&Tafl> for Hunt {
    fn from(root: &Tafl) -> Hunt {
        let waited = root.earlier_keys().len().min(PATIENCE) as Score;
        Hunt { least_lead: LEADS[0] - (LEADS[0] - LEADS[1]) * waited / PATIENCE as Score }
    }
}

impl Hunt {
    /// What to add to the Muskovits' `lead`. It comes in over one logit, so that the evaluation has no step.
    #[inline(always)]
    pub fn bonus(self, lead: Score, board: &Board, mobility: &Mobility) -> Score {
        let (swedes, squares) =
            (board.soldiers(Side::First).len() as Score, mobility.reach[0].len() as Score);
        let full = FOR_A_SWEDE * (SWEDES - swedes).max(0) + FOR_A_SQUARE * (SQUARES - squares).max(0);
        full * (lead - self.least_lead).clamp(0, LOGIT) / LOGIT
    }
}
