//! Gives up parts of the `period` display on a processor that can't draw it within a frame.

use coverdisk_display::{Placement, Style};
use web_time::Duration;

/// What drawing may take of a frame's 20 ms. The machine needs the rest.
const BUDGET: Duration = Duration::from_millis(17);
/// How many more slow frames than quick ones it takes, so that a moment's load on the computer is forgiven.
const PATIENCE: u32 = 25;

#[derive(Default)]
pub struct Fallback {
    /// What proved too slow, and what is shown in its place.
    replaced: Option<(Placement, Placement)>,
    slow_frames: u32,
}

impl Fallback {
    /// What to show. Any change to what is wanted gives it another chance.
    pub fn instead_of(&self, wanted: Placement) -> Placement {
        self.replaced.filter(|&(slow, _)| slow == wanted).map_or(wanted, |(_, simpler)| simpler)
    }

    /// Takes note of a frame's drawing, and gives news if something has been given up.
    pub fn note(&mut self, wanted: Placement, time: Duration) -> Option<&'static str> {
        self.replaced.take_if(|(slow, _)| *slow != wanted);
        let mut shown = self.instead_of(wanted);
        let is_slow = time > BUDGET && shown.look.style == Style::Period;
        self.slow_frames = if is_slow { self.slow_frames + 1 } else { self.slow_frames.saturating_sub(1) };
        if self.slow_frames < PATIENCE {
            return None;
        }
        // A still picture is redrawn only where it changes, which is usually enough.
        let news = if shown.moves() {
            shown.look.flashing = false;
            "To keep up at this size, the television's dots stand still"
        } else {
            shown.look.style = Style::Scanlines;
            "To keep up at this size, scanlines stand in for the period display"
        };
        (self.replaced, self.slow_frames) = (Some((wanted, shown)), 0);
        Some(news)
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_abi::video::Mode;
    use coverdisk_display::Size;

    use super::*;

    const LARGE: Size = Size { width: 3840, height: 2160 };

    /// How many pieces of news frames of these milliseconds bring.
    fn news(fallback: &mut Fallback, wanted: Placement, times: &[u64]) -> usize {
        times.iter().filter_map(|&time| fallback.note(wanted, Duration::from_millis(time))).count()
    }

    #[test]
    fn a_slow_television_is_stilled_then_replaced_until_something_changes() {
        let (mut fallback, wanted) =
            (Fallback::default(), Placement::new(Mode::Spectrum, Style::Period, LARGE));
        assert_eq!(news(&mut fallback, wanted, &[30; 25]), 1);
        let shown = fallback.instead_of(wanted);
        assert!(!shown.moves() && shown.look.style == Style::Period);
        assert_eq!(news(&mut fallback, wanted, &[30; 200]), 1);
        assert_eq!(fallback.instead_of(wanted).look.style, Style::Scanlines);

        let smaller = Placement::new(Mode::Spectrum, Style::Period, Size { width: 960, height: 720 });
        assert_eq!(fallback.instead_of(smaller), smaller);
    }

    #[test]
    fn a_few_slow_frames_and_the_other_displays_are_left_alone() {
        let (period, crt) =
            [Style::Period, Style::Crt].map(|it| Placement::new(Mode::Amiga, it, LARGE)).into();
        assert_eq!(news(&mut Fallback::default(), period, &[[90; 20], [5; 20]].concat().repeat(9)), 0);
        assert_eq!(news(&mut Fallback::default(), crt, &[90; 200]), 0);
    }
}
