//! The chief's room: the squares that he could reach in two moves if nobody else moved.

use coverdisk_rules::tafl::{Board, Squares};

use super::{Choice, Found, SWEDES};
use crate::why::{Explanation, Reason, Role, words::counted};

/// The least difference in squares that is a reason for a hint. A mistake needs twice as much.
const MORE_ROOM: usize = 2;

fn room(board: &Board) -> Squares {
    let Some(chief) = board.chief() else { return Squares::NONE };
    board.reach(chief).fold(board.reach(chief), |room, square| room | board.reach(square))
}

/// Whether `room` suits the mover better than `other` does, by at least `margin` squares.
fn is_better(choice: &Choice, room: Squares, other: Squares, margin: usize) -> bool {
    let (more, less) = if choice.side() == SWEDES { (room, other) } else { (other, room) };
    more.len() >= less.len() + margin
}

/// The difference is there at once, and is still there after the best answer.
pub fn loses_room(played: &Choice, better: &Choice) -> Found {
    let rooms = |plies| [played, better].map(|choice| room(choice.after_line(&choice.line(plies)).board()));
    let is_worse = |[now, instead]: [Squares; 2]| is_better(played, instead, now, 2 * MORE_ROOM);
    let [now, instead] = Some(rooms(1)).filter(|&at_once| is_worse(at_once) && is_worse(rooms(2)))?;
    let (only, squares) = (if played.side() == SWEDES { "only " } else { "" }, counted(now.len(), "square"));
    let text = match now.len() {
        0 => format!(
            "This leaves the chief no room at all. After {better} he could reach {} squares in two moves.",
            instead.len()
        ),
        _ => format!(
            "Now the chief has {only}{squares} that he could reach in two moves. \
             After {better} he would have {}.",
            instead.len()
        ),
    };
    let found = Explanation::new(Reason::Room, text, played.line(4))
        .showing(Role::Piece, played.before().board().chief());
    Some(found.showing(Role::Area, (now | instead) - (now & instead)))
}

pub fn gains_room(choice: &Choice) -> Found {
    let (before, after) = (room(choice.before().board()), room(choice.after().board()));
    is_better(choice, after, before, MORE_ROOM).then(|| {
        let (verb, changed) = if choice.side() == SWEDES {
            ("gives the chief room", after - before)
        } else {
            ("hems the chief in", before - after)
        };
        let text = format!(
            "{verb}: the squares that he could reach in two moves go from {} to {}",
            before.len(),
            after.len()
        );
        let found = Explanation::new(Reason::Room, text, choice.line(4))
            .showing(Role::Piece, choice.before().board().chief());
        found.showing(Role::Area, changed)
    })
}
