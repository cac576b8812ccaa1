//! The running machine's own keyboard. It lights whatever is down in the matrix, and its keys can be pressed.

mod caps;
mod desktop;
mod plan;
mod spectrum;

use coverdisk_abi::{
    Point,
    keys::{Key, Keys},
    label::{Role, flag},
    video::Mode,
};
use coverdisk_console::Input;
use coverdisk_machine::Label;

use crate::{
    canvas::{BLACK, Canvas},
    overlay::parts::label,
};
pub use caps::Cap;
pub use plan::Plan;

/// The keyboard, while it is out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keyboard {
    pub plan: Plan,
    /// The cap that the gamepad is on, once it has been used.
    cursor: Option<&'static Cap>,
    /// With the chord that it holds.
    pressed: Option<(&'static Cap, Keys)>,
    latched: Vec<&'static Cap>,
    has_caps_lock: bool,
}

impl Keyboard {
    pub fn new(plan: Plan) -> Self {
        Keyboard { plan, cursor: None, pressed: None, latched: Vec::new(), has_caps_lock: false }
    }

    /// Changes to another machine's keys or another size. Nothing stays held through that.
    pub fn follow(&mut self, plan: Plan) -> Vec<Input> {
        if plan == self.plan {
            return Vec::new();
        }
        self.cursor = self.cursor.and_then(|old| plan.caps().find(|cap| cap.name == old.name));
        self.plan = plan;
        self.let_go()
    }

    /// Shows the gamepad's cursor, and gives the cap that it is on.
    pub fn cursor(&mut self) -> &'static Cap {
        let middle = || self.plan.caps().find(|cap| cap.name == "t").expect("every keyboard has a T");
        self.cursor.get_or_insert_with(middle)
    }

    pub fn steer(&mut self, by: Point) {
        let from = self.cursor();
        self.cursor = Some(self.plan.neighbour(from, by));
    }

    pub fn press(&mut self, cap: &'static Cap) -> Vec<Input> {
        let mut inputs = self.lift();
        let input = if self.is_latched(cap.name) {
            self.latched.retain(|shift| shift.name != cap.name);
            Input::Release(cap.chord)
        } else if cap.latches() {
            self.latched.push(cap);
            Input::Hold(cap.chord)
        } else {
            self.has_caps_lock ^= cap.name == "capslock";
            let is_capital = self.has_caps_lock && cap.character().is_some_and(|it| it.is_ascii_lowercase());
            let is_shifted = (self.is_latched("shift") || is_capital) && self.plan.machine != Mode::Spectrum;
            let chord = if is_shifted { cap.shifted } else { cap.chord };
            self.pressed = Some((cap, chord));
            Input::Hold(chord)
        };
        inputs.extend((!cap.chord.is_empty()).then_some(input));
        inputs
    }

    pub fn lift(&mut self) -> Vec<Input> {
        if self.pressed.is_some() { self.let_go() } else { Vec::new() }
    }

    /// Lets go of everything, latched or not.
    pub fn let_go(&mut self) -> Vec<Input> {
        let pressed = self.pressed.take().map(|(_, chord)| chord);
        let held = pressed.into_iter().chain(self.latched.drain(..).map(|cap| cap.chord));
        held.filter(|chord| !chord.is_empty()).map(Input::Release).collect()
    }

    fn is_latched(&self, name: &str) -> bool {
        self.latched.iter().any(|cap| cap.name == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyboardView {
    pub keyboard: Keyboard,
    /// In the matrix.
    pub down: Keys,
}

impl KeyboardView {
    /// The Spectrum's keys are the matrix. The others light the key that would make the chord, so that there an
    /// arrow is not Shift and a digit.
    pub fn is_lit(&self, cap: &Cap) -> bool {
        let Keyboard { plan, pressed, .. } = &self.keyboard;
        let is_down = |chord: Keys| !chord.is_empty() && chord.without(self.down).is_empty();
        let shifts = |chord: Keys| (chord.contains(Key::CAPS), chord.contains(Key::SYMBOL));
        let is_typed = |chord: Keys| is_down(chord) && shifts(chord) == shifts(self.down);
        let is_typed_shifted = |cap: &Cap| cap.shifted != cap.chord && is_typed(cap.shifted);
        match pressed {
            _ if self.keyboard.is_latched(cap.name) => true,
            _ if plan.machine == Mode::Spectrum => is_down(cap.chord),
            Some((pressed, _)) => *pressed == cap,
            None if cap.name == "shift" => plan.caps().any(is_typed_shifted),
            None if cap.latches() => is_down(cap.chord),
            None => !cap.is_on_keypad() && (is_typed(cap.chord) || is_typed_shifted(cap)),
        }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        canvas.fill(self.keyboard.plan.dock, BLACK);
        match self.keyboard.plan.machine {
            Mode::Spectrum => spectrum::paint(self, canvas),
            Mode::Archimedes | Mode::Amiga => desktop::paint(self, canvas),
        }
    }

    pub(super) fn labels(&self) -> Vec<Label> {
        let Keyboard { plan, cursor, .. } = &self.keyboard;
        let title = format!("{:?} keyboard", plan.machine);
        let caps = plan.caps().map(|cap| {
            let name = if cap.is_on_keypad() { format!("keypad {}", cap.name) } else { cap.name.into() };
            let flags =
                [(flag::FOCUSED, *cursor == Some(cap)), (flag::CHECKED, self.keyboard.is_latched(cap.name))];
            label(Role::Button, name, plan.cell(cap), &flags)
        });
        [label(Role::Window, title, plan.dock, &[(flag::FOCUSED, cursor.is_some())])]
            .into_iter()
            .chain(caps)
            .collect()
    }
}
