//! Labels as lines of text, wrapped to a width.

use coverdisk_abi::label::{Role, flag};
use coverdisk_machine::{Label, reading_order};
use crossterm::style::{Attribute, ContentStyle, Stylize};

use crate::terminal::grid::Span;

pub type Row = Vec<Span>;

const GRAPH_WIDTH: usize = 40;

fn width_of(row: &[Span]) -> usize {
    row.iter().map(Span::width).sum()
}

pub fn is_focused(span: &Span) -> bool {
    span.style.attributes.has(Attribute::Reverse)
}

/// The width at which nothing needs wrapping.
pub fn natural_width(labels: &[&Label]) -> usize {
    wrapped(labels.to_vec(), usize::MAX).iter().map(|row| width_of(row)).max().unwrap_or(0)
}

/// Each line of labels on as many rows as it needs.
pub fn rows(labels: Vec<&Label>, width: usize) -> Vec<Row> {
    let mut rows = wrapped(labels, width);
    // A bar of equal length on every item looks like a menu, and is easier to hit.
    for row in &mut rows {
        let spare = width.saturating_sub(width_of(row));
        if let Some(item) = row.last_mut().filter(|span| span.text.contains('\t')) {
            item.text = item.text.replace('\t', &" ".repeat(spare + 1));
        }
    }
    rows
}

fn wrapped(mut labels: Vec<&Label>, width: usize) -> Vec<Row> {
    labels.retain(|label| match label.role {
        Role::Gadget => label.has(flag::FOCUSED),
        role => !matches!(role, Role::MenuTitle | Role::Board | Role::Cell | Role::Column),
    });
    labels.retain(|label| !label.text.trim().is_empty() || !label.detail.is_empty());
    let mut rows = Vec::new();
    let item_edge = labels.iter().find(|label| label.role == Role::MenuItem).map(|item| item.area.x);
    for line in reading_order(labels) {
        // Words that line up under a menu's item are about it.
        let is_indented = line[0].role == Role::Text && Some(line[0].area.x) == item_edge;
        let mut row = Row::from_iter(is_indented.then(|| Span::plain("   ")));
        let mut right = None;
        for label in line {
            let span =
                if label.role == Role::Graph { graph(label, width.min(GRAPH_WIDTH)) } else { span_of(label) };
            let mut gap = if right.replace(label.area.right()).is_some_and(|right| label.area.x - right > 12)
            {
                "  "
            } else {
                " "
            };
            // Only what is too long for a row of its own is split into words.
            let pieces = if span.width() > width {
                span.text.split([' ', '\t']).collect()
            } else {
                vec![span.text.as_str()]
            };
            for piece in pieces {
                if !row.is_empty() && width_of(&row) + gap.len() + piece.chars().count() > width {
                    rows.push(std::mem::take(&mut row));
                }
                row.extend((!row.is_empty()).then(|| Span::plain(gap)));
                row.push(Span { text: piece.into(), ..span.clone() });
                gap = " ";
            }
        }
        rows.push(row);
    }
    rows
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
