//! GTP commands, for each game at its quickest level.
#![no_main]

use std::io;

use coverdisk_arena::gtp::{Server, Settings};
use coverdisk_engines::{Request, for_game};
use coverdisk_rules::{Game, Setup};

/// Commands that rightly think for as long as they need.
const SLOW: [&str; 3] = ["solve", "coverdisk-", "analy"];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text: String = String::from_utf8_lossy(input).to_lowercase().replace(char::is_control, "");
    if SLOW.iter().any(|command| text.contains(command)) {
        return;
    }
    let settings = Settings { setup: Setup { size: 5, ..Setup::default() }, request: Request::play(1) };
    for_game!(Game::ALL[input.len() % 4], E => Server::<E>::new(settings).unwrap().serve(input, io::sink()).unwrap());
});
