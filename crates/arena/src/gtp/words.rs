//! How GTP spells sides and moves.

use coverdisk_rules::{Game, Move, NotAMove, Side};

/// The side that GTP calls black.
pub fn black(game: Game) -> Side {
    if game == Game::Tafl { Side::Second } else { Side::First }
}

/// GTP's name for a side.
pub fn colour(game: Game, side: Side) -> &'static str {
    if side == black(game) { "black" } else { "white" }
}

/// The side that a GTP colour, or the game's own name for it, stands for.
pub fn side(game: Game, word: &str) -> Result<Side, String> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(black(game)),
        "w" | "white" => Ok(!black(game)),
        name => game.side_named(name).ok_or_else(|| format!("invalid color {}", quoted(word))),
    }
}

/// Reads a move, with HexGui's name for the swap.
pub fn read_move<M: Move>(word: &str) -> Result<M, NotAMove> {
    if word.eq_ignore_ascii_case("swap-pieces") { "swap" } else { word }.parse()
}

/// Writes a move, with HexGui's name for the swap.
pub fn write_move<M: Move>(mv: M) -> String {
    if is_swap(mv) { "swap-pieces".into() } else { mv.to_string() }
}

/// Whether this is Hex's swap.
pub fn is_swap<M: Move>(mv: M) -> bool {
    "swap".parse() == Ok(mv)
}

/// The start of what another program said, safe to show in a message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
