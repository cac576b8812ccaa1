//! What the shell gives a front end to draw.

use std::sync::Arc;

use coverdisk_display::Placement;
use coverdisk_machine::{Picture, VideoWatch};
use web_time::{Duration, Instant};

use super::{Shell, fallback::Fallback};
use crate::{Notice, gamepad, overlay::Overlay};

/// Everything that there is to see. While nothing changes, it costs next to nothing to make, copy or compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub picture: Arc<Picture>,
    /// The picture's look and place, from the window's top left corner.
    pub layout: Placement,
    /// Counts fiftieths of a second while the display moves by itself, and is otherwise 0.
    pub field: u32,
    pub overlay: Overlay,
}

/// What is kept from one scene to the next.
#[derive(Default)]
pub(super) struct Shown {
    video: VideoWatch,
    /// With the overlay that it lay behind, which may dim it or put another in its place.
    picture: Option<(Arc<Picture>, Overlay)>,
    fallback: Fallback,
}

impl Shell {
    /// Where the machine's picture goes, and how it looks.
    pub fn layout(&self) -> Placement {
        self.shown.fallback.instead_of(self.wanted_layout())
    }

    fn wanted_layout(&self) -> Placement {
        let (mode, settings) = (self.runtime.console.machine().mode(), self.runtime.settings());
        Placement::new(mode, settings.look(), self.room_for_picture())
    }

    /// What there is to see, once the frames that were due have run.
    pub fn scene(&mut self, now: Instant) -> Scene {
        for notice in self.runtime.notices() {
            self.runtime.peripherals.log(&notice);
            self.notices.post(notice, now);
        }
        let mut scene = self.scene_without_notices();
        scene.overlay.notices = self.notices.showing(now);
        scene
    }

    /// For a front end that shows the runtime's notices in its own way.
    pub fn scene_without_notices(&mut self) -> Scene {
        let (machine, layout, overlay) = (self.runtime.console.machine(), self.layout(), self.overlay());
        let field = if layout.moves() { machine.frame() } else { 0 };
        let has_changed = self.shown.video.has_changed(machine);
        let picture = match self.shown.picture.take() {
            Some((old, in_front)) if !has_changed && in_front == overlay => old,
            old => {
                // Scenes that share a picture are compared without looking at it.
                let new = self.picture();
                old.map(|(old, _)| old).filter(|old| **old == new).unwrap_or_else(|| new.into())
            }
        };
        self.shown.picture = Some((picture.clone(), overlay.clone()));
        Scene { picture, layout, field, overlay }
    }

    /// Whether the machine waits in silence, with nothing held down. Its frames can then be run a little late.
    pub fn is_at_rest(&self) -> bool {
        let console = &self.runtime.console;
        let is_let_go = self.held.is_empty() && gamepad::pointer_step(self.stick).is_none();
        is_let_go && console.is_idle() && console.machine().samples().iter().all(|&sample| sample == 0)
    }

    /// Tells the shell how long the processor took to draw a scene. A display that is too slow is made simpler.
    pub fn drawing_took(&mut self, time: Duration) {
        if let Some(news) = self.shown.fallback.note(self.wanted_layout(), time) {
            self.runtime.tell(Notice::News(news.into()));
        }
    }
}
