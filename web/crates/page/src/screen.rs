//! Pixels for WebGL or for a plain canvas. The page reads them where they lie in the module's memory.

use coverdisk_display::Size;
use coverdisk_shell::{
    canvas::BLACK,
    drawing::{Compositor, Textures, rgba},
};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::session::Session;

#[derive(Default)]
pub struct Screen {
    /// Only for WebGL.
    textures: Option<Textures>,
    compositor: Compositor,
    /// The plain canvas, in RGBA.
    pixels: Vec<u32>,
}

#[wasm_bindgen]
impl Session {
    pub fn resize(&mut self, width: u32, height: u32) {
        let [width, height] = [width, height].map(|side| side.clamp(1, Size::MAX_SIDE));
        self.shell.resize(Size { width, height });
    }

    /// Makes the next scene a whole one.
    pub fn invalidate(&mut self) {
        self.screen = Screen::default();
    }

    /// Fills the shader's textures and gives its numbers, unless nothing has changed.
    #[wasm_bindgen(js_name = prepareScene)]
    pub fn prepare_scene(&mut self) -> Option<Vec<f32>> {
        let (scene, textures) =
            (self.shell.scene_without_notices(), self.screen.textures.get_or_insert_default());
        (!textures.is_showing(&scene)).then(|| bytemuck::cast_slice(&[textures.update(&scene)]).into())
    }

    /// The address, width and height of the picture's, the overlay's or the bezel's texture, if it has changed.
    #[wasm_bindgen(js_name = newTexture)]
    pub fn new_texture(&self, number: usize) -> Option<Vec<u32>> {
        let Textures { picture, overlay, bezel, .. } = self.screen.textures.as_ref()?;
        let texture = *[picture, overlay, bezel].get(number).filter(|texture| texture.is_new)?;
        Some(vec![texture.texels.as_ptr() as u32, texture.size.width, texture.size.height])
    }

    /// Draws the whole canvas. Gives its address, width and height, and the first row that has changed and the
    /// first after those, unless none has.
    #[wasm_bindgen(js_name = prepareCanvas)]
    pub fn prepare_canvas(&mut self) -> Option<Vec<u32>> {
        let (scene, Screen { compositor, pixels, .. }) =
            (self.shell.scene_without_notices(), &mut self.screen);
        let (started, Size { width, height }) = (Instant::now(), scene.overlay.grid.window);
        let rows = Some(compositor.compose(&scene, pixels)).filter(|rows| !rows.is_empty())?;
        for pixel in &mut pixels[rows.start * width as usize..rows.end * width as usize] {
            *pixel = rgba(*pixel | BLACK);
        }
        self.shell.drawing_took(started.elapsed());
        Some(vec![pixels.as_ptr() as u32, width, height, rows.start as u32, rows.end as u32])
    }
}
