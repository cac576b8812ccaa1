//! The cartridge's labels and the overlay's, placed on the canvas. `Label` in `web/app/core/types.js` describes them.

use coverdisk_abi::{Rect, label::Shape};
use coverdisk_display::Placement;
use coverdisk_machine::{Label, Labels};
use coverdisk_shell::overlay::Overlay;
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
    /// Whether it is the overlay's.
    host: bool,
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
        let in_front = overlay.labels();
        let own = labels.visible().into_iter().map(|label| placed(label, layout.area_of(label.area)));
        // Nothing behind the set-up screen can be used.
        let own = own.filter(|_| overlay.setup.is_none());
        let all: Vec<_> = own
            .chain(in_front.iter().map(|label| Placed { host: true, ..placed(label, label.area) }))
            .collect();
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
        host: false,
    }
}
