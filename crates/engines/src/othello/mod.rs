//! Othello, the game of Turn Up.
