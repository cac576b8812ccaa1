//! How the value of a move is shown on a board.

use alloc::string::String;

use coverdisk_rules::Verdict;

use crate::colour::{CREAM, GREEN, LIGHT_GREY, ORANGE};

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
    pub fn figures(self) -> Figures {
        Figures::new(self.percent)
    }

    /// What a label says of a cell that holds `occupant` and has this worth.
    pub fn detail(self, occupant: &str) -> String {
        [occupant, ", worth ", self.figures().as_str(), "%"].concat()
    }
}

/// A number below 100, perhaps after a letter. A large board has hundreds, and `format!` is too slow for that.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    bytes: [u8; 3],
    start: usize,
}

impl Figures {
    /// The number alone.
    pub fn new(number: u8) -> Figures {
        Figures { bytes: [0, b'0' + number / 10, b'0' + number % 10], start: if number < 10 { 2 } else { 1 } }
    }

    /// The name of a cell, such as `f6`, from its column and row counted from 0.
    pub fn cell(column: u8, row: u8) -> Figures {
        let mut name = Figures::new(row + 1);
        name.start -= 1;
        name.bytes[name.start] = b'a' + column;
        name
    }

    /// The characters.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[self.start..]).unwrap_or_default()
    }
}
