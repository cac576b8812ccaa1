//! Othello's reasons. Its sentences say "counter", as Turn Up does.

mod corners;
mod endgame;
mod mobility;
mod stability;

use coverdisk_engines::{Purpose, Value, othello::OthelloEngine};
use coverdisk_rules::othello::{Move, Othello};

use super::{Coached, Effort, Explanation, Role, Rule, any_game, explanation::Place};

type Choice<'a> = super::Choice<'a, OthelloEngine>;
type Found = super::Found<OthelloEngine>;
/// With no more empty squares than this, a line is played out exactly to the end.
const ENDGAME: usize = 16;
/// What a disc is worth once the game is decided: six make a slip, and fifteen a mistake.
const DISC: u16 = 14;

impl Coached for OthelloEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(endgame::is_wiped_out),
        Rule::Fault(corners::gives_corner),
        Rule::Merit(corners::takes_corner),
        Rule::Fault(corners::plays_beside_corner),
        Rule::Fault(mobility::runs_out_of_moves),
        Rule::Merit(mobility::forces_pass),
        Rule::Fault(endgame::gives_last_move),
        Rule::Merit(stability::makes_stable),
        Rule::Fault(stability::gives_stable),
        Rule::Fault(corners::loses_corner_later),
        Rule::Merit(corners::wins_corner_later),
        Rule::Fault(mobility::loses_mobility),
        Rule::Fault(mobility::exposes_discs),
        Rule::Fault(mobility::runs_short_later),
        Rule::Fault(any_game::gives_key_cell),
        Rule::Fault(endgame::loses_discs),
        Rule::Hint(endgame::takes_last_move),
        Rule::Hint(mobility::leaves_fewest_moves),
        Rule::Hint(mobility::is_quietest),
        Rule::Hint(any_game::is_only_move),
        Rule::Hint(endgame::keeps_most_discs),
        Rule::Hint(corners::keeps_corner_shut),
        Rule::Hint(any_game::takes_key_cell),
        Rule::Hint(mobility::keeps_more_moves),
    ];
    const PURPOSE: Purpose = Purpose::Analyse;
    const SHORT_WIN: u8 = 0;

    fn share(position: &Othello, effort: Effort) -> f64 {
        match effort {
            Effort::Full => 0.2,
            Effort::Quick if position.empty().len() <= ENDGAME => 0.25,
            Effort::Quick => 0.005,
        }
    }

    fn cells(_: &Othello, mv: Move) -> Vec<(u8, u8)> {
        Vec::from_iter(mv.square().map(Place::place))
    }

    fn win(_: &Othello, mv: Move) -> Explanation<Move> {
        Explanation::new(None, format!("end the game with {mv}"), vec![mv]).showing(Role::Target, mv.square())
    }

    fn margin_lost(best: Value, played: Value) -> Option<u16> {
        // The more one-sided a game, the rougher a guess at its final count.
        let doubt = if played.proof.is_some() { 0 } else { best.score.abs().min(played.score.abs()) / 10 };
        Some(DISC * (best.score - played.score - doubt).max(0).unsigned_abs())
    }
}

/// The squares that touch any of `bits`, and those themselves.
fn grown(bits: u64) -> u64 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let rows = bits | (bits & !COLUMN_A) >> 1 | (bits << 1 & !COLUMN_A);
    rows | rows << 8 | rows >> 8
}
