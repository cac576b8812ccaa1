//! The corners, and the squares beside them.

use coverdisk_rules::othello::{Move, Square, Squares};

use super::{Choice, Found, grown};
use crate::why::{Explanation, Reason, Role, any_game::USUAL_LINE, words::counted};

const CORNERS: u64 = 0x8100_0000_0000_0081;
/// How far a line is followed to see a corner open, after a move beside it.
const CORNER_LINE: usize = 22;
/// A corner that falls within this many plies is put down to the move, wherever that was.
const SOON: usize = 8;

/// The empty corner that the move touches.
fn corner_beside(choice: &Choice) -> Option<Square> {
    Squares::from_bits(grown(choice.mv.square()?.bit()) & CORNERS & choice.after().empty().bits()).next()
}

/// Where in `line` the side that answers its first move plays on `square`.
fn taken_by_other(line: &[Move], square: Square) -> Option<usize> {
    line.iter().position(|&mv| mv == Move::Place(square)).filter(|ply| ply % 2 == 1)
}

/// The other side can take a corner at once, and taking it keeps at least half of what the move lost.
pub fn gives_corner(played: &Choice, better: &Choice) -> Found {
    let opened = played.after().playable().bits() & !better.after().playable().bits() & CORNERS;
    let halfway = (better.value.score + played.value.score) / 2;
    let replies = played.replies().moves.into_iter().filter(|reply| -reply.value.score <= halfway);
    let corner = replies.filter_map(|reply| reply.mv.square()).find(|square| square.bit() & opened != 0)?;
    let text = format!(
        "This lets {} take the corner {corner}, where a counter can never be turned. \
         After {better} it is out of reach.",
        played.other()
    );
    let line = played.line_after(&[Move::Place(corner)], 4);
    Some(Explanation::new(Reason::Corner, text, line).showing(Role::Target, [corner]))
}

pub fn takes_corner(choice: &Choice) -> Found {
    choice.mv.square().filter(|square| square.bit() & CORNERS != 0)?;
    let text = "takes a corner, where a counter can never be turned";
    Some(Explanation::new(Reason::Corner, text, choice.line(4)))
}

/// The line up to where the other side takes `corner`, if that comes much later after `better`, or not at all.
fn line_to_corner(played: &Choice, better: &Choice, corner: Square) -> Option<Vec<Move>> {
    let mut line = played.line(SOON);
    line.truncate(taken_by_other(&line, corner)? + 1);
    taken_by_other(&better.line(line.len() + USUAL_LINE), corner).is_none().then_some(line)
}

/// Best play for at most `plies`, up to the other side's first chance of `corner`, and then that move.
fn line_opening(choice: &Choice, corner: Square, plies: usize) -> Option<Vec<Move>> {
    let is_open =
        |line: &Vec<Move>| line.len() % 2 == 1 && choice.after_line(line).playable().contains(corner);
    let line = (1..plies).step_by(2).map(|plies| choice.line(plies)).find(is_open)?;
    Some([line, vec![Move::Place(corner)]].concat())
}

pub fn plays_beside_corner(played: &Choice, better: &Choice) -> Found {
    let corner = corner_beside(played).filter(|&corner| corner_beside(better) != Some(corner))?;
    let line = line_opening(played, corner, CORNER_LINE)?;
    if line_opening(better, corner, line.len() + USUAL_LINE).is_some() {
        return None;
    }
    let text = format!(
        "This is next to the empty corner {corner}, and gives {} a way to reach it. Better was {better}.",
        played.other()
    );
    Some(Explanation::new(Reason::BesideCorner, text, line).showing(Role::Target, [corner]))
}

pub fn loses_corner_later(played: &Choice, better: &Choice) -> Found {
    let corners = Squares::from_bits(CORNERS & played.after().empty().bits());
    let lines = corners.filter_map(|corner| Some((corner, line_to_corner(played, better, corner)?)));
    let (corner, line) = lines.min_by_key(|(_, line)| line.len())?;
    let (other, moves) = (played.other(), counted(line.len() / 2, "move"));
    let text =
        format!("With best play, {other} now wins the corner {corner} in {moves}. Better was {better}.");
    Some(Explanation::new(Reason::Corner, text, line).showing(Role::Target, [corner]))
}

pub fn wins_corner_later(choice: &Choice) -> Found {
    let mut line = choice.line(SOON);
    let ply = line.iter().position(|mv| mv.square().is_some_and(|square| square.bit() & CORNERS != 0))?;
    let corner =
        line[ply].square().filter(|&corner| ply % 2 == 0 && !choice.before().playable().contains(corner))?;
    line.truncate(ply + 1);
    let text = format!("goes on to win the corner {corner}, {} later", counted(ply / 2, "move"));
    Some(Explanation::new(Reason::Corner, text, line).showing(Role::Target, [corner]))
}

/// The move leaves no corner open, when another would.
pub fn keeps_corner_shut(choice: &Choice) -> Found {
    let open = |mv| Squares::from_bits(choice.after_line(&[mv]).playable().bits() & CORNERS).next();
    let (careless, corner) =
        choice.rivals().into_iter().find_map(|rival| Some((rival.mv, open(rival.mv)?)))?;
    open(choice.mv).is_none().then(|| {
        let text = format!(
            "keeps {} out of the corners, unlike {careless}, \
                 which gives away {corner}",
            choice.other()
        );
        Explanation::new(Reason::Corner, text, choice.line(4)).showing(Role::Target, [corner])
    })
}
