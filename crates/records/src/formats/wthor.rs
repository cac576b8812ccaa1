//! The WTHOR database of Othello tournaments: a header of 16 bytes, then 68 for each game.
//!
//! The players' and tournaments' names are in files of their own, which are not read.

use coverdisk_rules::othello::{Move, Square};

use crate::{ReadError, Record, games::othello, record::outcome_of_lead};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;

/// Whether the file starts with its date: the century, year, month and day. No text does.
pub fn holds(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER_BYTES && matches!(bytes, [19..=21, 0..=99, 0..=12, 0..=31, _, _, _, 0, ..])
}

pub fn read(bytes: &[u8]) -> Result<impl Iterator<Item = Result<Record, ReadError>>, ReadError> {
    let (header, body) = bytes.split_at(HEADER_BYTES);
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    let (size, holds_problems) = (header[12], header[13] == 1);
    let refuse = |cause: &str| Err(ReadError::whole_file(cause));
    if holds_problems {
        return refuse("this WTHOR file holds problems, not games");
    } else if count == 0 && header[8..10] != [0, 0] {
        return refuse("this WTHOR file holds names, and the games are in the .wtb files");
    } else if !matches!(size, 0 | 8) {
        return refuse(&format!("the board's size must be 8, not {size}"));
    }
    let (games, _) = body.as_chunks::<GAME_BYTES>();
    let records = games.iter().take(count).zip(1..).map(|(game, number)| {
        read_game(game).map_err(|cause| ReadError::whole_file(format!("game {number}: {cause}")))
    });
    let wrong_length =
        format!("the WTHOR header counts {count} games, but the file has room for {}", games.len());
    Ok(records.chain((games.len() != count).then(|| Err(ReadError::whole_file(wrong_length)))))
}

/// Three indexes of names, black's score and its score under perfect play, then the moves.
fn read_game(game: &[u8; GAME_BYTES]) -> Result<Record, String> {
    let mut history = othello::usual_start();
    for (&code, number) in game[8..].iter().take_while(|&&code| code != 0).zip(1..) {
        let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
        let mv = Move::Place(square.ok_or_else(|| format!("move {number}: {code} is not a square"))?);
        othello::play(&mut history, None, &mv.to_string(), number).map_err(|bad| bad.to_string())?;
    }
    Ok(Record::new(&history).with_result(Some(outcome_of_lead(i32::from(game[6]) - 32))))
}
