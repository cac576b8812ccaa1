//! What a key pressed in a terminal means. A terminal never says when a key comes up, so each is a tap.

use coverdisk_abi::keys::Keys;
use coverdisk_shell::{
    command::{Action, Command},
    typing::{self, Modifiers, Press},
};
use terminput::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Keys(Keys),
    Host(Action),
    /// Moves a panel that doesn't fit.
    Scroll(isize),
    /// Between text and pictures.
    SwitchView,
    /// The next key stands for a function key.
    Prefix,
    Leave,
}

/// The footer after [`Meaning::Prefix`].
pub const AFTER_PREFIX: &str =
    "1 Help  2 View  3 Sound  4 Menu  5 Save  9 Load  U Undo  7 GIF  S Shot  0 Disk";

/// The function key that a key stands for after [`Meaning::Prefix`]. Any other stands for itself, but Escape.
pub fn meaning_after_prefix(key: KeyEvent) -> Option<Meaning> {
    let function = |number| KeyEvent::new(KeyCode::F(number));
    meaning(match key.code {
        KeyCode::Esc => return None,
        _ if key.modifiers.contains(KeyModifiers::CTRL) => key,
        KeyCode::Char('0') => function(10),
        KeyCode::Char(digit @ '1'..='9') => function(digit as u8 - b'0'),
        KeyCode::Char('u' | 'U') => function(9).modifiers(KeyModifiers::SHIFT),
        KeyCode::Char('s' | 'S') => function(12),
        _ => key,
    })
}

/// As in the window, but for the keys of the overlays, which a terminal doesn't have.
pub fn meaning(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Meaning> {
    let [control, alt, shift] =
        [KeyModifiers::CTRL, KeyModifiers::ALT, KeyModifiers::SHIFT].map(|key| modifiers.contains(key));
    let key = match code {
        KeyCode::Char('c') if control => return Some(Meaning::Leave),
        // Most terminals send one byte for all three.
        KeyCode::Char('/' | '_' | '7') if control && !alt => return Some(Meaning::Prefix),
        KeyCode::Up if shift => return Some(Meaning::Scroll(-1)),
        KeyCode::Down if shift => return Some(Meaning::Scroll(1)),
        KeyCode::F(2) => return Some(Meaning::SwitchView),
        KeyCode::F(1) => "Help".into(),
        KeyCode::F(4) => "ContextMenu".into(),
        code => w3c_name(code)?,
    };
    // Both together are AltGr, which only types. Alt serves as Cmd, for where Ctrl and the letter is Tab or Backspace.
    let modifiers = Modifiers { shift, control: control && !alt, meta: alt && !control, alt: false };
    match (Press { code: String::new(), key, modifiers }).usual_meaning()? {
        typing::Meaning::Chord(keys) => Some(Meaning::Keys(keys)),
        typing::Meaning::Host(Command::Key(name)) => Keys::named(name).map(Meaning::Keys),
        // Rewinding lasts until its key comes up.
        typing::Meaning::Host(Command::Act(action)) if action != Action::Rewind => {
            Some(Meaning::Host(action))
        }
        typing::Meaning::Host(_) => None,
    }
}

fn w3c_name(code: KeyCode) -> Option<String> {
    let name = match code {
        KeyCode::Char(character) => return Some(character.into()),
        KeyCode::F(number) => return Some(format!("F{number}")),
        KeyCode::Menu => "ContextMenu",
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Escape",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Delete",
        KeyCode::Insert => "Insert",
        KeyCode::Tab => "Tab",
        KeyCode::Left => "ArrowLeft",
        KeyCode::Right => "ArrowRight",
        KeyCode::Up => "ArrowUp",
        KeyCode::Down => "ArrowDown",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "PageUp",
        KeyCode::PageDown => "PageDown",
        _ => return None,
    };
    Some(name.into())
}
