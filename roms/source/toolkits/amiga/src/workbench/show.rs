//! Bringing the picture, the pointer and the labels up to date.

use core::mem;

use coverdisk_sdk::{
    Point, Rect, Role, clock,
    host::{self, option},
    video,
};

use super::{Program, Workbench};
use crate::{images, pane::Layer, pen};

const SCREEN_NAME: &str = "Workbench Screen";

/// The Amiga's beep, which is a flash of the background.
#[derive(Default)]
pub struct Alarm {
    ends_at: Option<u32>,
    /// It rests between flashes, so that a held key can't strobe the screen.
    ready_at: u32,
}

impl Alarm {
    const FRAMES: u32 = 4;
    const REST: u32 = 50;

    pub fn raise(&mut self) {
        let now = clock::frame();
        if now >= self.ready_at && !host::is_off(option::FLASHING) {
            *self = Alarm { ends_at: Some(now + Alarm::FRAMES), ready_at: now + Alarm::REST };
            video::set_palette(pen::GREY, &[pen::ALARM]);
        }
    }

    fn serve(&mut self) {
        if self.ends_at.take_if(|end| clock::frame() >= *end).is_some() {
            video::set_palette(0, &pen::COLOURS);
        }
    }
}

impl<P: Program> Workbench<P> {
    /// Whether the screen stays as it is until the person or the program acts.
    pub fn is_settled(&self) -> bool {
        self.alarm.ends_at.is_none()
    }

    /// Repaints and relabels whatever has changed. The pointer is a stopwatch while the program `is_busy`,
    /// except on the menus, which still work.
    pub fn show(&mut self, is_busy: bool) {
        self.alarm.serve();
        self.repeat_arrow();
        self.show_pointer(is_busy && !self.strip.is_up() && !self.is_requesting());
        if self.is_stale {
            self.describe_own_parts();
        }
        if mem::take(&mut self.is_stale) || self.stack.is_damaged() {
            self.repaint();
            self.label();
        }
    }

    /// Moves the image that covers just `area` of window `id`. It costs far less than filling the window again.
    pub fn shift(&mut self, id: P::Window, area: Rect, by: Point) {
        let is_up_to_date = !self.is_stale && !self.stack.is_damaged();
        if let Some((pane, stack)) = self.pane_mut(Layer::Window(id)) {
            pane.shift(stack, area, by);
        }
        // An image has no label, so painting it now saves labelling everything.
        if is_up_to_date {
            self.repaint();
        }
    }

    fn repaint(&mut self) {
        let panes = &self.panes;
        self.stack.repaint(|window, canvas| {
            let Some(window) = window else { return };
            panes.iter().filter(|pane| pane.layer == window.id).for_each(|pane| pane.paint(window, canvas));
        });
    }

    fn show_pointer(&mut self, is_busy: bool) {
        match (self.is_busy.replace(is_busy) == Some(is_busy), is_busy) {
            (true, _) => {}
            (false, true) => video::show_pointer(&images::STOPWATCH, images::STOPWATCH_TIP),
            (false, false) => video::show_pointer(&images::ARROW, images::ARROW_TIP),
        }
    }

    fn describe_own_parts(&mut self) {
        self.set_contents(Layer::Bar, self.strip.bar_parts(SCREEN_NAME, &self.notice, self.pointer));
        match self.strip.frame() {
            None => self.remove(Layer::Menu),
            Some(frame) => {
                if self.stack.get(Layer::Menu).is_none_or(|window| window.frame != frame) {
                    self.add(Layer::Menu, frame, None);
                }
                self.set_contents(Layer::Menu, self.strip.menu_parts(frame));
            }
        }
        if let Some(requester) = &self.requester {
            self.set_contents(Layer::Requester, requester.parts());
        }
        // A program may open a window at any time, but never in front of these.
        [Layer::Requester, Layer::Menu].into_iter().for_each(|layer| self.keep_in_front(layer));

        let listener = self.listener();
        for pane in &mut self.panes {
            let (Some(style), Some(window)) = (pane.style, self.stack.get(pane.layer)) else { continue };
            let furniture = style.furniture(window, pane.layer == listener, pane.layer != Layer::Requester);
            pane.set_furniture(&mut self.stack, furniture);
        }
    }

    fn keep_in_front(&mut self, layer: Layer<P::Window>) {
        let mut in_front = self.stack.windows().iter().skip_while(|window| window.id != layer).skip(1);
        if in_front.any(|window| window.id != Layer::Menu) {
            self.stack.raise(layer);
        }
    }

    fn label(&mut self) {
        for window in self.stack.windows() {
            let Some(pane) = self.panes.iter().find(|pane| pane.layer == window.id) else { continue };
            match (window.id, pane.style) {
                (Layer::Bar, _) => _ = self.labels.add(Role::Window, SCREEN_NAME, window.frame),
                (Layer::Menu, _) => _ = self.labels.add(Role::Menu, self.strip.name(), window.frame),
                (_, Some(style)) => _ = self.labels.add(Role::Window, style.title, window.frame),
                (_, None) => {}
            }
            pane.label(window, &mut self.labels);
        }
        self.labels.show();
    }
}
