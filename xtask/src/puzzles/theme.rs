//! A puzzle's theme: the coach's reason for its first move, or else against a move that tempts a weak player.

use coverdisk_coach::{
    review::{Options, hint, judge},
    why::{Coached, Reason},
};
use coverdisk_engines::{Control, MoveOf};
use coverdisk_rules::History;

use super::selfplay::choice;

/// These may be true of a move, but say little of what a puzzle is about.
const VAGUE: [Reason; 10] = [
    Reason::KeyCell,
    Reason::Frontier,
    Reason::Room,
    Reason::OnlyMove,
    Reason::ForcedWin,
    Reason::Centre,
    Reason::Route,
    Reason::Distance,
    Reason::Discs,
    Reason::MissedWin,
];

pub fn theme<E: Coached>(game: &History<E::Position>, first: MoveOf<E>) -> Reason {
    let (options, control) = (Options::default(), Control::default());
    let merit = hint::<E>(game, Some(first), &options, &control).and_then(|hint| hint.explanation.reason);
    let fault = || {
        let tempting = (1..=2).map(|level| choice::<E>(game, level, 0)).find(|&mv| mv != first)?;
        let reason = judge::<E>(game, tempting, &options, &control)?.explanation?.reason?;
        Some(if reason == Reason::MissedBlock { Reason::Block } else { reason })
    };
    let is_telling = |reason: &Reason| !VAGUE.contains(reason);
    let otherwise = merit.filter(|&reason| reason == Reason::ForcedWin).unwrap_or(Reason::OnlyMove);
    merit.filter(is_telling).or_else(|| fault().filter(is_telling)).unwrap_or(otherwise)
}
