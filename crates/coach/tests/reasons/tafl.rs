//! Hneftafl's checks, which walk the chief one square at a time.

use std::iter::successors;

use coverdisk_coach::why::Reason;
use coverdisk_engines::tafl::TaflEngine;
use coverdisk_rules::{
    Outcome, Position, RuleSet, Side,
    tafl::{Direction, Move, Piece, Square, Tafl},
};

use crate::{
    any_game::{forces_win, is_key_cell},
    careless_game,
    case::{Case, after},
    check_games, parse,
};

const SWEDES: Side = Side::First;

/// The squares that the chief could reach in at most `moves`, if nobody else moved.
fn reach(tafl: &Tafl, moves: usize) -> Vec<Square> {
    let is_open = |square: &Square| {
        tafl.piece_at(*square).is_none()
            && !square.is_camp()
            && !(square.is_throne() && tafl.rules() == RuleSet::Ashton)
    };
    let mut reached = Vec::from_iter(tafl.board().chief());
    for _ in 0..moves {
        for (from, way) in reached.clone().into_iter().flat_map(|from| Direction::ALL.map(|way| (from, way)))
        {
            let new = successors(from.step(way), |square| square.step(way)).take_while(is_open);
            reached.extend(Vec::from_iter(new.filter(|square| !reached.contains(square))));
        }
    }
    reached.split_off(reached.len().min(1))
}

fn moves_to_edge(tafl: &Tafl) -> Option<usize> {
    (1..=4).find(|&moves| reach(tafl, moves).into_iter().any(Square::is_edge))
}

fn are_exits(tafl: &Tafl, squares: &[Square]) -> bool {
    squares.iter().all(|square| square.is_edge() && reach(tafl, 1).contains(square))
}

fn soldiers(tafl: &Tafl, side: Side) -> usize {
    Square::all()
        .filter(|&square| tafl.piece_at(square) == Some([Piece::Swede, Piece::Muskovit][side.index()]))
        .count()
}

/// The same board with the other side to move.
fn passed(tafl: &Tafl) -> Tafl {
    tafl.board().passed().into()
}

fn can_take(tafl: &Tafl, square: Square) -> bool {
    tafl.piece_at(square).is_some_and(|piece| piece.side() != tafl.to_move())
        && tafl.legal_moves().into_iter().any(|mv| after(tafl, mv).piece_at(square).is_none())
}

fn agrees_on_capture(case: &Case<Tafl>) -> bool {
    let (before, (gainer, _), square) =
        (case.game.position(), case.gainer(), case.named_after::<Square>(" on ")[0]);
    let lost = |side| soldiers(before, side) - soldiers(&case.end(), side);
    if case.says("saves") {
        can_take(&passed(before), square) && !Square::all().any(|square| can_take(&case.at(1), square))
    } else if case.says("threatens") {
        !can_take(before, square) && can_take(&passed(&case.at(1)), square)
    } else if case.says("takes") {
        before.piece_at(square).is_some_and(|piece| piece.side() != gainer)
            && case.at(1).piece_at(square).is_none()
    } else {
        let is_victim = case.at(1).piece_at(square).is_some_and(|piece| piece.side() != gainer);
        is_victim
            && lost(!gainer) > lost(gainer)
            && (!case.says("to be taken") || case.at(2).piece_at(square).is_none())
    }
}

fn agrees_on_gap(case: &Case<Tafl>) -> bool {
    let is_held = |tafl: Tafl, square| tafl.piece_at(square) == Some(Piece::Muskovit);
    let gap = case.says("wall at").then(|| case.named_after::<Square>("wall at")[0]);
    if gap.is_some_and(|gap| is_held(case.after_played(), gap) || !is_held(case.after_better(), gap)) {
        return false;
    }
    if case.says("goes through it") {
        let stops = Vec::from_iter(
            [case.at(0)].into_iter().chain(case.positions()).filter_map(|tafl| tafl.board().chief()),
        );
        let apart = |one: Square, other: Square| {
            one.column().abs_diff(other.column()) + one.row().abs_diff(other.row())
        };
        let gap = gap.unwrap();
        return stops.windows(2).any(|hop| apart(hop[0], gap) + apart(gap, hop[1]) == apart(hop[0], hop[1]));
    }
    let (open, shut) = match case.played {
        _ if case.says("closes") => (case.at(0), case.at(1)),
        _ if case.says("brings") => (case.at(1), case.at(0)),
        _ if case.is_fault() => (case.at(1), case.after_better()),
        _ => (case.at(1), case.after_played()),
    };
    let moves = case.named_after::<usize>("")[0];
    moves_to_edge(&open) == Some(moves) && moves_to_edge(&shut).is_none_or(|more| more > moves)
}

fn agrees(reason: Reason, case: &Case<Tafl>) -> bool {
    let (_, plies) = case.gainer();
    match reason {
        Reason::OpenRoad => {
            let tafl = case.at(plies);
            tafl.to_move() != SWEDES && are_exits(&tafl, &case.named_after("chief to")[..1])
        }
        Reason::TwoRoads => {
            let is_guard = case.says("guards against");
            let tafl = if is_guard {
                after(&passed(&case.at(0)), case.named_after("against")[0])
            } else {
                case.at(plies)
            };
            let exits = case.named_after::<Square>("two roads");
            exits[0] != exits[1]
                && are_exits(&tafl, &exits[..2])
                && forces_win(&tafl, SWEDES, 2)
                && !(is_guard && forces_win(&case.at(1), SWEDES, 3))
        }
        Reason::Capture => agrees_on_capture(case),
        Reason::Gap => agrees_on_gap(case),
        Reason::Room => {
            let positions = if case.played.is_some() {
                [case.at(1), case.after_better()]
            } else {
                [case.at(0), case.at(1)]
            };
            let [worse, better] = positions.map(|tafl| reach(&tafl, 2).len());
            let stated = case.named_after::<usize>("");
            (stated == [worse, better] || worse == 0 && stated == [better])
                && (worse < better) == (case.side() == SWEDES)
        }
        Reason::ChiefInDanger => {
            let tafl = passed(&case.at(plies));
            can_take(&tafl, tafl.board().chief().unwrap())
        }
        Reason::Repetition => {
            case.after_played().outcome() == Some(Outcome::Draw)
                && case.after_better().outcome() != Some(Outcome::Draw)
        }
        Reason::KeyCell => is_key_cell(case, |_, Move { to, .. }| Some((to.column(), to.row()))),
        _ => false,
    }
}

#[test]
fn every_reason_in_hneftafl_is_true() {
    use Reason::*;
    let rules = ["rules=magazine", "rules=ashton"];
    let games = (0..8).map(|seed| careless_game::<TaflEngine>(rules[seed as usize % 2], 2, seed));
    let two_roads = parse("e4-d4 i4-e4 f5-f4 f9-f5 e5-e3 e8-a8 e3-a3");
    let repeated = parse::<Tafl>(&format!("e3-d3 i4-g4 e6-f6 i6-g6{}", " c5-c4 g4-g3 c4-c5 g3-g4".repeat(2)));
    check_games::<TaflEngine>(
        games.chain([repeated, two_roads]),
        &[MissedWin, MissedBlock, Win, Block, ForcedWin],
        agrees,
    );
}
