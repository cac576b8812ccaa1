//! The picture: the machine's own pixels when that is all there is to show, and otherwise the shell's scene.

use coverdisk_abi::video::Mode;
use coverdisk_display::{Image, Size, Style};
use coverdisk_shell::{Scene, Shell, drawing::Compositor, overlay::Overlay};

use crate::api::Geometry;

/// How many of the frame's pixels go to the finest of the machine's, when a display filter is drawn.
const FILTER_ZOOM: u32 = 2;
const WIDTH: u32 = 640;

#[derive(Default)]
pub struct Video {
    compositor: Compositor,
    composed: Image,
    plain: Image,
}

impl Video {
    pub fn draw(&mut self, scene: &Scene) -> &Image {
        let Overlay { card, keyboard, badge, grid, .. } = &scene.overlay;
        if scene.layout.look.style != Style::Sharp || card.is_some() || keyboard.is_some() || badge.is_some()
        {
            self.compositor.compose(scene, &mut self.composed.pixels);
            self.composed.size = grid.window;
            return &self.composed;
        }
        let picture = &scene.picture;
        let palette = picture.palette.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        self.plain.size = Size { width: picture.width() as u32, height: picture.height() as u32 };
        self.plain.pixels.clear();
        self.plain.pixels.extend(picture.pixels.iter().map(|&colour| palette[usize::from(colour)]));
        &self.plain
    }
}

pub fn geometry(mode: Mode) -> Geometry {
    let (screen, shape, most) =
        (mode.screen(), square_pixels(mode, 1), square_pixels(Mode::Archimedes, FILTER_ZOOM));
    Geometry {
        base_width: screen.width as u32,
        base_height: screen.height as u32,
        max_width: most.width,
        max_height: most.height,
        aspect_ratio: shape.width as f32 / shape.height as f32,
    }
}

/// The size that the shell takes its window to be.
pub fn window(shell: &Shell) -> Size {
    let zoom = if shell.runtime.settings().display == Style::Sharp { 1 } else { FILTER_ZOOM };
    square_pixels(shell.runtime.console.machine().mode(), zoom)
}

fn square_pixels(mode: Mode, zoom: u32) -> Size {
    let screen = mode.screen();
    let height = screen.height as u32 * mode.pixel_height() * WIDTH / screen.width as u32;
    Size { width: zoom * WIDTH, height: zoom * height }
}
