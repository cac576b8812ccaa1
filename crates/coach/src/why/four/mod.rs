//! FourInaRow's reasons.

mod centre;
mod grid;
mod odd_even;
mod threats;

use coverdisk_engines::{Purpose, four::FourEngine};
use coverdisk_rules::{
    Position,
    four::{Cell, Column, Four},
};

use self::grid::{Grid, cells};
use super::{Coached, Effort, Explanation, Role, Rule, any_game, explanation::Place};

type Choice<'a> = super::Choice<'a, FourEngine>;
type Found = super::Found<FourEngine>;

impl Coached for FourEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(threats::allows_double_threat),
        Rule::Merit(threats::makes_double_threat),
        Rule::Fault(threats::wastes_threat),
        Rule::Fault(any_game::allows_forced_win),
        Rule::Merit(any_game::forces_win),
        Rule::Hint(threats::prevents_double_threat),
        Rule::Merit(odd_even::makes_waiting_threat),
        Rule::Fault(odd_even::allows_waiting_threat),
        Rule::Fault(odd_even::loses_by_waiting),
        Rule::Merit(odd_even::wins_by_waiting),
        Rule::Fault(any_game::changes_distance),
        Rule::Merit(threats::makes_threat),
        Rule::Fault(threats::allows_threat),
        Rule::Fault(centre::is_off_centre),
        Rule::Fault(any_game::gives_key_cell),
        Rule::Hint(centre::is_most_central),
        Rule::Hint(any_game::takes_key_cell),
        Rule::Hint(any_game::is_only_move),
        Rule::Hint(threats::keeps_from_under),
        Rule::Hint(any_game::holds_out),
        Rule::Hint(any_game::wins_soonest),
    ];
    const PURPOSE: Purpose = Purpose::Analyse;
    const SHORT_WIN: u8 = 9;

    fn share(_: &Four, effort: Effort) -> f64 {
        match effort {
            Effort::Full => 1.5,
            Effort::Quick => 0.02,
        }
    }

    fn name(column: Column) -> String {
        format!("column {column}")
    }

    fn cells(position: &Four, column: Column) -> Vec<(u8, u8)> {
        Vec::from_iter(position.landing(column).map(Place::place))
    }

    fn win(position: &Four, column: Column) -> Explanation<Column> {
        let cell = position.landing(column).expect("the move is legal");
        let bricks = Grid::from(position).makers(position.to_move(), cell);
        let way = if cells(bricks).any(|brick| brick.row() == cell.row()) {
            "across"
        } else if cells(bricks).any(|brick| brick.column() == column) {
            "upwards"
        } else {
            "diagonally"
        };
        let text = format!("make four {way} in column {column}");
        Explanation::new(None, text, vec![column])
            .showing(Role::Target, [cell])
            .showing(Role::Piece, cells(bricks))
    }

    fn is_stacked(column: Column, reply: Column) -> bool {
        column == reply
    }
}

fn landing(choice: &Choice) -> Cell {
    choice.before().landing(choice.mv).expect("the move is legal")
}
