//! Records in every format. Whatever is read must come back the same after being written.
#![no_main]

use coverdisk_records::{Format, read, write};
use coverdisk_rules::{Game, Setup};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let game = Game::ALL.get(file.len() % 5).copied();
    for record in read(file, game, &Setup::default()).into_iter().flatten() {
        let text = write(std::slice::from_ref(&record), Format::Plain).unwrap();
        assert_eq!(read(text.as_bytes(), None, &Setup::default()).remove(0).unwrap().line(), record.line());
        for format in [Format::Sgf, Format::Ggf, Format::OpenTafl] {
            if let Ok(text) = write(std::slice::from_ref(&record), format) {
                assert_eq!(
                    read(text.as_bytes(), None, &Setup::default()).remove(0).unwrap().outcome(),
                    record.outcome()
                );
            }
        }
    }
});
