//! Finding on the screen what a script points at.

use std::fmt;

use coverdisk_abi::{Point, label::Role};
use coverdisk_machine::{Label, Labels};

/// Where a script sends the mouse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A place in the machine's pixels.
    Pixel(Point),
    /// A board's cell or column.
    Cell(String),
    /// Whatever has this text on it.
    Text(String),
}

/// Where a target is.
pub(super) struct Found {
    pub point: Point,
    /// Whether a label had just that text, and not only some of it.
    pub is_exact: bool,
}

impl Target {
    pub(super) fn parse(word: &str) -> Option<Target> {
        if let Some(quoted) = word.strip_prefix('"') {
            return quoted
                .strip_suffix('"')
                .filter(|text| !text.trim().is_empty())
                .map(|text| Target::Text(text.into()));
        }
        match word.split_once(',') {
            Some((x, y)) => Some(Target::Pixel(Point::new(
                x.trim().parse::<i16>().ok()?.into(),
                y.trim().parse::<i16>().ok()?.into(),
            ))),
            None => Some(Target::Cell(word.into())),
        }
    }

    pub(super) fn find(&self, labels: &Labels) -> Option<Found> {
        let at = |label: &Label, is_exact| Found { point: label.area.centre(), is_exact };
        match self {
            Target::Pixel(point) => Some(Found { point: *point, is_exact: true }),
            Target::Cell(name) => {
                let is_it = |label: &&Label| {
                    matches!(label.role, Role::Cell | Role::Column) && label.text.eq_ignore_ascii_case(name)
                };
                labels.all().iter().rfind(is_it).map(|label| at(label, true))
            }
            Target::Text(text) => {
                let wanted = simplified(text);
                let candidates = labels
                    .visible()
                    .into_iter()
                    .filter(|label| !label.is_panel() && label.role != Role::Board);
                let matches = candidates.filter_map(|label| {
                    let text = simplified(&label.text);
                    text.contains(&wanted).then(|| (label, text == wanted))
                });
                // Of equals, the last is the frontmost.
                let is_control = |label: &Label| {
                    !matches!(
                        label.role,
                        Role::Text | Role::Message | Role::Title | Role::Cell | Role::Column
                    )
                };
                matches
                    .max_by_key(|&(label, is_exact)| (is_exact, is_control(label)))
                    .map(|(label, is_exact)| at(label, is_exact))
            }
        }
    }
}

/// Without the differences of letter case and spacing, which a script shouldn't have to match.
pub(super) fn simplified(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Target::Pixel(point) => write!(f, "{},{}", point.x, point.y),
            Target::Cell(name) => write!(f, "cell or column {name:?}"),
            Target::Text(text) => write!(f, "{text:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_abi::Rect;

    use super::*;

    #[test]
    fn an_exact_match_beats_a_partial_one_and_then_the_frontmost_wins() {
        let items = ["New", "New", "New game"].iter().zip(0..);
        let labels =
            items.map(|(&text, n)| Label::new(Role::MenuItem, text, Rect::new(n, 0, 1, 1))).collect();
        let x_of = |text: &str| Target::Text(text.into()).find(&labels).map(|found| found.point.x);
        assert_eq!([x_of("NEW"), x_of("ew"), x_of("old")], [Some(1), Some(2), None]);
    }
}
