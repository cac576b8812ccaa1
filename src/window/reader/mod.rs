//! Screen readers, through AccessKit. Nothing is built until one asks.

mod tree;

use accesskit::Action;
use accesskit_winit::{Adapter, WindowEvent as Request};
use coverdisk_machine::Labels;
use coverdisk_shell::{Scene, Shell};
use winit::{
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoopProxy},
    window::Window,
};

use super::message::Message;
use tree::{Tree, View};

pub struct Reader {
    adapter: Adapter,
    is_wanted: bool,
    told: Option<(View, Tree)>,
}

impl Reader {
    pub fn new(events: &ActiveEventLoop, window: &Window, proxy: EventLoopProxy<Message>) -> Self {
        Reader {
            adapter: Adapter::with_event_loop_proxy(events, window, proxy),
            is_wanted: false,
            told: None,
        }
    }

    /// Lets the reader know where the window is, and whether it is in front.
    pub fn notice(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn update(&mut self, title: &str, labels: &Labels, scene: &Scene) {
        if !self.is_wanted {
            return;
        }
        let view = View {
            title: title.into(),
            labels: labels.clone(),
            layout: scene.layout,
            overlay: scene.overlay.clone(),
        };
        if self.told.as_ref().is_none_or(|(told, _)| *told != view) {
            let tree = Tree::of(&view);
            self.adapter.update_if_active(|| tree.update());
            self.told = Some((view, tree));
        }
    }

    pub fn handle(&mut self, request: Request, shell: &mut Shell) {
        match request {
            Request::InitialTreeRequested => (self.is_wanted, self.told) = (true, None),
            Request::AccessibilityDeactivated => self.is_wanted = false,
            Request::ActionRequested(request) if request.action == Action::Click => {
                if let Some(place) =
                    self.told.as_ref().and_then(|(_, tree)| tree.middle_of(request.target_node))
                {
                    shell.click_at(place);
                }
            }
            Request::ActionRequested(_) => {}
        }
    }
}

#[cfg(test)]
mod tests;
