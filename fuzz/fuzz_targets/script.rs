//! Scripts' lines, and the replies in recordings. They are only read, since running them would write files.
#![no_main]

use coverdisk_console::script::Statement;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let _ = coverdisk_machine::Answer::from_bytes(file);
    for line in coverdisk_records::decode_text(file).unwrap_or_default().lines() {
        if let Err(message) = Statement::parse(line) {
            assert!(!message.contains(char::is_control), "{message:?}");
        }
    }
});
