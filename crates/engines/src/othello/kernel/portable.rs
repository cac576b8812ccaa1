//! The kernel for any processor: the rules themselves, which the others are tested against.

use coverdisk_rules::othello::bits;

use super::Kernel;
use crate::{
    othello::board::{Board, Cell},
    platform::cpu::Portable,
};

impl Kernel for Portable {
    #[inline]
    fn moves(self, board: Board) -> u64 {
        bits::moves(board.own, board.other)
    }

    #[inline]
    fn turned(self, board: Board, cell: Cell) -> u64 {
        bits::turned(board.own, board.other, cell.bit())
    }
}
