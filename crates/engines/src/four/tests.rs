use super::{
    samples::{game, quiet_game},
    *,
};
use crate::Proof;

const PERFECT_LEVEL: u8 = 11;

fn ask(game: &History<Four>, request: Request) -> Report<Column> {
    FourEngine::default().search(game, &request, &Control::default())
}

fn solved(position: &Four, book: bool) -> Solution<Column> {
    FourEngine::default().solve(position, &SolveOptions { threads: 1, book }, &Control::default()).unwrap()
}

/// The exact score of a move, with no book.
fn earned(position: &Four, column: Column) -> i32 {
    let next = after(position, column);
    next.outcome()
        .map_or_else(|| -solved(&next, false).value, |end| -i32::from(final_value(&next, end).score))
}

#[test]
fn perfect_ends_the_game_when_it_says_it_will() {
    let mut rng = fastrand::Rng::with_seed(1);
    for bricks in (16..36).cycle().take(40) {
        let mut game = quiet_game(&mut rng, bricks);
        let (mover, promise) =
            (game.position().to_move(), ask(&game, Request::play(PERFECT_LEVEL)).value.proof);
        while let Some(column) = ask(&game, Request::play(PERFECT_LEVEL)).best() {
            game.play(column).unwrap();
        }
        let plies = Some(game.position().brick_count() - bricks);
        let kept = match game.position().outcome().unwrap() {
            Outcome::Win(side) if side == mover => Proof::Win { plies },
            Outcome::Win(_) => Proof::Loss { plies },
            Outcome::Draw => Proof::Draw,
        };
        assert_eq!(promise, Some(kept), "{}", game.line());
    }
}

#[test]
fn perfect_wins_from_the_start_against_the_original() {
    let mut game = game("");
    let first = ask(&game, Request::play(PERFECT_LEVEL));
    assert_eq!((first.line, first.value.proof), (vec![Column::ALL[3]], Some(Proof::Win { plies: Some(41) })));
    for level in [PERFECT_LEVEL, 8].into_iter().cycle() {
        let Some(column) = ask(&game, Request::play(level)).best() else { break };
        game.play(column).unwrap();
    }
    assert_eq!(game.position().outcome(), Some(Outcome::Win(coverdisk_rules::Side::First)));
}

#[test]
fn when_it_cant_win_perfect_leaves_the_fewest_good_replies() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut choices = 0;
    for bricks in (22..30).cycle().take(80) {
        let game = quiet_game(&mut rng, bricks);
        let (position, report) = (game.position(), ask(&game, Request::play(PERFECT_LEVEL)));
        let score = i32::from(report.value.score);
        if score > 0 || report.value.proof == Some(Proof::Loss { plies: Some(2) }) {
            continue;
        }
        let good_replies = |column| {
            let next = after(position, column);
            next.legal_moves()
                .into_iter()
                .filter(|&reply| earned(&next, reply).signum() == -score.signum())
                .count()
        };
        let equals = position.legal_moves().into_iter().filter(|&column| earned(position, column) == score);
        let counts: Vec<usize> = equals.map(good_replies).collect();
        assert_eq!(earned(position, report.line[0]), score);
        assert_eq!(Some(&good_replies(report.line[0])), counts.iter().min(), "{}", game.line());
        choices += u32::from(counts.iter().min() != counts.iter().max());
    }
    assert!(choices >= 3, "too few positions offered a choice");
}

#[test]
fn cut_short_perfect_moves_legally_and_claims_only_what_is_true() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut unproved = 0;
    for (bricks, nodes) in (14..22).cycle().zip([0, 30, 300, 3000, 10_000].into_iter().cycle()).take(80) {
        let (position, control, mut table) =
            (*quiet_game(&mut rng, bricks).position(), Control::default(), Table::new(1));
        let limits = Limits::new(&Request::play(PERFECT_LEVEL), Allowance { nodes, ..PERFECT }, &control);
        let mut prover = Prover::new(table.entries(), None, limits);
        let report = perfect::play(&position, &position.legal_moves(), &mut prover, limits, &|_| {});
        let (truth, kept) = (solved(&position, false).value, earned(&position, report.line[0]));
        match report.value.proof {
            Some(Proof::Win { plies: None }) => assert!(kept >= report.value.score.into() && kept > 0),
            Some(Proof::Loss { plies: None }) => assert!(truth <= report.value.score.into() && truth < 0),
            Some(_) => assert_eq!([truth, kept], [report.value.score.into(); 2]),
            None => unproved += 1,
        }
    }
    assert!(unproved > 5);
}

#[test]
fn an_analysis_gives_each_moves_exact_score_with_the_best_first() {
    let mut rng = fastrand::Rng::with_seed(4);
    for bricks in 15..42 {
        let game = quiet_game(&mut rng, bricks);
        let (position, report) =
            (game.position(), ask(&game, Request { purpose: Purpose::Analyse, ..Request::play(1) }));
        assert_eq!(report.moves.len(), position.legal_moves().len());
        assert!(report.moves.is_sorted_by_key(|entry| -entry.value.score));
        assert_eq!((report.best(), report.value), (Some(report.moves[0].mv), report.moves[0].value));
        for entry in report.moves {
            let score = earned(position, entry.mv);
            assert_eq!(entry.value, score::proved(score as i8, bricks), "{} {}", game.line(), entry.mv);
            assert!(entry.reply.is_none_or(|reply| earned(&after(position, entry.mv), reply) == -score));
        }
    }
}

#[test]
fn the_book_changes_no_score() {
    let mut rng = fastrand::Rng::with_seed(5);
    for bricks in (10..16).cycle().take(12) {
        let position = *quiet_game(&mut rng, bricks).position();
        let [with, without] = [true, false].map(|book| solved(&position, book));
        assert_eq!([with.value, earned(&position, with.best)], [without.value; 2]);
    }
}

#[test]
fn under_a_node_budget_nothing_is_remembered() {
    let game = quiet_game(&mut fastrand::Rng::with_seed(6), 13);
    let (mut engine, control, request) =
        (FourEngine::default(), Control::default(), Request::play(PERFECT_LEVEL));
    let first = engine.search(&game, &request, &control);
    engine.search(&game, &Request { budget: Budget::Usual, ..request }, &control);
    assert_eq!(engine.search(&game, &Request { threads: 2, ..request }, &control), first);
}

#[test]
fn a_cancelled_search_stops_at_once_with_a_legal_move() {
    let (game, control) = (game("444444112"), Control::default());
    control.cancel();
    for (purpose, level) in
        [Purpose::Play, Purpose::Analyse, Purpose::Ponder].into_iter().flat_map(|p| [(p, 10), (p, 11)])
    {
        let request = Request { purpose, budget: Budget::Usual, threads: 2, ..Request::play(level) };
        let report = FourEngine::default().search(&game, &request, &control);
        assert!(
            game.position().legal_moves().contains(&report.line[0]) && report.nodes < 2000,
            "{purpose:?} {level}"
        );
    }
    let options = SolveOptions { threads: 2, book: false };
    assert_eq!(FourEngine::default().solve(&Four::default(), &options, &control), None);
}

#[test]
fn a_finished_game_gets_no_move() {
    for purpose in [Purpose::Play, Purpose::Analyse, Purpose::Ponder, Purpose::Field] {
        let report = ask(&game("4343434"), Request { purpose, ..Request::play(PERFECT_LEVEL) });
        assert_eq!((report.best(), report.value.proof), (None, Some(Proof::Loss { plies: Some(0) })));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_positions_have_their_published_scores() {
    let sets = [
        ("end-easy", 1000),
        ("middle-easy", 1000),
        ("middle-medium", 1000),
        ("begin-easy", 1000),
        ("begin-medium", 60),
        ("begin-hard", 8),
    ];
    for (set, sample) in sets {
        let path = format!("{}/../../../shared/data/four/{set}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(&path).expect(&path);
        assert_eq!(text.lines().count(), 1000);
        for book in [false, true] {
            let (mut engine, options) = (FourEngine::default(), SolveOptions { threads: 2, book });
            for line in text.lines().take(sample) {
                let (moves, score) = line.split_once(' ').unwrap();
                let solution = engine.solve(game(moves).position(), &options, &Control::default());
                assert_eq!(
                    solution.map(|solution| solution.value),
                    score.trim().parse().ok(),
                    "{set}: {line}"
                );
            }
        }
    }
}
