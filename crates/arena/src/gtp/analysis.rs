//! The commands on HexGui's Analyze menu, and their answers in the forms that it draws.

use coverdisk_engines::{MoveValue, Proof, Report, Value};
use coverdisk_rules::Move;

use super::words;

/// Lines of `type/label/command`. HexGui puts the side to move for `%m`, as it tells of no pass or setup.
pub const MENU: &str = "\
pspairs/Chance of each move/coverdisk-values %m
pspairs/Potential field/coverdisk-field %m
var/Best line/coverdisk-line %m
string/Evaluation/coverdisk-evaluate %m
plist/Legal moves/all_legal_moves %m
string/Show board/showboard
string/Final score/final_score";

/// Each move and its label: `W` or `L` when that is proved, or else its chance in per cent.
pub fn values<M: Move>(report: &Report<M>) -> String {
    pairs(report, |value| match value.proof {
        Some(Proof::Win { .. }) => "W".into(),
        Some(Proof::Loss { .. }) => "L".into(),
        _ => (value.chance / 10).to_string(),
    })
}

/// Each empty cell and the strength of the field there.
pub fn field<M: Move>(report: &Report<M>) -> String {
    pairs(report, |value| value.score.to_string())
}

fn pairs<M: Move>(report: &Report<M>, label: impl Fn(Value) -> String) -> String {
    let pair = |entry: &MoveValue<M>| format!("{} {}", words::write_move(entry.mv), label(entry.value));
    report.moves.iter().map(pair).collect::<Vec<_>>().join(" ")
}

/// Moves with spaces between.
pub fn list<M: Move>(moves: &[M]) -> String {
    moves.iter().map(|&mv| words::write_move(mv)).collect::<Vec<_>>().join(" ")
}

/// What a search thinks of the side to move.
pub fn evaluation<M: Move>(report: &Report<M>) -> String {
    let Report { value, depth, nodes, .. } = report;
    let outlook = match value.proof {
        Some(Proof::Win { .. }) => "win".into(),
        Some(Proof::Draw) => "draw".into(),
        Some(Proof::Loss { .. }) => "loss".into(),
        None => format!("{:.1}%", f32::from(value.chance) / 10.0),
    };
    format!("{outlook} score {} depth {depth} nodes {nodes}", value.score)
}
