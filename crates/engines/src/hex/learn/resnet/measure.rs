//! Measuring a network's strength and speed.

use coverdisk_rules::{History, Position, Setup, Side, hex::Hex};
use fastrand::Rng;

use super::gumbel::even_opening;
use crate::{
    Control, Proof, Request,
    hex::{
        HexEngine,
        board::Board,
        level::Level,
        policy::Weights,
        resnet::{Planes, ResNet, View},
        tree::Tree,
    },
    limits::Allowance,
    platform::cpu::Processor,
};

/// Plays the opening that `seed` leads to from both sides, up to the first proof, and counts the first player's wins.
///
/// A player is the top level's search with a network or else with playouts, and has an effort of `nodes` a move.
pub fn duel(players: [Option<&ResNet>; 2], size: u8, nodes: u64, seed: u64) -> u32 {
    let (tree, mut rng) = (Tree::default(), Rng::with_seed(seed));
    let mut judge = tree.worker(Weights::built_in(), seed, true);
    judge.resnet = players[0];
    let mut start =
        History::<Hex>::new(Setup { size, ..Setup::default() }).expect("the size is one of Hex's");
    for spot in even_opening(&tree, &mut judge, size, 3.min(size.into()), &mut rng) {
        start.play(spot.into()).expect("the cell is empty");
    }
    let top = Level::numbered(5);
    let level = Level { allowance: Allowance { nodes, ..top.allowance }, endgame_nodes: 0, ..top };
    let wins_as = |&side: &Side| {
        let (mut game, request) = (start.clone(), Request { seed, ..Request::play(5) });
        loop {
            let is_own_turn = game.position().to_move() == side;
            let resnet = players[usize::from(!is_own_turn)];
            let report = HexEngine::default().think(&game, level, resnet, &request, &Control::default());
            if let Some(proof) = report.value.proof {
                return matches!(proof, Proof::Win { .. }) == is_own_turn;
            }
            game.play(report.line[0]).expect("the engine's move is legal");
        }
    };
    Side::BOTH.iter().filter(|side| wins_as(side)).count() as u32
}

/// For each kernel that the processor can run: its name, and the work of evaluating an empty board this many `times`.
pub fn evaluations_by_kernel(size: u8, times: u32) -> Vec<(&'static str, impl Fn())> {
    let evaluate = move |processor| {
        let board = Board::empty(size);
        let moves = Vec::from_iter(board.cells());
        let planes = Planes::new(&board, [None; 2], &moves, Weights::built_in(), View::new(&board, false));
        (0..times)
            .for_each(|_| drop(std::hint::black_box(ResNet::built_in().evaluate_on(processor, &planes))));
    };
    Processor::available().map(|processor| (processor.name(), move || evaluate(processor))).collect()
}
