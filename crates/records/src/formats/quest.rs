//! Othello Quest's JSON: a game as its site gives it, or any number of them inside other values.

use coverdisk_rules::{Outcome, Position};
use serde_json::{Deserializer, Value};

use crate::{Notes, ReadError, Record, error::quoted, games::othello};

/// Whether the text is JSON.
pub fn holds(text: &str) -> bool {
    let mut marks = unframed(text).chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), Some('"')) | (Some('['), Some('{')))
}

/// The text without the `5:::` that the site's socket puts before a message.
fn unframed(text: &str) -> &str {
    text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit() || c == ':')
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Record, ReadError>> {
    Deserializer::from_str(unframed(text)).into_iter::<Value>().flat_map(|value| {
        let mut records = Vec::new();
        match value {
            Ok(value) => find_games(&value, &mut records),
            Err(error) => records.push(Err(format!("the JSON is damaged: {error}"))),
        }
        if records.is_empty() {
            records.push(Err("this JSON is not Othello Quest's, as it has no position.moves".into()));
        }
        records.into_iter().map(|record| record.map_err(ReadError::whole_file))
    })
}

fn find_games(value: &Value, records: &mut Vec<Result<Record, String>>) {
    match (value, value["position"]["moves"].as_array()) {
        (_, Some(moves)) => {
            records.push(read_game(value, moves).map_err(|cause| match value["id"].as_str() {
                Some(id) => format!("game {}: {cause}", quoted(id)),
                None => cause,
            }))
        }
        (Value::Array(values), _) => values.iter().for_each(|value| find_games(value, records)),
        (Value::Object(values), _) => values.values().for_each(|value| find_games(value, records)),
        _ => {}
    }
}

fn read_game(game: &Value, entries: &[Value]) -> Result<Record, String> {
    if let Some(kind) = game["gtype"].as_str().filter(|kind| !kind.starts_with("reversi")) {
        return Err(format!("this is a game of {}, not of Othello", quoted(kind)));
    }
    if let Some(size) = game["position"]["size"].as_u64().filter(|&size| size != 8) {
        return Err(format!("the board's size must be 8, not {size}"));
    }
    let opening = match &game["position"]["startPos"] {
        Value::Null => "",
        Value::String(moves) => moves,
        _ => return Err("startPos must be the opening's moves, as text".into()),
    };
    let opening = opening.split([' ', ',']).flat_map(othello::split).map(|word| (Some(word), None));
    let entries = entries.iter().map(|entry| (entry["m"].as_str(), entry["s"].as_str()));
    let (mut history, mut result) = (othello::usual_start(), None);
    for ((word, ending), number) in opening.chain(entries).zip(1..) {
        // An ending such as `LOSE:RESIGN` is that of the side whose turn it is.
        let mover = history.position().to_move();
        result = result.or(match ending.and_then(|ending| ending.split(':').next()) {
            Some("WIN") => Some(Outcome::Win(mover)),
            Some("LOSE") => Some(Outcome::Win(!mover)),
            Some("DRAW") => Some(Outcome::Draw),
            _ => None,
        });
        if let Some(word) = word.filter(|word| !word.is_empty()) {
            othello::play(&mut history, None, word, number).map_err(|bad| bad.to_string())?;
        }
    }
    let name = |player: &Value| player["name"].as_str().or(player["id"].as_str()).unwrap_or_default().into();
    let players = [0, 1].map(|index| name(&game["players"][index]));
    Ok(Record::new(&history).with(Notes { players, ..Notes::default() }).with_result(result))
}
