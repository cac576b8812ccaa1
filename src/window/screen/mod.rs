//! The two ways from a [`Scene`] to the window: a graphics card, or the processor.

mod gpu;
mod software;

use std::{path::Path, sync::Arc, time::Duration};

use coverdisk_shell::{Scene, settings::PicturePath};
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
    problem: Option<String>,
}

impl Screen {
    pub fn new(window: Arc<Window>, path: PicturePath) -> Self {
        let gpu = match path {
            PicturePath::Gpu => Some(Gpu::new(&window)),
            PicturePath::Auto if may_have_a_card() => Gpu::new(&window).ok().filter(Gpu::is_real).map(Ok),
            PicturePath::Auto | PicturePath::Software => None,
        };
        let mut screen = Screen { window, surface: None, problem: None };
        match gpu {
            Some(Ok(gpu)) => screen.surface = Some(Surface::Gpu(gpu.into())),
            Some(Err(cause)) => screen.give_up_gpu(&cause),
            None => {}
        }
        screen
    }

    /// Gives the time that the drawing took, if the processor did it.
    pub fn show(&mut self, scene: &Scene) -> anyhow::Result<Option<Duration>> {
        match &mut self.surface {
            _ if scene.overlay.grid.window.area() == 0 => return Ok(None),
            Some(Surface::Software(software)) => return software.show(scene).map(Some),
            Some(Surface::Gpu(gpu)) => match gpu.show(scene) {
                Ok(()) => return Ok(None),
                Err(cause) => self.give_up_gpu(&cause),
            },
            None => self.surface = Some(Surface::Software(Software::new(&self.window)?.into())),
        }
        self.show(scene)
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
