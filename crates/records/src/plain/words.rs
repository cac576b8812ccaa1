//! From lines as people type them to the words of each game, without comments or move numbers.

use coverdisk_rules::MAX_MOVES;

/// More words than any game needs. The rest of a longer line is not kept, as it will be refused anyway.
const MAX_WORDS: usize = MAX_MOVES + 100;
/// The most comments that are kept before a game.
const MAX_COMMENTS: usize = 1000;

/// One game's part of a file.
#[derive(Default)]
pub struct Written<'a> {
    /// The line that its moves start on.
    pub line: usize,
    /// The comment lines before it, each with its number.
    pub comments: Vec<(usize, &'a str)>,
    /// Its words, in lower case.
    pub words: Vec<String>,
    /// Each further line that it runs on to, and how many moves come before that.
    continuations: Vec<(usize, usize)>,
    /// The last move number that it gave.
    numbered: usize,
}

impl Written<'_> {
    pub fn line_of_move(&self, number: usize) -> usize {
        self.continuations.iter().rfind(|(_, before)| *before < number).map_or(self.line, |found| found.0)
    }

    /// Whether a move number carries on from this game's, which may count moves or pairs of them.
    fn follows(&self, number: usize) -> bool {
        (self.numbered.max(1)..=self.numbered + 2).contains(&number)
    }

    fn add(&mut self, line: &str) {
        for word in split(line) {
            // Anything else that looks like a number stays, to be refused and not silently lost.
            let word = match numbered(&word).filter(|&(number, _)| self.follows(number)) {
                Some((number, rest)) => {
                    self.numbered = number;
                    rest
                }
                None => &word,
            };
            if !word.is_empty() && self.words.len() < MAX_WORDS {
                self.words.push(word.into());
            }
        }
    }

    fn is_continued_by(&self, line: &str) -> bool {
        let first = split(line).next().unwrap_or_default();
        self.numbered > 0 && numbered(&first).is_some_and(|(number, _)| number > 1 && self.follows(number))
    }
}

/// The games of a file. A game is one line, unless its move numbers run on to the next.
pub fn games(text: &str) -> impl Iterator<Item = Written<'_>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).peekable();
    let mut comments = Vec::new();
    std::iter::from_fn(move || {
        let mut game = Written::default();
        while let Some(&(number, line)) = lines.peek() {
            if let Some(comment) = ["#", "//", "%"].iter().find_map(|sign| line.strip_prefix(sign)) {
                comments.extend((comments.len() < MAX_COMMENTS).then_some((number, comment.trim())));
            } else if split(line).next().is_none() {
                // A spreadsheet's empty row is a line of commas.
            } else if game.line == 0 {
                (game.line, game.comments) = (number, std::mem::take(&mut comments));
                game.add(line);
            } else if game.is_continued_by(line) {
                let settings = game.words.iter().take(8).filter(|word| word.contains('=')).count();
                game.continuations.push((number, game.words.len() - settings));
                game.add(line);
            } else {
                break;
            }
            lines.next();
        }
        (game.line > 0).then_some(game)
    })
}

/// The words of a line before any comment, in lower case and with plain dashes and digits.
pub fn split(line: &str) -> impl Iterator<Item = String> {
    let line = ["#", "//"].iter().fold(line, |line, sign| line.split(sign).next().unwrap_or_default());
    let parts =
        |c: char| c.is_whitespace() || ",;|\"'\u{201c}\u{201d}\u{2018}\u{2019}\u{ff0c}\u{3001}".contains(c);
    let plain = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        // The full-width forms of ASCII that East Asian keyboards type.
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        _ => c.to_ascii_lowercase(),
    };
    line.split(parts).filter(|word| !word.is_empty()).map(move |word| word.chars().map(plain).collect())
}

/// The number that starts a word such as `12.`, `3)` or `1.f5`, and the rest of the word.
fn numbered(word: &str) -> Option<(usize, &str)> {
    let (digits, rest) = word.split_once(['.', ')', ':'])?;
    Some((digits.parse().ok()?, rest.trim_start_matches('.')))
}
