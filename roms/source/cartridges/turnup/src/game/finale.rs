//! The end of a game: a tune, and the border flashing.

use coverdisk_flow::Ending;
use coverdisk_spectrum::{Colour, Note};

use super::TurnUp;

/// Frames for each colour, which keeps it under three flashes a second.
const FLASH: u32 = 10;
const FLASHES: u32 = 18;

/// Pitches and tenths of a second.
type Tune = &'static [(i32, u32)];
const FANFARE: Tune = &[(7, 1), (12, 1), (16, 1), (19, 2), (16, 1), (19, 1), (24, 4)];
const TAUNT: Tune = &[(7, 2), (7, 1), (4, 2), (9, 1), (7, 3), (4, 3)];
const SHRUG: Tune = &[(12, 2), (7, 2), (12, 2), (7, 3)];

pub struct Finale {
    colours: &'static [Colour],
    frame: u32,
}

impl TurnUp {
    pub(super) fn start_finale(&mut self) {
        use Colour::*;
        let (tune, colours): (Tune, &[Colour]) = match self.flow.ending() {
            None => return,
            Some(Ending::PersonWon(_) | Ending::Won(_)) => {
                (FANFARE, &[Red, Yellow, Green, Cyan, Blue, Magenta])
            }
            Some(Ending::ComputerWon(_)) => (TAUNT, &[Red, Black]),
            Some(Ending::Drawn) => (SHRUG, &[Blue, Yellow]),
        };
        self.zx.hush();
        for &(pitch, tenths) in tune {
            self.zx.play(&[Note::pitch(pitch, 100 * tenths), Note::rest(20)]);
        }
        self.play.finale = self.zx.may_flash().then_some(Finale { colours, frame: 0 });
    }

    pub(super) fn run_finale(&mut self) {
        let Some(finale) = &mut self.play.finale else { return };
        let flash = finale.frame / FLASH;
        finale.frame += 1;
        if flash < FLASHES {
            self.zx.border(finale.colours[flash as usize % finale.colours.len()]);
        } else {
            self.end_finale();
        }
    }

    pub(super) fn end_finale(&mut self) {
        if self.play.finale.take().is_some() {
            self.zx.border(Colour::White);
        }
    }
}
