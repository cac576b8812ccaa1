//! The key matrix.
//!
//! | Register      | Bytes | Use                                                       |
//! | ------------- | ----- | --------------------------------------------------------- |
//! | `KEY_SELECT`  | 2     | write: a low bit selects that row                         |
//! | `KEY_COLUMNS` | 1     | read: the selected rows ANDed; a pressed key reads 0      |

use coverdisk_abi::{
    keys::{Keys, ROWS},
    register::{KEY_COLUMNS, KEY_SELECT},
};

use super::{byte_of, set_byte_of};

#[derive(Clone, Debug)]
pub struct Keyboard {
    pub down: Keys,
    /// Whether current sneaks back through pressed keys, as it does in a matrix with no diodes.
    pub ghosting: bool,
    pub select: [u8; 2],
    /// Rows that have changed since they were last read.
    pub unread: u16,
}

impl Default for Keyboard {
    fn default() -> Self {
        Keyboard { down: Keys::NONE, ghosting: false, select: [0xFF; 2], unread: 0 }
    }
}

impl Keyboard {
    pub fn set(&mut self, down: Keys) {
        self.unread |= rows_where(|row| down.row(row) != self.down.row(row));
        self.down = down;
    }

    /// Whether the cartridge has looked since the keys last changed.
    pub fn is_noticed(&self) -> bool {
        self.unread == 0
    }

    pub fn read(&mut self, address: u32) -> u8 {
        if address != KEY_COLUMNS {
            return byte_of(self.select, KEY_SELECT, address).unwrap_or(0);
        }
        let selected = !u16::from_le_bytes(self.select);
        let columns = self.columns(selected);
        // Reading many rows at once shows that some key is down, but not which.
        if selected.count_ones() == 1 || columns == 0 {
            self.unread &= !selected;
        }
        !columns
    }

    pub fn write(&mut self, address: u32, byte: u8) {
        set_byte_of(&mut self.select, KEY_SELECT, address, byte);
    }

    /// A set bit for each column that a pressed key joins to one of `rows`.
    fn columns(&self, rows: u16) -> u8 {
        let columns =
            (0..ROWS).filter(|row| rows >> row & 1 == 1).fold(0, |all, row| all | self.down.row(row));
        let joined = rows | rows_where(|row| self.ghosting && self.down.row(row) & columns != 0);
        if joined == rows { columns } else { self.columns(joined) }
    }
}

fn rows_where(test: impl Fn(usize) -> bool) -> u16 {
    (0..ROWS).fold(0, |rows, row| rows | u16::from(test(row)) << row)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(keyboard: &mut Keyboard, select: u8) -> u8 {
        keyboard.write(KEY_SELECT, select);
        keyboard.read(KEY_COLUMNS) & 0x1F
    }

    fn holding(chord: &str, ghosting: bool) -> Keyboard {
        let mut keyboard = Keyboard { ghosting, ..Keyboard::default() };
        keyboard.set(Keys::named(chord).unwrap());
        keyboard
    }

    #[test]
    fn selected_rows_are_anded() {
        let mut keyboard = holding("a+t", false);
        assert_eq!(read(&mut keyboard, 0xFD), 0b11110);
        assert_eq!(read(&mut keyboard, 0xFB), 0b01111);
        assert_eq!(read(&mut keyboard, 0xF9), 0b01110);
        assert_eq!(read(&mut keyboard, 0xFE), 0b11111);
    }

    #[test]
    fn three_corners_show_the_fourth_only_with_ghosting() {
        assert_eq!(read(&mut holding("a+s+q", true), 0xFB), 0b11100, "Q and a ghostly W");
        assert_eq!(read(&mut holding("a+s+q", false), 0xFB), 0b11110);
    }

    #[test]
    fn a_press_is_noticed_when_its_own_row_is_read() {
        let mut keyboard = holding("a", false);
        read(&mut keyboard, 0x00);
        assert!(!keyboard.is_noticed());
        read(&mut keyboard, 0xFD);
        assert!(keyboard.is_noticed());
    }
}
