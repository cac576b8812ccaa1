//! What the cartridge says is on its screen.

use coverdisk_abi::{
    Rect,
    label::{Role, Shape},
};
use serde::{Deserialize, Serialize};

/// One thing on the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// What kind of thing it is.
    pub role: Role,
    /// What it says, or is called. It holds no control character.
    pub text: String,
    /// More about it, as its role says.
    pub detail: String,
    /// Where it is.
    #[serde(with = "crate::plain")]
    pub area: Rect,
    /// Bits from [`flag`](coverdisk_abi::label::flag).
    pub flags: u16,
    /// A cell's column, or how many a board has.
    pub column: u8,
    /// A cell's row, or how many a board has.
    pub row: u8,
    /// What stands on a cell.
    pub shape: Shape,
    /// The colour of a board or a piece, as `0xRGB`.
    pub colour: u16,
}

impl Label {
    /// A label with no flags or details.
    pub fn new(role: Role, text: impl Into<String>, area: Rect) -> Self {
        let (text, detail) = (text.into(), String::new());
        Label { role, text, detail, area, flags: 0, column: 0, row: 0, shape: Shape::Empty, colour: 0 }
    }

    /// Whether one of these flags is set.
    pub fn has(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }

    /// Whether it hides what is behind it.
    pub fn is_panel(&self) -> bool {
        matches!(self.role, Role::Window | Role::Menu)
    }
}

/// A whole screen's labels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labels(Vec<Label>);

impl FromIterator<Label> for Labels {
    fn from_iter<I: IntoIterator<Item = Label>>(labels: I) -> Self {
        Labels(labels.into_iter().collect())
    }
}

impl Labels {
    /// Every label, from the back to the front.
    pub fn all(&self) -> &[Label] {
        &self.0
    }

    /// The panels, and the labels whose middles no panel covers, from the back to the front.
    pub fn visible(&self) -> Vec<&Label> {
        let mut panels: Vec<Rect> = Vec::new();
        let mut visible = Vec::new();
        for label in self.0.iter().rev() {
            if label.is_panel() {
                panels.push(label.area);
            } else if panels.iter().any(|panel| panel.contains(label.area.centre())) {
                continue;
            }
            visible.push(label);
        }
        visible.reverse();
        visible
    }

    /// The words on the screen, a line at a time: the backdrop's first, then each panel's.
    pub fn text(&self) -> Vec<String> {
        let mut readable = self.visible();
        readable.retain(|label| label.is_panel() || words(label).is_some());
        let lines = readable.split(|label| label.is_panel()).flat_map(|panel| reading_order(panel.to_vec()));
        lines.map(|line| line.iter().filter_map(|label| words(label)).collect::<Vec<_>>().join(" ")).collect()
    }
}

/// Sorts labels into the lines that they stand on, each from left to right.
pub fn reading_order(mut labels: Vec<&Label>) -> Vec<Vec<&Label>> {
    labels.sort_by_key(|label| label.area.centre().y);
    let lines = labels.chunk_by_mut(|a, b| b.area.centre().y - a.area.centre().y < 4);
    let across = lines.map(|line| {
        line.sort_by_key(|label| label.area.x);
        line.to_vec()
    });
    across.collect()
}

/// What can be read of a label, as against what only names it.
fn words(label: &Label) -> Option<String> {
    let words = match label.role {
        Role::Gadget | Role::Board | Role::Cell | Role::Column | Role::Graph => return None,
        Role::Field | Role::Slider => format!("{} {}", label.text, label.detail),
        _ => label.text.clone(),
    };
    Some(words.trim().to_owned()).filter(|words| !words.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_each_panel_across_then_down_and_skips_what_is_covered() {
        let label = |role, text, x, y| Label::new(role, text, Rect::new(x, y, 40, 8));
        let labels = Labels::from_iter([
            label(Role::Text, "below", 0, 20),
            label(Role::Text, "right", 50, 1),
            label(Role::Text, "left", 0, 0),
            label(Role::Text, "covered", 100, 100),
            label(Role::Cell, "a1", 0, 40),
            label(Role::Text, "  ", 0, 60),
            Label::new(Role::Menu, "", Rect::new(90, 0, 100, 200)),
            label(Role::MenuItem, "Quit", 100, 0),
        ]);
        assert_eq!(labels.text(), ["left right", "below", "Quit"]);
    }
}
