//! From a record to PGN.

use coverdisk_rules::{
    Outcome, Position, Side,
    othello::{Move, Othello},
};

use super::fen;
use crate::{
    Record,
    escape::{escape, escape_in_braces},
    variations::{Fork, MoveTree, ROOT, pass_if_forced},
};

/// The longest line that is written, where the words allow.
const LINE_WIDTH: usize = 79;

pub fn write(record: &Record) -> String {
    let (history, notes) = (record.history::<Othello>(), &record.notes);
    let start = Othello::start(history.setup()).expect("a record's setup is sound");
    let black = 32 + history.position().final_lead(Side::First) / 2;
    let result = match record.outcome() {
        _ if record.is_played_out() && record.komi() == 0.0 => format!("{black}-{}", 64 - black),
        Some(Outcome::Win(side)) => ["1-0", "0-1"][side.index()].into(),
        Some(Outcome::Draw) => "1/2-1/2".into(),
        None => "*".into(),
    };
    let [black, white] = notes.players.each_ref().map(|name| match &**name {
        "" => "?".into(),
        "?" => escape(name, &['?']),
        _ => escape(name, &[]).replace('"', "\\\""),
    });
    let mut tags = vec![("Event", "?".into()), ("Site", "Coverdisk".into()), ("Date", "????.??.??".into())];
    tags.extend([("Round", "-".into()), ("Black", black), ("White", white), ("Result", result.clone())]);
    tags.extend((start != Othello::new(Side::First)).then(|| ("FEN", fen::write(&start))));
    tags.extend((record.komi() != 0.0).then(|| ("Komi", record.komi().to_string())));
    let tags: String = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();

    let mut words = Vec::from_iter(
        (!notes.comment.is_empty()).then(|| format!("{{{}}}", escape_in_braces(&notes.comment))),
    );
    let tree = record.tree(&history);
    let turn = Turn { position: start, ply: start.to_move().index() };
    let end = write_line(&mut words, &tree, turn, tree.fork(ROOT));
    if history.moves().last() == Some(&Move::Pass) {
        end.write(&mut words, "--");
    }
    words.push(result);
    format!("{tags}\n{}\n\n", wrap(&words))
}

/// A position, and how many plies the numbering has counted before it.
#[derive(Clone, Copy)]
struct Turn {
    position: Othello,
    ply: usize,
}

impl Turn {
    fn write(&self, words: &mut Vec<String>, mv: &str) {
        let number = self.ply / 2 + 1;
        words.push(match words.last().map(String::as_str) {
            _ if self.ply.is_multiple_of(2) => format!("{number}. {mv}"),
            Some(last) if !last.ends_with(['(', ')', '}']) => mv.into(),
            _ => format!("{number}... {mv}"),
        });
    }
}

/// Writes a line from a fork to its end, each move followed by the variations that take its place.
fn write_line<'a>(
    words: &mut Vec<String>,
    tree: &'a MoveTree<Move>,
    mut turn: Turn,
    (mut next, mut others): Fork<'a, Move>,
) -> Turn {
    loop {
        if let Some((mv, _)) = next {
            let before_pass = turn;
            if pass_if_forced(&mut turn.position) {
                before_pass.write(words, "--");
                turn.ply += 1;
            }
            turn.write(words, &mv.to_string());
        }
        for &other in others {
            words.push("(".into());
            write_line(words, tree, turn, (Some(other), &[]));
            words.push(")".into());
        }
        let Some((mv, node)) = next else { return turn };
        turn.position.play(mv).expect("a record's moves are legal");
        turn.ply += 1;
        (next, others) = tree.fork(node);
    }
}

fn wrap(words: &[String]) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for word in words {
        if !text.is_empty() && !text.ends_with('(') && word != ")" {
            let is_full = text.len() - line_start + word.len() >= LINE_WIDTH;
            text.push(if is_full { '\n' } else { ' ' });
            line_start = if is_full { text.len() } else { line_start };
        }
        text += word;
    }
    text
}
