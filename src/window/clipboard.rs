//! The desktop's clipboard. It is read on another thread, as the program that owns it may be slow to answer.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use coverdisk_console::ClipboardCommand;
use coverdisk_shell::{Notice, Runtime};

type Pasted = Result<String, arboard::Error>;

pub struct Clipboard {
    /// On X11 what was copied lasts as long as this does.
    owner: Option<arboard::Clipboard>,
    sender: Sender<Pasted>,
    pasted: Receiver<Pasted>,
}

impl Clipboard {
    pub fn new() -> Self {
        let (sender, pasted) = channel();
        Clipboard { owner: None, sender, pasted }
    }

    pub fn run(&mut self, command: ClipboardCommand, runtime: &mut Runtime) {
        if command != ClipboardCommand::Paste {
            return runtime.copy(command, |text| self.write(text).map_err(describe));
        }
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(arboard::Clipboard::new().and_then(|mut it| it.get_text())));
    }

    /// Does what was chosen from a cartridge's menu, and opens any text that has been read.
    pub fn follow(&mut self, runtime: &mut Runtime) {
        if let Some(command) = runtime.console.take_clipboard_command() {
            self.run(command, runtime);
        }
        for pasted in self.pasted.try_iter() {
            match pasted {
                Ok(text) => runtime.paste(&text),
                Err(error) => runtime.tell(Notice::Problem(describe(error))),
            }
        }
    }

    fn write(&mut self, text: String) -> Result<(), arboard::Error> {
        let owner = self.owner.take().map_or_else(arboard::Clipboard::new, Ok)?;
        self.owner.insert(owner).set_text(text)
    }
}

fn describe(error: arboard::Error) -> String {
    match error {
        arboard::Error::ContentNotAvailable => "there is no text on the clipboard".into(),
        other => format!("the clipboard can't be reached: {other}"),
    }
}
