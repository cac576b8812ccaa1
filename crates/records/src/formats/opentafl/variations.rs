//! OpenTafl's addresses, such as `3b.2.1a`: the first turn of the second variation at move `3b`.
//!
//! A variation from the main line takes the place of the move that it names, but one from another variation
//! follows that move. Where it starts with a turn's second half, dots stand for the first.

use std::collections::HashMap;

use coverdisk_rules::tafl::Move;

use crate::{
    games::tafl::split_move,
    variations::{MoveTree, NodeId},
};

/// One turn of a variation, as it is written.
pub struct Turn<'a> {
    pub address: &'a str,
    pub words: Vec<&'a str>,
}

/// The name of a move by its place among the halves of a line's turns: `1a`, `1b`, `2a` and so on.
pub fn move_address(slot: usize) -> String {
    format!("{}{}", slot / 2 + 1, ['a', 'b'][slot % 2])
}

fn slot(address: &str) -> Option<usize> {
    let turn: u16 = address.strip_suffix(['a', 'b'])?.parse().ok()?;
    Some(2 * usize::from(turn.checked_sub(1)?) + usize::from(address.ends_with('b')))
}

pub fn read(main: &[Move], mut turns: Vec<Turn>) -> MoveTree<Move> {
    let mut tree = MoveTree::new(main);
    // The node after each move, by its variation's name and its slot there.
    let mut nodes = HashMap::<(&str, usize), NodeId>::new();
    // A variation may be written before the turn that it leaves from.
    turns.sort_by_cached_key(|turn| turn.address.matches('.').count());
    for turn in turns {
        let mut add_turn = || {
            let (name, first_half) = turn.address.rsplit_once('.')?;
            let (fork, first_slot) = (name.rsplit_once('.')?.0, slot(first_half)?);
            let start = match fork.rsplit_once('.') {
                Some((parent, mv)) => *nodes.get(&(parent, slot(mv)?))?,
                None => slot(fork).filter(|&moves| moves <= main.len())?,
            };
            for (word, slot) in turn.words.iter().zip(first_slot..).filter(|(word, _)| !word.starts_with('.'))
            {
                let previous = slot.checked_sub(1).and_then(|slot| nodes.get(&(name, slot)).copied());
                let parent = previous.or((slot < 2).then_some(start))?;
                nodes.insert((name, slot), tree.add(parent, split_move(word).0.parse().ok()?, None));
            }
            Some(())
        };
        if add_turn().is_none() {
            tree.is_cut = true;
        }
    }
    tree
}
