use coverdisk_records::{Notation, Notes, Record, read, write_as};
use coverdisk_rules::{Game, History, Position, RuleSet, Setup, Side, for_rules};
use fastrand::Rng;
use proptest::{prelude::*, test_runner::RngSeed};

fn play_on<P: Position>(game: &mut History<P>, most: usize, rng: &mut Rng) {
    for _ in 0..rng.usize(..most) {
        if let Some(mv) = rng.choice(game.position().legal_moves()) {
            game.play(mv).unwrap();
        }
    }
}

/// A game with everything that the notation can hold but people's text.
fn random_game<P: Position>(notation: Notation, rng: &mut Rng) -> Record {
    let either_starts = matches!(P::GAME, Game::Othello | Game::Hex) && rng.bool();
    let mut setup = Setup {
        starter: if either_starts { Side::Second } else { Side::First },
        size: rng.u8(3..=19),
        swap: rng.bool(),
        rules: if rng.bool() { RuleSet::Magazine } else { RuleSet::Ashton },
        board: None,
    };
    if rng.u8(..4) == 0 {
        setup.board = match P::GAME {
            Game::Othello => Some(format!("{:-<64}", "XOO-----OXXO-----OX")),
            Game::Hex => Some(format!("{:-<1$}", "XO-X", usize::from(setup.size).pow(2))),
            Game::Tafl => Some(format!("{:-<81}", "-O--------X-O-------X--------O--------K")),
            Game::Four => None,
        };
    }
    let mut game = History::<P>::new(setup).unwrap();
    play_on(&mut game, if rng.bool() { 120 } else { 8 }, rng);
    if notation == Notation::HexWorld && !game.line().contains(" swap ") && !game.line().ends_with(" swap") {
        // A link shows the swap rule only by a swap.
        game = History::from_moves(Setup { swap: false, ..game.setup().clone() }, game.moves()).unwrap();
    }
    let mut record = Record::new(&game);
    let mut lines = vec![game];
    for _ in 0..if matches!(notation, Notation::Ggf | Notation::HexWorld) { 0 } else { rng.usize(..6) } {
        let mut line = rng.choice(&lines).unwrap().clone();
        line.truncate(rng.usize(..=line.moves().len()));
        play_on(&mut line, 8, rng);
        record.add_variation(&line);
        lines.push(line);
    }
    if record.outcome().is_none() && rng.bool() {
        record.notes.conceded = rng.choice(Side::BOTH);
    }
    record
}

/// A file as Coverdisk writes it takes a short cut, which a blank line at its end turns off.
#[test]
fn the_short_cut_for_a_filed_game_reads_what_the_long_way_does() {
    let rng = &mut Rng::with_seed(1);
    for game in Game::ALL.into_iter().cycle().take(400) {
        let record = for_rules!(game, P => random_game::<P>(Notation::Plain, rng));
        let file = write_as(&[record], Notation::Plain).unwrap();
        let [short, long] = [file.clone(), file + "\n"].map(|file| {
            let record = read(file.as_bytes(), None, &Setup::default()).remove(0).unwrap();
            (record.source_line(), record.caveats().to_vec(), record)
        });
        assert_eq!(short, long);
    }
}

/// Text that tries to pass for notation.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "]",
        "[",
        "\\",
        "\n",
        "(;",
        ")",
        ";B[a1]",
        "# ",
        "|",
        "dim:9",
        "\\n",
        "\\u{41}",
        "é",
        " ",
        "[result:1]",
        "\"",
        "}",
        "{",
        "1. ",
        "```",
        "?",
        "\\u(41)",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..6)
        .prop_map(|text| text.concat().trim().into())
}

fn file(game: Game, notation: Notation, seed: u64, texts: &[String; 3]) -> (Vec<Record>, String) {
    let rng = &mut Rng::with_seed(seed);
    let mut records: Vec<_> =
        (0..3).map(|_| for_rules!(game, P => random_game::<P>(notation, rng))).collect();
    if notation != Notation::HexWorld {
        let [first, second, comment] = texts.clone();
        records[1].notes = Notes { players: [first, second], comment, ..records[1].notes };
    }
    let text = write_as(&records, notation).unwrap();
    (records, text)
}

fn any_notation() -> impl Strategy<Value = (Game, Notation)> {
    let pairs = Notation::ALL.iter().flat_map(|&notation| Game::ALL.map(|game| (game, notation)));
    prop::sample::select(pairs.filter(|(game, notation)| notation.holds(*game)).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back_the_same(
        (game, notation) in any_notation(),
        seed: u64,
        texts in [awkward_text(), awkward_text(), awkward_text()],
    ) {
        let (records, text) = file(game, notation, seed, &texts);
        let expected: Vec<_> = records.into_iter().map(Ok).collect();
        prop_assert_eq!(read(text.as_bytes(), None, &Setup::default()), expected, "{}", text);
    }

    #[test]
    fn a_damaged_file_gives_errors_or_games_that_can_be_written_again((game, notation) in any_notation(), seed: u64) {
        let mut bytes = file(game, notation, seed, &Default::default()).1.into_bytes();
        let mut rng = Rng::with_seed(seed);
        for _ in 0..rng.usize(1..6) {
            let (at, other) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
            bytes[at] = if rng.bool() { bytes[other] } else { rng.u8(..) };
        }
        for record in read(&bytes, Some(game), &Setup::default()).into_iter().flatten() {
            let text = write_as(std::slice::from_ref(&record), Notation::Plain).unwrap();
            prop_assert_eq!(crate::record(&text).outcome(), record.outcome());
        }
    }
}
