//! The log of the University of Bologna's Tablut competition, which is played under Ashton's rules.
//!
//! Each attempt at a move is logged, and the board follows only those that the referee accepts. The name
//! of the level that starts a line, such as `FINE:`, is in the language of whoever ran it.

use coverdisk_rules::{BadLine, History, Outcome, Position, RuleSet, Setup, Side, tafl::Tafl};

use crate::{Notes, ReadError, Record, record::play_as};

/// Whether this line can only be from such a log.
pub fn starts_here(line: &str) -> bool {
    line.contains("competition.tablut.") || attempt(line).is_some()
}

/// The move in `Turn: W Pawn from e3 to h3`.
fn attempt(line: &str) -> Option<String> {
    let (from, to) = line.split_once("Turn: ")?.1.split_once(" Pawn from ")?.1.split_once(" to ")?;
    Some(format!("{from}-{}", to.trim()))
}

fn players(line: &str) -> Option<[String; 2]> {
    let names = line.split_once("Players:")?.1;
    let (white, black) = names.split_once("\tvs\t").or_else(|| names.split_once(" vs ")).unwrap_or_default();
    Some([white, black].map(|name| name.trim().into()))
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Record, ReadError>> {
    let shows_boards = text.contains("Stato:");
    let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
    std::iter::from_fn(move || {
        let mut game = Logged { line: lines.peek()?.0, ..Logged::default() };
        let mut attempted = None;
        while let Some((number, line)) =
            lines.next_if(|(_, line)| game.players.is_none() || players(line).is_none())
        {
            attempted = attempt(line).map(|mv| (number, mv)).or(attempted);
            if line.ends_with("Stato:") || !shows_boards {
                game.moves.extend(attempted.take());
            }
            game.players = game.players.or_else(|| players(line));
            game.result = game.result.or(match line {
                "WW" => Some(Outcome::Win(Side::First)),
                "BW" => Some(Outcome::Win(Side::Second)),
                "D" => Some(Outcome::Draw),
                _ => None,
            });
        }
        Some(game.check())
    })
}

#[derive(Default)]
struct Logged {
    line: usize,
    players: Option<[String; 2]>,
    /// Each move with its line.
    moves: Vec<(usize, String)>,
    result: Option<Outcome>,
}

impl Logged {
    fn check(self) -> Result<Record, ReadError> {
        let setup = Setup { rules: RuleSet::Ashton, ..Setup::default() };
        let mut history = History::<Tafl>::new(setup).expect("the usual start is sound");
        for ((line, word), number) in self.moves.iter().zip(1..) {
            let mover = history.position().to_move();
            word.parse()
                .map_err(|cause| BadLine::Unreadable { number, cause })
                .and_then(|mv| play_as(&mut history, mover, mv, number))
                .map_err(|cause| ReadError::at(*line, cause))?;
        }
        let notes = Notes { players: self.players.unwrap_or_default(), ..Notes::default() };
        Ok(Record::new(&history).with(notes).with_result(self.result).at_line(self.line))
    }
}
