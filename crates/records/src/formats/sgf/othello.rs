//! Othello in SGF, as Edax writes it.

use coverdisk_rules::{
    History, Side,
    othello::{Move, Othello, Square},
};

use super::properties::{self, Step, is_move, move_word, side};
use crate::{
    ReadError, Record,
    error::quoted,
    formats::brackets::{Property, Tree},
    games::{hex::lettered, othello},
    variations::without_passes,
};

pub fn read(tree: &Tree) -> Result<Record, ReadError> {
    if let Some(size) = tree.find("SZ").filter(|size| !matches!(size.value.trim(), "8" | "8:8")) {
        return Err(ReadError::at(
            size.line,
            format!("the board's size must be 8, not {}", quoted(&size.value)),
        ));
    }
    let mut history = start(tree)?;
    let (mut moves_after, mut number, mut placed) = (vec![0], 0, 0);
    for property in &tree.properties {
        let refuse = |cause: String| ReadError::at(property.line, cause);
        if is_move(property) && !matches!(&*move_word(property), "resign" | "forfeit") {
            number += 1;
            let mv = othello::play(&mut history, side(&property.name).ok(), &word(property), number);
            placed += usize::from(mv.map_err(|bad| refuse(bad.to_string()))? != Move::Pass);
        } else if mark(property).is_some() && number > 0 {
            return Err(refuse("discs can't be set up after the first move".into()));
        }
        moves_after.push(placed);
    }
    let mut notes = properties::notes(tree);
    let gives_up =
        |property: &&Property| is_move(property) && matches!(&*move_word(property), "resign" | "forfeit");
    notes.conceded = tree.properties.iter().find(gives_up).and_then(|property| side(&property.name).ok());
    let step = |property: &Property| match (side(&property.name), othello::read_move(&word(property))) {
        (Ok(_), Ok(Move::Pass)) => Step::Pass,
        (Ok(side), Ok(mv)) => Step::Move(side, mv),
        _ => Step::Unfit,
    };
    let last_setup = tree.properties.iter().rposition(|property| mark(property).is_some());
    let moves_after = |number| last_setup.is_none_or(|index| index < number).then(|| moves_after[number]);
    let variations = properties::variations(tree, &without_passes(&history), moves_after, step);
    let record = Record::new(&history).with(notes).with_variations(&history, variations);
    let record = record.with_komi(tree.text("KM")).map_err(|cause| ReadError::at(tree.line, cause))?;
    Ok(record.with_result(properties::result(tree)))
}

/// The usual start, with whatever is set up on top of it.
fn start(tree: &Tree) -> Result<History<Othello>, ReadError> {
    let mut board = othello::cells(&Othello::new(Side::First));
    for (property, mark) in tree.properties.iter().filter_map(|property| Some((property, mark(property)?))) {
        let square = word(property).parse().ok().and_then(Move::square).map(Square::index);
        let unreadable =
            || ReadError::at(property.line, format!("{} is not a square", quoted(&property.value)));
        let index = square.ok_or_else(unreadable)?;
        board.replace_range(index..=index, mark);
    }
    let first_turn = tree.properties.iter().find_map(|property| match &*property.name {
        "PL" => side(property.value.trim()).ok(),
        name => side(name).ok(),
    });
    History::new(othello::setup(board, first_turn.unwrap_or_default()))
        .map_err(|bad| ReadError::at(tree.line, bad))
}

/// What a setup property puts on its square.
fn mark(property: &Property) -> Option<&'static str> {
    [("AB", "X"), ("AW", "O"), ("AE", "-")]
        .into_iter()
        .find(|setup| setup.0 == property.name)
        .map(|setup| setup.1)
}

/// A property's move, with a square written as two letters turned into the usual form.
fn word(property: &Property) -> String {
    let word = move_word(property);
    lettered(&word).filter(|cell| cell.fits(8)).map_or(word, |cell| cell.to_string())
}
