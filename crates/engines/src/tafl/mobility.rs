//! What each side could do next, worked out for whole sets of pieces at once.

use coverdisk_rules::{
    Side,
    tafl::{Board, CAMPS, Direction, EDGE, Square, Squares},
};

/// The moves and threats in a position whose chief is still on the board.
pub(super) struct Mobility {
    pub chief: Square,
    /// The empty squares that any piece may cross.
    pub open: Squares,
    /// Where the chief can go.
    pub chief_reach: Squares,
    /// Where each side's soldiers can go.
    pub reach: [Squares; 2],
    /// Where each side can go and take a soldier.
    pub captures: [Squares; 2],
    /// Whether a Muskovit can go where it takes the chief.
    pub chief_attacked: bool,
}

impl Mobility {
    #[inline(always)]
    pub fn of(board: &Board, chief: Square) -> Mobility {
        let (open, chief_reach) = (open_squares(board), board.reach(chief));
        let reach = [board.soldiers(Side::First).slides(open), muskovit_reach(board)];
        let armed_chief = board.anvils(Side::First).contains(chief);
        let swedish_reach = if armed_chief { reach[0] | chief_reach } else { reach[0] };
        let captures = [
            capture_squares(board, Side::First) & swedish_reach,
            capture_squares(board, Side::Second) & reach[1],
        ];
        let chief_attacked = board.fatal_squares().meets(reach[1]);
        Mobility { chief, open, chief_reach, reach, captures, chief_attacked }
    }

    /// The edge squares that the chief can reach.
    #[inline(always)]
    pub fn exits(&self) -> Squares {
        self.chief_reach & EDGE
    }

    /// The chief's way to `exit`, which is where a Muskovit must go to stop him.
    pub fn way_to(&self, exit: Square) -> Squares {
        let way = self.chief.direction_to(exit);
        way.map_or(Squares::NONE, |way| Squares::of(self.chief).slide(way, self.open))
    }

    /// The squares that the chief can go to and see at least one exit, and at least two.
    #[inline(always)]
    pub fn escape_threats(&self) -> (Squares, Squares) {
        let (mut one, mut two) = (Squares::NONE, Squares::NONE);
        if !self.chief_reach.is_empty() {
            let (exits, inland) = (EDGE & self.open, self.open - EDGE);
            let mut add = |lane: Squares| (one, two) = (one | lane, two | (one & lane));
            add(exits.slide(Direction::Up, inland));
            add(exits.slide(Direction::Left, inland));
            add(exits.slide(Direction::Right, inland));
            add(exits.slide(Direction::Down, inland));
        }
        (one & self.chief_reach, two & self.chief_reach)
    }
}

#[inline(always)]
pub(super) fn open_squares(board: &Board) -> Squares {
    Squares::ALL - board.obstacles() - CAMPS
}

#[inline(always)]
pub(super) fn muskovit_reach(board: &Board) -> Squares {
    let (muskovits, open) = (board.soldiers(Side::Second), open_squares(board));
    let along = |way| {
        // No camp is more than three squares long.
        let first = (muskovits & CAMPS).step(way) & (CAMPS - muskovits);
        let at_home = first | (first.step(way) & (CAMPS - muskovits));
        at_home | (muskovits | at_home).slide(way, open)
    };
    along(Direction::Up) | along(Direction::Left) | along(Direction::Right) | along(Direction::Down)
}

/// The squares that face one of `side`'s anvils across an enemy soldier.
#[inline(always)]
fn capture_squares(board: &Board, side: Side) -> Squares {
    let (anvils, enemies) = (board.anvils(side), board.soldiers(!side));
    let along = |way| (anvils.step(way) & enemies).step(way);
    along(Direction::Up) | along(Direction::Left) | along(Direction::Right) | along(Direction::Down)
}
