use coverdisk_rules::Position;

use super::*;
use crate::{
    Control,
    four::{
        BookMaker, Goal, PositionSet,
        bits::{column_of, each},
        samples::{game, quiet_game},
        solver::{Prover, Table},
    },
    limits::Limits,
};

/// The exact score by searching with no book, if that takes no more than `nodes`.
fn searched(board: &Board, nodes: u64) -> Option<i8> {
    let (control, mut table) = (Control::default(), Table::new(4));
    let mut prover = Prover::new(table.entries(), None, Limits::until_cancelled(1, &control));
    prover.within(nodes, |prover| prover.solve(board, &mut Finding::without_search(board)))
}

#[test]
fn only_the_middle_wins_from_the_start() {
    let start = Board::new(game("").position());
    assert_eq!(BOOK.finding(&start).map(|finding| column_of(finding.best)), Some(Column::ALL[3]));
    let scores = each(playable(0)).map(|cell| BOOK.bounds(start.after(cell).identity()).turned().exact());
    assert_eq!(scores.collect::<Option<Vec<_>>>(), Some(vec![-2, -1, 0, 1, 0, -1, -2]));
}

#[test]
fn no_entry_contradicts_those_a_move_later() {
    let mut compared = 0;
    for (identity, entry) in BOOK.iter() {
        let board = identity.board();
        let earned = |cell| BOOK.bounds(board.after(cell).identity()).turned();
        for cell in each(board.safe_moves()) {
            assert!(earned(cell).floor <= entry.bounds.ceiling, "{identity:?}");
            compared += u32::from(earned(cell) != Bounds::UNKNOWN);
        }
        if entry.bounds.floor > Finding::without_search(&board).bounds.floor {
            let best = entry.finding(&board).best;
            assert!(
                best & board.safe_moves() != 0 && earned(best).ceiling >= entry.bounds.floor,
                "{identity:?}"
            );
        }
    }
    assert!(compared > 1000);
}

#[test]
fn a_sample_of_entries_holds_when_searched_without_the_book() {
    let late: Vec<_> = BOOK.iter().filter(|(identity, _)| identity.board().bricks() >= 12).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut checked = 0;
    while checked < 12 {
        let (identity, entry) = rng.choice(&late).unwrap();
        if let Some(score) = searched(&identity.board(), 150_000) {
            assert!((entry.bounds.floor..=entry.bounds.ceiling).contains(&score), "{identity:?}");
            checked += 1;
        }
    }
}

/// A small book of made-up findings, and its file.
fn random_book() -> (Book, Vec<u8>) {
    let (mut rng, draft) = (fastrand::Rng::with_seed(2), BookDraft::default());
    for bricks in (0..=16).cycle().take(100) {
        let board = Board::new(quiet_game(&mut rng, bricks).position());
        let bounds = Bounds { floor: rng.i8(-18..=0), ceiling: rng.i8(0..=18) };
        draft.record(&board, Finding { bounds, ..Finding::without_search(&board) }, rng.u64(..));
    }
    let book = draft.to_book();
    let bytes = file::write(&book.iter().collect::<Vec<_>>());
    (book, bytes)
}

#[test]
fn a_book_reads_back_as_written() {
    let (book, bytes) = random_book();
    assert!(book.identities.iter().any(|identity| identity.dead() != 0));
    assert_eq!(file::read(&bytes), Ok(book));
}

#[test]
fn a_foreign_cut_or_garbled_book_is_refused_without_panic() {
    let (_, bytes) = random_book();
    assert_eq!(file::read(b"CD4BOOK\x02\x00"), Err(BadBook::Foreign));
    assert!((8..bytes.len()).all(|end| matches!(file::read(&bytes[..end]), Err(BadBook::Damaged(_)))));
    let mut rng = fastrand::Rng::with_seed(3);
    let refused = (0..2000).filter(|_| {
        let mut garbled = bytes.clone();
        garbled[rng.usize(8..bytes.len())] = rng.u8(..);
        file::read(&garbled).is_err()
    });
    assert!(refused.count() > 500);
}

#[test]
fn a_mirror_image_gets_the_mirrored_move() {
    let draft = BookDraft::default();
    let [left, right] = ["12", "76"].map(|line| Board::new(game(line).position()));
    draft.record(&left, Finding { bounds: Bounds::exactly(1), best: playable(left.filled) & 0xFF00 }, 1);
    let best = |board| column_of(draft.to_book().finding(board).unwrap().best).to_string();
    assert_eq!([best(&left), best(&right)], ["2", "6"]);
}

#[test]
fn the_maker_solves_what_is_open_and_carries_on_from_its_file() {
    let mut rng = fastrand::Rng::with_seed(4);
    let draft = BookDraft::default();
    let positions: Vec<_> = (0..6).map(|_| *quiet_game(&mut rng, 16).position()).collect();
    for position in positions.iter().filter(|position| position.legal_moves().len() > 1) {
        draft.record(&Board::new(position), Finding { bounds: Bounds::UNKNOWN, best: 0 }, 1 << 30);
    }
    let set = PositionSet::Slow { bricks: 16, work: 30 };
    let make = |saved: &[u8]| {
        let mut maker = BookMaker::new(Some(saved), 1).unwrap();
        let open = maker.enqueue(set, Goal::Score, 1);
        assert_eq!(maker.work(1, || true), (open, 0));
        assert_eq!(maker.work(1, || false).0, 0);
        (open, maker.to_bytes(usize::MAX), maker.to_bytes(40))
    };
    let start = file::write(&draft.to_book().iter().collect::<Vec<_>>());
    let (open, made, trimmed) = make(&start);
    assert!(open > 3 && trimmed.len() <= 40 && trimmed.len() > 9);
    assert_eq!(make(&start).1, made);
    assert_eq!(make(&made).0, 0);
    for board in positions.iter().map(Board::new) {
        let known =
            Finding::without_search(&board).bounds.and(file::read(&made).unwrap().bounds(board.identity()));
        assert_eq!(known.exact(), searched(&board, u64::MAX));
    }
}

#[test]
fn the_maker_counts_positions_once_with_their_mirror_images() {
    let mut maker = BookMaker::new(None, 1).unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|bricks| maker.enqueue(PositionSet::All(bricks), Goal::Score, 1)),
        [1, 4, 25, 121]
    );
}
