//! FourInaRow's checks, which count bricks one cell at a time.

use coverdisk_coach::why::{Reason, Role};
use coverdisk_engines::four::FourEngine;
use coverdisk_rules::{
    Side,
    four::{Cell, Column, Four},
};

use crate::{
    any_game::{distance, forces_win, is_key_cell},
    careless_game,
    case::{Case, after, is_only_move, solved},
    check_games,
};

/// A column and a row, from 0.
type Place = (i8, i8);

/// What is in a cell, if the grid has that cell.
fn brick(four: &Four, (column, row): Place) -> Option<Option<Side>> {
    Some(four.brick(Cell::new(Column::new(column.try_into().ok()?)?, row.try_into().ok()?)?))
}

/// What is in the three other cells of each four through `place`.
fn fours(four: &Four, (column, row): Place) -> impl Iterator<Item = Vec<Option<Side>>> {
    let ways =
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().flat_map(|way| (-3..=0).map(move |start| (way, start)));
    ways.filter_map(move |((right, up), start)| {
        let steps = (start..start + 4).filter(|&step| step != 0);
        steps.map(|step| brick(four, (column + step * right, row + step * up))).collect()
    })
}

fn is_threat(four: &Four, side: Side, place: Place) -> bool {
    brick(four, place) == Some(None) && fours(four, place).any(|bricks| bricks == [Some(side); 3])
}

fn landing(four: &Four, column: Column) -> Place {
    (column.index() as i8, four.height(column) as i8)
}

/// The cell that the sentence calls "column 4, row 2".
fn named_threat(case: &Case<Four>) -> Place {
    let numbers = case.named_after::<i8>("threat in");
    (numbers[0] - 1, numbers[1] - 1)
}

/// Whether that cell is marked as a target, or as one of the two moves.
fn is_marked(case: &Case<Four>, (column, row): Place) -> bool {
    case.marked(&[Role::Target, Role::Better, Role::Played]).contains(&(column as u8, row as u8))
}

fn has_double_threat(case: &Case<Four>) -> bool {
    let (before, side) = (case.game.position(), case.side());
    if case.says("stops") {
        // A brick out of the way stands for a pass.
        let passes = (0..7).filter_map(Column::new).filter(|&column| before.height(column) < 6);
        return !forces_win(&case.at(1), !side, 3)
            && passes.map(|mv| after(before, mv)).any(|next| forces_win(&next, !side, 3));
    }
    let ((winner, made), columns) = (case.gainer(), case.named_after::<Column>("two threats"));
    let four = case.at(made);
    let first = landing(&four, columns[0]);
    let second = if case.says("one above") { (first.0, first.1 + 1) } else { landing(&four, columns[1]) };
    first != second
        && [first, second].into_iter().all(|place| is_threat(&four, winner, place) && is_marked(case, place))
        && forces_win(&four, winner, 2)
}

fn agrees(solver: &mut FourEngine, reason: Reason, case: &Case<Four>) -> bool {
    let (before, side, (gainer, _)) = (case.game.position(), case.side(), case.gainer());
    let open_fours = |column| {
        fours(before, landing(before, column)).filter(|bricks| !bricks.contains(&Some(!side))).count()
    };
    match (reason, case.played) {
        (Reason::DoubleThreat, _) => has_double_threat(case),
        (Reason::UnderThreat, Some(played)) => {
            let place = named_threat(case);
            is_threat(before, side, place)
                && landing(&case.at(1), played) == place
                && case.why.line == [played; 2]
        }
        (Reason::UnderThreat, None) => {
            let column = case.named_after::<Column>("a brick in")[0];
            forces_win(&after(&after(before, column), column), !side, 0) && !forces_win(&case.at(1), !side, 1)
        }
        (Reason::OddEven, _) => {
            let (place, is_starter) = (named_threat(case), gainer == Side::First);
            case.side_after("fall to") == gainer
                && (case.says("Odd rows"), place.1 % 2 == 0) == (is_starter, is_starter)
                && is_marked(case, place)
                && case.positions().any(|four| is_threat(&four, gainer, place))
                && solved(solver, &case.at(1), gainer) > 0
        }
        (Reason::Threat, _) => {
            let place = named_threat(case);
            let waits = |four: Four| {
                is_threat(&four, gainer, place) && brick(&four, (place.0, place.1 - 1)) == Some(None)
            };
            !is_threat(before, gainer, place) && case.positions().any(waits) && is_marked(case, place)
        }
        (Reason::Centre, played) => {
            let counts = case.named_after::<usize>("part of");
            let mut others =
                (0..7).filter_map(Column::new).filter(|&mv| mv != case.better && before.height(mv) < 6);
            counts[0] == open_fours(case.better)
                && match played {
                    Some(played) => *counts.get(1).unwrap_or(&0) == open_fours(played),
                    None => others.all(|column| open_fours(column) < counts[0]),
                }
        }
        (Reason::Distance, _) => {
            // The solver's value is 22 less the winner's bricks.
            let (winner, plies) = distance(case);
            let value = 22 - (i32::from(before.brick_count()) + plies as i32 + 1) / 2;
            solved(solver, &case.at(1), winner) == value
                && (case.is_fault() || solved(solver, before, winner) == value)
        }
        (Reason::KeyCell, _) => is_key_cell(case, |four, mv| Some((mv.index() as u8, four.height(mv)))),
        (Reason::OnlyMove, _) => is_only_move(solver, case),
        _ => false,
    }
}

#[test]
fn every_reason_in_fourinarow_is_true() {
    use Reason::*;
    let games = (0..7).map(|seed| careless_game::<FourEngine>("", 2 + seed as u8 % 3, seed));
    let shared = [MissedWin, MissedBlock, Win, Block, ForcedWin, Distance, OnlyMove, Centre, KeyCell];
    let mut solver = FourEngine::default();
    check_games::<FourEngine>(games, &shared, |reason, case| agrees(&mut solver, reason, case));
}
