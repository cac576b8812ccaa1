//! Proofs, and the must-play region: each way in which a move loses rules out every move outside its carrier.

use coverdisk_rules::Side;

use crate::hex::board::{Region, Spot};

/// Who wins a position with best play.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub winner: Side,
    /// The empty cells that the win needs: it stands even if the loser is given all the others.
    pub carrier: Region,
    /// A winning move, or the loser's that took most work to refute. A win by captured cells has neither.
    pub best: Option<Spot>,
}

/// The threats that the mover must meet.
#[derive(Debug)]
pub struct Defence {
    empties: Region,
    threats: Vec<Region>,
    vulnerable: Vec<(Spot, Spot)>,
}

impl Defence {
    /// No threat is known yet. The `vulnerable` moves, each with the reply that kills it, won't be tried.
    pub fn new(empties: Region, vulnerable: Vec<(Spot, Spot)>) -> Defence {
        Defence { empties, threats: Vec::new(), vulnerable }
    }

    /// The position's empty cells.
    pub fn empties(&self) -> Region {
        self.empties
    }

    /// Notes that the other side, given the turn, wins within `carrier`.
    pub fn add_threat(&mut self, carrier: Region) {
        self.threats.push(carrier);
    }

    /// The cells that meet every threat known.
    pub fn must_play(&self) -> Region {
        self.within_all(&self.threats)
    }

    fn within_all(&self, threats: &[Region]) -> Region {
        threats.iter().fold(self.empties, |cells, &threat| cells & threat)
    }

    /// The carrier of the other side's win, once no move worth trying is left inside every threat.
    pub fn carrier_of_loss(&self) -> Region {
        let untried = self.must_play();
        // A small carrier rules out more moves further up, so drop the largest threats that add nothing.
        let mut needed = self.threats.clone();
        needed.sort_by_key(Region::len);
        for index in (0..needed.len()).rev() {
            let threat = needed.remove(index);
            if needed.is_empty() || self.within_all(&needed) != untried {
                needed.insert(index, threat);
            }
        }
        let killers =
            self.vulnerable.iter().filter(|(spot, _)| untried.has(*spot)).map(|&(_, killer)| killer);
        needed.into_iter().fold(untried | killers.collect(), |carrier, threat| carrier | threat)
    }
}
