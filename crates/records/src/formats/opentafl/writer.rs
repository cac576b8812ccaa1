//! From a record to OpenTafl's notation, as OpenTafl's own loader accepts it.

use coverdisk_rules::{
    Position,
    tafl::{Ending, Move, Piece, Tafl},
};

use super::{PLAYER_TAGS, RESULTS, rules, variations::move_address};
use crate::{
    Record,
    escape::escape,
    variations::{MoveTree, NodeId, ROOT},
};

pub fn caveats(record: &Record) -> Vec<&'static str> {
    let plays_on =
        record.variation_list().first().is_some_and(|variation| variation.shared == record.moves());
    let joined =
        plays_on.then_some("OpenTafl adds a move to the game from a variation that plays on from its end");
    [rules::caveat(record.history::<Tafl>().setup().rules)].into_iter().chain(joined).collect()
}

pub fn write(record: &Record) -> String {
    let (history, notes) = (record.history::<Tafl>(), &record.notes);
    let result =
        RESULTS.iter().find(|result| Some(result.1) == record.outcome()).map_or("?", |result| result.0);
    let tags = [
        ("variant", &*history.setup().rules.to_string()),
        (PLAYER_TAGS[0], &notes.players[0]),
        (PLAYER_TAGS[1], &notes.players[1]),
        ("start-comment", &notes.comment),
        ("result", result),
        // The loader refuses the notation's own sign for resigning.
        ("termination", if notes.conceded.is_some() { "resignation" } else { "" }),
        ("rules", &rules::write(history.setup())),
    ]
    .map(|(name, value)| match value {
        "" => String::new(),
        // The loader takes the first "1. " anywhere for the start of the moves.
        _ => format!("[{name}:{}]\n", escape(value, &['[', ']']).replace("1. ", "1\\u{2e} ")),
    });
    let tree = record.tree(&history);
    let position = Tafl::start(history.setup()).expect("a record's setup is sound");
    let mut text = tags.concat() + "\n";
    let mut lines = vec![Line { name: String::new(), first: None, position, slot: 0 }];
    while let Some(line) = lines.pop() {
        lines.extend(line.write(&tree, &mut text).into_iter().rev());
    }
    text + "\n"
}

/// A line of play that is yet to be written.
struct Line {
    /// What its turns' numbers start with, which is nothing for the main line.
    name: String,
    /// A variation's first move.
    first: Option<(Move, NodeId)>,
    position: Tafl,
    /// The place of the next move among the halves of the line's turns, from 0.
    slot: usize,
}

impl Line {
    /// Writes the line a turn to a row, and gives the variations that leave it.
    fn write(mut self, tree: &MoveTree<Move>, text: &mut String) -> Vec<Line> {
        let (mut variations, mut words) = (Vec::new(), vec![".....".to_owned(); self.slot]);
        let (mut next, mut others) = self.first.map_or(tree.fork(ROOT), |first| (Some(first), &[]));
        loop {
            for (&other, number) in others.iter().zip(1..) {
                let fork = if self.name.is_empty() { self.slot } else { self.slot - 1 };
                let name = format!("{}{}.{number}.", self.name, move_address(fork));
                variations.push(Line {
                    name,
                    first: Some(other),
                    position: self.position.clone(),
                    slot: self.slot % 2,
                });
            }
            let Some((mv, node)) = next else { break };
            words.push(write_move(&self.position, mv));
            self.position.play(mv).expect("a record's moves are legal");
            self.slot += 1;
            (next, others) = tree.fork(node);
        }
        let half = if self.name.is_empty() { "" } else { "a" };
        for (pair, turn) in words.chunks(2).zip(1..) {
            *text += &format!("{}{turn}{half}. {}\n", self.name, pair.join(" "));
        }
        variations
    }
}

fn write_move(before: &Tafl, mv: Move) -> String {
    let king = if before.piece_at(mv.from) == Some(Piece::Chief) { "K" } else { "" };
    let soldiers = before.captures(mv).filter(|&square| before.piece_at(square) != Some(Piece::Chief));
    let taken: Vec<_> = soldiers.map(|square| square.to_string()).collect();
    let after = before.board().after(mv);
    let remark = match after.ending() {
        Some(Ending::Escape) => "--",
        _ if after.chief().is_none() => "++",
        _ => "",
    };
    format!("{king}{mv}{}{}{remark}", if taken.is_empty() { "" } else { "x" }, taken.join("/"))
}
