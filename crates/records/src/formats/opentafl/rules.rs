//! OpenTafl's rules record, `dim:9 esc:e ... start:/3ttt3/.../`, as far as our two rule sets need it.

use coverdisk_rules::{
    Position, RuleSet, Setup, Side,
    tafl::{CAMPS, Move, Square, Tafl},
};

use crate::{error::quoted, games::tafl, tafl_cells};

const SIZE: usize = 9;
/// The middle square of each camp, against which the Ashton rules take nothing.
const CAMP_MIDDLES: [&str; 4] = ["e1", "a5", "i5", "e9"];

/// The nearest that our rules come to a record's.
pub struct Nearest {
    pub setup: Setup,
    /// The chief way in which the record's rules are not ours, as in "rules that have no camps".
    pub difference: Option<&'static str>,
}

/// Reads a rules record, a variant's name and a position. Any of them may be empty.
pub fn read(
    record: &str,
    variant: &str,
    position: &str,
    first_move: Option<Move>,
    default: RuleSet,
) -> Result<Nearest, String> {
    let entry = |name: &str| {
        let mut entries = record.split_whitespace().filter_map(|entry| entry.split_once(':'));
        entries.find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| entry.1)
    };
    let says = |name, value: &str| entry(name).is_some_and(|said| said.eq_ignore_ascii_case(value));
    if let Some(size) = entry("dim").filter(|size| size.parse() != Ok(SIZE)) {
        return Err(format!("the board must be of size {SIZE}, not {}", quoted(size)));
    }
    let names = format!("{variant} {}", entry("name").unwrap_or_default()).to_ascii_lowercase();
    let named =
        [RuleSet::Magazine, RuleSet::Ashton].into_iter().find(|rules| names.contains(&rules.to_string()));
    let is_foreign = named.is_none() && !record.is_empty();
    // An entry that is left out has OpenTafl's default: escape to a corner, and an armed king.
    if says("esc", "c") || (is_foreign && !says("esc", "e")) {
        return Err("in this game the king escapes to a corner, but in Hneftafl to the edge".into());
    }
    let by_king = if says("ka", "n") { RuleSet::Magazine } else { RuleSet::Ashton };
    let rules = named.unwrap_or(if is_foreign { by_king } else { default });
    let has_camps = entry("afor").is_some_and(|camps| !camps.is_empty());
    let difference = is_foreign.then_some(match has_camps {
        true => "rules that are neither magazine nor ashton",
        false => "rules that have no camps",
    });
    let board = match (position, entry("start"), entry("starti")) {
        ("", None, None) => tafl_cells::usual_cells(),
        ("", None, Some(inverted)) => read_rows(inverted.rsplit('/'))?,
        ("", Some(rows), _) | (rows, ..) => read_rows(rows.split('/'))?,
    };
    // Where the record is silent, the first move shows who starts.
    let starter = match (entry("atkf"), first_move) {
        (None, Some(mv)) => tafl::starter(&board, mv),
        _ if says("atkf", "y") || (is_foreign && entry("atkf").is_none()) => Side::Second,
        _ => Side::First,
    };
    Ok(Nearest { setup: tafl::setup(rules, board, starter), difference })
}

/// Reads rows such as `3ttt3`, from row 1, as the cells of a [`Setup`].
fn read_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<String, String> {
    let mut board = String::new();
    for (row, number) in rows.filter(|row| !row.is_empty()).take(SIZE + 1).zip(1..) {
        for symbol in row.chars().take(SIZE + 1) {
            match symbol {
                '1'..='9' => board += &"-".repeat(symbol as usize - '0' as usize),
                'T' => board.push('X'),
                't' => board.push('O'),
                'K' => board.push('K'),
                _ => return Err(format!("the position has {symbol:?}, but the pieces are t, T and K")),
            }
        }
        if board.len() != number * SIZE {
            return Err(format!("row {number} of the position doesn't have {SIZE} squares"));
        }
    }
    if board.len() == SIZE * SIZE { Ok(board) } else { Err(format!("the position must have {SIZE} rows")) }
}

/// The nearest that OpenTafl's rules come to ours, under our name for them.
pub fn write(setup: &Setup) -> String {
    let start = Tafl::start(setup).expect("a record's setup is sound");
    let cells = tafl_cells::cells(start.board()).replace('X', "T").replace('O', "t");
    let mut rows: String = (0..SIZE).flat_map(|row| [&cells[SIZE * row..][..SIZE], "/"]).collect();
    for gap in (1..=SIZE).rev() {
        rows = rows.replace(&"-".repeat(gap), &gap.to_string());
    }
    let list = |is_listed: fn(&str) -> bool| -> String {
        let names = CAMPS.map(|square: Square| square.to_string());
        names.filter(|name| is_listed(name)).map(|name| name + ",").collect()
    };
    let squares = match setup.rules {
        // OpenTafl heeds `aforre` only beside a `cenre`.
        RuleSet::Magazine => format!("ka:n ks:y cor: cen: cenre: afor:{} aforre: aforh:K", list(|_| true)),
        // The camps' middles are not hostile, which takes a second kind of fortress.
        RuleSet::Ashton => format!(
            "ka:y ks:c cor: cenp: cens: cenh:tTK afor:{} aforp:t afors:t aforh:tTK dfor:{} dforp:t dfors:t dforh:",
            list(|name| !CAMP_MIDDLES.contains(&name)),
            list(|name| CAMP_MIDDLES.contains(&name)),
        ),
    };
    let attackers_start = if start.to_move() == Side::Second { 'y' } else { 'n' };
    format!("dim:{SIZE} name:{} esc:e surf:n atkf:{attackers_start} {squares} start:/{rows}", setup.rules)
}

/// Where OpenTafl plays differently under what [`write`] gives.
pub fn caveat(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Magazine => {
            "OpenTafl's rules are not quite the magazine's: a camp doesn't help to close the chief in, a \
             Muskovit may go from one camp to another, and a side with no move may not be seen to lose"
        }
        RuleSet::Ashton => {
            "OpenTafl's rules are not quite Ashton's: a Muskovit may go back into a camp, and a position must \
             come three times to draw"
        }
    }
}
