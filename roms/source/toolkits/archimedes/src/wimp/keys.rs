//! The keyboard. The arrows, Enter, Escape, Tab and the Menu key are enough for everything.

use alloc::vec::Vec;

use coverdisk_sdk::{Point, Stroke};
use desktop::focus;

use super::{MenuKind, Pane, Signal, Wimp};
use crate::{Furniture, Look, furniture::Tool, text};

/// How far an arrow key moves or scrolls a window.
const STEP: i32 = 32;

impl<W: Copy + PartialEq, A: Copy + PartialEq> Wimp<W, A> {
    pub(super) fn key(&mut self, stroke: Stroke) -> Option<Signal<W, A>> {
        if self.grab.is_some() {
            return if stroke == Stroke::Escape { self.let_go(None) } else { None };
        }
        self.note_key();
        if self.focus == Pane::Error {
            let dismisses = matches!(stroke, Stroke::Enter | Stroke::Escape | Stroke::Char(' '));
            return self.activate(Pane::Error, self.panel(Pane::Error)?.cursor.filter(|_| dismisses)?);
        }
        if let Some(action) = self.popups.shortcut_for(stroke).filter(|_| !self.is_typed_in_field(stroke)) {
            self.close_menus();
            return action.map(Signal::Action);
        }
        match stroke {
            _ if self.popups.is_open() => return self.key_menu(stroke),
            Stroke::Menu | Stroke::Command('m') => {
                self.show_menu(if self.focus == Pane::Bar { MenuKind::Bar } else { MenuKind::Main });
            }
            Stroke::Tab | Stroke::BackTab => self.tab(stroke == Stroke::Tab),
            Stroke::Escape if self.focus == Pane::Bar => self.focus_front_window(),
            Stroke::Command(letter) => return self.key_furniture(letter),
            _ => return self.key_window(stroke),
        }
        None
    }

    /// A sign that is a menu's shortcut is only a character there.
    fn is_typed_in_field(&self, stroke: Stroke) -> bool {
        let icon = self.panel(self.focus).and_then(|panel| panel.icon_doing(panel.cursor));
        matches!(stroke, Stroke::Char(_)) && icon.is_some_and(|icon| matches!(icon.look, Look::Field(_)))
    }

    pub(super) fn activate(&mut self, pane: Pane<W>, action: A) -> Option<Signal<W, A>> {
        if pane == Pane::Error {
            self.close_pane(pane);
        }
        Some(Signal::Action(action))
    }

    pub(super) fn ask_to_close(&self, pane: Pane<W>) -> Option<Signal<W, A>> {
        if let Pane::Window(id) = pane { Some(Signal::Close(id)) } else { None }
    }

    /// Ctrl with B, W or T works the back, close and toggle size tools, and with an arrow moves the window.
    fn key_furniture(&mut self, letter: char) -> Option<Signal<W, A>> {
        let window = *self.stack.get(self.focus)?;
        let (wanted, step) = match letter {
            'b' => (Tool::Back, None),
            'w' => (Tool::Close, None),
            't' => (Tool::ToggleSize, None),
            // The arrows share these keys of the matrix.
            '5' => (Tool::Title, Some(Point::new(-STEP, 0))),
            '6' => (Tool::Title, Some(Point::new(0, STEP))),
            '7' => (Tool::Title, Some(Point::new(0, -STEP))),
            '8' => (Tool::Title, Some(Point::new(STEP, 0))),
            _ => return self.key_window(Stroke::Command(letter)),
        };
        let mut tools = self.panel(window.id)?.template.furniture.tools(window.frame);
        let (tool, area) = tools.find(|&(tool, _)| tool == wanted)?;
        let Some(step) = step else { return self.press_tool(&window, tool, area, false) };
        self.move_window(window.id, window.frame.origin() + step);
        None
    }

    fn key_window(&mut self, stroke: Stroke) -> Option<Signal<W, A>> {
        let (pane, panel) = (self.focus, self.panel(self.focus)?);
        let passed_on = if let Pane::Window(id) = pane { Some(Signal::Key(id, stroke)) } else { None };
        let picture = panel.find(|look| matches!(look, Look::Picture)).and_then(|icon| icon.action);
        let Some(icon) = panel.icon_doing(panel.cursor) else {
            return match stroke {
                Stroke::Escape | Stroke::Enter => self.ask_to_close(pane),
                _ => self.scroll_key(stroke).map_or(passed_on, |()| None),
            };
        };
        match (stroke, &icon.look) {
            (_, Look::Picture) | (Stroke::Left | Stroke::Right, Look::Field(_) | Look::Graph(_)) => passed_on,
            (Stroke::Up | Stroke::Down | Stroke::Enter, Look::File(..))
            | (Stroke::Char(' '), Look::Field(_)) => passed_on,
            (Stroke::Right, Look::File(..)) => {
                self.tab(true);
                None
            }
            (Stroke::Escape, _) if picture.is_some() => {
                self.set_cursor(pane, picture);
                None
            }
            (Stroke::Escape, _) => self.ask_to_close(pane),
            (Stroke::Enter, Look::Field(_)) => {
                panel.find(|look| matches!(look, Look::DefaultButton))?.action.map(Signal::Action)
            }
            (Stroke::Enter | Stroke::Char(' '), _) => {
                icon.action.filter(|_| icon.is_enabled).map(Signal::Action)
            }
            _ => {
                let Some(direction) = focus::direction(stroke) else { return passed_on };
                let others = panel.stops().map(|(action, other)| (action, other.area));
                let next = focus::towards(icon.area, direction, others)?;
                self.set_cursor(pane, Some(next));
                None
            }
        }
    }

    fn scroll_key(&mut self, stroke: Stroke) -> Option<()> {
        let window = self.stack.get(self.focus)?;
        let page = window.view().height - text::HEIGHT;
        let step = match stroke {
            Stroke::PageUp => Point::new(0, -page),
            Stroke::PageDown | Stroke::Char(' ') => Point::new(0, page),
            Stroke::Home => Point::new(0, -window.extent.y),
            Stroke::End => Point::new(0, window.extent.y),
            _ => focus::direction(stroke).map(|unit| Point::new(STEP * unit.x, STEP * unit.y))?,
        };
        self.scroll_by(self.focus, step);
        Some(())
    }

    /// Goes through each window's icons in turn, and those on the bar, but never leaves a dialogue box.
    fn tab(&mut self, forwards: bool) {
        let Some(here) = self.panel(self.focus) else { return };
        let is_trapped = here.template.furniture == Furniture::Dialogue;
        let mut stops = Vec::new();
        for panel in self.panels.iter().filter(|panel| !is_trapped || panel.pane == here.pane) {
            // An icon that was greyed under the cursor keeps its place, and a window with no icons is one stop.
            let usable = panel.icons.iter().filter(|icon| icon.is_enabled || icon.action == panel.cursor);
            stops.extend(
                usable
                    .filter(|icon| icon.action.is_some() && icon.takes_cursor)
                    .map(|icon| (panel.pane, icon.action)),
            );
            stops.extend(panel.cursor.is_none().then_some((panel.pane, None)));
        }
        let from = stops.iter().position(|&stop| stop == (here.pane, here.cursor));
        if let Some((pane, cursor)) =
            focus::next(stops.len(), from, forwards, |_| true).map(|index| stops[index])
        {
            self.bring_forward(pane);
            self.set_cursor(pane, cursor);
        }
    }
}
