//! The cartridge's labels and the overlay's, placed on the canvas. `Label` in `web/app/core/types.js` describes them.

use coverdisk_abi::{
    Rect,
    label::{Role, Shape, flag},
};
use coverdisk_display::Placement;
use coverdisk_machine::{Label, Labels};
use coverdisk_shell::{
    command::HOST_KEYS,
    overlay::{
        Overlay, card,
        keyboard::{self, CAPS},
    },
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{json, session::Session};

/// All that the list is made from.
pub struct Sources {
    labels: Labels,
    layout: Placement,
    overlay: Overlay,
}

#[derive(Serialize)]
struct Placed<'a> {
    role: String,
    text: &'a str,
    detail: &'a str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    column: u8,
    row: u8,
    flags: u16,
    occupied: bool,
}

#[wasm_bindgen]
impl Session {
    /// As JSON, from the back to the front, if they have changed since the last call.
    #[wasm_bindgen(js_name = changedLabels)]
    pub fn changed_labels(&mut self) -> Option<String> {
        let labels = self.shell.runtime.console.machine().labels();
        let (layout, overlay) = (self.shell.layout(), self.shell.overlay());
        if self
            .labelled
            .as_ref()
            .is_some_and(|old| (&old.labels, old.layout, &old.overlay) == (labels, layout, &overlay))
        {
            return None;
        }
        let in_front = labels_of(&overlay);
        let own = labels.visible().into_iter().map(|label| placed(label, layout.area_of(label.area)));
        let all: Vec<_> = own.chain(in_front.iter().map(|label| placed(label, label.area))).collect();
        self.labelled = Some(Sources { labels: labels.clone(), layout, overlay });
        Some(json(&all))
    }
}

fn placed(label: &Label, Rect { x, y, width, height }: Rect) -> Placed<'_> {
    let mut role = format!("{:?}", label.role);
    role[..1].make_ascii_lowercase();
    let occupied = label.shape != Shape::Empty;
    let &Label { column, row, flags, .. } = label;
    Placed {
        role,
        text: &label.text,
        detail: &label.detail,
        x,
        y,
        width,
        height,
        column,
        row,
        flags,
        occupied,
    }
}

fn labels_of(overlay: &Overlay) -> Vec<Label> {
    let (grid, room) = (overlay.grid, overlay.grid.area());
    let label = |role, text: &str, area, is_focused| Label {
        flags: if is_focused { flag::FOCUSED } else { 0 },
        ..Label::new(role, text, grid.in_window(area))
    };
    let mut labels = Vec::new();
    if let Some(view) = overlay.keyboard {
        labels.push(label(Role::Window, "Keyboard", keyboard::area(room), false));
        let caps = CAPS.iter().enumerate();
        labels.extend(
            caps.map(|(n, cap)| label(Role::Button, cap.name, cap.area(room), view.cursor == Some(n))),
        );
    }
    if let Some(shown) = overlay.card {
        labels.push(label(Role::Menu, "Coverdisk's keys", room, false));
        labels.extend(HOST_KEYS.iter().enumerate().map(|(line, key)| Label {
            detail: key.name.into(),
            ..label(Role::MenuItem, &shown.words(line), card::line_area(room, line), shown.chosen == line)
        }));
    }
    labels
}
