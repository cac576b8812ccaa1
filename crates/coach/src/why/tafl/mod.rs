//! Hneftafl's reasons, for both rule sets.

mod captures;
mod chief;
mod gaps;
mod roads;
mod room;

use coverdisk_engines::{Purpose, Value, tafl::TaflEngine};
use coverdisk_rules::{
    Outcome, Position, Side,
    tafl::{Ending, Move, Tafl},
};

use self::roads::crossed;
use super::{
    Coached, Effort, Explanation, Reason, Role, Rule,
    any_game::{self, USUAL_LINE},
    choice::after,
    explanation::Place,
};

type Choice<'a> = super::Choice<'a, TaflEngine>;
type Found = super::Found<TaflEngine>;
const SWEDES: Side = Side::First;
const MUSKOVITS: Side = Side::Second;

impl Coached for TaflEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(chief::allows_two_roads),
        Rule::Merit(chief::makes_two_roads),
        Rule::Fault(any_game::allows_forced_win),
        Rule::Merit(any_game::forces_win),
        Rule::Fault(repeats),
        Rule::Fault(captures::leaves_piece),
        Rule::Merit(captures::takes_piece),
        Rule::Fault(chief::allows_open_road),
        Rule::Merit(chief::opens_road),
        Rule::Fault(chief::endangers_chief),
        Rule::Merit(chief::threatens_chief),
        Rule::Fault(gaps::leaves_gap),
        Rule::Fault(gaps::lets_chief_through),
        Rule::Fault(gaps::loses_way_out),
        Rule::Hint(chief::prevents_two_roads),
        Rule::Hint(captures::saves_piece),
        Rule::Hint(gaps::closes_gap),
        Rule::Merit(gaps::heads_for_gap),
        Rule::Fault(captures::loses_piece_later),
        Rule::Merit(captures::wins_piece_later),
        Rule::Fault(any_game::changes_distance),
        Rule::Fault(room::loses_room),
        Rule::Fault(any_game::gives_key_cell),
        Rule::Hint(captures::threatens_piece),
        Rule::Hint(room::gains_room),
    ];
    const PURPOSE: Purpose = Purpose::Play;
    const SHORT_WIN: u8 = 5;

    fn share(_: &Tafl, effort: Effort) -> f64 {
        match effort {
            Effort::Full => 0.25,
            Effort::Quick => 0.025,
        }
    }

    fn cells(_: &Tafl, mv: Move) -> Vec<(u8, u8)> {
        vec![mv.from.place(), mv.to.place()]
    }

    fn win(position: &Tafl, mv: Move) -> Explanation<Move> {
        let (text, chief_role) = match after(position, mv).ending() {
            Some(Ending::Escape) => (format!("run the chief down the open road to {}", mv.to), Role::Piece),
            Some(Ending::ChiefTaken) => (format!("take the chief with {mv}"), Role::Target),
            _ => (format!("leave the other side no move with {mv}"), Role::Piece),
        };
        let found = Explanation::new(None, text, vec![mv]).showing(chief_role, position.board().chief());
        found.showing(Role::Piece, [mv.from]).showing(Role::Target, [mv.to]).showing(Role::Area, crossed(mv))
    }

    /// A soldier's worth makes a slip. Forced results have no such score.
    fn margin_lost(best: Value, played: Value) -> Option<u16> {
        let lost = (i32::from(best.score) - i32::from(played.score)).clamp(0, 150) as u16;
        (best.proof.is_none() && played.proof.is_none()).then_some(lost * 4 / 5)
    }
}

fn repeats(played: &Choice, better: &Choice) -> Found {
    (played.after().outcome() == Some(Outcome::Draw)).then(|| {
        let text =
            format!("This repeats the position and draws the game, when {better} gave good chances to win.");
        Explanation::new(Reason::Repetition, text, better.line(USUAL_LINE))
    })
}
