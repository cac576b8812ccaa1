//! Feeds what a person does to the machine, no faster than the cartridge scans it.

use std::collections::VecDeque;

use coverdisk_abi::{
    Point,
    keys::{Button, Keys},
};
use coverdisk_machine::Machine;
use serde::{Deserialize, Serialize};

/// Past this, presses are dropped. Releases never are, so that nothing sticks.
const MAX_QUEUED: usize = 4096;
/// Frames to wait for a cartridge that is idle and doesn't look, and for one that is busy.
const PATIENCE_WHEN_WAITING: u32 = 3;
const PATIENCE_WHEN_BUSY: u32 = 250;

/// Something that a person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Presses a key or a chord.
    Hold(Keys),
    /// Lets go of what was held.
    Release(Keys),
    /// Moves the mouse.
    Point(Point),
    /// Presses a mouse button.
    Press(Button),
    /// Lets go of it.
    Lift(Button),
    /// Lets go of every key and button.
    ReleaseAll,
}

/// An [`Input`], which can't grow, or one of those that came later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    Wheel(i16),
}

#[derive(Clone, Debug, Default)]
pub struct InputQueue {
    pub queue: VecDeque<Event>,
    /// The chords in the matrix. Two may share a shift key, so each is kept whole.
    pub held: Vec<Keys>,
    /// The input that the cartridge has yet to notice, and for how many frames it has been left.
    pub unnoticed: Option<(Event, u32)>,
}

impl InputQueue {
    pub fn push(&mut self, event: Event) {
        const RELEASE_ALL: Event = Event::Input(Input::ReleaseAll);
        let has_room = self.queue.len() < MAX_QUEUED;
        match (self.queue.back_mut(), event) {
            (Some(Event::Input(Input::Point(last))), Event::Input(Input::Point(point))) => *last = point,
            (Some(Event::Wheel(last)), Event::Wheel(notches)) => *last = last.saturating_add(notches),
            _ if has_room => self.queue.push_back(event),
            (Some(&mut RELEASE_ALL), _) => {}
            (_, Event::Input(Input::Release(_) | Input::Lift(_)) | RELEASE_ALL) => {
                self.queue.push_back(RELEASE_ALL)
            }
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && self.unnoticed.is_none()
    }

    /// Forgets what is held, for a machine that has just been powered on.
    pub fn restart(&mut self) {
        (self.held, self.unnoticed) = (Vec::new(), None);
    }

    pub fn before_frame(&mut self, machine: &mut Machine) {
        // A move holds nothing up, so a click lands in the same frame as the move before it.
        while matches!(self.unnoticed, None | Some((Event::Input(Input::Point(_)), _)))
            && let Some(event) = self.queue.pop_front()
        {
            match event {
                Event::Input(input) => self.apply(input, machine),
                Event::Wheel(notches) => machine.turn_wheel(notches),
            }
            self.unnoticed = Some((event, 0));
        }
    }

    pub fn after_frame(&mut self, machine: &Machine) {
        let Some((event, frames)) = self.unnoticed else { return };
        let is_noticed = match event {
            Event::Input(Input::Hold(_) | Input::Release(_) | Input::ReleaseAll) => {
                machine.has_noticed_keys()
            }
            Event::Input(Input::Point(_) | Input::Press(_) | Input::Lift(_)) | Event::Wheel(_) => {
                machine.has_noticed_mouse()
            }
        };
        // Patience runs out faster with a cartridge that is idle, as it plainly has time to look.
        let cost = if machine.is_waiting() { PATIENCE_WHEN_BUSY.div_ceil(PATIENCE_WHEN_WAITING) } else { 1 };
        let frames = frames.saturating_add(cost);
        let is_ignored = frames >= PATIENCE_WHEN_BUSY;
        self.unnoticed = (!is_noticed && !is_ignored).then_some((event, frames));
    }

    fn apply(&mut self, input: Input, machine: &mut Machine) {
        match input {
            Input::Hold(chord) if self.held.contains(&chord) => {}
            Input::Hold(chord) if self.held.iter().any(|&held| clashes(held, chord)) => {
                self.held.retain(|&held| !clashes(held, chord));
                self.queue.push_front(Event::Input(input));
            }
            Input::Hold(chord) => self.held.push(chord),
            Input::Release(chord) => self.held.retain(|&held| held != chord),
            Input::Point(point) => machine.move_mouse(point),
            Input::Press(button) => machine.set_button(button, true),
            Input::Lift(button) => machine.set_button(button, false),
            Input::ReleaseAll => {
                self.held.clear();
                Button::ALL.iter().for_each(|&button| machine.set_button(button, false));
            }
        }
        machine.set_keys(self.held.iter().copied().fold(Keys::NONE, Keys::union));
    }
}

/// Whether one chord would change the other's meaning, as the shift of a held `A` would make `5` a cursor
/// key. A shift held on its own is meant to.
fn clashes(held: Keys, new: Keys) -> bool {
    let is_bare_shift = |chord: Keys| chord == chord.shifts();
    !is_bare_shift(held) && !is_bare_shift(new) && held.shifts() != new.shifts()
}
