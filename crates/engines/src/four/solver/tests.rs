use std::collections::HashMap;

use coverdisk_rules::{Outcome, Position, Side, four::Four};

use super::{children::Children, follow_up::FollowUp, *};
use crate::{
    Control,
    four::{
        after,
        bits::{column_of, each},
        board::Identity,
        samples::quiet_game,
        score::win_with,
    },
};

/// The solver's plain twin: minimax over the rules, which skips nothing but what it has seen before.
#[derive(Default)]
struct Minimax(HashMap<[u64; 2], i8>);

impl Minimax {
    fn score(&mut self, position: &Four) -> i8 {
        let key = Side::BOTH.map(|side| position.bricks(side));
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let next: Vec<Four> =
            position.legal_moves().into_iter().map(|column| after(position, column)).collect();
        let score = if next.iter().any(|next| matches!(next.outcome(), Some(Outcome::Win(_)))) {
            win_with(position.brick_count() + 1)
        } else {
            next.iter().map(|next| -self.score(next)).max().unwrap_or(0)
        };
        self.0.insert(key, score);
        score
    }
}

fn solve(board: &Board, processor: Processor, threads: usize) -> (Finding, u64) {
    let (control, mut table) = (Control::default(), Table::new(1));
    let mut prover = Prover::new(table.entries(), None, Limits::until_cancelled(threads, &control));
    prover.context.processor = processor;
    let mut finding = prover.look_up(board);
    prover.solve(board, &mut finding).unwrap();
    (finding, prover.nodes)
}

#[test]
fn scores_and_moves_agree_with_plain_minimax() {
    let mut rng = fastrand::Rng::with_seed(1);
    for bricks in (25..42).cycle().take(255) {
        let (position, mut minimax) = (*quiet_game(&mut rng, bricks).position(), Minimax::default());
        let (finding, _) = solve(&Board::new(&position), Processor::fastest(), 1);
        assert_eq!(finding.bounds, Bounds::exactly(minimax.score(&position)), "\n{position}");
        assert_eq!(-minimax.score(&after(&position, column_of(finding.best))), finding.bounds.floor);
    }
}

#[test]
fn following_up_never_promises_more_than_minimax_gives() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut held = HashMap::new();
    for bricks in (29..39).cycle().take(4000) {
        let position = *quiet_game(&mut rng, bricks).position();
        let board = Board::new(&position);
        let plan = FollowUp::new(&board, bricks % 2 == 1);
        if plan.unstopped(&board) == 0 {
            assert!(Minimax::default().score(&position) <= plan.ceiling(&board), "\n{position}");
            *held.entry((bricks % 2, plan.ceiling(&board).max(-2))).or_insert(0) += 1;
        }
    }
    for kind in [(0, 0), (0, -1), (0, -2), (1, -2)] {
        assert!(held.get(&kind) > Some(&10), "too few plans of each kind were tried: {held:?}");
    }
}

#[test]
fn vector_code_searches_the_same_tree_as_portable_code() {
    let mut rng = fastrand::Rng::with_seed(3);
    for bricks in (14..34).cycle().take(100) {
        let board = Board::new(quiet_game(&mut rng, bricks).position());
        assert_eq!(solve(&board, Processor::fastest(), 1), solve(&board, Processor::Portable, 1));
    }
}

#[test]
fn threads_find_the_same_score_and_a_move_that_keeps_it() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut shared = 0;
    for bricks in (12..16).cycle().take(24) {
        let board = Board::new(quiet_game(&mut rng, bricks).position());
        let [(alone, nodes), (together, _)] =
            [1, 3].map(|threads| solve(&board, Processor::fastest(), threads));
        assert_eq!(alone.bounds, together.bounds);
        assert_eq!(
            solve(&board.after(together.best), Processor::fastest(), 1).0.bounds.turned(),
            alone.bounds
        );
        // Only one thread's count is the same in every run.
        shared += u32::from(nodes > 10 * ALONE_FOR);
    }
    assert!(shared >= 3, "too few searches were long enough to share");
}

#[test]
fn boards_made_by_moves_equal_boards_made_afresh_and_keep_their_identity() {
    let mut rng = fastrand::Rng::with_seed(5);
    for bricks in (0..41).cycle().take(820) {
        let game = quiet_game(&mut rng, bricks);
        let board = Board::new(game.position());
        let children = Children::new(&board, board.safe_moves());
        for cell in each(board.safe_moves()) {
            let column = column_of(cell);
            assert_eq!(children.board(column.index()), Board::new(&after(game.position(), column)));
        }
        let identity = board.identity();
        assert_eq!(Identity::with_dead(identity.0, identity.dead()), Some(identity));
        assert_eq!(identity.board().identity(), identity);
    }
}
