//! winit's keys, by the W3C's names for them, which the shell takes.

use coverdisk_abi::keys::Keys;
use coverdisk_shell::typing::{Meaning, Modifiers, Press};
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

pub fn press(place: PhysicalKey, legend: &Key, held: ModifiersState) -> Press {
    let key = match legend {
        Key::Named(NamedKey::Space) => " ".into(),
        Key::Named(name) => format!("{name:?}"),
        Key::Character(text) => text.to_string(),
        Key::Dead(_) | Key::Unidentified(_) => "Unidentified".into(),
    };
    let modifiers = Modifiers {
        shift: held.shift_key(),
        control: held.control_key(),
        alt: held.alt_key(),
        meta: held.super_key(),
    };
    Press { code: code(place), key, modifiers }
}

pub fn is_cmd_q(press: &Press) -> bool {
    press.usual_meaning() == Keys::named("amiga+q").map(Meaning::Chord)
}

/// winit's own names are the W3C's, but for calling Meta Super.
pub fn code(place: PhysicalKey) -> String {
    match place {
        PhysicalKey::Code(code) => format!("{code:?}").replace("Super", "Meta"),
        PhysicalKey::Unidentified(native) => format!("{native:?}"),
    }
}
