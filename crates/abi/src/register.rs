//! The addresses of the device registers. Each is a byte; a wider access takes them in order, lowest first.

use crate::map::REGISTERS;

const fn at(offset: u32) -> u32 {
    REGISTERS.start + offset
}

/// The [video mode](crate::video::Mode).
pub const MODE: u32 = at(0x00);
/// The Spectrum border's colour, 0 to 7, from the line that the beam is on.
pub const BORDER: u32 = at(0x01);
/// While this is 1 the picture stays as it was, so that a cartridge can draw unseen.
pub const HOLD: u32 = at(0x02);
/// While this is 1 the pointer sprite shows, and follows the mouse by itself.
pub const POINTER_SHOWN: u32 = at(0x04);
/// The column of the sprite that lies at the mouse's position.
pub const POINTER_TIP_X: u32 = at(0x05);
/// The row of the sprite that lies at the mouse's position.
pub const POINTER_TIP_Y: u32 = at(0x06);
/// Four bytes: the address of a [`Blit`](crate::blit::Blit), which runs when the last is written.
pub const BLIT: u32 = at(0x08);

/// Bit 0 is the speaker.
pub const BEEPER: u32 = at(0x10);

/// Two bytes: a low bit selects that row of the key matrix.
pub const KEY_SELECT: u32 = at(0x20);
/// The selected rows, ANDed: a pressed key reads 0 in bits 0 to 4.
pub const KEY_COLUMNS: u32 = at(0x22);

/// Two bytes, signed: the mouse's column, which is off the picture when the mouse is.
pub const MOUSE_X: u32 = at(0x30);
/// Two bytes, signed: the mouse's row.
pub const MOUSE_Y: u32 = at(0x32);
/// A set bit for each [button](crate::keys::Button) that is down.
pub const MOUSE_BUTTONS: u32 = at(0x34);
/// From hardware 2. Two bytes, wrapping: notches that the wheel has turned towards the person, less those away.
pub const MOUSE_WHEEL: u32 = at(0x36);

/// Four bytes: frames since power-on.
pub const FRAME: u32 = at(0x40);
/// Four bytes: cycles since power-on, wrapping.
pub const CYCLE: u32 = at(0x44);
/// Four bytes: the cycle at which the next `wfi` ends, if the frame doesn't end first. Writing the last sets it.
pub const ALARM: u32 = at(0x48);
/// Four bytes: a number to seed randomness with, fixed at power-on.
pub const SEED: u32 = at(0x4C);
/// Write 1 to say that the cartridge is only waiting for the person. Every frame starts by clearing it.
pub const WAITING: u32 = at(0x50);

/// Red, green and blue for 16 colours and then the pointer's 3. The top four bits of each count.
pub const PALETTE: u32 = at(0x80);
