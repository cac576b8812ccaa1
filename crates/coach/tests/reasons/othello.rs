//! Othello's checks, which look at one square at a time.

use coverdisk_coach::why::{Reason, Role};
use coverdisk_engines::othello::OthelloEngine;
use coverdisk_rules::{
    Position, Side,
    othello::{Move, Othello, Square},
};
use fastrand::Rng;

use crate::{
    any_game::is_key_cell,
    careless_game,
    case::{Case, after, is_only_move, solved},
    check_games, parse,
};

fn is_corner(square: Square) -> bool {
    square.column().is_multiple_of(7) && square.row().is_multiple_of(7)
}

fn touch(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) == 1
}

fn squares_to_play(position: &Othello) -> Vec<Square> {
    position.legal_moves().into_iter().filter_map(Move::square).collect()
}

fn squares_after(case: &Case<Othello>, words: &str) -> Vec<Square> {
    case.named_after(words).into_iter().filter_map(Move::square).collect()
}

fn choices(position: &Othello) -> usize {
    squares_to_play(position).len()
}

fn exposed(position: &Othello, side: Side) -> usize {
    let is_exposed = |disc| Square::all().any(|square| touch(disc, square) && position.at(square).is_none());
    Square::all().filter(|&disc| position.at(disc) == Some(side) && is_exposed(disc)).count()
}

/// The discs of `side` that are never turned in many random games from `start`.
fn never_turned(start: &Othello, side: Side) -> Vec<(u8, u8)> {
    let (mut discs, mut rng) = (Vec::from_iter(start.discs(side)), Rng::with_seed(1));
    for _ in 0..40 {
        let mut position = *start;
        while let Some(mv) = rng.choice(position.legal_moves()) {
            position.play(mv).unwrap();
            discs.retain(|&disc| position.at(disc) == Some(side));
        }
    }
    discs.into_iter().map(|disc| (disc.column(), disc.row())).collect()
}

/// Whether the side that the line favours plays on `corner` in it.
fn wins_corner(case: &Case<Othello>, corner: Square) -> bool {
    is_corner(corner)
        && case.game.position().at(corner).is_none()
        && case.end().at(corner) == Some(case.gainer().0)
}

fn agrees_on_corner(case: &Case<Othello>) -> bool {
    if case.says("takes a corner") {
        return wins_corner(case, case.better.square().unwrap());
    }
    let is_open = |position: Othello, corner| squares_to_play(&position).contains(&corner);
    if case.says("out of the corners") {
        let named = squares_after(case, "unlike");
        let careless = after(case.game.position(), Move::Place(named[0]));
        return is_corner(named[1])
            && is_open(careless, named[1])
            && !squares_to_play(&case.at(1)).into_iter().any(is_corner);
    }
    let corner = squares_after(case, "the corner")[0];
    wins_corner(case, corner) && !(case.says("out of reach") && is_open(case.after_better(), corner))
}

fn agrees_on_mobility(case: &Case<Othello>) -> bool {
    let (before, numbers) = (case.game.position(), case.named_after::<usize>(""));
    let left_after = |plies| choices(&case.at(plies));
    if case.says("After the answer") {
        let (left, instead) = (if case.says("must pass") { 0 } else { numbers[0] }, case.after_better());
        let kept = numbers[numbers.len() - 1];
        left_after(2) == left
            && left < kept
            && instead.legal_moves().into_iter().any(|mv| choices(&after(&instead, mv)) == kept)
    } else if case.says("This gives") {
        numbers == [left_after(1), choices(&case.after_better())] && numbers[0] > numbers[1]
    } else if case.says("A few turns on") {
        let plies = case.why.line.len();
        numbers[..2] == [left_after(plies), left_after(plies - 1)]
            && numbers[0] + numbers[3] < numbers[1] + numbers[2]
    } else if case.says("ahead on choice") {
        numbers == [left_after(2), left_after(1)] && numbers[0] > numbers[1]
    } else if case.says("the fewest") {
        let fewest = before.legal_moves().into_iter().map(|mv| choices(&after(before, mv))).min();
        numbers == [left_after(1)] && fewest == Some(numbers[0])
    } else {
        case.says("goes again") && case.at(1).legal_moves() == [Move::Pass]
    }
}

/// The line's last move is by the side that it favours, and fills a patch that is cut off from the other empty squares.
fn agrees_on_last_move(case: &Case<Othello>) -> bool {
    let (before, plies) = (case.game.position(), case.why.line.len());
    let mut patch = vec![case.why.line[plies - 1].square().unwrap()];
    while let Some(next) = before
        .empty()
        .find(|&square| !patch.contains(&square) && patch.iter().any(|&known| touch(known, square)))
    {
        patch.push(next);
    }
    let marks = case.marked(&[Role::Area, Role::Played, Role::Better]);
    case.at(plies - 1).to_move() == case.gainer().0
        && patch.len() < before.empty().len()
        && patch.iter().all(|&square| {
            case.end().at(square).is_some() && marks.contains(&(square.column(), square.row()))
        })
}

fn agrees(solver: &mut OthelloEngine, reason: Reason, case: &Case<Othello>) -> bool {
    let (before, side, numbers) = (case.game.position(), case.side(), case.named_after::<usize>(""));
    match (reason, case.played) {
        (Reason::Corner, _) => agrees_on_corner(case),
        (Reason::BesideCorner, Some(Move::Place(played))) => {
            let corner = squares_after(case, "corner")[0];
            case.is_fault() && touch(played, corner) && wins_corner(case, corner)
        }
        (Reason::Mobility, _) => agrees_on_mobility(case),
        (Reason::Frontier, Some(_)) => {
            numbers == [case.after_played(), case.after_better()].map(|position| exposed(&position, side))
                && numbers[0] > numbers[1]
        }
        (Reason::Frontier, None) => before
            .legal_moves()
            .into_iter()
            .all(|mv| exposed(&after(before, mv), side) >= exposed(&case.at(1), side)),
        (Reason::StableDiscs, _) => {
            let safe = never_turned(&if case.is_fault() { case.end() } else { case.at(1) }, case.gainer().0);
            let marks = case.marked(&[Role::Piece, Role::Target]);
            // The two moves' own marks may cover a disc each.
            (marks.len()..=marks.len() + 2).contains(&numbers[0])
                && safe.len() >= numbers[0]
                && marks.iter().all(|mark| safe.contains(mark))
        }
        (Reason::WipeOut, _) => {
            case.is_fault() && case.end().discs(side).is_empty() && case.why.line.len() == 2 * numbers[0]
        }
        (Reason::LastMove, _) => agrees_on_last_move(case),
        (Reason::Discs, played) => {
            let sign = if case.says("loses") { -1 } else { 1 };
            let stated = Vec::from_iter(numbers.iter().map(|&discs| sign * discs as i32));
            let best = solved(solver, &case.after_better(), side);
            match played.map(|_| solved(solver, &case.after_played(), side)) {
                Some(now) => now < best && stated == if sign < 0 { [best, now] } else { [now, best] },
                None => stated == [best] && solved(solver, before, side) == best,
            }
        }
        (Reason::KeyCell, _) => {
            is_key_cell(case, |_, mv| mv.square().map(|square| (square.column(), square.row())))
        }
        (Reason::OnlyMove, _) => is_only_move(solver, case),
        _ => false,
    }
}

#[test]
fn every_reason_in_othello_is_true() {
    let games = (0..4).map(|seed| careless_game::<OthelloEngine>("", 1 + seed as u8 % 4, seed));
    let wiped_out = parse("d3c3e6e3d2c1e2d6c7f1e1d7c6d1c8d8c2e7c4b8f4c5f2g1f3f5b3a3b5");
    let mut solver = OthelloEngine::default();
    let shared = [Reason::OnlyMove, Reason::KeyCell];
    check_games::<OthelloEngine>(games.chain([wiped_out]), &shared, |reason, case| {
        agrees(&mut solver, reason, case)
    });
}
