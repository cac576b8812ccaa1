//! The books and weights, as a WebAssembly program's embedder sees them.

use coverdisk_engines::{DataFile, Engine, Purpose, Request, data_files, for_game};
use coverdisk_rules::{Game, History, Setup};

#[test]
fn each_file_is_at_its_path_and_is_refused_when_cut_short() {
    for file in data_files() {
        let bytes = std::fs::read(format!("{}/src/{}", env!("CARGO_MANIFEST_DIR"), file.path())).unwrap();
        assert_eq!((file.is_loaded(), file.load(&bytes)), (true, Ok(())));
        for bad in [&bytes[..bytes.len() - 1], b"<!doctype html>"] {
            assert!(file.load(bad).unwrap_err().to_string().starts_with(file.path()));
        }
    }
}

#[test]
fn a_search_names_only_the_files_that_it_reads() {
    let needs = |game: Game, line: &str, purpose, level| {
        let request = Request { purpose, ..Request::play(level) };
        let files =
            for_game!(game, E => E::data_files(&History::parse(line, Setup::default()).unwrap(), &request));
        files.into_iter().map(|file| file.path()).collect::<Vec<_>>()
    };
    let (patterns, network) = ("hex/policy/weights.bin", "hex/resnet/weights.bin");
    for (game, line, first_level, lower, analysis) in [
        (Game::Othello, "", 2, "othello/eval/weights.bin", &["othello/eval/network.bin"][..]),
        (Game::Hex, "", 2, patterns, &[patterns, network]),
        (Game::Tafl, "rules=magazine", 2, "tafl/weights/magazine.bin", &["tafl/weights/magazine.bin"]),
        (Game::Tafl, "rules=ashton", 2, "tafl/weights/ashton.bin", &["tafl/weights/ashton.bin"]),
        (Game::Four, "", 11, "four/book/book.bin", &["four/book/book.bin"]),
    ] {
        assert!(needs(game, line, Purpose::Play, first_level - 1).is_empty());
        assert_eq!(needs(game, line, Purpose::Play, first_level), [lower]);
        assert_eq!(needs(game, line, Purpose::Analyse, 1), analysis);
    }
    assert_eq!(needs(Game::Othello, "", Purpose::Play, 9), ["othello/eval/network.bin", "othello/book.bin"]);
    assert_eq!(needs(Game::Hex, "", Purpose::Play, 5), [patterns, network]);
}

#[test]
fn all_the_files_come_to_under_12_megabytes() {
    let size =
        |file: DataFile| std::fs::metadata(format!("{}/src/{}", env!("CARGO_MANIFEST_DIR"), file.path()));
    assert!(data_files().into_iter().map(|file| size(file).unwrap().len()).sum::<u64>() < 12_000_000);
}
