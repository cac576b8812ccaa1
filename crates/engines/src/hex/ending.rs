//! Playing a game whose result is known: winning it soon, or losing it late.

use coverdisk_rules::{Side, hex::Move};
use fastrand::Rng;

use super::{
    board::{Board, Region, Spot},
    knowledge::{ConnectionFinder, ConnectionResult, Verdict, simplify},
    policy::{Weights, playout::Playout},
    routes::{WinSearch, route_cells, route_length},
};
use crate::{Proof, limits::Limits};

/// Exact search looks for wins of up to this many stones.
const MOST_STONES: u8 = 9;
/// The most moves that are tried in looking for a short way to win.
const MOST_CANDIDATES: usize = 40;

/// Chooses moves in decided positions.
pub struct Ending<'a> {
    pub limits: Limits<'a, Move>,
    /// The most positions or playouts that each stage may take.
    pub endgame_nodes: u64,
    pub seed: u64,
}

impl Ending<'_> {
    /// The move to play on `board`, with the result. The carrier of `verdict` includes captured cells.
    pub fn choose(&self, board: &Board, verdict: Verdict) -> (Spot, Proof) {
        if verdict.winner == board.mover {
            let (spot, plies) = self.fastest_win(board).map_or_else(
                || (self.shortest_sure_win(board, verdict), None),
                |(spot, plies)| (spot, Some(plies)),
            );
            return (spot, Proof::Win { plies });
        }
        let (moves, plies) = self.slowest_losses(board);
        let hardest = verdict.best.filter(|&spot| moves.has(spot));
        (hardest.unwrap_or_else(|| self.best_by_playouts(board, moves)), Proof::Loss { plies })
    }

    /// The move that wins soonest and the plies that it takes, if the end is near enough to find out.
    pub fn fastest_win(&self, board: &Board) -> Option<(Spot, u8)> {
        let mut win_search = self.win_search();
        for stones in route_length(board, board.mover, |_| true)..=MOST_STONES {
            if let Some((spot, _)) = win_search.win_within(board, stones).ok()? {
                return Some((spot, 2 * stones - 1));
            }
        }
        None
    }

    fn win_search(&self) -> WinSearch<impl Fn(u64) -> bool> {
        // A win in one is always seen, however little time is left.
        WinSearch {
            nodes: 0,
            stop: |nodes| nodes > 1 && (nodes > self.endgame_nodes || self.limits.interrupted()),
        }
    }

    /// Of the moves that are sure to win, the one that leaves the shortest route within its carrier.
    fn shortest_sure_win(&self, board: &Board, verdict: Verdict) -> Spot {
        let mover = board.mover;
        let rate = |spot: Spot, carrier: Region| {
            (route_length(&board.after(spot), mover, |cell| carrier.has(cell)), carrier.len(), spot)
        };
        let mut candidates: Vec<Spot> =
            route_cells(board, u8::MAX).into_iter().map(|(_, spot)| spot).collect();
        // Where captured cells have won already, every move keeps the win.
        let sure = verdict.best.map_or_else(|| candidates.clone(), |spot| vec![spot]);
        let mut best = sure
            .into_iter()
            .map(|spot| rate(spot, verdict.carrier))
            .min()
            .expect("a game that isn't over has a move");
        candidates.truncate(MOST_CANDIDATES.min(self.endgame_nodes as usize / 50));
        let mut finder = ConnectionFinder::default();
        for spot in candidates.into_iter().take_while(|_| !self.limits.interrupted()) {
            if let Some(carrier) = carrier_of_win(board.after(spot), mover, &mut finder) {
                best = best.min(rate(spot, carrier));
            }
        }
        best.2
    }

    /// The moves that exact search can't show to lose sooner than the rest, and the plies if it knows them.
    fn slowest_losses(&self, board: &Board) -> (Region, Option<u8>) {
        let (mut win_search, mut lasting) = (self.win_search(), board.empties().collect::<Region>());
        for stones in route_length(board, !board.mover, |_| true)..=MOST_STONES {
            let mut survivors = lasting;
            for spot in lasting.iter() {
                match survivors.has(spot).then(|| win_search.win_within(&board.after(spot), stones)) {
                    Some(Ok(Some((_, carrier)))) => survivors = survivors & carrier,
                    Some(Err(_)) => return (if survivors.is_empty() { lasting } else { survivors }, None),
                    _ => {}
                }
            }
            if survivors.is_empty() {
                return (lasting, Some(2 * stones));
            }
            lasting = survivors;
        }
        (lasting, None)
    }

    /// The one of `moves` that wins most playouts, and so gives the other side most chances to go wrong.
    fn best_by_playouts(&self, board: &Board, moves: Region) -> Spot {
        let (start, playout_policy, mut rng) =
            (Playout::new(board), &Weights::built_in().playout_policy, Rng::with_seed(self.seed));
        // Among equals, stand in the way of the shortest route.
        let route = |spot| route_length(&board.after(spot), !board.mover, |_| true);
        let mut tallies: Vec<(u32, u8, Spot)> = moves.iter().map(|spot| (0, route(spot), spot)).collect();
        for _ in (0..self.endgame_nodes / moves.len() as u64)
            .take_while(|_| moves.len() > 1 && !self.limits.interrupted())
        {
            for (wins, _, spot) in &mut tallies {
                let mut game = start.clone();
                game.play(*spot);
                *wins +=
                    u32::from(game.finish(Some(*spot), playout_policy, &mut rng, &mut ()) == board.mover);
            }
        }
        tallies.into_iter().max().expect("a game that isn't over has a move").2
    }
}

/// The cells with which `side` wins by captures and virtual connections alone.
pub fn carrier_of_win(mut board: Board, side: Side, finder: &mut ConnectionFinder) -> Option<Region> {
    let (filling, _) = simplify(&mut board);
    let captured = filling.captured[side.index()];
    if let Some(winner) = filling.winner {
        return (winner == side).then_some(captured);
    }
    match finder.find(&board) {
        ConnectionResult::Decided(verdict) if verdict.winner == side => Some(verdict.carrier | captured),
        _ => None,
    }
}
