//! Links that hold a whole game: HexWorld's, trmph's and the Connect Four solver's. None is ever fetched.

use coverdisk_rules::{
    History, Outcome, Position, Setup, Side,
    four::Four,
    hex::{Cell, Hex, Move},
};
use percent_encoding::percent_decode_str;

use crate::{
    Notes, Record,
    error::quoted,
    games::hex::{self, HexGame},
};

/// What is wrong with a link that is only an address.
pub const NO_MOVES: &str =
    "this link doesn't hold a game's moves, and links are never fetched: save the game as a file";

/// A link in a line of text.
pub struct Link<'a> {
    address: &'a str,
    /// The word after it, where collections give the winner.
    next_word: &'a str,
}

/// The first link on a line, before any comment. Collections of Hex keep only the part from `#`.
pub fn find(line: &str) -> Option<Link<'_>> {
    let mut words = line.split_whitespace().map(|word| word.trim_matches(|c| "<>()\"'.,;".contains(c)));
    let is_fragment = |word: &str| word.strip_prefix('#').is_some_and(is_hex_game);
    let address = match words.clone().next()? {
        first if is_fragment(first) => words.next(),
        _ => words.by_ref().take_while(|word| !word.starts_with(['#', '%']) && !word.starts_with("//")).find(
            |word| {
                word.contains("://")
                    || word.contains("/#")
                    || word.contains("/board#")
                    || word.contains("?pos=")
            },
        ),
    };
    Some(Link { address: address?, next_word: words.next().unwrap_or_default() })
}

/// Whether this starts as `11r9c1,a1` does.
fn is_hex_game(fragment: &str) -> bool {
    fragment.split_once(',').is_some_and(|(board, moves)| {
        board.starts_with(|c: char| c.is_ascii_digit())
            && board.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && matches!(moves.as_bytes(), [b':' | b',', ..] | [b'a'..=b'z' | b'A'..=b'Z', b'1'..=b'9', ..])
    })
}

impl Link<'_> {
    /// The game, or `None` if the link doesn't hold one.
    pub fn read(&self) -> Option<Result<Record, String>> {
        let decode = |text| percent_decode_str(text).decode_utf8_lossy();
        let (page, fragment) = self.address.split_once('#').unzip();
        let query = page.unwrap_or(self.address).split_once('?').map_or("", |parts| parts.1);
        if let Some(columns) = query.split('&').find_map(|pair| pair.strip_prefix("pos=")) {
            let history = History::<Four>::parse(&decode(columns), Setup::default());
            return Some(history.map(|history| Record::new(&history)).map_err(|bad| bad.to_string()));
        }
        let fragment = decode(fragment?);
        let is_known_site = ["hexworld.", "trmph."].iter().any(|site| self.address.contains(site));
        // trmph has boards for other games too.
        let is_other_game = self.address.contains("trmph.") && !self.address.contains("/hex/");
        (!is_other_game && (is_known_site || is_hex_game(&fragment)))
            .then(|| read_hex(&fragment).and_then(|record| self.with_winner(record)))
    }

    fn with_winner(&self, record: Record) -> Result<Record, String> {
        let winner = match &*self.next_word.to_ascii_lowercase() {
            "b" | "1" | "blue" | "black" => Side::First,
            "r" | "w" | "2" | "red" | "white" => Side::Second,
            _ => return Ok(record),
        };
        if record.outcome() == Some(Outcome::Win(!winner)) {
            let [said, found] = [winner, !winner].map(|side| record.game().side_name(side));
            return Err(format!("the line says a win for {said}, but the moves give a win for {found}"));
        }
        Ok(record.with_result(Some(Outcome::Win(winner))))
    }
}

/// Reads the size, any view options, a comma, then the moves. A further comma only marks the cursor.
fn read_hex(fragment: &str) -> Result<Record, String> {
    let (board, mut rest) = fragment.split_once(',').unwrap_or((fragment, ""));
    let size = board.split(|c: char| !c.is_ascii_digit() && c != 'x').next().unwrap_or_default();
    let (mut game, mut mover) = (HexGame::new(hex::read_size(size, 'x')?, false)?, Side::First);
    loop {
        rest = rest.trim_start_matches(',');
        let (length, side, word) = match rest.as_bytes() {
            [] => break,
            [b':', b's', ..] => (2, mover, "swap"),
            [b':', b'S', ..] => (2, mover, "swap-sides"),
            [b':', b'p', ..] => (2, mover, "pass"),
            [b':', how @ (b'r' | b'f'), colour @ (b'b' | b'w'), ..] => {
                (3, Side::BOTH[usize::from(*colour == b'w')], if *how == b'r' { "resign" } else { "forfeit" })
            }
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic() && digits.first().is_some_and(u8::is_ascii_digit) =>
            {
                let length = 1 + digits.iter().take_while(|byte| byte.is_ascii_digit()).count();
                (length, mover, &rest[..length])
            }
            _ if rest.starts_with("swap") => (4, mover, "swap"),
            _ => return Err(format!("move {}: {} is not a move", game.turns + 1, quoted(rest))),
        };
        // A link sets up a position by passing, so the game starts after the last pass.
        if word == "pass" && game.played > 0 && game.history.position().outcome().is_none() {
            game.edit();
        }
        game.take_turn(side, &word.to_ascii_lowercase())?;
        (rest, mover) = (&rest[length..], if word == "swap-sides" { mover } else { !mover });
    }
    game.start_again(None)?;
    Ok(game.record(Notes::default()))
}

/// Whether a link can reach the game's start, which it does by playing stones.
pub fn can_write(record: &Record) -> bool {
    Hex::start(record.history::<Hex>().setup()).is_ok_and(|start| start.outcome().is_none())
}

pub fn caveats(record: &Record) -> Vec<&'static str> {
    let (history, notes) = (record.history::<Hex>(), &record.notes);
    let swap_is_unseen = history.setup().swap && !history.moves().contains(&Move::Swap);
    let has_text = notes.players.iter().chain([&notes.comment]).any(|text| !text.is_empty());
    let caveats = [
        (swap_is_unseen, "a link doesn't say that the swap rule was on, unless the swap was played"),
        (has_text, "a link has no names or comments, so they are left out: sgf keeps them"),
        (
            !record.variation_list().is_empty(),
            "a link has no variations, so they are left out: sgf keeps them",
        ),
    ];
    caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
}

/// A link to HexWorld's board.
pub fn write(record: &Record) -> String {
    let history = record.history::<Hex>();
    let colour = |side: Side| ['b', 'w'][side.index()];
    let mut text =
        format!("https://hexworld.org/board/#{}c1,{}", history.setup().size, write_start(history.setup()));
    for (before, mv) in history.steps() {
        text += &match mv {
            Move::Place(cell) => cell.to_string(),
            Move::Swap => ":s".into(),
            Move::Resign => format!(":r{}", colour(before.to_move())),
        };
    }
    text.extend(record.notes.conceded.map(|side| format!(":f{}", colour(side))));
    text + "\n"
}

/// Plays out the stones of a setup, and then passes until it is the starter's turn.
fn write_start(setup: &Setup) -> String {
    let start = Hex::start(setup).expect("a record's setup is sound");
    let stones =
        |side| Cell::all(setup.size).filter(|&cell| start.stone(cell) == Some(side)).collect::<Vec<_>>();
    let [blue, red] = Side::BOTH.map(stones);
    let turn = |cell: Option<&Cell>| cell.map_or(":p".into(), Cell::to_string);
    let rounds: String =
        (0..blue.len().max(red.len())).map(|n| turn(blue.get(n)) + &turn(red.get(n))).collect();
    match setup.starter {
        Side::Second => rounds + ":p",
        Side::First if rounds.is_empty() || rounds.ends_with(":p") => rounds,
        Side::First => rounds + ":p:p",
    }
}
