//! Each side's shortest ways across the board.

use std::collections::VecDeque;

use coverdisk_rules::{
    Side,
    hex::{Cell, Hex},
};

use super::{
    Choice, Found, cell,
    shapes::{Edge, chain},
};
use crate::why::{Explanation, Reason, Role, words::counted};

/// One side's shortest ways between its edges, if the other placed no more stones.
struct Routes {
    size: u8,
    /// For each cell, the stones needed to join it to either edge.
    needs: [Vec<u16>; 2],
    /// The stones needed in all.
    length: u16,
}

impl Routes {
    const CUT_OFF: u16 = 1000;

    fn new(hex: &Hex, side: Side) -> Routes {
        let size = hex.size();
        let needs = Edge::both(side).map(|edge| {
            let mut needs = vec![Self::CUT_OFF; usize::from(size).pow(2)];
            let on_edge = Cell::all(size).filter(|&cell| edge.distance(cell, size) == 0);
            let mut queue: VecDeque<_> = on_edge.map(|cell| (cell, 0)).collect();
            while let Some((cell, so_far)) = queue.pop_front() {
                let need = so_far + u16::from(hex.stone(cell).is_none());
                if hex.stone(cell) != Some(!side) && need < needs[index(cell, size)] {
                    needs[index(cell, size)] = need;
                    queue.extend(cell.neighbours(size).map(|next| (next, need)));
                }
            }
            needs
        });
        let far_edge = Cell::all(size).filter(|&cell| Edge { side, is_far: true }.distance(cell, size) == 0);
        let length = far_edge.map(|cell| needs[0][index(cell, size)]).min().unwrap_or(Self::CUT_OFF);
        Routes { size, needs, length }
    }

    /// How many more stones the shortest way through the empty `cell` takes than the shortest of all.
    fn detour(&self, cell: Cell) -> u16 {
        self.needs.iter().map(|needs| needs[index(cell, self.size)]).sum::<u16>() - 1 - self.length
    }

    /// The empty cells of one shortest way through the empty `cell`.
    fn through(&self, hex: &Hex, cell: Cell) -> Vec<Cell> {
        let mut way = vec![cell];
        for needs in &self.needs {
            let need = |cell: &Cell| needs[index(*cell, self.size)];
            let mut at = cell;
            while need(&at) > 1 {
                let beside = |next: Cell| {
                    if hex.stone(next).is_some() && need(&next) < Self::CUT_OFF {
                        chain(hex, next)
                    } else {
                        vec![at]
                    }
                };
                let around =
                    at.neighbours(self.size).flat_map(beside).flat_map(|cell| cell.neighbours(self.size));
                let Some(next) = around.filter(|&next| hex.stone(next).is_none()).min_by_key(need) else {
                    break;
                };
                if need(&next) >= need(&at) {
                    break;
                }
                at = next;
                way.push(at);
            }
        }
        way
    }
}

fn index(cell: Cell, size: u8) -> usize {
    usize::from(cell.row()) * usize::from(size) + usize::from(cell.column())
}

pub fn is_off_route(played: &Choice, better: &Choice) -> Found {
    let (hex, away, near) = (played.before(), cell(played.mv)?, cell(better.mv)?);
    [!played.side(), played.side()].into_iter().find_map(|side| {
        let routes = Routes::new(hex, side);
        (routes.detour(near) == 0 && routes.detour(away) > 0).then(|| {
            let (name, stones) = (played.name_of(side), counted(routes.length.into(), "more stone"));
            let verb = if side == played.side() { "builds it" } else { "stands in it" };
            let text = format!(
                "This is off to one side of {name}'s shortest way across, which needs {stones}. \
                 Better was {near}, which {verb}."
            );
            Explanation::new(Reason::Route, text, played.line(4))
                .showing(Role::Area, routes.through(hex, near))
        })
    })
}

pub fn is_on_both_routes(choice: &Choice) -> Found {
    let (hex, new) = (choice.before(), cell(choice.mv)?);
    let [own, other] = [choice.side(), !choice.side()].map(|side| Routes::new(hex, side));
    (other.detour(new) == 0).then(|| {
        let also = if own.detour(new) == 0 {
            format!(", and builds {}'s own", choice.mover())
        } else {
            String::new()
        };
        let text = format!("stands in {}'s shortest way across{also}", choice.other());
        Explanation::new(Reason::Route, text, choice.line(4)).showing(Role::Area, other.through(hex, new))
    })
}
