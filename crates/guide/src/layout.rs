//! From a page to rows that fit a window.

use alloc::vec::Vec;

use crate::{
    Page, Span, Style,
    markup::{command, read_spans},
};

impl<'a> Page<'a> {
    /// Its lines. Under `@wordwrap` they are broken at spaces to fit `columns`, keeping their indent; a
    /// link or a word that is wider than that stays whole.
    pub fn rows(&self, columns: usize) -> Vec<Vec<Span<'a>>> {
        let columns = if self.settings.wraps { columns } else { usize::MAX };
        let (mut rows, mut style) = (Vec::new(), Style::default());
        for line in self.body.lines().filter(|line| command(line).is_none()) {
            let mut spans = Vec::new();
            // Every line was checked when the guide was read.
            let _ = read_spans(line, &mut style, &mut |span| spans.push(span));
            let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
            // A deep indent would leave a row for every word.
            let indent = if indent.len() <= columns / 2 { indent } else { "" };
            wrap(&mut spans, indent, columns, &mut rows);
        }
        rows
    }
}

/// Adds the rows that one line makes.
fn wrap<'a>(mut spans: &mut [Span<'a>], indent: &'a str, columns: usize, rows: &mut Vec<Vec<Span<'a>>>) {
    let mut row: Vec<Span> = Vec::new();
    while let Some((index, space)) = find_break(spans, columns - row.first().map_or(0, Span::width)) {
        let broken = spans[index];
        row.extend(&spans[..index]);
        row.push(Span { text: &broken.text[..space], ..broken });
        spans = &mut spans[index..];
        spans[0].text = broken.text[space..].trim_start_matches(' ');
        rows.push(row);
        row = alloc::vec![Span { text: indent, style: Style::default(), link: None }];
    }
    row.extend(&*spans);
    rows.push(row);
}

/// The span and byte of the last space after a word that leaves a row within `room`, or failing that the
/// first. There is none if everything fits.
fn find_break(spans: &[Span], room: usize) -> Option<(usize, usize)> {
    let (mut found, mut width, mut follows_word) = (None, 0, false);
    for (index, span) in spans.iter().enumerate() {
        for (at, character) in span.text.char_indices() {
            let is_gap = character == ' ' && span.link.is_none();
            if is_gap && follows_word {
                found = Some((index, at));
            }
            follows_word = !is_gap;
            width += 1;
            if width > room && follows_word && found.is_some() {
                return found;
            }
        }
    }
    None
}
