use std::time::Duration;

use coverdisk_rules::{
    Outcome, Setup, Side,
    tafl::{Board, Ending, Piece, Square, Squares},
};
use fastrand::Rng;

use super::{mobility::Mobility, *};
use crate::Proof;
use crate::platform::cpu::Processor;

const BOTH_RULES: [RuleSet; 2] = [RuleSet::Magazine, RuleSet::Ashton];

fn game(rules: RuleSet, line: &str) -> History<Tafl> {
    History::parse(line, Setup { rules, ..Setup::default() }).unwrap()
}

fn ask(game: &History<Tafl>, request: Request) -> Report<Move> {
    TaflEngine::default().search(game, &request, &Control::default())
}

/// A position whose game is not over, with the chief and some soldiers scattered at random.
/// In half of them the soldiers crowd round him, or the Muskovits would seldom have a win.
fn scattered(rules: RuleSet, swedes: usize, muskovits: usize, rng: &mut Rng) -> History<Tafl> {
    let crowded = rng.bool();
    loop {
        let mut squares: Vec<Square> = Square::all().collect();
        rng.shuffle(&mut squares);
        if crowded {
            let chief = squares[0];
            let distance =
                |to: &Square| to.row().abs_diff(chief.row()) + to.column().abs_diff(chief.column());
            squares[1..].sort_by_cached_key(|square| distance(square) + rng.u8(..6));
        }
        let mut cells = ['-'; Square::COUNT];
        let pieces = format!("K{}{}", "O".repeat(muskovits), "X".repeat(swedes));
        for piece in pieces.chars() {
            let suits = |square: &Square| piece == 'O' || !square.is_camp();
            cells[squares.remove(squares.iter().position(suits).unwrap()).index()] = piece;
        }
        let (starter, board) = (Side::BOTH[rng.usize(..2)], Some(cells.iter().collect()));
        match History::<Tafl>::new(Setup { rules, starter, board, ..Setup::default() }) {
            Ok(game) if game.position().outcome().is_none() => return game,
            _ => {}
        }
    }
}

fn random_positions(count: usize) -> impl Iterator<Item = History<Tafl>> {
    let mut rng = Rng::with_seed(1996);
    (0..count).map(move |n| scattered(BOTH_RULES[n % 2], rng.usize(..=8), rng.usize(1..=16), &mut rng))
}

/// The plain twin of every short cut: whether the side to move wins within `plies`, by trying everything.
/// A fresh position can't repeat to any purpose in so few.
fn wins_within(board: &Board, plies: u8) -> bool {
    board.ending().is_none() && board.moves().any(|mv| loses_within(&board.after(mv), plies - 1))
}

fn loses_within(board: &Board, plies: u8) -> bool {
    board.ending().is_some()
        || (plies > 0 && board.moves().all(|mv| wins_within(&board.after(mv), plies - 1)))
}

/// Checks the top level against exhaustive search, and counts wins by rule set, side and length.
fn check_forced_wins(count: usize) -> [[[usize; 3]; 2]; 2] {
    let mut found = [[[0; 3]; 2]; 2];
    for game in random_positions(count) {
        let board = game.position().board();
        let Some(plies) = [1, 3, 5].into_iter().find(|&plies| wins_within(board, plies)) else { continue };
        let report = ask(&game, Request::play(5));
        assert_eq!(report.value.proof, Some(Proof::Win { plies: Some(plies) }), "{}", game.line());
        assert!(loses_within(&board.after(report.best().unwrap()), plies - 1), "{}", game.line());
        found[board.rules() as usize][board.to_move().index()][usize::from(plies / 2)] += 1;
    }
    found
}

#[test]
fn every_forced_win_of_up_to_five_plies_is_found() {
    let found = check_forced_wins(300);
    assert!(found.as_flattened().iter().all(|&[.., in_five]| in_five > 0), "too few cases: {found:?}");
}

#[test]
#[ignore = "takes a minute"]
fn every_forced_win_is_found_in_many_more_positions() {
    let found = check_forced_wins(3000);
    println!("wins in 1, 3 and 5 plies, by rule set and side: {found:?}");
    assert!(found.as_flattened().as_flattened().iter().all(|&wins| wins > 0));
}

#[test]
fn the_pruning_search_claims_no_result_that_is_not_forced() {
    let mut claims = 0;
    for game in random_positions(400) {
        let (position, board) = (game.position(), game.position().board());
        let result = training::SelfPlayer::new(Network::built_in(board.rules()), 3000).search(position, 0);
        if let Some(plies @ ..=5) = result.plies_left() {
            let check = if result.score > 0 { wins_within } else { loses_within };
            assert!(check(board, plies as u8), "{}", game.line());
            claims += 1;
        }
    }
    assert!(claims > 100);
}

#[test]
fn the_survey_agrees_with_trying_each_move() {
    for game in random_positions(2000) {
        let board = *game.position().board();
        let (chief, mobility) = (board.chief().unwrap(), Mobility::of(&board, board.chief().unwrap()));
        let ends = |wanted: &dyn Fn(&Move) -> bool| {
            board.moves().filter(wanted).map(|mv| mv.to).collect::<Squares>()
        };
        let side = board.to_move();
        assert_eq!(mobility.reach[side.index()], ends(&|mv| mv.from != chief));
        assert_eq!(
            mobility.captures[side.index()],
            ends(&|&mv| board.captures(mv).meets(board.soldiers(!side)))
        );
        if side == Side::Second {
            assert_eq!(mobility.chief_attacked, board.moves().any(|mv| board.after(mv).chief().is_none()));
        } else if mobility.exits().is_empty() {
            let exits = |mv: &Move| Mobility::of(&board.after(*mv), mv.to).exits().len();
            let seeing = |least| ends(&|mv| mv.from == chief && exits(mv) >= least);
            // A capture may open a further way, which `Mobility` doesn't foresee.
            let quiet = |squares| squares - mobility.captures[0];
            assert_eq!(quiet(mobility.escape_threats().0), quiet(seeing(1)));
            assert_eq!(quiet(mobility.escape_threats().1), quiet(seeing(2)));
        }
        assert_eq!(forced::wins_at_once(&board), wins_within(&board, 1));
        let network = Network::built_in(board.rules());
        let evaluate = |processor| network.evaluate(processor, &board, &mobility);
        assert_eq!(evaluate(Processor::fastest()), evaluate(Processor::Portable));
    }
}

#[test]
fn leaving_the_other_side_no_move_is_seen_as_a_win() {
    let game = game(RuleSet::Magazine, &format!("board={:-<40}K{:-<40}", "OX----------------X", ""));
    for level in 1..=5 {
        let mut position = game.position().clone();
        position.play(ask(&game, Request::play(level)).best().unwrap()).unwrap();
        assert_eq!(position.ending(), Some(Ending::NoMove(Side::Second)), "level {level}");
    }
}

#[test]
fn a_side_that_is_lost_takes_a_draw_by_repetition() {
    // The chief on c3 has had four ways out all along, so only repeating the position saves the Muskovits.
    let board = format!("board={:-<20}K{:-<59}O", "X", "");
    for (rules, earlier) in [(RuleSet::Ashton, ""), (RuleSet::Magazine, "a1-b1 i9-h9 b1-a1 h9-i9")] {
        let game = game(rules, &format!("{board} {earlier} a1-a2 i9-i8 a2-a1"));
        for level in 1..=5 {
            assert_eq!(
                ask(&game, Request::play(level)).best().unwrap().to_string(),
                "i8-i9",
                "level {level}"
            );
        }
    }
}

#[test]
fn a_second_occurrence_saves_nobody_under_the_magazine_rules() {
    let game = game(RuleSet::Magazine, &format!("board={:-<20}K{:-<59}O a1-a2 i9-i8 a2-a1", "X", ""));
    assert_eq!(ask(&game, Request::play(5)).value.proof, Some(Proof::Loss { plies: Some(2) }));
}

#[test]
fn level_one_never_changes() {
    let lines = BOTH_RULES.map(|rules| {
        let mut game = game(rules, "");
        while let Some(mv) = ask(&game, Request { seed: 7, ..Request::play(1) }).best() {
            game.play(mv).unwrap();
        }
        game.move_list()
    });
    let magazine = "f5-f3 f9-f5 e6-c6 i6-e6 e4-g4 a4-e4 g4-g8 e9-h9 f3-b3 e8-d8 g8-f8 h5-h7 b3-b2 d9-a9 b2-d2 \
                    h7-g7 f8-h8 g7-h7 d5-d6 i5-i8 e5-d5 e4-e5 d5-d3 d8-a8 d3-i3";
    let ashton = "f5-f3 f9-f5 e6-c6 i6-e6 e4-g4 a4-e4 g4-g5 i5-i8 f3-e3 f1-f5 e5-e4 d1-d4 e4-g4 f5-f2 g4-g9";
    assert_eq!(lines, [magazine, ashton]);
}

#[test]
fn each_side_at_level_three_beats_level_one() {
    for (rules, stronger) in BOTH_RULES.into_iter().flat_map(|rules| Side::BOTH.map(|side| (rules, side))) {
        let mut game = game(rules, "");
        while game.position().outcome().is_none() {
            let level = if game.position().to_move() == stronger { 3 } else { 1 };
            game.play(ask(&game, Request::play(level)).best().unwrap()).unwrap();
        }
        assert_eq!(game.position().outcome(), Some(Outcome::Win(stronger)), "{}", game.line());
    }
}

#[test]
fn a_node_budget_gives_the_same_report_whatever_came_before() {
    let (game, mut engine) = (game(RuleSet::Ashton, "e3-h3 a4-a3"), TaflEngine::default());
    let timed = Request { budget: Budget::Time(Duration::from_millis(20)), threads: 2, ..Request::play(5) };
    assert!(game.position().check(engine.search(&game, &timed, &Control::default()).best().unwrap()).is_ok());
    for level in 2..=5 {
        let request = Request { threads: 4, ..Request::play(level) };
        assert_eq!(engine.search(&game, &request, &Control::default()), ask(&game, Request::play(level)));
    }
}

#[test]
fn the_seed_varies_the_lower_levels() {
    let game = game(RuleSet::Magazine, "e3-h3 a4-a3");
    for level in 1..=4 {
        let choice = |seed| ask(&game, Request { seed, ..Request::play(level) }).best();
        assert!((1..12).any(|seed| choice(seed) != choice(0)), "level {level}");
    }
}

#[test]
fn an_analysis_values_every_move_with_the_best_first() {
    // The chief threatens to go to e3 and out by either side.
    let game = game(RuleSet::Magazine, "e3-f3 a4-a2 e4-b4 a2-a1 f3-f2");
    let report = ask(&game, Request { purpose: Purpose::Analyse, ..Request::play(1) });
    assert_eq!(report.moves.len(), game.position().legal_moves().len());
    assert!(report.moves.is_sorted_by(|one, next| one.value.score >= next.value.score));
    assert_eq!((report.best(), report.value), (Some(report.moves[0].mv), report.moves[0].value));
    let idle = report.moves.iter().find(|entry| entry.mv.to_string() == "a1-b1").unwrap();
    assert_eq!(idle.value.proof, Some(Proof::Loss { plies: Some(4) }));
    assert_eq!(idle.reply.and_then(|reply| game.position().piece_at(reply.from)), Some(Piece::Chief));
}

#[test]
fn the_best_line_is_legal_and_a_cancelled_search_still_names_a_move() {
    let (cancelled, endless) = (Control::default(), Budget::Time(Duration::MAX));
    cancelled.cancel();
    for (game, level) in random_positions(100).zip((1..=5).cycle()) {
        let request = Request { budget: endless, threads: 2, ..Request::play(level) };
        for report in
            [TaflEngine::default().search(&game, &request, &cancelled), ask(&game, Request::play(3))]
        {
            let mut position = game.position().clone();
            assert!(!report.line.is_empty());
            report.line.iter().for_each(|&mv| position.play(mv).unwrap());
        }
    }
}

#[test]
fn a_question_meant_for_another_engine_still_gets_a_legal_move() {
    let game = game(RuleSet::Magazine, "");
    for purpose in [Purpose::Ponder, Purpose::Field] {
        let report = ask(&game, Request { purpose, ..Request::play(5) });
        assert!(game.position().legal_moves().contains(&report.line[0]) && report.moves.is_empty());
    }
}

#[test]
fn a_loss_in_four_plies_is_seen_however_short_the_search() {
    let rows = [
        "----O-X--",
        "--XO-----",
        "---X--O--",
        "---X-X-O-",
        "OOO-----O",
        "O-KO---XO",
        "X-O------",
        "---O-O---",
        "-O-------",
    ];
    let lost = game(RuleSet::Magazine, &format!("board={}", rows.concat()));
    let report = TaflEngine::default().search(&lost, &Request::play(5), &Control::default().for_part(0.0));
    assert_eq!(report.value.proof, Some(Proof::Loss { plies: Some(4) }));
}

#[test]
fn weights_of_another_version_or_length_are_refused() {
    let network: &Network = Network::built_in(RuleSet::Magazine);
    let mut bytes = network.to_bytes();
    assert!(bytes == include_bytes!("weights/magazine.bin"));
    assert!(Network::from_bytes(&bytes[..bytes.len() - 64]).is_none());
    bytes[7] += 1;
    assert!(Network::from_bytes(&bytes).is_none());
}
