//! How the value of a move is shown on a board.

use alloc::string::String;

use coverdisk_rules::Verdict;

use crate::names;
use archimedes::colour::{CREAM, GREEN, LIGHT_GREY, ORANGE};

/// What a move is worth, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    /// The mover's chance, from 0 to 99.
    pub percent: u8,
    /// Green for the best, and duller the more it gives away.
    pub colour: u8,
}

impl Worth {
    /// The worth of a move that leaves `chance` where the best leaves `best`, both out of 1000.
    pub fn new(chance: u16, best: u16) -> Worth {
        let colour = match Verdict::of(best, chance) {
            _ if chance >= best => GREEN,
            Verdict::Fine => CREAM,
            Verdict::Slip => ORANGE,
            Verdict::Mistake | Verdict::Losing => LIGHT_GREY,
        };
        Worth { percent: (chance / 10).min(99) as u8, colour }
    }

    /// The percentage in figures.
    pub fn figures(self) -> &'static str {
        names::number(self.percent)
    }

    /// What a label says of a cell that holds `occupant` and has this worth.
    pub fn detail(self, occupant: &str) -> String {
        [occupant, ", worth ", self.figures(), "%"].concat()
    }
}
