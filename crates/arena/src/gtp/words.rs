//! How GTP spells sides, moves and numbers.

use std::{str::FromStr, time::Duration};

use coverdisk_rules::{Game, Move, NotAMove, Side};

/// The longest time that a clock is taken to show: a year.
const MAX_SECONDS: f64 = 365.0 * 86_400.0;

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

/// Reads a number.
pub fn number<N: FromStr>(word: &str) -> Result<N, String> {
    word.parse().map_err(|_| format!("syntax error: {} is not a number that fits here", quoted(word)))
}

/// GTP's times are whole seconds, but fractions are useful and harm nobody.
pub fn seconds(word: &str) -> Result<Duration, String> {
    match number::<f64>(word)? {
        seconds if seconds >= 0.0 => Ok(Duration::from_secs_f64(seconds.min(MAX_SECONDS))),
        _ => Err(format!("syntax error: {} is not a time", quoted(word))),
    }
}

/// The start of what another program said, safe to show in a message.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
