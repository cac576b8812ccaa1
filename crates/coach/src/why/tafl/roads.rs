//! The chief's ways to the edge.

use std::iter::successors;

use coverdisk_rules::tafl::{Board, EDGE, Move, Square, Squares};

/// The edge squares that the chief could reach in one move, whoever's turn it is.
pub fn exits(board: &Board) -> Squares {
    board.chief().filter(|chief| !chief.is_edge()).map_or(Squares::NONE, |chief| board.reach(chief) & EDGE)
}

/// The squares that a move crosses, with the one where it stops.
pub fn crossed(Move { from, to }: Move) -> Squares {
    let next = |&square: &Square| square.step(square.direction_to(to)?);
    successors(Some(from), next).skip(1).collect()
}

/// The squares of the open roads.
pub fn roads(board: &Board) -> Squares {
    let road = |to| board.chief().map_or(Squares::NONE, |from| crossed(Move { from, to }));
    exits(board).fold(Squares::NONE, |all, to| all | road(to))
}

/// The fewest moves that would take the chief to the edge if nobody else moved, unless he is shut in.
pub fn shortest_way(board: &Board) -> Option<Vec<Move>> {
    let chief = board.chief()?;
    let (mut ways, mut seen) = (vec![Vec::<Move>::new()], Squares::of(chief));
    for index in 0.. {
        let way = ways.get(index)?.clone();
        let from = way.last().map_or(chief, |mv| mv.to);
        if from.is_edge() {
            return Some(way);
        }
        let reach = board.reach(from) - seen;
        ways.extend(reach.map(|to| [&way[..], &[Move { from, to }]].concat()));
        seen |= reach;
    }
    None
}
