//! Labels as lines of text, wrapped to a width.

use coverdisk_abi::label::{Role, flag};
use coverdisk_machine::{Label, reading_order};
use crossterm::style::{Attribute, ContentStyle, Stylize};

use crate::terminal::grid::Span;

pub type Row = Vec<Span>;

const GRAPH_WIDTH: usize = 40;
/// The pixels across a letter, on every machine.
const LETTER_WIDTH: i32 = 8;
/// A line of news that is shorter than this is an entry in a list, and not the start of a sentence.
const FULL_LINE: usize = 13;

fn width_of(row: &[Span]) -> usize {
    row.iter().map(Span::width).sum()
}

pub fn is_focused(span: &Span) -> bool {
    span.style.attributes.has(Attribute::Reverse)
}

/// The width at which nothing needs wrapping.
pub fn natural_width(labels: &[&Label]) -> usize {
    wrapped(labels.to_vec(), usize::MAX, false).iter().map(|row| width_of(row)).max().unwrap_or(0)
}

/// Each line of labels on as many rows as it needs.
pub fn rows(labels: Vec<&Label>, width: usize) -> Vec<Row> {
    with_bars(wrapped(labels, width, false), width)
}

/// The same, with an empty row after each paragraph.
pub fn paragraphs(labels: Vec<&Label>, width: usize) -> Vec<Row> {
    with_bars(wrapped(labels, width, true), width)
}

/// A bar of equal length on every item looks like a menu, and is easier to hit.
fn with_bars(mut rows: Vec<Row>, width: usize) -> Vec<Row> {
    for row in &mut rows {
        let spare = width.saturating_sub(width_of(row));
        if let Some(item) = row.last_mut().filter(|span| span.text.contains('\t')) {
            item.text = item.text.replace('\t', &" ".repeat(spare + 1));
        }
    }
    rows
}

/// The labels, with each sentence that a cartridge broke over several lines as one.
fn rejoined(labels: Vec<&Label>) -> Vec<Label> {
    let (mut joined, mut above): (Vec<Label>, Option<&Label>) = (Vec::new(), None);
    for label in labels {
        let runs_on = |above: &Label| {
            let is_next_line =
                above.area.x == label.area.x && (0..4).contains(&(label.area.y - above.area.bottom()));
            let is_broken =
                above.text.trim().len() >= FULL_LINE && !above.text.trim().ends_with(['.', '!', '?']);
            is_next_line && is_broken && [above.role, label.role] == [Role::Message; 2]
        };
        match joined.last_mut().filter(|_| above.is_some_and(runs_on)) {
            Some(sentence) => sentence.text = format!("{} {}", sentence.text.trim(), label.text),
            None => joined.push(label.clone()),
        }
        above = Some(label);
    }
    joined
}

fn wrapped(labels: Vec<&Label>, width: usize, is_spaced: bool) -> Vec<Row> {
    let rejoined = rejoined(labels);
    let mut labels: Vec<&Label> = rejoined.iter().collect();
    labels.retain(|label| match label.role {
        Role::Gadget => label.has(flag::FOCUSED),
        role => !matches!(role, Role::MenuTitle | Role::Board | Role::Cell | Role::Column),
    });
    labels.retain(|label| !label.text.trim().is_empty() || !label.detail.is_empty());
    let mut rows = Vec::new();
    let mut above: Option<&Label> = None;
    for line in reading_order(labels.clone()) {
        let ends_paragraph = |above: &Label| {
            let is_prose = above.role == Role::Text && line.len() == 1;
            is_prose && line[0].area.y - above.area.bottom() >= above.area.height / 3
        };
        if above.replace(line[0]).is_some_and(ends_paragraph) && is_spaced {
            rows.push(Row::new());
        }
        add_line(&mut rows, &line, &labels, width);
    }
    rows
}

/// Adds one of the lines that `all` the labels make.
fn add_line(rows: &mut Vec<Row>, line: &[&Label], all: &[&Label], width: usize) {
    let first = line[0];
    let indent = if first.role == Role::Text { indent(first, all) } else { 0 };
    let mut row =
        Row::from_iter((indent > 0 && indent < width / 2).then(|| Span::plain(" ".repeat(indent - 1))));
    let mut right = None;
    for label in line {
        let span =
            if label.role == Role::Graph { graph(label, width.min(GRAPH_WIDTH)) } else { span_of(label) };
        let is_apart = right.replace(label.area.right()).is_some_and(|right| label.area.x - right > 12);
        let mut gap = 1 + usize::from(is_apart);
        let column = ((label.area.x - first.area.x) / LETTER_WIDTH) as usize;
        if is_in_table(label, all) && column + span.width() <= width {
            gap = gap.max(column.saturating_sub(width_of(&row)));
        }
        // Only what is too long for a row of its own is split into words.
        let pieces = if span.width() > width {
            span.text.split([' ', '\t']).collect()
        } else {
            vec![span.text.as_str()]
        };
        for piece in pieces {
            if !row.is_empty() && width_of(&row) + gap + piece.chars().count() > width {
                rows.push(std::mem::take(&mut row));
            }
            row.extend((!row.is_empty()).then(|| Span::plain(" ".repeat(gap))));
            row.push(Span { text: piece.into(), ..span.clone() });
            gap = 1;
        }
    }
    rows.push(row);
}

/// The column of text that starts a line: under the menu item that it is about, or the table's entry that it goes on with.
fn indent(text: &Label, all: &[&Label]) -> usize {
    let mut lined_up = all.iter().filter(|other| other.area.x == text.area.x);
    if lined_up.clone().any(|other| other.role == Role::MenuItem) {
        return 4;
    }
    let above = lined_up.find(|other| other.role == Role::Text && other.area.bottom() == text.area.y);
    let line_above = all.iter().filter(|other| above.is_some_and(|above| other.area.y == above.area.y));
    line_above.map(|other| (text.area.x - other.area.x).max(0) / LETTER_WIDTH).max().unwrap_or(0) as usize
}

/// Whether it is text that lines up, at either end, with other text above or below it.
fn is_in_table(label: &Label, all: &[&Label]) -> bool {
    let lines_up = |other: &&&Label| {
        other.role == Role::Text && (other.area.x == label.area.x || other.area.right() == label.area.right())
    };
    label.role == Role::Text && all.iter().filter(lines_up).count() > 2
}

pub fn span_of(label: &Label) -> Span {
    let (text, detail, plain) = (label.text.trim(), &label.detail, ContentStyle::new());
    let mark = |mark: char| if label.has(flag::CHECKED) { mark } else { ' ' };
    let (text, mut style) = match label.role {
        Role::Title | Role::Message => (text.into(), plain.bold()),
        Role::Button => (format!("[{text}]"), plain.cyan()),
        Role::Icon | Role::Link => (text.into(), plain.cyan().underlined()),
        Role::Switch => (format!("[{}] {text}", mark('x')), plain),
        Role::Radio => (format!("({}) {text}", mark('*')), plain),
        Role::Field => (format!("{text} [{detail:_<4}]").trim().into(), plain),
        Role::Slider => (format!("{text} <{detail}>"), plain),
        Role::MenuItem if label.has(flag::SUBMENU) => (format!("{} {text} \t>", mark('✓')), plain),
        Role::MenuItem => (format!("{} {text} \t{}", mark('✓'), shortcut(detail)), plain),
        _ => (text.into(), plain),
    };
    if label.has(flag::DISABLED) {
        style = plain.dim();
    }
    if label.has(flag::FOCUSED) {
        style = style.reverse();
    }
    Span::new(text, style).standing_for(label.area.centre())
}

/// A menu's shortcut as it must be typed here. A terminal has no Amiga key, and some letters with Ctrl are other keys.
fn shortcut(detail: &str) -> String {
    match detail.strip_prefix('^') {
        Some(letter @ ("C" | "H" | "I" | "J" | "M")) => format!("Alt+{letter}"),
        _ => detail.replace("Amiga+", "Alt+"),
    }
}

fn graph(label: &Label, width: usize) -> Span {
    const BARS: [char; 10] = ['▁', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█', '█'];
    let points: Vec<char> =
        label.detail.chars().filter_map(|digit| Some(BARS[digit.to_digit(10)? as usize])).collect();
    let shown = points.len().min(width);
    Span::new(
        (0..shown).map(|n| points[n * points.len() / shown]).collect::<String>(),
        ContentStyle::new().green(),
    )
}
