//! What each kind of icon tells scripts, terminals and screen readers.

use coverdisk_sdk::{Labels, Rect, Role, flag};

use super::{Icon, Look, Touch, menu_item};
use crate::text;

impl<A> Icon<A> {
    /// Says that it shows in `area` of the screen.
    pub(crate) fn label(&self, labels: &mut Labels, area: Rect, touch: Touch) {
        let (role, is_checked) = match &self.look {
            Look::Item(item, is_lit) => return item.label(labels, area, &menu_item::shortcut(item), *is_lit),
            Look::Patch(_) | Look::Dashes | Look::Picture => return,
            Look::Blocks(..) if !self.text.is_empty() => (Role::Graph, false),
            Look::Text(..) | Look::Headline(_) | Look::Blocks(..) | Look::Display | Look::Group => {
                (Role::Text, false)
            }
            Look::Message | Look::News => (Role::Message, false),
            Look::Button | Look::DefaultButton => (Role::Button, false),
            Look::Radio(is_on) => (Role::Radio, *is_on),
            Look::Switch(is_on) => (Role::Switch, *is_on),
            Look::Field(_) => (Role::Field, false),
            Look::Sprite(_) if self.text.is_empty() && self.action.is_some() => (Role::Gadget, false),
            Look::Hotspot => (Role::Gadget, false),
            Look::Sprite(_) => (Role::Icon, false),
            Look::Row(is_selected) | Look::File(_, is_selected) => (Role::Link, *is_selected),
            Look::Graph(_) => (Role::Graph, false),
        };
        let name = self.name.as_ref().unwrap_or(&self.text);
        if name.is_empty() {
            return;
        }
        // A group is read at its heading, not in the middle of what it holds.
        let is_heading = matches!(self.look, Look::Group);
        let area = if is_heading { Rect { height: area.height.min(text::HEIGHT), ..area } } else { area };
        let label = labels
            .add(role, name, area)
            .flag(flag::CHECKED, is_checked)
            .flag(flag::DISABLED, !self.is_enabled)
            .flag(flag::FOCUSED, touch.has_cursor);
        match &self.look {
            Look::Field(field) => _ = label.detail(field.text()),
            Look::Blocks(..) => _ = label.detail(&self.text),
            Look::Graph(graph) => _ = label.detail(&graph.digits()),
            _ => {}
        }
    }
}
