//! Hex's reasons, for every size of board.

mod connections;
mod edges;
mod ladder;
mod linking;
mod placing;
mod routes;
mod shapes;

use coverdisk_engines::{Purpose, hex::HexEngine};
use coverdisk_rules::{
    Position,
    hex::{Cell, Hex, Move},
};

use self::shapes::Edge;
use super::{
    Coached, Effort, Explanation, Role, Rule,
    any_game::{self, USUAL_LINE},
    choice::after,
    explanation::Place,
};

type Choice<'a> = super::Choice<'a, HexEngine>;
type Found = super::Found<HexEngine>;

impl Coached for HexEngine {
    const RULES: &'static [Rule<Self>] = &[
        Rule::Fault(resigns_early),
        Rule::Fault(placing::opens_too_well),
        Rule::Merit(placing::swaps),
        Rule::Fault(linking::leaves_bridge_broken),
        Rule::Hint(linking::mends_bridge),
        Rule::Fault(placing::plays_dead_cell),
        Rule::Merit(edges::answers_intrusion),
        Rule::Merit(ladder::follows_ladder),
        Rule::Fault(any_game::allows_forced_win),
        Rule::Merit(any_game::forces_win),
        Rule::Fault(connections::misses_must_play),
        Rule::Merit(connections::connects),
        Rule::Fault(connections::allows_connection),
        Rule::Merit(linking::cuts_bridge),
        Rule::Hint(connections::defends_must_play),
        Rule::Fault(placing::is_on_rim),
        Rule::Fault(ladder::allows_ladder),
        Rule::Merit(linking::links_chains),
        Rule::Fault(linking::allows_link),
        Rule::Merit(edges::makes_template),
        Rule::Fault(edges::allows_template),
        Rule::Fault(any_game::changes_distance),
        Rule::Fault(routes::is_off_route),
        Rule::Merit(linking::makes_bridge),
        Rule::Fault(any_game::gives_key_cell),
        Rule::Hint(any_game::holds_out),
        Rule::Hint(any_game::wins_soonest),
        Rule::Hint(routes::is_on_both_routes),
    ];
    const PURPOSE: Purpose = Purpose::Play;
    const SHORT_WIN: u8 = 5;

    fn share(hex: &Hex, effort: Effort) -> f64 {
        // A playout takes longer on a large board.
        let scale = (121.0 / f64::from(hex.size()).powi(2)).min(1.0);
        scale * if effort == Effort::Full { 0.2 } else { 0.02 }
    }

    fn name(mv: Move) -> String {
        if mv == Move::Swap { "the swap".into() } else { mv.to_string() }
    }

    fn cells(_: &Hex, mv: Move) -> Vec<(u8, u8)> {
        Vec::from_iter(cell(mv).map(Place::place))
    }

    fn win(hex: &Hex, mv: Move) -> Explanation<Move> {
        let [from, to] = Edge::both(hex.to_move()).map(Edge::name);
        let found = Explanation::new(None, format!("join {from} to {to} at {mv}"), vec![mv]);
        found.showing(Role::Target, cell(mv)).showing(Role::Piece, after(hex, mv).winning_chain())
    }
}

fn cell(mv: Move) -> Option<Cell> {
    if let Move::Place(cell) = mv { Some(cell) } else { None }
}

fn resigns_early(played: &Choice, better: &Choice) -> Found {
    (played.mv == Move::Resign).then(|| {
        let text = format!("{} gave up too soon: {better} still gave good chances.", played.mover());
        Explanation::new(None, text, better.line(USUAL_LINE))
    })
}
