//! Tablut, the game of Hneftafl.
