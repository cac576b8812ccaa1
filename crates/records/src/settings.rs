//! The `name=value` words of a game line. Each takes effect or is refused: none is ignored.

use coverdisk_rules::{BadLine, BadSetup, Game, History, Position, Setup, Side};

use crate::{error::quoted, tafl_cells};

/// Applies one setting. Unlike [`Setup::set`], it refuses one that means nothing in `game`, and it lets the
/// second side start in every game.
pub fn change_setting(setup: &mut Setup, game: Game, name: &str, value: &str) -> Result<(), BadSetup> {
    let mut changed = setup.clone();
    changed.set(game, name, value)?;
    let refuse = |owner: Game| Err(BadSetup(format!("{name} is a setting of {owner}, not of {game}")));
    match (&*name.to_ascii_lowercase(), game) {
        ("size" | "swap", Game::Hex) | ("rules", Game::Tafl) => {}
        // These are true as they stand.
        ("size", Game::Othello) if changed.size == 8 => {}
        ("size", Game::Tafl) if changed.size == 9 => {}
        ("swap", _) if !changed.swap => {}
        ("size" | "swap", _) => return refuse(Game::Hex),
        ("rules", _) => return refuse(Game::Tafl),
        // The rules of these two games heed the starter only along with a board.
        ("starter", Game::Four | Game::Tafl) if changed.starter == Side::Second => {
            let usual = if game == Game::Four { "-".repeat(42) } else { tafl_cells::usual_cells() };
            changed.board.get_or_insert(usual);
        }
        _ => {}
    }
    *setup = changed;
    Ok(())
}

/// Who wrote a game line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// Release 1 wrote a `starter` that it didn't heed, in Hneftafl and FourInaRow without a board.
    Coverdisk,
    Other,
}

/// Like [`History::parse`] from the usual setup, but a setting that wouldn't take effect is refused.
pub fn parse_line<P: Position>(line: &str) -> Result<History<P>, BadLine> {
    parse(line, Setup::default(), Author::Other)
}

/// Reads a game line, and checks that the game is all that its settings say.
pub fn parse<P: Position>(line: &str, mut setup: Setup, author: Author) -> Result<History<P>, BadLine> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let leading = words.take_while(|word| word.contains('=') || P::GAME.side_named(word).is_some());
    let settings: Vec<_> = leading.filter_map(|word| word.split_once('=')).collect();
    for (name, value) in &settings {
        if author == Author::Other || !name.eq_ignore_ascii_case("starter") {
            change_setting(&mut setup, P::GAME, name, value)?;
        }
    }
    let history = History::<P>::parse(line, setup)?;
    for (name, value) in settings {
        let mut stated = history.setup().clone();
        stated.set(P::GAME, name, value)?;
        if stated != *history.setup() {
            let setting = quoted(&format!("{name}={value}"));
            return Err(BadSetup(format!("{setting} is contradicted by the rest of the line")).into());
        }
    }
    Ok(history)
}

/// The game that a game line names, if it has a `game` setting, or why that is no game.
pub fn game_named_in(line: &str) -> Option<Result<Game, String>> {
    let mut settings = line.split_whitespace().filter_map(|word| word.split_once('='));
    let name = settings.find(|setting| setting.0.eq_ignore_ascii_case("game"))?.1;
    Some(name.parse().map_err(|_| format!("there is no game called {}", quoted(name))))
}
