//! Soldiers taken, saved and left to be taken.

use coverdisk_rules::{
    Position,
    tafl::{Board, Move, Squares},
};

use super::{Choice, Found, roads::crossed};
use crate::why::{
    Explanation, Reason, Role,
    words::{capitalised, listed},
};

/// How many more soldiers the mover takes than it loses in `line`.
fn gain(choice: &Choice, line: &[Move]) -> isize {
    let lead = |board: &Board| {
        board.soldiers(choice.side()).len() as isize - board.soldiers(!choice.side()).len() as isize
    };
    lead(choice.after_line(line).board()) - lead(choice.before().board())
}

/// The first move from `start` on, by the side that makes that one, that takes soldiers: its place in `line`, and
/// where those soldiers stand after the line's first move.
fn first_capture(choice: &Choice, line: &[Move], start: usize) -> Option<(usize, Squares)> {
    (start..line.len()).step_by(2).find_map(|ply| {
        let position = choice.after_line(&line[..ply]);
        let taken = position.captures(line[ply]) & position.board().soldiers(!position.to_move());
        let since = line.iter().take(ply).skip(1).rev();
        let origin = |square| since.clone().fold(square, |at, mv| if mv.to == at { mv.from } else { at });
        (!taken.is_empty()).then(|| (ply, taken.map(origin).collect()))
    })
}

fn pieces_on(squares: Squares) -> String {
    format!("the piece{} on {}", if squares.len() == 1 { "" } else { "s" }, listed(squares, "and"))
}

/// The line, and where in it the other side takes something, if `played` comes out with fewer soldiers than `better`.
fn lost_piece(played: &Choice, better: &Choice, plies: usize) -> Option<(Vec<Move>, usize, Squares)> {
    let line = played.line(plies);
    let (ply, taken) = first_capture(played, &line, 1)?;
    (gain(played, &line) < gain(better, &better.line(plies)).min(0)).then_some((line, ply, taken))
}

pub fn leaves_piece(played: &Choice, better: &Choice) -> Found {
    let (line, _, taken) = lost_piece(played, better, 3).filter(|&(_, ply, _)| ply == 1)?;
    let text = format!("This leaves {} to be taken by {}. Better was {better}.", pieces_on(taken), line[1]);
    let path = crossed(line[1]);
    Some(Explanation::new(Reason::Capture, text, line).showing(Role::Target, taken).showing(Role::Area, path))
}

pub fn loses_piece_later(played: &Choice, better: &Choice) -> Found {
    let (line, ply, taken) = lost_piece(played, better, 7)?;
    let (other, piece) = (capitalised(&played.other()), pieces_on(taken));
    let text = if ply == 1 {
        format!("{other} can now take {piece} with {}, and come out ahead. Better was {better}.", line[1])
    } else {
        format!("{other} can now start with {} and go on to win {piece}. Better was {better}.", line[1])
    };
    Some(Explanation::new(Reason::Capture, text, line).showing(Role::Target, taken))
}

pub fn takes_piece(choice: &Choice) -> Found {
    let (_, taken) = first_capture(choice, &[choice.mv], 0)?;
    let found = Explanation::new(Reason::Capture, format!("takes {}", pieces_on(taken)), choice.line(3));
    Some(found.showing(Role::Target, taken))
}

pub fn wins_piece_later(choice: &Choice) -> Found {
    let line = choice.line(6);
    let (ply, taken) =
        first_capture(choice, &line, 0).filter(|&(ply, _)| ply > 0 && gain(choice, &line) > 0)?;
    let text = format!("goes on to win {}, with {}", pieces_on(taken), line[ply]);
    Some(Explanation::new(Reason::Capture, text, line).showing(Role::Target, taken))
}

/// The pieces that the side to move could take.
fn in_danger(board: Board) -> Squares {
    board.moves().fold(Squares::NONE, |all, mv| all | board.captures(mv))
}

pub fn threatens_piece(choice: &Choice) -> Found {
    let again = choice.after().board().passed();
    let targets = (in_danger(again) - in_danger(*choice.before().board())) & again.soldiers(!choice.side());
    let threat = again.moves().find(|&mv| again.captures(mv).meets(targets))?;
    let taken = again.captures(threat) & targets;
    let text = format!("threatens to take {} with {threat}", pieces_on(taken));
    Some(Explanation::new(Reason::Capture, text, choice.line(2)).showing(Role::Target, taken))
}

pub fn saves_piece(choice: &Choice) -> Found {
    let board = choice.before().board();
    let saved = in_danger(board.passed()) & board.soldiers(choice.side());
    (!saved.is_empty() && in_danger(*choice.after().board()).is_empty()).then(|| {
        let text = format!("saves {} from being taken", pieces_on(saved));
        Explanation::new(Reason::Capture, text, choice.line(2)).showing(Role::Target, saved)
    })
}
