//! What a key pressed in a terminal means. A terminal never says when a key comes up, so each is a tap.

use coverdisk_abi::keys::{Key, Keys};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use coverdisk_shell::command::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Keys(Keys),
    Host(Action),
    /// Moves a panel that doesn't fit.
    Scroll(isize),
    /// Between text and pictures.
    SwitchView,
    Leave,
}

pub fn meaning(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Meaning> {
    let (control, alt) = (modifiers.contains(KeyModifiers::CONTROL), modifiers.contains(KeyModifiers::ALT));
    let shift = modifiers.contains(KeyModifiers::SHIFT);
    let name = match code {
        KeyCode::Char('c') if control => return Some(Meaning::Leave),
        // A line feed, as a program that types sends it.
        KeyCode::Char('j') if control => "enter",
        // Both together are AltGr, which only types. Alt serves where Ctrl and the letter is Tab or Backspace.
        KeyCode::Char(letter) if control != alt => {
            let command = if control { Key::CTRL } else { Key::AMIGA };
            return Some(Meaning::Keys(Keys::typing(letter.to_ascii_lowercase())?.with(command)));
        }
        KeyCode::Char(character) => return Keys::typing(character).map(Meaning::Keys),
        KeyCode::Up if shift => return Some(Meaning::Scroll(-1)),
        KeyCode::Down if shift => return Some(Meaning::Scroll(1)),
        KeyCode::F(2) => return Some(Meaning::SwitchView),
        KeyCode::F(3) => return Some(Meaning::Host(Action::Mute)),
        KeyCode::F(5) => return Some(Meaning::Host(Action::SaveSnapshot)),
        KeyCode::F(7) => return Some(Meaning::Host(Action::Gif)),
        KeyCode::F(9) => return Some(Meaning::Host(Action::LoadSnapshot)),
        KeyCode::F(12) => return Some(Meaning::Host(Action::Screenshot)),
        KeyCode::F(1) => "help",
        KeyCode::F(4 | 8) | KeyCode::Menu => "menu",
        KeyCode::F(10) => "f10",
        KeyCode::Enter => "enter",
        KeyCode::Esc => "escape",
        KeyCode::Backspace => "backspace",
        KeyCode::Delete => "delete",
        KeyCode::Tab => "tab",
        KeyCode::BackTab => "caps+tab",
        KeyCode::Left => "left",
        KeyCode::Right => "right",
        KeyCode::Up => "up",
        KeyCode::Down => "down",
        KeyCode::Home => "home",
        KeyCode::End => "end",
        KeyCode::PageUp => "pageup",
        KeyCode::PageDown => "pagedown",
        _ => return None,
    };
    Keys::named(name).map(Meaning::Keys)
}
