//! PGN's syntax: tags, numbered moves, comments in braces and variations in brackets.

/// Whether this line is a tag.
pub fn starts_here(line: &str) -> bool {
    tag(line).is_some()
}

/// Whether the text is PGN without its tags: numbered moves, with something that no move list has.
pub fn has_only_moves(text: &str) -> bool {
    let start = text.trim_start().strip_prefix("1.").unwrap_or_default().trim_start();
    let opens =
        ["f5", "e6", "d3", "c4"].iter().any(|mv| start.get(..2).is_some_and(|s| s.eq_ignore_ascii_case(mv)));
    let is_only_pgn =
        |word: &str| word.starts_with(['{', '(']) || ["1-0", "0-1", "1/2-1/2", "*"].contains(&word);
    opens && !text.contains('#') && text.split_whitespace().any(is_only_pgn)
}

/// The name and value of the `[Name "value"]` that starts `text`, and its length.
fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) =
        inside.split_at(inside.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'_').count());
    let value = rest.trim_start_matches(' ').strip_prefix('"').filter(|_| !name.is_empty())?;
    // Not every program escapes a quote, so the value runs to one that a bracket follows.
    let mut characters = value.char_indices().take_while(|&(_, c)| c != '\n');
    while let Some((index, c)) = characters.next() {
        match c {
            '\\' => drop(characters.next()),
            '"' if let Some(after) = value[index + 1..].trim_start_matches(' ').strip_prefix(']') => {
                return Some((name, &value[..index], text.len() - after.len()));
            }
            _ => {}
        }
    }
    None
}

pub enum Token<'a> {
    Tag(&'a str, &'a str),
    Comment(&'a str),
    Moves(&'a str),
    Open,
    Close,
    Result(&'a str),
    Damaged(&'static str),
}

/// The parts of a file, each with its line.
pub fn tokens(mut text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut line = 1;
    std::iter::from_fn(move || {
        loop {
            let line_end = || text.find('\n').unwrap_or(text.len());
            let (length, token) = match text.chars().next()? {
                c if c.is_whitespace() || c == ',' => (c.len_utf8(), None),
                ';' | '%' | '#' => (line_end(), None),
                '(' => (1, Some(Token::Open)),
                ')' => (1, Some(Token::Close)),
                '{' => match text.find('}') {
                    Some(end) => (end + 1, Some(Token::Comment(&text[1..end]))),
                    None => (text.len(), Some(Token::Damaged("a \"{\" here is never closed"))),
                },
                '[' => match tag(text) {
                    Some((name, value, length)) => (length, Some(Token::Tag(name, value))),
                    None => (line_end(), Some(Token::Damaged("a tag must be written [Name \"value\"]"))),
                },
                _ => {
                    let end =
                        text.find(|c: char| c.is_whitespace() || ",;(){[".contains(c)).unwrap_or(text.len());
                    (end, word_token(&text[..end]))
                }
            };
            let (first_line, (taken, rest)) = (line, text.split_at(length));
            line += taken.matches('\n').count();
            text = rest;
            if let Some(token) = token {
                return Some((first_line, token));
            }
        }
    })
}

/// Move numbers and annotations such as `!?` and `$4` are dropped.
fn word_token(word: &str) -> Option<Token<'_>> {
    if word == "*" || score(word).is_some() {
        return Some(Token::Result(word));
    }
    let moves = word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', '\u{2026}']);
    let moves = moves.map_or(word, |moves| moves.trim_start_matches('.')).trim_end_matches(['!', '?']);
    (!moves.is_empty() && !moves.starts_with('$')).then_some(Token::Moves(moves))
}

/// Black's points and white's, in a result such as `47-17` or `0-1`.
pub fn score(result: &str) -> Option<[i32; 2]> {
    let (black, white) = result.split_once(['-', '\u{2013}', ':'])?;
    let points =
        |text: &str| if text == "1/2" { Some(32) } else { text.trim().parse::<u8>().ok().map(i32::from) };
    Some([points(black)?, points(white)?])
}
