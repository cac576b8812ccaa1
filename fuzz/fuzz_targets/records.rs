//! Records in every format. Whatever is read must come back the same after being written.
#![no_main]

use coverdisk_records::{Notation, Record, read, read_positions, write_as};
use coverdisk_rules::{Game, Setup};

/// What starts each format that random bytes would seldom reach. The input's first byte picks one.
const STARTS: [&[u8]; 16] = [
    b"",
    b"# coverdisk record 2\n",
    b"# coverdisk match 2:\n",
    b"[Event \"?\"]\n1. f5 ",
    b"(;GM[2]",
    b"(;GM[11]SZ[3]",
    b"(;GM[Othello]KM[1]",
    b"https://hexworld.org/board/#3c1,",
    b"https://connect4.gamesolver.org/?pos=",
    b"[variant:ashton]\n1. e3-h3 a4-a3\n",
    b"[rules:dim:9 esc:e ",
    b"{\"position\":{\"moves\":[{\"m\":\"f5\"}",
    b"FINE: Turn: W Pawn from e3 to h3\n",
    b"a6-a7 e3-h3,0,0,White\n",
    b"Moves: f5d6c3",
    b"\x14\x1a\x01\x02\x01\0\0\0\0\0\xea\x07\x08\0\x16\0",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, rest)) = input.split_first() else { return };
    let file = [STARTS[usize::from(choice) % STARTS.len()], rest].concat();
    let game = Game::ALL.get(usize::from(choice) / STARTS.len() % 8).copied();
    read(&file, game, &Setup::default()).iter().flatten().for_each(write_and_read);
    if let Some(game) = game {
        read_positions(&file, game, None);
    }
});

fn write_and_read(record: &Record) {
    for &notation in Notation::ALL {
        let Ok(text) = write_as(std::slice::from_ref(record), notation) else { continue };
        let again = read(text.as_bytes(), None, &Setup::default()).remove(0).expect(&text);
        assert_eq!(again.outcome(), record.outcome(), "{text}");
        assert!(notation != Notation::Plain || again.line() == record.line(), "{text}");
    }
}
