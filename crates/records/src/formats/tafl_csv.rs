//! Tables of tafl games, a game a row: the moves, each side's captures, and who won.
//!
//! They name neither the board nor the rules, and the attackers usually start.

use coverdisk_rules::{History, Outcome, Setup, Side, tafl::Tafl};

use crate::{ReadError, Record, games::tafl, tafl_cells};

struct Row<'a> {
    moves: &'a str,
    result: Option<Outcome>,
}

fn row(line: &str) -> Option<Row<'_>> {
    let mut fields = line.trim_end_matches([',', ';', '\t']).rsplitn(4, [',', ';', '\t']);
    let mut field = || fields.next().map(|field| field.trim_matches([' ', '"']));
    let result = match &*field().filter(|result| result.len() < 8)?.to_ascii_lowercase() {
        "white" => Some(Outcome::Win(Side::First)),
        "black" => Some(Outcome::Win(Side::Second)),
        "draw" => Some(Outcome::Draw),
        "ongoing" => None,
        _ => return None,
    };
    let has_counts = [field()?, field()?].iter().all(|count| count.parse::<f32>().is_ok());
    field().filter(|_| has_counts).map(|moves| Row { moves, result })
}

/// Whether this line can only be from such a table.
pub fn starts_here(line: &str) -> bool {
    row(line).is_some_and(|row| row.moves.contains('-'))
}

/// Reads at most `limit` games.
pub fn read(text: &str, defaults: &Setup, limit: usize) -> Result<Vec<Result<Record, ReadError>>, ReadError> {
    let size = tafl::smallest_board(text.lines().filter_map(row).flat_map(|row| row.moves.split(' ')));
    let wrong_size = || Err(ReadError::whole_file(tafl::wrong_size(size)));
    if size > 9 {
        return wrong_size();
    }
    // A row with no dash has no moves: it is a title, a heading or a game that never began.
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| line.contains('-') && !line.starts_with('#'));
    let read_line = |(number, line)| {
        let row = row(line).ok_or_else(|| "expected the moves, two counts and a result".to_owned());
        let record = row.and_then(|row| read_row(&row, defaults));
        record.map(|record| record.at_line(number)).map_err(|cause| ReadError::at(number, cause))
    };
    let games: Vec<_> = lines.take(limit).map(read_line).collect();
    // A few short games may keep to one part of our board, but then they are legal on it.
    let failed = games.iter().filter(|game| game.is_err()).count();
    if size < 9 && 2 * failed > games.len() { wrong_size() } else { Ok(games) }
}

fn read_row(row: &Row, defaults: &Setup) -> Result<Record, String> {
    let words = row.moves.split_whitespace().filter(|word| !word.eq_ignore_ascii_case("timeout"));
    let moves: Vec<_> = words.map(|word| tafl::split_move(word).0).collect();
    let board = tafl_cells::usual_cells();
    let first_move = moves.first().and_then(|word| word.parse().ok());
    let starter = first_move.map_or(Side::First, |mv| tafl::starter(&board, mv));
    let history = History::<Tafl>::parse(&moves.join(" "), tafl::setup(defaults.rules, board, starter));
    let differs =
        |what: &str| format!("{what} (the table doesn't name its rules, and ours are {})", defaults.rules);
    let record = Record::new(&history.map_err(|bad| differs(&bad.to_string()))?);
    if record.outcome().is_some() && record.outcome() != row.result {
        return Err(differs("the moves give another result than the row does"));
    }
    Ok(record.with_result(row.result))
}
