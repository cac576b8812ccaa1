//! The game on the board, with all that belongs to it and goes with it when another takes its place.

use alloc::{format, string::String, vec::Vec};

use coverdisk_rules::{Move, Outcome, Position, Setup};

use crate::{Choices, Player, game_text::GameText};

/// What a game has besides its moves.
#[derive(Clone, Copy)]
pub struct GameState {
    /// Whether the side to move has given up, in a game whose rules have no move for that.
    pub is_resigned: bool,
    /// Whether its result is in the scores.
    pub is_counted: bool,
    /// The frames that each side has spent.
    pub clocks: [u32; 2],
    pub players: [Player; 2],
    pub level: u8,
    /// Whether all of it, undone moves too, is among the person's records.
    pub is_filed: bool,
    /// What the coach knows it by, or 0 until the computer has thought about it. The host looks for this number.
    pub id: u32,
    /// Whether it will be rated: the person has had no help, and one opponent.
    pub is_fair: bool,
    /// The rating at which Even match plays it.
    pub even_strength: i16,
}

impl GameState {
    /// How many numbers it is stored as.
    const NUMBERS: usize = 11;

    pub fn new(choices: &Choices) -> Self {
        let &Choices { players, level, .. } = choices;
        GameState {
            is_resigned: false,
            is_counted: false,
            clocks: [0; 2],
            players,
            level,
            is_filed: false,
            id: 0,
            is_fair: true,
            even_strength: 0,
        }
    }

    pub fn text(&self) -> String {
        let [is_resigned, is_counted, is_filed, is_fair] =
            [self.is_resigned, self.is_counted, self.is_filed, self.is_fair].map(u8::from);
        let ([first, second], players) = (self.clocks, self.players.map(Player::number));
        format!(
            "{is_resigned} {is_counted} {first} {second} {} {} {} {is_filed} {} {is_fair} {}",
            players[0], players[1], self.level, self.id, self.even_strength
        )
    }

    pub fn from_numbers(numbers: &[u32], top_level: u8) -> Option<Self> {
        let (
            &[is_resigned, is_counted, first_clock, second_clock, first, second, level, is_filed],
            &[id, is_fair, strength],
        ) = numbers.split_first_chunk()?
        else {
            return None;
        };
        (level <= top_level.into()).then(|| GameState {
            is_resigned: is_resigned != 0,
            is_counted: is_counted != 0,
            clocks: [first_clock, second_clock],
            players: [first, second].map(Player::from_number),
            level: level as u8,
            is_filed: is_filed != 0,
            id,
            is_fair: is_fair != 0,
            even_strength: strength.try_into().unwrap_or(i16::MAX),
        })
    }
}

pub struct CurrentGame<P: Position> {
    pub text: GameText<P>,
    /// The moves that redo would make, the next one last.
    pub undone: Vec<P::Move>,
    pub state: GameState,
}

impl<P: Position> CurrentGame<P> {
    /// An empty board, as `choices` would have it.
    pub fn new(choices: &Choices) -> Self {
        let text = GameText::new(choices.setup.clone(), &[]).expect("the cartridge offers only sound setups");
        CurrentGame { text, undone: Vec::new(), state: GameState::new(choices) }
    }

    /// A game that is somebody else's or is filed already, so it is neither filed nor counted as it stands.
    pub fn studied(text: GameText<P>, is_resigned: bool, choices: &Choices) -> Self {
        let state = GameState { is_resigned, is_counted: true, is_filed: true, ..GameState::new(choices) };
        CurrentGame { text, undone: Vec::new(), state }
    }

    /// Its moves, counting those that are undone.
    pub fn length(&self) -> usize {
        self.text.moves().len() + self.undone.len()
    }

    /// The result, on the board or by resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.text.position();
        position.outcome().or(self.state.is_resigned.then(|| Outcome::Win(!position.to_move())))
    }

    /// Whether it holds more than the computer's opening move.
    pub fn has_begun(&self) -> bool {
        let starter = self.state.players[self.text.mover(0).index()];
        let is_over = self.outcome().is_some();
        self.length() > usize::from(starter == Player::Computer && !is_over)
    }

    /// The game line with every undone move made again, and then any resignation.
    pub fn whole_line(&self) -> String {
        self.text.line_with(self.undone.iter().rev().copied())
            + if self.state.is_resigned { " resign" } else { "" }
    }

    /// A copy to go back to, with the board as it is now.
    pub fn displaced(&self) -> DisplacedGame {
        self.displaced_at(pack(self.text.moves().iter()), pack(self.undone.iter()))
    }

    /// A copy to go back to, with every undone move made again.
    pub fn displaced_whole(&self) -> DisplacedGame {
        self.displaced_at(pack(self.text.moves().iter().chain(self.undone.iter().rev())), String::new())
    }

    fn displaced_at(&self, moves: String, undone: String) -> DisplacedGame {
        DisplacedGame([&self.state.text(), &moves, &undone, self.text.line_after(0)].join(" "))
    }
}

/// A game that another has replaced, held as its line in the store: state, moves, undone moves and setup.
pub struct DisplacedGame(pub String);

impl DisplacedGame {
    pub fn restore<P: Position>(&self) -> Option<CurrentGame<P>> {
        let mut words = self.0.splitn(GameState::NUMBERS + 3, ' ');
        let numbers: Vec<u32> = words.by_ref().take(GameState::NUMBERS).flat_map(str::parse).collect();
        let state = GameState::from_numbers(&numbers, P::GAME.top_level())?;
        let (moves, undone) = (unpack(words.next()?)?, unpack(words.next()?)?);
        Some(CurrentGame { text: GameText::new(read_setup::<P>(words.next()?)?, &moves)?, undone, state })
    }

    pub fn has_same_moves(&self, other: &DisplacedGame) -> bool {
        let [own, others] = [self, other].map(|game| game.0.splitn(GameState::NUMBERS + 1, ' ').last());
        own == others
    }
}

pub fn read_setup<P: Position>(words: &str) -> Option<Setup> {
    GameText::<P>::parse(words).map(|text| text.game().setup().clone())
}

/// A packed move is its code as two digits, which are the 94 characters from `!` on.
const DIGITS: u16 = 94;
const ZERO: u8 = b'!';

pub fn pack<'a, M: Move>(moves: impl Iterator<Item = &'a M>) -> String {
    let digits = moves.flat_map(|mv| [mv.code() / DIGITS, mv.code() % DIGITS]);
    digits.map(|digit| char::from(ZERO + digit as u8)).collect()
}

pub fn unpack<M: Move>(text: &str) -> Option<Vec<M>> {
    let digit = |byte: u8| byte.checked_sub(ZERO).map(u16::from);
    let (pairs, []) = text.as_bytes().as_chunks() else { return None };
    pairs.iter().map(|&[high, low]| M::from_code(digit(high)? * DIGITS + digit(low)?)).collect()
}
