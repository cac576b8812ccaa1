//! The terminal's own paste, and copying by asking the terminal to.

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_abi::{keys::Keys, label::Role};
use coverdisk_console::{ClipboardCommand, Console};
use coverdisk_shell::{Notice, Runtime};

use super::{dropped, output::Output};

/// Long enough for `resign`.
const LONGEST_MOVE: usize = 6;

/// Opens a friend's link, a file's path or a game. One move, or a name where one is asked for, is typed instead.
pub fn paste(text: &str, runtime: &mut Runtime) {
    if runtime.console.join(text) {
        return;
    }
    let games = runtime.console.read_pasted(text).ok();
    if let Some(path) =
        dropped::file(text).filter(|path| path.is_file() || games.is_none() && !is_a_record(text))
    {
        return runtime.open(&path);
    }
    let is_one_move =
        text.trim().len() <= LONGEST_MOVE && games.is_none_or(|games| games.first().moves() <= 1);
    if is_one_move || has_field(&runtime.console) {
        let typing = |character| {
            if matches!(character, '\n' | '\r') { Keys::named("enter") } else { Keys::typing(character) }
        };
        text.replace("\r\n", "\n").chars().filter_map(typing).for_each(|keys| runtime.console.tap(keys));
    } else {
        runtime.paste(text);
    }
}

/// Does what was chosen from a cartridge's menu.
pub fn follow(runtime: &mut Runtime, output: &mut Output) {
    match runtime.console.take_clipboard_command() {
        None => {}
        Some(command @ (ClipboardCommand::Copy | ClipboardCommand::CopyLink)) => {
            runtime.copy(command, |text| {
                // OSC 52, which also works through SSH.
                output.send(format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text)).into());
                Ok(())
            })
        }
        Some(_) => {
            runtime.tell(Notice::News("Paste with the terminal's own key, such as Ctrl+Shift+V".into()))
        }
    }
}

/// Whether text that can't be read is still plainly a link or a record, and not a path.
fn is_a_record(text: &str) -> bool {
    ["http", "(", "[", "{", "game="].iter().any(|start| text.trim_start().starts_with(start))
}

fn has_field(console: &Console) -> bool {
    console.machine().labels().visible().iter().any(|label| label.role == Role::Field)
}
