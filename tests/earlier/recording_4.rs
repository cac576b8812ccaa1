//! Version 4 of the recording, which has the coach's replies.

use coverdisk_console::{Console, Options};

use crate::{assert_holds, read_text};

#[test]
fn it_replays() {
    let disk = coverdisk::disk();
    let console = Console::new(disk.clone(), disk.menu.unwrap(), Options::default());
    assert_holds("the recording", console, &read_text("recording-4/recording.txt"));
}
