//! Gaps in the Muskovits' wall: ways to the edge of more than one move.

use coverdisk_rules::tafl::{Board, Move, Square, Squares};

use super::{
    Choice, Found, MUSKOVITS, SWEDES,
    roads::{crossed, shortest_way},
};
use crate::why::{Explanation, Reason, Role, any_game::USUAL_LINE};

/// A way to the edge of more moves than this is too long to be a danger.
const SHORT_WAY: usize = 3;
/// How far a line is followed to see where the chief goes.
const CHIEF_LINE: usize = 8;

/// The chief's shortest way out on `board`, if it is short and `otherwise` has none as short.
fn shorter_way(board: &Board, otherwise: &Board) -> Option<Vec<Move>> {
    let way = shortest_way(board).filter(|way| (2..=SHORT_WAY).contains(&way.len()))?;
    shortest_way(otherwise).is_none_or(|other| other.len() > way.len()).then_some(way)
}

fn squares_of(way: &[Move]) -> Squares {
    way.iter().fold(Squares::NONE, |all, &mv| all | crossed(mv))
}

fn gap(text: String, line: Vec<Move>, gap: Option<Square>, way: &[Move]) -> Found {
    let found = Explanation::new(Reason::Gap, text, line).showing(Role::Piece, way.first().map(|mv| mv.from));
    Some(found.showing(Role::Target, gap).showing(Role::Area, squares_of(way)))
}

/// The square of `way` that the Muskovits would have held after `better`, in a sentence's opening words.
fn hole(way: &[Move], played: &Choice, better: &Choice) -> Option<(Square, String)> {
    let held = better.after().board().soldiers(MUSKOVITS) - played.after().board().soldiers(MUSKOVITS);
    let square = (squares_of(way) & held).next().filter(|_| played.side() == MUSKOVITS)?;
    let verb = if square == played.mv.from { "opens" } else { "leaves" };
    Some((square, format!("This {verb} a gap in the wall at {square}")))
}

pub fn leaves_gap(played: &Choice, better: &Choice) -> Found {
    let way = shorter_way(played.after().board(), better.after().board())?;
    let (square, opening) = hole(&way, played, better)?;
    let text =
        format!("{opening}: the chief is {} moves from the edge that way. Better was {better}.", way.len());
    gap(text, played.line(USUAL_LINE), Some(square), &way)
}

/// The chief's own moves in `line`.
fn chief_moves(choice: &Choice, line: &[Move]) -> Vec<Move> {
    let is_chiefs = |&ply: &usize| choice.after_line(&line[..ply]).board().chief() == Some(line[ply].from);
    (0..line.len()).filter(is_chiefs).map(|ply| line[ply]).collect()
}

pub fn lets_chief_through(played: &Choice, better: &Choice) -> Found {
    let line = (played.side() == MUSKOVITS).then(|| played.line(CHIEF_LINE))?;
    let way = chief_moves(played, &line);
    let (square, opening) = hole(&way, played, better)?;
    gap(format!("{opening}, and the chief goes through it. Better was {better}."), line, Some(square), &way)
}

pub fn closes_gap(choice: &Choice) -> Found {
    let way = shorter_way(choice.before().board(), choice.after().board())?;
    (choice.side() == MUSKOVITS && squares_of(&way).contains(choice.mv.to)).then(|| {
        let text = format!(
            "closes a gap in the wall, through which the chief was {} moves from the edge",
            way.len()
        );
        gap(text, choice.line(USUAL_LINE), None, &way)
    })?
}

/// The Swedes' move leaves the chief further from the edge than the better one.
pub fn loses_way_out(played: &Choice, better: &Choice) -> Found {
    let way =
        shorter_way(better.after().board(), played.after().board()).filter(|_| played.side() == SWEDES)?;
    let (exit, moves) = (way.last()?.to, way.len());
    let is_in_way =
        squares_of(&way).contains(played.mv.to) && played.before().board().chief() != Some(played.mv.from);
    let opening = if is_in_way { "This stands in the chief's own way. " } else { "" };
    let text = format!(
        "{opening}Better was {better}, which leaves the chief {moves} moves from the edge, \
         through a gap towards {exit}."
    );
    gap(text, better.line(USUAL_LINE), Some(exit), &way)
}

/// The chief moves, and comes nearer the edge.
pub fn heads_for_gap(choice: &Choice) -> Found {
    let way =
        shorter_way(choice.after().board(), choice.before().board()).filter(|_| choice.side() == SWEDES)?;
    let exit = way.last()?.to;
    let text =
        format!("brings the chief within {} moves of the edge, through a gap towards {exit}", way.len());
    gap(text, choice.line(USUAL_LINE), Some(exit), &way)
}
