//! What the person has chosen about how to play.

use coverdisk_rules::{Game, Setup, Side};
use coverdisk_sdk::host::{self, option};

/// Who moves for a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Whoever is at the keyboard.
    Person,
    /// The engine.
    Computer,
}

impl Player {
    /// As it is stored.
    pub(crate) fn number(self) -> u32 {
        u32::from(self == Player::Computer)
    }

    pub(crate) fn from_number(number: u32) -> Player {
        if number == 0 { Player::Person } else { Player::Computer }
    }
}

/// When choices are stored for the next run. The scores and the game, with its players and level, always are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// As soon as they are made.
    Always,
    /// Only by [`Table::keep_choices`](crate::Table::keep_choices).
    OnRequest,
}

/// The options of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// Who plays each side, by [`Side::index`].
    pub players: [Player; 2],
    /// The computer's strength.
    pub level: u8,
    /// What the next new game starts from.
    pub setup: Setup,
    /// Bits from [`switch`](coverdisk_sdk::search::switch).
    pub switches: u16,
    /// Whether the computer takes a moment over its move.
    pub pace: bool,
    /// Whether the computer thinks on the person's time.
    pub ponder: bool,
    /// Whether every move's value is worked out on the person's turn.
    pub values: bool,
    /// Whether the level 1 Hex player's field is worked out on every turn.
    pub field: bool,
}

impl Choices {
    /// The usual choices for two people.
    pub fn between_people(game: Game) -> Self {
        Choices {
            players: [Player::Person; 2],
            level: game.default_level(),
            setup: Setup::default(),
            switches: 0,
            pace: true,
            ponder: false,
            values: false,
            field: false,
        }
    }

    /// The usual choices for a person who plays `side`.
    pub fn against_computer(game: Game, side: Side) -> Self {
        let mut choices = Choices::between_people(game);
        choices.players[(!side).index()] = Player::Computer;
        choices
    }

    /// Who plays `side`.
    pub fn player(&self, side: Side) -> Player {
        self.players[side.index()]
    }

    /// The person's side, when the computer has the other.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.player(side) == Player::Person && self.player(!side) == Player::Computer)
    }
}

/// The level that the host was asked for.
pub fn level_asked(game: Game) -> Option<u8> {
    let text = host::read_option(option::LEVEL)?;
    let level = if text == "max" { game.top_level() } else { text.parse().ok()? };
    (1..=game.top_level()).contains(&level).then_some(level)
}

/// `setup`, with the size or the rules that the host was asked for.
pub fn as_asked(mut setup: Setup, game: Game) -> Setup {
    let name = match game {
        Game::Hex => option::SIZE,
        Game::Tafl => option::RULES,
        Game::Othello | Game::Four => return setup,
    };
    if let Some(value) = host::read_option(name) {
        // A value that makes no sense changes nothing.
        let _ = setup.set(game, name, &value);
    }
    setup
}
