//! Saying why a move is bad or good.
//!
//! Each game lists its `Rule`s, the most telling first. A rule looks for one idea on the board and in the lines that
//! `searches` find after a `choice`, and says nothing unless the idea is what sets that move apart.

mod any_game;
mod at_once;
mod choice;
mod explanation;
mod four;
mod hex;
mod othello;
mod reason;
mod searches;
mod tafl;
pub(crate) mod words;

use coverdisk_engines::{Engine, MoveOf, Purpose, Value};

pub use self::choice::after;
pub(crate) use at_once::Oversight;
pub use at_once::winning_moves;
pub(crate) use choice::{Choice, plies};
pub use explanation::{Explanation, Highlight, LONGEST_LINE, LONGEST_TEXT, Role};
pub use reason::Reason;
pub(crate) use searches::{Effort, Searches};

/// What a rule has to say.
type Found<E> = Option<Explanation<MoveOf<E>>>;

/// One way to explain a move.
pub enum Rule<E: Coached> {
    /// What the move played allows and the better one doesn't, in whole sentences.
    Fault(fn(played: &Choice<E>, better: &Choice<E>) -> Found<E>),
    /// What a move achieves, as the words that follow its name: "takes the corner". It explains a hint, and a mistake
    /// when the better move has that merit and the one played doesn't.
    Merit(fn(&Choice<E>) -> Found<E>),
    /// A merit that only explains a hint.
    Hint(fn(&Choice<E>) -> Found<E>),
}

/// An engine whose game the coach can explain. All four are, so `for_game!` gives one.
pub trait Coached: Engine {
    /// The ways to explain a move, the most telling first.
    const RULES: &'static [Rule<Self>];
    /// `Analyse` where the engine can value every move well in a tenth of a second, and otherwise `Play`.
    const PURPOSE: Purpose;
    /// The longest forced win, in plies, that is a reason in itself.
    const SHORT_WIN: u8;

    /// The part of the engine's usual nodes that a search of `position` gets.
    fn share(position: &Self::Position, effort: Effort) -> f64;

    /// What a sentence calls a move.
    fn name(mv: MoveOf<Self>) -> String {
        mv.to_string()
    }

    /// The column and row of each cell that shows `mv` on the board.
    fn cells(position: &Self::Position, mv: MoveOf<Self>) -> Vec<(u8, u8)>;

    /// How `mv` wins at once, as words to follow "can" ("make four in column 3"), with what to show.
    fn win(position: &Self::Position, mv: MoveOf<Self>) -> Explanation<MoveOf<Self>>;

    /// Whether `reply` lands on top of `mv`.
    fn is_stacked(_mv: MoveOf<Self>, _reply: MoveOf<Self>) -> bool {
        false
    }

    /// What the game's own score says was lost, on the scale of a chance, in a game that has such a score.
    fn margin_lost(_best: Value, _played: Value) -> Option<u16> {
        None
    }
}

/// Why `played` is worse than `better`.
pub(crate) fn explain_mistake<E: Coached>(
    played: &Choice<E>,
    better: &Choice<E>,
    oversight: Option<&Oversight<MoveOf<E>>>,
) -> Explanation<MoveOf<E>> {
    let apply = |rule: &Rule<E>| match rule {
        Rule::Fault(fault) => fault(played, better),
        Rule::Merit(merit) => {
            let found = merit(better).filter(|_| merit(played).is_none())?;
            Some(Explanation { text: format!("Better was {better}, which {}.", found.text), ..found })
        }
        Rule::Hint(_) => None,
    };
    let found = oversight.map(|oversight| oversight.explain(played, better));
    let found = found.or_else(|| E::RULES.iter().find_map(apply));
    let found = found.unwrap_or_else(|| any_game::unexplained_mistake(played, better));
    found.stressing(Role::Better, better.cells()).stressing(Role::Played, played.cells())
}

/// Why `choice` is good.
pub(crate) fn explain_hint<E: Coached>(choice: &Choice<E>) -> Explanation<MoveOf<E>> {
    let apply = |rule: &Rule<E>| match rule {
        Rule::Merit(merit) | Rule::Hint(merit) => merit(choice),
        Rule::Fault(_) => None,
    };
    let found =
        at_once::wins(choice).or_else(|| at_once::blocks(choice)).or_else(|| any_game::is_forced(choice));
    let found = found.or_else(|| E::RULES.iter().find_map(apply));
    let found = found.unwrap_or_else(|| any_game::unexplained_hint(choice));
    let text = format!("{} {}.", words::capitalised(&choice.to_string()), found.text);
    Explanation { text, ..found }.stressing(Role::Better, choice.cells())
}
