//! FourInaRow with limited sight. On each turn some of the 69 lines of four go unseen: diagonals most often and
//! columns least, and the other side's more often than its own.

use coverdisk_rules::{
    History, Position, Side,
    four::{Cell, Column, Four},
};
use fastrand::Rng;

use super::{
    Rung, Sight, Sighted,
    sight::{View, Worth, sees},
};

/// Cells are bits, with a byte for each column.
const GRID: u64 = 0x003F_3F3F_3F3F_3F3F;
const BOTTOM_ROW: u64 = 0x0001_0101_0101_0101;
/// The first, third and fifth rows, where a threat of yellow's tells. Red's tell in the others.
const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
const MIDDLE_COLUMN: u64 = 0x3F << 24;

/// The step in bits along a column, a row and each diagonal, and how hard a line is to see that way.
const DIRECTIONS: [(u32, f32); 4] = [(1, 0.5), (8, 1.0), (7, 2.0), (9, 2.0)];
/// How much easier it is to see a line of one's own.
const OWN_LINE: f32 = 0.4;
/// Columns from the middle out, as the best moves are usually there.
const ORDER: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

impl Sighted for Four {
    const RUNGS: &'static [Rung] = &[
        sees(1, 1e-30, 100_000),
        sees(1, 0.0001, 2000),
        sees(1, 0.1, 400),
        sees(2, 0.3, 200),
        sees(2, 0.6, 100),
        sees(2, 0.85, 60),
        sees(4, 0.9, 50),
        sees(4, 0.97, 25),
        sees(6, 0.99, 15),
        sees(8, 1.0, 6),
        Rung::Level(11),
    ];

    fn judge(game: &History<Four>, sight: Sight, random: &mut Rng) -> Vec<(Column, Worth)> {
        let (position, own) = (game.position(), game.position().to_move());
        let lines = Side::BOTH.map(|side| {
            DIRECTIONS.map(|(step, difficulty)| {
                let chance = sight.chance(if side == own { difficulty * OWN_LINE } else { difficulty });
                let noticed: u64 = Cell::all().filter(|_| random.f32() < chance).map(Cell::bit).sum();
                noticed & fours(GRID, step)
            })
        });
        let grid = Grid { bricks: Side::BOTH.map(|side| position.bricks(side)), to_move: own };
        NoticedLines(lines).judge(&grid, sight.depth)
    }
}

#[derive(Clone, Copy)]
struct Grid {
    bricks: [u64; 2],
    to_move: Side,
}

/// For each side and each direction, the first cells of the lines that are seen.
struct NoticedLines([[u64; 4]; 2]);

/// The first cell of each line of four that lies wholly in `cells`.
fn fours(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

impl NoticedLines {
    fn of(&self, side: Side) -> impl Iterator<Item = (u32, u64)> {
        DIRECTIONS.into_iter().map(|(step, _)| step).zip(self.0[side.index()])
    }

    /// What a side has towards the lines that it could still make.
    fn promise(&self, grid: &Grid, side: Side) -> Worth {
        let (own, other) = (grid.bricks[side.index()], grid.bricks[(!side).index()]);
        let (mut twos, mut threats) = (0, 0);
        for (step, noticed) in self.of(side) {
            let open = noticed & fours(GRID & !other, step);
            let [a, b, c, d] =
                [open & own, open & own >> step, open & own >> (2 * step), open & own >> (3 * step)];
            twos += (a & b | c & d | (a | b) & (c | d)).count_ones();
            threats |=
                b & c & d | (a & c & d) << step | (a & b & d) << (2 * step) | (a & b & c) << (3 * step);
        }
        let telling = threats & if side == Side::First { ODD_ROWS } else { !ODD_ROWS };
        let middle = own & MIDDLE_COLUMN;
        (6 * twos + 20 * threats.count_ones() + 40 * telling.count_ones() + 12 * middle.count_ones()) as Worth
    }
}

impl View for NoticedLines {
    type Board = Grid;
    type Move = Column;

    fn moves(&self, grid: &Grid) -> impl Iterator<Item = (Column, Grid)> {
        let landings = ((grid.bricks[0] | grid.bricks[1]) + BOTTOM_ROW) & GRID;
        ORDER.into_iter().filter_map(move |column| {
            let (brick, mut bricks) = (landings & 0xFF << (8 * column), grid.bricks);
            bricks[grid.to_move.index()] |= brick;
            (brick != 0).then_some((Column::ALL[column], Grid { bricks, to_move: !grid.to_move }))
        })
    }

    fn ending(&self, grid: &Grid) -> Option<Worth> {
        let moved = grid.bricks[(!grid.to_move).index()];
        if self.of(!grid.to_move).any(|(step, noticed)| noticed & fours(moved, step) != 0) {
            return Some(-1);
        }
        (grid.bricks[0] | grid.bricks[1] == GRID).then_some(0)
    }

    fn worth(&self, grid: &Grid) -> Worth {
        self.promise(grid, grid.to_move) - self.promise(grid, !grid.to_move)
    }
}
