//! The two ways from a [`Scene`] to the window: a graphics card, or the processor.

mod gpu;
mod software;

use std::{path::Path, sync::Arc};

use coverdisk_shell::{Scene, canvas::Canvas, overlay::Overlay, settings::PicturePath};
use winit::window::Window;

use {gpu::Gpu, software::Software};

enum Surface {
    Gpu(Box<Gpu>),
    Software(Box<Software>),
}

pub struct Screen {
    window: Arc<Window>,
    /// `None` only between the loss of one and the making of the next.
    surface: Option<Surface>,
    painted: Option<(Overlay, Canvas)>,
    problem: Option<String>,
}

impl Screen {
    pub fn new(window: Arc<Window>, path: PicturePath) -> Self {
        let gpu = match path {
            PicturePath::Gpu => Some(Gpu::new(&window)),
            PicturePath::Auto if may_have_a_card() => Gpu::new(&window).ok().filter(Gpu::is_real).map(Ok),
            PicturePath::Auto | PicturePath::Software => None,
        };
        let mut screen = Screen { window, surface: None, painted: None, problem: None };
        match gpu {
            Some(Ok(gpu)) => screen.surface = Some(Surface::Gpu(gpu.into())),
            Some(Err(cause)) => screen.give_up_gpu(&cause),
            None => {}
        }
        screen
    }

    pub fn show(&mut self, scene: &Scene) -> anyhow::Result<()> {
        if scene.overlay.grid.window.area() == 0 {
            return Ok(());
        }
        let is_new = self.painted.take_if(|(overlay, _)| *overlay != scene.overlay).is_some()
            || self.painted.is_none();
        let (_, canvas) = self.painted.get_or_insert_with(|| (scene.overlay.clone(), scene.overlay.paint()));
        let shown = match &mut self.surface {
            Some(Surface::Software(software)) => return software.show(scene, canvas, is_new),
            Some(Surface::Gpu(gpu)) => gpu.show(scene, is_new.then_some(canvas)),
            None => {
                let mut software = Software::new(&self.window)?;
                software.show(scene, canvas, true)?;
                self.surface = Some(Surface::Software(software.into()));
                Ok(())
            }
        };
        shown.or_else(|cause| {
            self.give_up_gpu(&cause);
            self.show(scene)
        })
    }

    /// Why the graphics card is not being used after all. It is given once.
    pub fn problem(&mut self) -> Option<String> {
        self.problem.take()
    }

    fn give_up_gpu(&mut self, cause: &anyhow::Error) {
        self.surface = None;
        self.problem = Some(format!("the graphics adapter can't be used, so the processor draws: {cause}"));
    }
}

/// Linux shows its graphics cards as devices. With none, asking Vulkan would only load a software driver,
/// at a cost of more time and memory than all the rest of the program.
fn may_have_a_card() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|it| Path::new(it).exists())
}
