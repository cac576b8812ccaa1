//! One line of source: a command, or text with `@{...}` attributes in it.

use crate::Fault;

/// The Workbench's pens, by the names that `@{fg ...}` gives them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// `text`, `shadow` and `filltext`.
    #[default]
    Text,
    /// `shine` and `highlight`.
    Shine,
    /// `fill`.
    Fill,
}

/// How text is written. It lasts until changed or the page ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Between `@{b}` and `@{ub}`.
    pub bold: bool,
    /// Between `@{i}` and `@{ui}`.
    pub italic: bool,
    /// Between `@{u}` and `@{uu}`.
    pub underlined: bool,
    /// Its colour.
    pub ink: Ink,
}

/// A run of text in one style, or a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<'a> {
    /// Its words.
    pub text: &'a str,
    /// How they are written.
    pub style: Style,
    /// The name of the page that it leads to.
    pub link: Option<&'a str>,
}

impl Span<'_> {
    /// Its length in characters.
    pub fn width(&self) -> usize {
        self.text.chars().count()
    }
}

/// The command's name and the rest of the line, if the line is a command.
pub fn command(line: &str) -> Option<(&str, &str)> {
    let words = line.strip_prefix('@').filter(|rest| !rest.starts_with(['{', ' ']) && !rest.is_empty())?;
    Some(words.split_once(char::is_whitespace).unwrap_or((words, "")))
}

/// Takes the next word from `rest`, or all that stands between the next pair of quotes.
pub fn argument<'a>(rest: &mut &'a str) -> Result<Option<&'a str>, Fault> {
    let text = rest.trim_start();
    let (word, after) = match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').ok_or(Fault::UnclosedQuote)?,
        None if text.is_empty() => return Ok(None),
        None => text.split_once(char::is_whitespace).unwrap_or((text, "")),
    };
    *rest = after;
    Ok(Some(word))
}

/// Reports each span of a line of text, and leaves `style` as the next line finds it.
pub fn read_spans<'a>(
    mut line: &'a str,
    style: &mut Style,
    report: &mut impl FnMut(Span<'a>),
) -> Result<(), Fault> {
    while !line.is_empty() {
        if let Some(opened) = line.strip_prefix("@{") {
            let end = closing_brace(opened)?;
            read_attribute(&opened[..end], style)?.into_iter().for_each(&mut *report);
            line = &opened[end + 1..];
        } else {
            line = line.strip_prefix('\\').filter(|rest| rest.starts_with(['@', '\\'])).unwrap_or(line);
            let is_special = |byte| matches!(byte, b'@' | b'\\');
            let end = line.bytes().skip(1).position(is_special).map_or(line.len(), |at| at + 1);
            report(Span { text: &line[..end], style: *style, link: None });
            line = &line[end..];
        }
    }
    Ok(())
}

fn closing_brace(text: &str) -> Result<usize, Fault> {
    let mut is_quoted = false;
    let closes = |byte| {
        is_quoted ^= byte == b'"';
        byte == b'}' && !is_quoted
    };
    text.bytes().position(closes).ok_or(if is_quoted { Fault::UnclosedQuote } else { Fault::UnclosedBrace })
}

fn read_attribute<'a>(mut words: &'a str, style: &mut Style) -> Result<Option<Span<'a>>, Fault> {
    let is_button = words.trim_start().starts_with('"');
    let first = argument(&mut words)?.unwrap_or_default();
    let second = argument(&mut words)?.unwrap_or_default();
    if is_button {
        // A button that would run a program is left as plain words.
        let link = match second.to_ascii_lowercase().as_str() {
            "link" | "alink" => Some(argument(&mut words)?.ok_or(Fault::LinkToNowhere)?),
            _ => None,
        };
        return Ok((!first.is_empty()).then_some(Span { text: first, style: *style, link }));
    }
    match first.to_ascii_lowercase().as_str() {
        name @ ("b" | "ub") => style.bold = name == "b",
        name @ ("i" | "ui") => style.italic = name == "i",
        name @ ("u" | "uu") => style.underlined = name == "u",
        "plain" => *style = Style { ink: style.ink, ..Style::default() },
        "fg" => {
            style.ink = match second.to_ascii_lowercase().as_str() {
                "shine" | "highlight" => Ink::Shine,
                "fill" => Ink::Fill,
                _ => Ink::Text,
            }
        }
        _ => {}
    }
    Ok(None)
}
