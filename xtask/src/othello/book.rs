//! `cargo xtask othello-book`: grows the opening book by drop-out expansion (Lincke), deepest along the best lines.

use std::{
    collections::{BTreeMap, HashMap},
    path::PathBuf,
};

use anyhow::{Context, Result};
use coverdisk_engines::othello::training::{Book, BookEntry, SelfPlayer, book_key, built_in_network};
use coverdisk_rules::{Position, othello::Othello};

use crate::project::{load, save};

/// A quick search of each move picks out those that are worth the full one.
const QUICK_DEPTH: u32 = 6;
const WORTH_SEARCHING: f32 = 4.0;
/// A line is put off as much by one more move as by losing this many discs.
const COST_OF_A_MOVE: f32 = 0.3;
/// Positions that are expanded between one saving and the next.
const BATCH: usize = 25;
/// The book answers only where its best line goes on this far, as otherwise a search in play would see further.
const LEAST_LINE: u32 = 4;
/// The book leaves out moves that lose more discs than this.
const MOST_LOSS: f32 = 1.5;

/// Works out the opening book. Run it again to go on from where it stopped.
#[derive(clap::Args)]
pub struct Args {
    /// The positions whose moves are searched
    #[arg(long, value_name = "N", default_value_t = 3000)]
    positions: usize,
    /// How many moves each search looks ahead
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
    /// Where the searches' values are kept between runs
    #[arg(long, value_name = "DIR", default_value = "target/train/othello")]
    work: PathBuf,
    /// Where the book goes
    #[arg(long, value_name = "FILE", default_value = "crates/engines/src/othello/book.bin")]
    out: PathBuf,
}

type Key = [u64; 2];

struct Node {
    position: Othello,
    /// For the mover: by a search, or by the moves once it has been expanded.
    value: f32,
    /// How far the best line goes on in the book.
    line: u32,
    moves: Vec<Key>,
}

pub fn run(args: Args) -> Result<()> {
    let path = args.work.join(format!("book-depth{}", args.depth));
    let mut searched = HashMap::new();
    if path.exists() {
        let saved =
            Book::from_bytes(&load(&path)?).with_context(|| format!("{} is damaged", path.display()))?;
        searched.extend(saved.entries().iter().map(|entry| (entry.key, entry.value)));
    }
    let start = Othello::default();
    let mut tree = Tree(BTreeMap::from([(book_key(&start), Node::leaf(start, 0.0))]));
    let mut expanded = 0;
    while expanded < args.positions {
        for key in tree.leaves(book_key(&start)).into_iter().take(BATCH.min(args.positions - expanded)) {
            tree.expand(key, args.depth, &mut searched);
            expanded += 1;
        }
        tree.back_up();
        let entries = searched.iter().map(|(&key, &value)| BookEntry { key, value, has_moves: false });
        save(&path, &Book::file(entries.collect()))?;
    }
    let entries = tree.entries();
    let answered = entries.iter().filter(|entry| entry.has_moves).count();
    let longest = tree.0[&book_key(&start)].line;
    println!("The book has the moves of {answered} positions, and its best line is {longest} moves long.");
    save(&args.out, &Book::file(entries))
}

impl Node {
    fn leaf(position: Othello, value: f32) -> Node {
        Node { position, value, line: 0, moves: Vec::new() }
    }
}

struct Tree(BTreeMap<Key, Node>);

impl Tree {
    fn expand(&mut self, key: Key, depth: u32, searched: &mut HashMap<Key, f32>) {
        let position = self.0[&key].position;
        let search = |position: &Othello, depth: u32| {
            // Every search ends with the same side to move, as that is worth a little.
            let depth = depth + (position.empty().len() as u32 + depth) % 2;
            SelfPlayer::with(built_in_network(), 1 << (depth + 6).min(26)).search(position, depth).1
        };
        let after = |mv| {
            let mut next = position;
            next.play(mv).expect("a listed move is legal");
            (next, search(&next, QUICK_DEPTH.min(depth)))
        };
        let children: Vec<_> = position.legal_moves().into_iter().map(after).collect();
        let least = children.iter().map(|&(_, value)| value).fold(f32::MAX, f32::min);
        let mut moves = Vec::new();
        for (next, _) in children.into_iter().filter(|&(_, value)| value <= least + WORTH_SEARCHING) {
            let value = *searched.entry(book_key(&next)).or_insert_with(|| search(&next, depth));
            self.0.entry(book_key(&next)).or_insert(Node::leaf(next, value));
            moves.push(book_key(&next));
        }
        self.0.entry(key).and_modify(|node| node.moves = moves);
    }

    /// The keys, with every position before those that its moves lead to.
    fn in_order(&self) -> Vec<Key> {
        let mut keys: Vec<Key> = self.0.keys().copied().collect();
        keys.sort_by_key(|[own, other]| (own | other).count_ones());
        keys
    }

    fn back_up(&mut self) {
        for key in self.in_order().into_iter().rev() {
            let moves = self.0[&key].moves.iter().map(|next| (-self.0[next].value, self.0[next].line + 1));
            if let Some(best) = moves.max_by(|one, other| one.0.total_cmp(&other.0)) {
                self.0.entry(key).and_modify(|node| (node.value, node.line) = best);
            }
        }
    }

    /// The positions that have not been expanded, the likeliest to be played first.
    fn leaves(&self, start: Key) -> Vec<Key> {
        let (mut costs, mut leaves) = (HashMap::from([(start, 0.0)]), Vec::new());
        for key in self.in_order() {
            let (node, cost) = (&self.0[&key], costs[&key]);
            for next in &node.moves {
                let through = cost + COST_OF_A_MOVE + node.value + self.0[next].value;
                costs
                    .entry(*next)
                    .and_modify(|least: &mut f32| *least = least.min(through))
                    .or_insert(through);
            }
            // A line ends at a pass, which adds no disc and so would upset the order.
            if node.moves.is_empty() && !node.position.playable().is_empty() {
                leaves.push(key);
            }
        }
        leaves.sort_by(|one, other| costs[one].total_cmp(&costs[other]));
        leaves
    }

    fn entries(&self) -> Vec<BookEntry> {
        let mut kept = BTreeMap::new();
        for (&key, node) in self.0.iter().filter(|(_, node)| node.line >= LEAST_LINE) {
            kept.insert(key, true);
            for &next in node.moves.iter().filter(|next| node.value + self.0[*next].value <= MOST_LOSS) {
                kept.entry(next).or_insert(false);
            }
        }
        kept.into_iter()
            .map(|(key, has_moves)| BookEntry { key, value: self.0[&key].value, has_moves })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_run_makes_the_same_book_which_has_the_first_move() {
        let folder = tempfile::tempdir().unwrap();
        let make = |positions, work: &str| {
            let out = folder.path().join("book.bin");
            run(Args { positions, depth: 2, work: folder.path().join(work), out: out.clone() }).unwrap();
            Book::from_bytes(&load(&out).unwrap()).unwrap()
        };
        make(10, "stopped");
        let book = make(40, "stopped");
        assert_eq!(book, make(40, "unbroken"));
        assert!(
            book.entries().iter().any(|entry| entry.key == book_key(&Othello::default()) && entry.has_moves)
        );
    }
}
