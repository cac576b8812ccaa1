//! Game records, as people and other programs save them.
//!
//! [`read`] tells the format from the contents, and checks every game against the rules. Each
//! [`Record`] holds its game as a game line, which [`coverdisk_rules::History::parse`] reads.
//!
//! ```
//! use coverdisk_records::{Notation, read, write_as};
//! use coverdisk_rules::Setup;
//!
//! let record = read(b"(;GM[11]SZ[5];B[c3];W[resign])", None, &Setup::default()).remove(0)?;
//! assert_eq!(record.line(), "game=hex size=5 swap=off c3 resign");
//! assert_eq!(write_as(&[record], Notation::HexWorld)?, "https://hexworld.org/board/#5c1,c3:rw\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod compat;
mod error;
mod escape;
mod formats;
mod games;
mod notation;
mod reading;
mod record;
mod settings;
mod tafl_cells;
mod text;
mod variations;

pub use compat::{Format, WrongFormat, write};
pub use error::{ReadError, WriteError};
pub use formats::plain::position_in;
pub use notation::{Notation, write_as};
pub use reading::{MAX_GAMES, read, read_positions};
pub use record::{Notes, Record};
pub use settings::{change_setting, game_named_in, parse_line};
pub use text::{MAX_BYTES, decode_text, read_limited};
