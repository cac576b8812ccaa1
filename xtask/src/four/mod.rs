//! FourInaRow's chores: computing its opening book.

pub mod book;
