//! Self-play by Gumbel search (Danihelka and others, 2022), which improves on the priors with very few visits.

use fastrand::Rng;

use crate::hex::{
    board::{Board, Spot},
    learn::game::{Game, Turn},
    policy::{Weights, ln, log_odds, softmax},
    resnet::ResNet,
    tree::{Edge, Root, Tree, Worker},
};

/// The most moves that are searched in a position.
const MOST_CANDIDATES: usize = 8;
/// A move isn't searched if its log prior, with noise, is this far below the best. Forced moves so take little time.
const CANDIDATE_MARGIN: f32 = 4.5;
/// What a move's log odds of winning count for, beside its log prior.
const VALUE_WEIGHT: f32 = 8.0;
/// Log priors are shrunk by this. Otherwise each round would sharpen the last, until no new move was ever tried.
const PRIOR_WEIGHT: f32 = 0.94;
/// How often, after the opening, the noise has a say in the move that is played.
const NOISY_MOVE_RATE: f32 = 0.2;
/// How often any cell at all is played. An analysis has to judge those too.
const RANDOM_MOVE_RATE: f32 = 0.015;
/// The last stone of a random opening is the most even of this many.
const OPENING_TRIES: usize = 6;

/// Plays the game that `seed` leads to, with up to about `visits` evaluations a move. Its turns list the improved
/// policy, in thousandths.
pub fn play(resnet: &ResNet, size: u8, visits: usize, seed: u64) -> Game {
    let (mut rng, tree) = (Rng::with_seed(seed), Tree::default());
    let mut worker = tree.worker(Weights::built_in(), rng.u64(..), true);
    worker.resnet = Some(resnet);
    let (mut board, mut recent, mut turns) = (Board::empty(size), [None; 2], Vec::new());
    let stones = rng.usize(1..=usize::from(size) / 2);
    let opening = even_opening(&tree, &mut worker, size, stones, &mut rng);
    loop {
        let turn = if let Some(&spot) = opening.get(turns.len()) {
            Turn::unsearched(Some(spot))
        } else {
            tree.keep_reachable(&board, || false);
            let root = tree.root(&board, recent);
            let is_noisy = turns.len() < usize::from(size) || rng.f32() < NOISY_MOVE_RATE;
            let mut turn = search(&mut worker, &root, visits, is_noisy, &mut rng);
            if let Some(verdict) = root.link.verdict() {
                turns.push(Turn::proved(verdict, board.mover));
                return Game { size, turns };
            }
            if rng.f32() < RANDOM_MOVE_RATE {
                turn.played = rng.choice(board.empties().collect::<Vec<_>>());
            }
            turn
        };
        let spot = turn.played.expect("an open position has a move");
        board.play(spot);
        recent = [Some(spot), recent[0]];
        turns.push(turn);
    }
}

/// Random stones that leave the game fairly even, since a game that one side can't lose teaches little.
pub(super) fn even_opening(
    tree: &Tree,
    worker: &mut Worker,
    size: u8,
    stones: usize,
    rng: &mut Rng,
) -> Vec<Spot> {
    let mut board = Board::empty(size);
    let mut cells: Vec<Spot> = board.cells().collect();
    rng.shuffle(&mut cells);
    let (first, rest) = cells.split_at(stones - 1);
    first.iter().for_each(|&spot| board.play(spot));
    let unevenness = |&spot: &Spot| {
        let root = tree.root(&board.after(spot), [Some(spot), first.last().copied()]);
        worker.sample(&root);
        let chance = root.link.node.lock().chance();
        (((chance - 0.5).abs() * 1000.0) as u16, spot)
    };
    let last = rest.iter().take(OPENING_TRIES).map(unevenness).min().map(|(_, spot)| spot);
    first.iter().copied().chain(last).collect()
}

/// Shares the visits among a sample of the moves, halving them by their results until one is left.
fn search(worker: &mut Worker, root: &Root, visits: usize, is_noisy: bool, rng: &mut Rng) -> Turn {
    worker.find_root_connections(root);
    worker.sample(root);
    let mut gumbel = || -ln(-ln(rng.f32().clamp(1e-6, 0.999)));
    let mut candidates: Vec<(Spot, f32)> =
        root.link.node.lock().edges.iter().map(|edge| (edge.spot, gumbel())).collect();
    let sort = |candidates: &mut Vec<(Spot, f32)>, score: &dyn Fn(Spot, f32) -> Option<f32>| {
        let mut scored: Vec<_> = candidates
            .iter()
            .filter_map(|&(spot, noise)| Some((score(spot, noise)?, (spot, noise))))
            .collect();
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        let least = scored.first().map_or(0.0, |best| best.0 - CANDIDATE_MARGIN);
        *candidates =
            scored.into_iter().filter(|&(score, _)| score >= least).map(|(_, candidate)| candidate).collect();
    };
    sort(&mut candidates, &|spot, noise| {
        Some(PRIOR_WEIGHT * ln(root.link.node.lock().edge(spot)?.prior) + noise)
    });
    candidates.truncate(MOST_CANDIDATES);
    let mut each = visits.div_ceil(4 * MOST_CANDIDATES);
    for round in 1..=MOST_CANDIDATES.ilog2() {
        for &(spot, _) in &candidates {
            (0..each).for_each(|_| worker.sample_move(root, spot));
        }
        let moves = improved(root);
        let noise_weight = f32::from(is_noisy || candidates.len() > 2);
        sort(&mut candidates, &|spot, noise| {
            Some(moves.iter().find(|mv| mv.spot == spot)?.score + noise_weight * noise)
        });
        candidates.truncate(MOST_CANDIDATES >> round);
        each = (visits * 3 / 8 / candidates.len().max(MOST_CANDIDATES >> round)).max(1);
    }

    let moves = improved(root);
    let mut shares: Vec<f32> = moves.iter().map(|mv| mv.score).collect();
    softmax(&mut shares);
    let chance: f32 = moves.iter().zip(&shares).map(|(mv, share)| mv.chance * share).sum();
    let best = moves.iter().max_by(|one, other| one.score.total_cmp(&other.score)).map(|mv| mv.spot);
    let thousandths = moves.iter().zip(&shares).map(|(mv, share)| (mv.spot, (share * 1000.0).round() as u32));
    Turn {
        played: candidates.first().filter(|_| is_noisy).map(|&(spot, _)| spot).or(best),
        chance: Some((chance * 1000.0).round() as u16),
        visits: thousandths.filter(|&(_, share)| share > 0).collect(),
    }
}

/// A move after some search.
struct Improved {
    spot: Spot,
    chance: f32,
    /// Its log prior, raised or lowered by how it did.
    score: f32,
}

/// Every move that is left. One that wasn't tried is taken to do as well as those that were.
fn improved(root: &Root) -> Vec<Improved> {
    let state = root.link.node.lock();
    let tried = state.edges.iter().filter_map(|edge| Some((edge.prior, edge.chance()?)));
    let (weight, total) =
        tried.fold((0.0, 0.0), |sums, (prior, chance)| (sums.0 + prior, sums.1 + prior * chance));
    let usual = if weight > 0.0 { total / weight } else { state.predicted_chance };
    // Differences between two certainties are noise.
    let odds = |chance: f32| log_odds(0.02 + 0.96 * chance);
    let improve = |edge: &Edge| {
        let (chance, trust) = (edge.chance().unwrap_or(usual), edge.visits / (edge.visits + 0.7));
        Improved {
            spot: edge.spot,
            chance,
            score: PRIOR_WEIGHT * ln(edge.prior) + VALUE_WEIGHT * trust * (odds(chance) - odds(usual)),
        }
    };
    state.edges.iter().map(improve).collect()
}
