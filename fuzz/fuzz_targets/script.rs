//! Scripts' lines. They are only read, since running them would write files.
#![no_main]

use coverdisk_console::script::Command;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for line in coverdisk_records::decode_text(file).unwrap_or_default().lines() {
        if let Err(message) = Command::parse(line) {
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
});
