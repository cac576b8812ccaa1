//! What the machine and its cartridges agree on: the memory map, the registers, the key matrix and the
//! records that pass through syscalls. Nothing here ever changes its meaning; it is only added to.

#![no_std]
#![forbid(unsafe_code)]

pub mod blit;
pub mod coach;
pub mod header;
pub mod keys;
pub mod label;
pub mod library;
pub mod map;
pub mod modem;
pub mod register;
pub mod search;
pub mod syscall;
pub mod video;

mod compat;
mod geometry;

pub use geometry::{Point, Rect};

/// The version of the hardware described here. A ROM names the oldest that it runs on, and is given just that.
pub const HARDWARE_VERSION: u16 = 3;
/// The processor's clock.
pub const CYCLES_PER_SECOND: u32 = 32_000_000;
/// Pictures a second.
pub const FRAMES_PER_SECOND: u32 = 50;
/// The length of a frame.
pub const CYCLES_PER_FRAME: u32 = CYCLES_PER_SECOND / FRAMES_PER_SECOND;

/// Declares an enum whose numbers are part of the hardware, with the way back from a number.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $number:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[repr(u8)]
        pub enum $name {
            $($(#[$variant_doc])* $variant = $number,)*
        }

        impl $name {
            /// Every one, in order of number.
            pub const ALL: &[$name] = &[$($name::$variant),*];

            /// The one with this number.
            pub const fn from_number(number: u32) -> Option<Self> {
                match number {
                    $($number => Some($name::$variant),)*
                    _ => None,
                }
            }
        }
    };
}
use numbered;
