//! The Workbench's four colours. The other twelve are the program's.

/// The background.
pub const GREY: u8 = 0;
/// Text and shadow.
pub const BLACK: u8 = 1;
/// Shine.
pub const WHITE: u8 = 2;
/// Whatever is active or pressed.
pub const BLUE: u8 = 3;
/// The first that a program may set.
pub const FIRST_FREE: u8 = 4;

pub(crate) const COLOURS: [u32; FIRST_FREE as usize] = [0xAAAAAA, 0x000000, 0xFFFFFF, 0x6688BB];
/// What the background turns for a moment instead of a beep.
pub(crate) const ALARM: u32 = 0xEE9955;
pub(crate) const FIRST_POINTER: u8 = 16;
pub(crate) const POINTER_COLOURS: [u32; 3] = [0xEE4444, 0x000000, 0xEEEECC];
