//! Discs that can never be turned.

use coverdisk_engines::othello::stable_discs;
use coverdisk_rules::{
    Side,
    othello::{Move, Othello, Squares},
};

use super::{Choice, Found};
use crate::why::{Explanation, Reason, Role};

/// The fewest new stable discs that are a reason.
const MORE_STABLE: usize = 3;

/// The stable discs that `side` gains by the end of `line`.
fn new_stable(choice: &Choice, line: &[Move], side: Side) -> Squares {
    let stable = |position: &Othello| stable_discs(position, side).bits();
    Squares::from_bits(stable(&choice.after_line(line)) & !stable(choice.before()))
}

pub fn makes_stable(choice: &Choice) -> Found {
    let stable = new_stable(choice, &[choice.mv], choice.side());
    (stable.len() >= MORE_STABLE).then(|| {
        let text = format!(
            "gives {} {} stable counters: ones that can never be turned",
            choice.mover(),
            stable.len()
        );
        Explanation::new(Reason::StableDiscs, text, choice.line(4)).showing(Role::Piece, stable)
    })
}

pub fn gives_stable(played: &Choice, better: &Choice) -> Found {
    let other = !played.side();
    [2, 4].into_iter().find_map(|plies| {
        let line = played.line(plies);
        let stable = new_stable(played, &line, other);
        (stable.len() >= new_stable(better, &better.line(plies), other).len() + MORE_STABLE).then(|| {
            let (name, count, last) = (played.other(), stable.len(), line[line.len() - 1]);
            let instead = if better.mv == last { "to play there first".into() } else { better.to_string() };
            let text = format!(
                "This leads to {last}, and {count} stable counters for {name}: \
                 ones that can never be turned. Better was {instead}."
            );
            Explanation::new(Reason::StableDiscs, text, line).showing(Role::Target, stable)
        })
    })
}
