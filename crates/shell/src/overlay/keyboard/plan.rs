//! Which form of a machine's keyboard fits the window, and where its keys lie.

use coverdisk_abi::{Point, Rect, video::Mode};

use super::caps::{self, Cap, EIGHTHS, width};
use crate::overlay::grid::Grid;

/// The case beside and below the keys.
const MARGIN: i32 = 4;
/// The desktops' cases have a name and lamps above the keys.
pub const BROW: i32 = 13;
/// A row of the Spectrum's, with its legends above and below.
pub const SPECTRUM_PITCH: i32 = 30;
/// A line of legends.
pub const LEGEND: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub machine: Mode,
    /// The room that is taken from the picture: a strip at the bottom, or on a phone that is held sideways, the right.
    pub dock: Rect,
    pub case: Rect,
    /// One of [`width`].
    form: i32,
    /// A key's width, with its gap.
    unit: i32,
    /// The height of the top row, and of the others.
    pitch: [i32; 2],
}

impl Plan {
    pub fn new(machine: Mode, grid: Grid) -> Plan {
        let (room, finger) = (grid.area(), grid.finger);
        let is_beside = grid.is_sideways_phone();
        let (across, down) =
            if is_beside { (room.width / 2, room.height) } else { (room.width, room.height * 3 / 5) };
        let unit_of = |form: i32| (across - 2 * MARGIN) * EIGHTHS / form;
        let fits = |form, least: i32| unit_of(form) >= least.max(finger * 3 / 4);
        let (form, widest) = match machine {
            Mode::Spectrum if fits(width::SPECTRUM, 37) => (width::SPECTRUM, 42),
            Mode::Spectrum => (width::NARROW, 42),
            _ if fits(width::WITH_KEYPAD, 24) => (width::WITH_KEYPAD, 26),
            _ if fits(width::DESKTOP, 21) => (width::DESKTOP, 26),
            _ => (width::NARROW, 36),
        };
        let (usual, trim) = match machine {
            Mode::Spectrum => ([16, SPECTRUM_PITCH], LEGEND + 2 * MARGIN),
            _ => ([20, 20], BROW + 3 + MARGIN),
        };
        let rows = caps::of(machine, form == width::NARROW).last().map_or(1, |cap| cap.row + 1);
        let tallest = ((down - trim - usual[0].max(finger)) / (rows - 1)).max(1);
        let pitch = usual.map(|pitch| pitch.max(finger).min(tallest));
        let unit = unit_of(form).clamp(1, widest.max(finger));
        let (width, height) = (form * unit / EIGHTHS + 2 * MARGIN, trim + pitch[0] + (rows - 1) * pitch[1]);
        let dock = if is_beside {
            Rect::new(room.width - across, 0, across, room.height)
        } else {
            Rect::new(0, room.height - height - 1, room.width, height + 1)
        };
        let case = Rect::new(
            dock.x + (dock.width - width) / 2,
            dock.y + (dock.height - height + 1) / 2,
            width,
            height,
        );
        Plan { machine, dock, case, form, unit, pitch }
    }

    pub fn caps(&self) -> impl Iterator<Item = &'static Cap> + use<> {
        let form = self.form;
        caps::of(self.machine, form == width::NARROW).iter().filter(move |cap| cap.left < form)
    }

    /// A key with its share of the gaps and legends round it, so that no touch falls between two.
    pub fn cell(&self, cap: &Cap) -> Rect {
        let across = |eighths: i32| self.case.x + MARGIN + eighths * self.unit / EIGHTHS;
        let (above_top_row, below_top_row) =
            if self.machine == Mode::Spectrum { (MARGIN, LEGEND) } else { (BROW, 3) };
        let (y, height) = match cap.row {
            0 => (0, self.pitch[0]),
            row => (self.pitch[0] + below_top_row + (row - 1) * self.pitch[1], cap.rows * self.pitch[1]),
        };
        let x = across(cap.left);
        Rect::new(x, self.case.y + above_top_row + y, across(cap.left + cap.width) - x, height)
    }

    pub fn cap_at(&self, point: Point) -> Option<&'static Cap> {
        self.caps().find(|cap| self.cell(cap).contains(point))
    }

    /// The next key along the row, or the nearest in the next row. Both go round at the edges.
    pub fn neighbour(&self, from: &'static Cap, by: Point) -> &'static Cap {
        let rows = self.caps().last().map_or(1, |cap| cap.row + 1);
        let row: Vec<_> = self.caps().filter(|cap| cap.row == (from.row + by.y).rem_euclid(rows)).collect();
        let middle = |cap: &Cap| 2 * cap.left + cap.width;
        let nearest = (0..row.len()).min_by_key(|&place| (middle(row[place]) - middle(from)).abs());
        nearest.map_or(from, |place| row[(place as i32 + by.x).rem_euclid(row.len() as i32) as usize])
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_display::Size;

    use super::*;

    #[test]
    fn on_any_usual_screen_the_keys_are_in_the_case_and_apart() {
        let screens = [
            (640, 480, 0),
            (960, 720, 0),
            (1920, 1080, 0),
            (780, 1468, 88),
            (1532, 780, 88),
            (1230, 1600, 66),
        ];
        for (width, height, fingertip) in screens {
            for machine in [Mode::Spectrum, Mode::Archimedes, Mode::Amiga] {
                let grid = Grid::for_keyboard(Size { width, height }, fingertip);
                let plan = Plan::new(machine, grid);
                assert_eq!(plan.case.intersection(grid.area()), plan.case);
                for cap in plan.caps() {
                    let cell = plan.cell(cap);
                    assert_eq!(cell.intersection(plan.case), cell, "{} on {plan:?}", cap.name);
                    assert_eq!(
                        plan.caps().filter(|other| plan.cell(other).overlaps(cell)).count(),
                        1,
                        "{cap:?}"
                    );
                }
            }
        }
    }
}
