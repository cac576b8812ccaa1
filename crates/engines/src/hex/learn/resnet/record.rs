//! A game of self-play as examples for the network.

use coverdisk_rules::Side;
use fastrand::Rng;

use crate::hex::{
    board::{Board, Grid, Spot},
    knowledge::simplify,
    learn::game::{Game, Lookahead},
    policy::{Weights, patterns::Recent, playout::Playout},
    resnet::{Planes, View},
};

const LOOKAHEAD: Lookahead = Lookahead { lambda: 0.92, least_share: 0.1 };
/// The playouts that fill the board from where the game was proved, to see who gets each cell.
const FILLINGS: u8 = 8;

/// The searched positions of one game.
pub struct Record {
    size: u8,
    moves: Vec<Spot>,
    targets: Vec<Target>,
    /// How each cell ended: from 1 if always blue's to -1 if always red's.
    owners: Grid<f32>,
}

struct Target {
    /// The stones played before it.
    stones: usize,
    value: f32,
    visits: Vec<(Spot, f32)>,
}

/// A position with what should be predicted of it. The lists go cell by cell, as in the planes.
pub struct Example {
    /// The network's input.
    pub planes: Planes,
    /// Whether each cell is a move worth trying.
    pub is_move: Vec<bool>,
    /// The search's share for each move. All are 0 if every move lost.
    pub policy: Vec<f32>,
    /// The same for the other side's next move.
    pub reply: Vec<f32>,
    /// From 1 for a cell that the mover ended up with, to -1 for the other side's.
    pub owners: Vec<f32>,
    /// The mover's chance of winning.
    pub value: f32,
}

impl Record {
    /// Prepares the examples of `game`.
    pub fn new(game: &Game) -> Record {
        let moves: Vec<Spot> = game.turns.iter().filter_map(|turn| turn.played).collect();
        let searched = (0..game.turns.len()).filter(|&turn| game.turns[turn].chance.is_some());
        let targets = searched.zip(game.samples_with(LOOKAHEAD));
        let targets =
            targets.map(|(stones, sample)| Target { stones, value: sample.value, visits: sample.visits });

        let (end, mut owners) = (Playout::new(&board_after(game.size, &moves)), Grid::filled(0.0));
        let mut rng = Rng::with_seed(moves.len() as u64);
        for _ in 0..FILLINGS {
            let mut full = end.clone();
            full.finish(moves.last().copied(), &Weights::built_in().playout_policy, &mut rng, &mut ());
            for spot in full.board.cells() {
                owners[spot] += sign(full.board.stones[spot]) / f32::from(FILLINGS);
            }
        }
        Record { size: game.size, targets: targets.collect(), moves, owners }
    }

    /// Cells along a side of its board.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// How many positions it has.
    pub fn positions(&self) -> usize {
        self.targets.len()
    }

    /// The position with this `number`, perhaps `turned` half way round, unless it has no move worth trying.
    pub fn example(&self, number: usize, turned: bool) -> Option<Example> {
        let target = &self.targets[number];
        let played = self.moves.get(..target.stones)?;
        let recent: Recent = [1, 2].map(|back| played.len().checked_sub(back).map(|index| played[index]));
        let mut board = board_after(self.size, played);
        let mut moves = Some(simplify(&mut board).1.moves).filter(|moves| !moves.is_empty())?;
        moves.sort_unstable();

        let (view, cells) = (View::new(&board, turned), usize::from(self.size).pow(2));
        let (mut is_move, mut owners) = (vec![false; cells], vec![0.0; cells]);
        moves.iter().for_each(|&spot| is_move[view.index(spot)] = true);
        board.cells().for_each(|spot| owners[view.index(spot)] = self.owners[spot] * sign(Some(board.mover)));
        let shares = |visits: &[(Spot, f32)], counts: &dyn Fn(usize) -> bool| {
            let mut shares = vec![0.0; cells];
            let visits = visits.iter().map(|&(spot, visits)| (view.index(spot), visits));
            visits.filter(|&(cell, _)| counts(cell)).for_each(|(cell, visits)| shares[cell] = visits);
            let total = shares.iter().sum::<f32>().max(1.0);
            shares.iter().map(|visits| visits / total).collect()
        };
        Some(Example {
            planes: Planes::new(&board, recent, &moves, Weights::built_in(), view),
            policy: shares(&target.visits, &|cell| is_move[cell]),
            reply: shares(self.targets.get(number + 1).map_or(&[], |next| &next.visits), &|_| true),
            is_move,
            owners,
            value: target.value,
        })
    }
}

fn board_after(size: u8, moves: &[Spot]) -> Board {
    let mut board = Board::empty(size);
    moves.iter().for_each(|&spot| board.play(spot));
    board
}

fn sign(stone: Option<Side>) -> f32 {
    if stone == Some(Side::First) { 1.0 } else { -1.0 }
}
