//! What keys, the gamepad and the pointer do on the set-up screen.

use coverdisk_abi::{Point, keys::Keys};
use coverdisk_machine::Picture;
use web_time::{Duration, Instant};

use super::{Control, Release, Shell, named};
use crate::{
    overlay::setup::{Page, Part, Question, Row, Setup, SetupView, SlotButton},
    settings::table::Kind,
    slots::Slot,
};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(100);
/// How far a press may wander and still be a click, in the overlay's pixels.
const SLOP: i32 = 5;

/// The set-up screen, with what is being done to it.
pub struct OpenSetup {
    pub setup: Setup,
    /// The cartridge whose slots it has read.
    slots_of: Option<String>,
    /// The arrow that is held, and when it next counts.
    repeat: Option<(Keys, Instant)>,
    gesture: Option<Gesture>,
}

/// A press of the pointer. It becomes a slide or a scroll by the way that it first moves.
#[derive(Clone, Copy)]
enum Gesture {
    Pressing(Point),
    Sliding(usize),
    /// From this place, where this row was the first in view.
    Scrolling(Point, usize),
}

impl Shell {
    pub(super) fn open_setup(&mut self, page: Page) {
        self.close_panels();
        self.setup = Some(OpenSetup { setup: Setup::new(page), slots_of: None, repeat: None, gesture: None });
        self.follow_slots();
    }

    pub(super) fn close_setup(&mut self) {
        self.finish_sliding();
        self.setup = None;
    }

    pub(super) fn setup_view(&self) -> Option<SetupView> {
        Some(SetupView::new(&self.setup.as_ref()?.setup, self.runtime.settings(), self.lacks, self.grid()))
    }

    pub(super) fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        if let Some(open) = &mut self.setup {
            change(&mut open.setup);
        }
    }

    /// The picture of the snapshot that is about to be loaded, which shows in place of the machine's.
    pub(super) fn previewed(&self) -> Option<&Picture> {
        let Setup { page, chosen, button, slots, .. } = &self.setup.as_ref()?.setup;
        let Slot::Full(saved) = slots.get((*chosen)?)? else { return None };
        let fits = saved.picture.mode == self.runtime.console.machine().mode();
        (*page == Page::Snapshots && *button == SlotButton::Load && fits).then_some(&saved.picture)
    }

    /// Once a frame.
    pub(super) fn follow_setup(&mut self) {
        self.follow_slots();
        let (now, is_held) =
            (self.runtime.next_frame(), self.held.iter().any(|(_, it)| *it == Release::Repeat));
        let Some(open) = &mut self.setup else { return };
        if let Some((arrow, _)) = open.repeat.filter(|&(_, due)| is_held && due <= now) {
            open.repeat = Some((arrow, now + LATER_REPEATS));
            self.arrow(arrow, true);
        }
    }

    /// Reads the slots when they come into view, and again if the cartridge changes, as when a demo starts.
    fn follow_slots(&mut self) {
        let Some(open) = self.setup.as_mut().filter(|open| open.setup.page == Page::Snapshots) else {
            return;
        };
        let cartridge = self.runtime.console.cartridge_name();
        if open.slots_of.as_deref() != Some(cartridge) {
            open.slots_of = Some(cartridge.into());
            (open.setup.slots, open.setup.question) = (self.runtime.slots(), None);
        }
    }

    pub(super) fn setup_chord(&mut self, control: Control, chord: Keys) {
        let Some(view) = self.setup_view() else { return };
        let is = |names: &[&str]| names.iter().any(|name| named(name) == chord);
        if is(&["up", "down", "left", "right"]) {
            self.hold(control, Release::Repeat);
            let due = self.runtime.next_frame() + FIRST_REPEAT;
            self.setup.iter_mut().for_each(|open| open.repeat = Some((chord, due)));
            self.arrow(chord, false);
        } else if is(&["tab", "pagedown", "caps+tab", "pageup"]) {
            self.show_page(view.setup.page.turned(if is(&["tab", "pagedown"]) { 1 } else { -1 }), Some(0));
        } else if is(&["home", "end"]) {
            self.move_to(&view, Some(if is(&["home"]) { 0 } else { view.rows.len() - 1 }));
        } else if is(&["enter", "space"]) {
            match view.setup.chosen {
                Some(row) => self.activate(&view, row),
                None => self.move_to(&view, Some(0)),
            }
        } else if is(&["escape"]) && !self.drop_question() {
            self.close_setup();
        }
    }

    /// A held arrow stops at the list's ends, and turns no switch on and off.
    fn arrow(&mut self, arrow: Keys, is_repeat: bool) {
        let Some(view) = self.setup_view() else { return };
        let (chosen, last) = (view.setup.chosen, view.rows.len() - 1);
        let by = if arrow == named("down") || arrow == named("right") { 1 } else { -1 };
        if arrow == named("up") || arrow == named("down") {
            let next = match chosen {
                Some(row) => row.checked_add_signed(by as isize).filter(|&row| row <= last),
                None => Some(if by > 0 { 0 } else { last }),
            };
            if !is_repeat || chosen.and(next).is_some() {
                self.move_to(&view, next);
            }
            return;
        }
        match view.chosen_row() {
            Some(Row::Setting(setting)) if !is_repeat || matches!(setting.kind, Kind::Percentage { .. }) => {
                self.set(setting, setting.stepped(&view.settings, by > 0));
            }
            _ if is_repeat => {}
            Some(Row::Slot(_)) => {
                let button = SlotButton::ALL.get((view.setup.button as i32 + by) as usize);
                self.change_setup(|setup| setup.choose(chosen, *button.unwrap_or(&view.setup.button)));
            }
            _ => self.show_page(view.setup.page.turned(by), None),
        }
    }

    /// Moves the cursor, and scrolls to it.
    fn move_to(&mut self, view: &SetupView, row: Option<usize>) {
        let (shown, wanted) = (&view.frame.shown, row.unwrap_or(0));
        self.change_setup(|setup| {
            setup.choose(row, setup.button);
            setup.top = shown.start.clamp((wanted + 1).saturating_sub(shown.len()), wanted);
        });
    }

    fn show_page(&mut self, page: Page, chosen: Option<usize>) {
        self.finish_sliding();
        self.change_setup(|setup| {
            *setup = Setup {
                chosen,
                slots: std::mem::take(&mut setup.slots),
                is_on_pad: setup.is_on_pad,
                ..Setup::new(page)
            };
        });
        self.follow_slots();
    }

    pub(super) fn scroll_setup(&mut self, rows: i32) {
        if let Some(view) = self.setup_view() {
            self.scroll_to(&view, view.frame.shown.start as i32 + rows);
        }
    }

    /// Scrolls, and keeps the cursor in view.
    fn scroll_to(&mut self, view: &SetupView, top: i32) {
        let count = view.frame.shown.len();
        let top = (top.max(0) as usize).min(view.rows.len() - count);
        self.change_setup(|setup| {
            setup.top = top;
            setup.choose(setup.chosen.map(|row| row.clamp(top, top + count - 1)), setup.button);
        });
    }

    pub(super) fn press_setup(&mut self, control: Control) {
        let Some((view, point)) = self.setup_view().zip(self.pointer_on_grid()) else { return };
        if !view.frame.panel.contains(point) {
            return self.close_setup();
        }
        self.hold(control, Release::Gesture);
        self.setup.iter_mut().for_each(|open| open.gesture = Some(Gesture::Pressing(point)));
    }

    pub(super) fn point_at_setup(&mut self) {
        let Some((view, point)) = self.setup_view().zip(self.pointer_on_grid()) else { return };
        let Some(open) = &mut self.setup else { return };
        if let Some(Gesture::Pressing(start)) = open.gesture {
            let moved = point - start;
            open.gesture = Some(match view.frame.part_at(&view.rows, start) {
                _ if moved.x.abs().max(moved.y.abs()) < SLOP => return,
                Some(Part::Track(row)) if moved.x.abs() >= moved.y.abs() => Gesture::Sliding(row),
                _ => Gesture::Scrolling(start, view.frame.shown.start),
            });
        }
        match open.gesture {
            Some(Gesture::Sliding(row)) => self.slide(&view, row, point.x),
            Some(Gesture::Scrolling(start, top)) => {
                let rows = (f64::from(start.y - point.y) / f64::from(view.frame.row_height)).round();
                self.scroll_to(&view, top as i32 + rows as i32);
            }
            // A nudged mouse must not take a question away.
            _ if view.setup.question.is_some() => {}
            _ => self.choose_part(view.frame.part_at(&view.rows, point)),
        }
    }

    fn choose_part(&mut self, part: Option<Part>) {
        self.change_setup(|setup| match part {
            Some(Part::Row(row) | Part::Step(row, _) | Part::Track(row)) => {
                setup.choose(Some(row), setup.button)
            }
            Some(Part::Button(row, button)) => setup.choose(Some(row), button),
            _ => {}
        });
    }

    /// Shows a slider's value at once. It is written down only when the knob is let go.
    fn slide(&mut self, view: &SetupView, row: usize, x: i32) {
        if let Row::Setting(setting) = view.rows[row]
            && let Kind::Percentage { most, step } = setting.kind
            && view.rows[row].is_enabled(&view.settings)
        {
            self.choose_part(Some(Part::Track(row)));
            self.runtime.try_out(|settings| (setting.set)(settings, view.frame.value_at(row, x, most, step)));
        }
    }

    /// Ends any gesture with no click.
    pub(super) fn finish_sliding(&mut self) {
        let gesture = self.setup.as_mut().and_then(|open| open.gesture.take());
        if let Some((Gesture::Sliding(row), view)) = gesture.zip(self.setup_view())
            && let Row::Setting(setting) = view.rows[row]
        {
            self.set(setting, (setting.get)(&view.settings));
        }
    }

    pub(super) fn lift_from_setup(&mut self) {
        let Some((open, view)) = self.setup.as_ref().zip(self.setup_view()) else { return };
        let Some(Gesture::Pressing(point)) = open.gesture else { return self.finish_sliding() };
        self.finish_sliding();
        let part = view.frame.part_at(&view.rows, point);
        if view.setup.question == Some(Question::Binding) && part != Some(Part::Close) {
            self.drop_question();
            return;
        }
        self.choose_part(part);
        let Some(view) = self.setup_view() else { return };
        match part {
            Some(Part::Tab(page)) => self.show_page(page, Some(0)),
            Some(Part::Close) => self.close_setup(),
            Some(Part::Scroll(by)) => self.scroll_setup(by * (view.frame.shown.len() as i32 - 1).max(1)),
            Some(Part::Row(row)) if matches!(view.rows[row], Row::Slot(_)) => {}
            Some(Part::Row(row) | Part::Button(row, _)) => self.activate(&view, row),
            Some(Part::Step(row, is_up)) if let Row::Setting(setting) = view.rows[row] => {
                self.set(setting, setting.stepped(&view.settings, is_up));
            }
            Some(Part::Track(row)) => {
                self.slide(&view, row, point.x);
                self.setup.iter_mut().for_each(|open| open.gesture = Some(Gesture::Sliding(row)));
                self.finish_sliding();
            }
            Some(Part::Step(..)) | None => {}
        }
    }
}
