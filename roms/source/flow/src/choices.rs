//! What the person has chosen about how to play.

use core::ops::Not;

use coverdisk_abi::syscall::option;
use coverdisk_rules::{Game, Setup, Side};

use crate::Host;

/// In place of a level: the opponent that follows the person's rating.
pub const EVEN_MATCH: u8 = 0;

/// Who moves for a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Whoever is at the keyboard.
    Person,
    /// The engine.
    Computer,
    /// Someone at the other end of the modem. This is never one of the [`Choices`].
    Friend,
}

impl Not for Player {
    type Output = Player;

    fn not(self) -> Player {
        if self == Player::Person { Player::Computer } else { Player::Person }
    }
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
    /// Only by [`Command::KeepChoices`](crate::Command::KeepChoices).
    OnRequest,
}

/// The computer whose names and keys a cartridge has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are the machines' names")]
pub enum Manner {
    Spectrum,
    Archimedes,
    Amiga,
}

/// What a cartridge settles about its flow.
#[derive(Clone, Debug)]
pub struct Config {
    /// Its names and keys.
    pub manner: Manner,
    /// The options on the first run.
    pub usual: Choices,
    /// When options are stored.
    pub keeping: Keeping,
    /// Whether the sides take turns to start.
    pub alternates_starter: bool,
}

/// One of the [`Choices`] that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the rest are named by their fields")]
pub enum Switch {
    Pace,
    Ponder,
    Values,
    Field,
    /// A bit of [`Choices::switches`].
    Engine(u16),
    /// A bit of [`Choices::display`].
    Display(DisplaySwitch),
}

/// A switch that no engine hears of. Each is stored as its bit, and is off at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplaySwitch {
    /// Marks the squares where the person may play.
    Dots = 1,
    /// Makes a move without asking whether to go on with it.
    SkipsQuestion = 1 << 1,
    /// Lists the moves beside the board.
    MoveList = 1 << 2,
    /// Writes on each piece the number of the move that put it there.
    Numbers = 1 << 3,
    /// Shows the board from its other side.
    Turned = 1 << 4,
    /// Warns of a win that is one move away: in Hneftafl, the chief's open road.
    Warnings = 1 << 5,
}

/// The options of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// Who plays each side, by [`Side::index`].
    pub players: [Player; 2],
    /// The computer's strength: from 1, or [`EVEN_MATCH`].
    pub level: u8,
    /// What the next new game starts from.
    pub setup: Setup,
    /// Bits from [`switch`](coverdisk_abi::search::switch).
    pub switches: u16,
    /// Whether the computer takes a moment over its move.
    pub pace: bool,
    /// Whether the computer thinks on the person's time.
    pub ponder: bool,
    /// Whether every move's value is worked out on the person's turn.
    pub values: bool,
    /// Whether the level 1 Hex player's field is worked out on every turn.
    pub field: bool,
    /// The [`DisplaySwitch`]es that are on.
    pub display: u8,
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
            display: 0,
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

    /// Whether a switch is on.
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Pace => self.pace,
            Switch::Ponder => self.ponder,
            Switch::Values => self.values,
            Switch::Field => self.field,
            Switch::Engine(bit) => self.switches & bit != 0,
            Switch::Display(bit) => self.display & bit as u8 != 0,
        }
    }

    pub(crate) fn set(&mut self, switch: Switch, is_on: bool) {
        match switch {
            Switch::Pace => self.pace = is_on,
            Switch::Ponder => self.ponder = is_on,
            Switch::Values => self.values = is_on,
            Switch::Field => self.field = is_on,
            Switch::Engine(bit) => self.switches = self.switches & !bit | if is_on { bit } else { 0 },
            Switch::Display(bit) => {
                self.display = self.display & !(bit as u8) | if is_on { bit as u8 } else { 0 }
            }
        }
    }

    /// The person's side, when the computer has the other.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.player(side) == Player::Person && self.player(!side) == Player::Computer)
    }
}

/// The level that the host was asked for.
pub fn level_asked(host: &dyn Host, game: Game) -> Option<u8> {
    match host.option(option::LEVEL)?.as_str() {
        "even" => Some(EVEN_MATCH),
        "max" => Some(game.top_level()),
        number => number.parse().ok().filter(|level| (1..=game.top_level()).contains(level)),
    }
}

/// `setup`, with the size or the rules that the host was asked for.
pub fn as_asked(host: &dyn Host, mut setup: Setup, game: Game) -> Setup {
    let name = match game {
        Game::Hex => option::SIZE,
        Game::Tafl => option::RULES,
        Game::Othello | Game::Four => return setup,
    };
    if let Some(value) = host.option(name) {
        // A value that makes no sense changes nothing.
        let _ = setup.set(game, name, &value);
    }
    setup
}
