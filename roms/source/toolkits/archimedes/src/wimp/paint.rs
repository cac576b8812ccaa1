//! Bringing the screen and its labels up to date.

use coverdisk_sdk::{Role, blitter::Canvas, flag};
use desktop::Window;

use super::{Pane, Panel, Picture, SCREEN, Wimp, mouse::Grab};
use crate::{Furniture, Icon, Look, colour, furniture::Tool, icon::Touch};

/// Where the keyboard and the mouse are at work.
#[derive(Clone, Copy)]
struct Attention<W, A> {
    focus: Pane<W>,
    shows_cursor: bool,
    pressed: Option<(Pane<W>, A)>,
}

impl<W: Copy + PartialEq, A: Copy + PartialEq> Attention<W, A> {
    fn touch(self, panel: &Panel<W, A>, icon: &Icon<A>) -> Touch {
        let Some(action) = icon.action else { return Touch::default() };
        let has_keyboard = self.focus == panel.pane;
        Touch {
            has_cursor: has_keyboard && self.shows_cursor && panel.cursor == Some(action),
            is_pressed: self.pressed == Some((panel.pane, action)),
            has_keyboard,
        }
    }

    fn paint(self, canvas: Canvas, window: &Window<Pane<W>>, panel: &Panel<W, A>, picture: &dyn Picture) {
        let (work, origin, template) = (canvas.within(window.view()), window.origin(), &panel.template);
        work.fill(window.view(), template.paper);
        for icon in panel.icons.iter().filter(|icon| work.touches(icon.reach().moved(origin))) {
            match icon.look {
                Look::Picture => picture.paint(work.within(icon.area.moved(origin)), origin),
                _ => icon.paint(work, origin, template.paper, self.touch(panel, icon)),
            }
        }
        template.furniture.paint(canvas, window, &template.title, self.focus == panel.pane);
    }
}

impl<W: Copy + PartialEq, A: Copy + PartialEq> Wimp<W, A> {
    /// Repaints whatever has changed.
    pub fn repaint(&mut self, picture: &dyn Picture) {
        if !self.stack.is_damaged() {
            return;
        }
        self.labels_are_stale = true;
        let (attention, panels, carried) = (self.attention(), &self.panels, self.carried);
        self.stack.repaint(|window, canvas| {
            match window
                .and_then(|window| Some((window, panels.iter().find(|panel| panel.pane == window.id)?)))
            {
                Some((window, panel)) => attention.paint(canvas, window, panel, picture),
                None => canvas.fill(SCREEN, colour::GREY),
            }
            if let Some((art, centre)) = carried {
                art.draw(canvas, centre);
            }
        });
    }

    /// Tells the host what is on the screen, if that may have changed.
    pub fn show_labels(&mut self, picture: &dyn Picture) {
        if !core::mem::take(&mut self.labels_are_stale) {
            return;
        }
        let mut labels = core::mem::take(&mut self.labels);
        let attention = self.attention();
        for window in self.stack.windows() {
            let is_menu = matches!(window.id, Pane::Menu(_));
            // A blinking menu is as good as closed.
            let Some(panel) = self.panel(window.id).filter(|_| !is_menu || self.popups.is_open()) else {
                continue;
            };
            let (title, role) = (&panel.template.title, if is_menu { Role::Menu } else { Role::Window });
            if !title.is_empty() {
                labels
                    .add(role, title, window.frame.intersection(SCREEN))
                    .flag(flag::FOCUSED, self.focus == window.id);
            }
            panel.template.furniture.label(&mut labels, window.frame, title);
            for icon in &panel.icons {
                let area = icon.area.moved(window.origin()).intersection(window.view()).intersection(SCREEN);
                match icon.look {
                    Look::Picture => picture.label(&mut labels, window.origin()),
                    _ if area.is_empty() => {}
                    _ => icon.label(&mut labels, area, attention.touch(panel, icon)),
                }
            }
        }
        labels.show();
        self.labels = labels;
    }

    fn attention(&self) -> Attention<W, A> {
        let pressed = match self.grab {
            Some(Grab::Icon(pane, action)) => Some((pane, action)),
            _ => None,
        };
        Attention { focus: self.focus, shows_cursor: self.shows_cursor, pressed }
    }

    pub(super) fn damage_carried(&mut self) {
        if let Some((art, centre)) = self.carried {
            self.stack.damage(art.area(centre));
        }
    }

    /// Has a button or other icon repainted. A picture looks after itself.
    pub(super) fn damage_icon(&mut self, pane: Pane<W>, action: Option<A>) {
        let icon = self.panel(pane).and_then(|panel| panel.icon_doing(action));
        if let Some(area) = icon.filter(|icon| icon.look != Look::Picture).map(Icon::reach) {
            self.stack.damage_work(pane, area);
        }
    }

    pub(super) fn damage_cursor(&mut self, pane: Pane<W>) {
        self.damage_icon(pane, self.panel(pane).and_then(|panel| panel.cursor));
    }

    /// Has everything repainted that shows which window has the keyboard.
    pub(super) fn damage_focus(&mut self) {
        let (Some(panel), Some(window)) = (self.panel(self.focus), self.stack.get(self.focus)) else {
            return;
        };
        let field = panel.find(|look| matches!(look, Look::Field(_))).and_then(|icon| icon.action);
        if panel.template.furniture == Furniture::Stretching {
            // Its size box stands inside the view.
            let size_box = panel.template.furniture.tools(window.frame).find(|&(tool, _)| tool == Tool::Size);
            self.stack.damage(size_box.map(|(_, area)| area).unwrap_or_default());
        }
        self.stack.damage_furniture(self.focus);
        self.damage_icon(self.focus, field);
        self.damage_cursor(self.focus);
    }
}
