//! Breaking text into lines.

/// The lines of `text` when at most `columns` characters fit on each. They break at a newline, else at the
/// last space that fits, else in the middle of a word.
pub fn wrap(text: &str, columns: usize) -> impl Iterator<Item = &str> {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        core::iter::from_fn(move || {
            let text = rest.take()?;
            let Some((limit, next)) = text.char_indices().nth(columns.max(1)) else { return Some(text) };
            let space = if next == ' ' { Some(limit) } else { text[..limit].rfind(' ') };
            let (line, after) = text.split_at(space.filter(|&at| at > 0).unwrap_or(limit));
            rest = Some(after.trim_start_matches(' ')).filter(|after| !after.is_empty());
            Some(line.trim_end_matches(' '))
        })
    })
}
