//! The properties that mean the same in every game.

use coverdisk_rules::{Move, Outcome, Side};

use crate::{
    Notes,
    error::quoted,
    formats::brackets::{Property, Tree},
    variations::{MoveTree, NodeId},
};

pub const COLOURS: [&str; 2] = ["B", "W"];

pub fn is_move(property: &Property) -> bool {
    COLOURS.contains(&&*property.name)
}

pub fn side(colour: &str) -> Result<Side, String> {
    let found = Side::BOTH.into_iter().find(|side| COLOURS[side.index()].eq_ignore_ascii_case(colour));
    found.ok_or_else(|| format!("the player must be B or W, not {}", quoted(colour)))
}

/// A move's value in lower case, with `pass` for the forms of it that come from Go.
pub fn move_word(property: &Property) -> String {
    let word = property.value.trim().to_ascii_lowercase();
    if matches!(&*word, "" | "tt") { "pass".into() } else { word }
}

/// The players' names and the main line's comments.
pub fn notes(tree: &Tree) -> Notes {
    let mut notes =
        Notes { players: ["PB", "PW"].map(|name| tree.text(name).to_owned()), ..Notes::default() };
    for comment in tree.properties.iter().filter(|property| matches!(&*property.name, "C" | "GC")) {
        notes.add_comment(&comment.value);
    }
    notes
}

/// Reads a result such as `B+Resign`, `W+12`, `Draw` or Little Golem's `B`.
pub fn result(tree: &Tree) -> Option<Outcome> {
    match tree.text("RE").split('+').next().unwrap_or_default() {
        draw if draw == "0" || draw.eq_ignore_ascii_case("draw") => Some(Outcome::Draw),
        colour => side(colour).ok().map(Outcome::Win),
    }
}

/// What a property does in a variation.
pub enum Step<M> {
    Move(Side, M),
    /// A forced pass, which trees leave out.
    Pass,
    /// Anything that a game line can't hold.
    Unfit,
}

/// The variations from `main`. `moves_after` says how many of its moves are played once the main line's
/// property of each number is reached, if that position is part of the game.
pub fn variations<M: Move>(
    tree: &Tree,
    main: &[M],
    moves_after: impl Fn(usize) -> Option<usize>,
    step: impl Fn(&Property) -> Step<M>,
) -> MoveTree<M> {
    let mut moves = MoveTree::new(main);
    let mut nodes: Vec<Option<NodeId>> = (0..=tree.properties.len()).map(moves_after).collect();
    moves.is_cut = tree.is_cut;
    for (previous, property) in &tree.variations {
        let node = nodes[*previous].and_then(|parent| match step(property) {
            Step::Move(side, mv) => Some(moves.add(parent, mv, Some(side))),
            Step::Pass => Some(parent),
            Step::Unfit => None,
        });
        moves.is_cut |= node.is_none();
        nodes.push(node);
    }
    moves
}
