//! Connect Four, the game of FourInaRow.
