//! The chief's open roads, and threats to take him.

use coverdisk_rules::{
    Position,
    tafl::{Board, Move, Tafl},
};

use super::{
    Choice, Found, MUSKOVITS, SWEDES,
    roads::{crossed, exits, roads},
};
use crate::why::{
    Explanation, Reason, Role, any_game::USUAL_LINE, choice::after, winning_moves, words::listed,
};

/// `explanation`, pointing at the chief and his open roads on `board`.
fn showing_roads(explanation: Explanation<Move>, board: &Board) -> Explanation<Move> {
    explanation
        .showing(Role::Piece, board.chief())
        .showing(Role::Target, exits(board))
        .showing(Role::Area, roads(board))
}

/// An answer and the escape that follows it, if the chief has two roads and no answer stops both.
fn escape_by_two_roads(position: &Tafl) -> Option<[Move; 2]> {
    if position.to_move() != MUSKOVITS || exits(position.board()).len() < 2 {
        return None;
    }
    let escape = |answer| Some([answer, *winning_moves(&after(position, answer)).first()?]);
    let lines: Vec<_> = position.legal_moves().into_iter().map(escape).collect::<Option<_>>()?;
    lines.into_iter().max_by_key(|[answer, _]| roads(position.board()).contains(answer.to))
}

fn find_two_roads(position: &Tafl) -> Option<[Move; 3]> {
    position.legal_moves().into_iter().find_map(|mv| {
        let [answer, escape] = escape_by_two_roads(&after(position, mv))?;
        Some([mv, answer, escape])
    })
}

fn two_exits(board: &Board) -> String {
    listed(exits(board).take(2), "and")
}

pub fn allows_two_roads(played: &Choice, better: &Choice) -> Found {
    let rest = find_two_roads(played.after()).filter(|_| find_two_roads(better.after()).is_none())?;
    let board = played.after().board().after(rest[0]);
    let (reply, exits) = (rest[0], two_exits(&board));
    let text = format!(
        "Now {reply} gives the chief two roads, to {exits}, and only one can be closed. Better was {better}."
    );
    Some(showing_roads(Explanation::new(Reason::TwoRoads, text, [&[played.mv], &rest[..]].concat()), &board))
}

pub fn makes_two_roads(choice: &Choice) -> Found {
    let ([answer, escape], board) = (escape_by_two_roads(choice.after())?, choice.after().board());
    let text = format!("gives the chief two roads, to {}. Only one can be closed", two_exits(board));
    Some(showing_roads(Explanation::new(Reason::TwoRoads, text, vec![choice.mv, answer, escape]), board))
}

pub fn prevents_two_roads(choice: &Choice) -> Found {
    let passed = (choice.side() == MUSKOVITS).then(|| choice.before().board().passed())?;
    let [threat, ..] = find_two_roads(&passed.into()).filter(|_| find_two_roads(choice.after()).is_none())?;
    let board = passed.after(threat);
    let text =
        format!("guards against {threat}, which would give the chief two roads, to {}", two_exits(&board));
    Some(showing_roads(Explanation::new(Reason::TwoRoads, text, choice.line(2)), &board))
}

/// The board after the move and its best answer, with that answer.
fn answered(choice: &Choice) -> Option<(Move, Board)> {
    choice.reply().map(|reply| (reply, choice.after().board().after(reply)))
}

pub fn allows_open_road(played: &Choice, better: &Choice) -> Found {
    let opened = |choice: &Choice| answered(choice).filter(|(_, board)| !exits(board).is_empty());
    let (reply, board) = opened(played).filter(|_| played.side() == MUSKOVITS && opened(better).is_none())?;
    let exit = exits(&board).next()?;
    let text = format!(
        "Now {reply} opens a road for the chief to {exit}, and the Muskovits must rush to close it. \
         Better was {better}."
    );
    Some(showing_roads(Explanation::new(Reason::OpenRoad, text, played.line(USUAL_LINE)), &board))
}

pub fn opens_road(choice: &Choice) -> Found {
    let board = choice.after().board();
    let exit = exits(board)
        .next()
        .filter(|_| choice.side() == SWEDES && exits(choice.before().board()).is_empty())?;
    let text = format!("opens a road for the chief to {exit}. The Muskovits must close it at once");
    Some(showing_roads(Explanation::new(Reason::OpenRoad, text, choice.line(USUAL_LINE)), board))
}

/// The move by which the Muskovits would take the chief, if the Swedes didn't move first.
fn threat_to_chief(board: &Board) -> Option<Move> {
    let passed = board.passed();
    let is_live = board.to_move() == SWEDES && board.ending().is_none() && exits(board).is_empty();
    passed.moves().find(|&mv| is_live && passed.after(mv).chief().is_none())
}

pub fn endangers_chief(played: &Choice, better: &Choice) -> Found {
    let (reply, board) = answered(played)?;
    let threat = threat_to_chief(&board)?;
    answered(better).is_none_or(|(_, board)| threat_to_chief(&board).is_none()).then(|| {
        let text = format!(
            "Now {reply} puts the chief in danger: a Muskovit arriving on {} would take him. \
                 Better was {better}.",
            threat.to
        );
        let found = Explanation::new(Reason::ChiefInDanger, text, played.line(USUAL_LINE));
        found.showing(Role::Target, board.chief()).showing(Role::Area, [reply.to, threat.to])
    })
}

pub fn threatens_chief(choice: &Choice) -> Found {
    let board = choice.after().board();
    let threat = threat_to_chief(board)?;
    let found = Explanation::new(
        Reason::ChiefInDanger,
        format!("threatens to take the chief with {threat}"),
        choice.line(USUAL_LINE),
    );
    Some(found.showing(Role::Target, board.chief()).showing(Role::Area, crossed(threat)))
}
