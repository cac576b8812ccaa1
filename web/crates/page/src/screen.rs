//! Pixels for WebGL or for a plain canvas. The page reads them where they lie in the module's memory.

use std::mem;

use coverdisk_display::{
    Layout, Renderer, Size,
    gpu::{TEXTURE, Uniforms, fill_texture},
};
use coverdisk_machine::Picture;
use coverdisk_shell::{
    Shell,
    canvas::{CLEAR, Canvas, Colour},
    overlay::Overlay,
};
use wasm_bindgen::prelude::*;

use crate::session::Session;

// The bits that `prepare_scene` gives.
const NEW_TEXTURE: u8 = 1;
const NEW_OVERLAY: u8 = 2;

#[derive(Default)]
pub struct Screen {
    /// Whether a frame has run since the picture was last looked at.
    pub may_have_changed: bool,
    picture: Option<(Picture, Layout)>,
    overlay: Option<(Overlay, Canvas)>,
    /// The shader's texture, or else the whole plain canvas. Both are RGBA.
    pixels: Vec<u32>,
    overlay_pixels: Vec<u32>,
    renderer: Renderer,
}

impl Screen {
    /// Brings the picture and the overlay up to date, and says which have changed.
    fn refresh(&mut self, shell: &Shell) -> (bool, bool) {
        let (layout, overlay) = (shell.layout(), shell.overlay());
        let has_new_overlay = self.overlay.as_ref().is_none_or(|(shown, _)| *shown != overlay);
        if has_new_overlay {
            let canvas = overlay.paint();
            self.overlay = Some((overlay, canvas));
        }
        let shown = self.picture.as_ref().filter(|(_, shown)| *shown == layout).map(|(picture, _)| picture);
        if !mem::take(&mut self.may_have_changed) && !has_new_overlay && shown.is_some() {
            return (false, false);
        }
        let picture = shell.picture();
        let has_new_picture = shown.is_none_or(|shown| !are_alike(shown, &picture));
        self.picture = Some((picture, layout));
        (has_new_picture, has_new_overlay)
    }
}

/// As `==` for pictures of one mode, which WebAssembly would compare a byte at a time.
fn are_alike(a: &Picture, b: &Picture) -> bool {
    let mut blocks = a.pixels.as_chunks().0.iter().zip(b.pixels.as_chunks().0);
    a.palette == b.palette && blocks.all(|(&a, &b)| u128::from_ne_bytes(a) == u128::from_ne_bytes(b))
}

/// As the bytes R, G, B and A.
fn rgba(colour: Colour) -> u32 {
    colour.rotate_left(8).swap_bytes()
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

    #[wasm_bindgen(js_name = textureSize)]
    pub fn texture_size() -> Vec<u32> {
        vec![TEXTURE.width, TEXTURE.height]
    }

    /// Fills the shader's textures, and says which have changed.
    #[wasm_bindgen(js_name = prepareScene)]
    pub fn prepare_scene(&mut self) -> u8 {
        let screen = &mut self.screen;
        let (has_new_picture, has_new_overlay) = screen.refresh(&self.shell);
        if let Some((picture, layout)) = screen.picture.as_ref().filter(|_| has_new_picture) {
            screen.pixels.resize(TEXTURE.area(), 0);
            fill_texture(picture, layout.filter, bytemuck::cast_slice_mut(&mut screen.pixels));
        }
        if let Some((_, canvas)) = screen.overlay.as_ref().filter(|_| has_new_overlay) {
            screen.overlay_pixels = canvas.pixels.iter().copied().map(rgba).collect();
        }
        u8::from(has_new_picture) * NEW_TEXTURE + u8::from(has_new_overlay) * NEW_OVERLAY
    }

    pub fn uniforms(&self) -> Vec<f32> {
        let uniforms = Uniforms::new(self.shell.layout(), self.shell.overlay().grid.scale);
        bytemuck::cast_slice(&[uniforms]).into()
    }

    /// Draws the whole canvas. Gives its width and height, and the first row that has changed and the first after
    /// those, unless none has.
    #[wasm_bindgen(js_name = prepareCanvas)]
    pub fn prepare_canvas(&mut self) -> Option<Vec<u32>> {
        let screen = &mut self.screen;
        let (has_new_picture, has_new_overlay) = screen.refresh(&self.shell);
        let (picture, layout) = screen.picture.as_ref().filter(|_| has_new_picture || has_new_overlay)?;
        let (overlay, canvas) = screen.overlay.as_ref()?;
        let (size, scale) = (overlay.grid.window, overlay.grid.scale as usize);
        let drawn = screen.renderer.draw(picture, layout.filter, layout.size);
        let rows = if has_new_overlay { 0..size.height as usize } else { drawn };
        screen.pixels.resize(size.area(), 0);
        let width = size.width as usize;
        for y in rows.clone() {
            let row = &mut screen.pixels[y * width..][..width];
            match screen.renderer.image().pixels.chunks(width).nth(y) {
                Some(line) => {
                    row.iter_mut().zip(line).for_each(|(pixel, &colour)| *pixel = rgba(colour | 0xFF << 24))
                }
                None => row.fill(rgba(0xFF << 24)),
            }
            let in_front = &canvas.pixels[y / scale * canvas.width as usize..][..canvas.width as usize];
            for (pixels, &colour) in
                row.chunks_mut(scale).zip(in_front).filter(|&(_, &colour)| colour != CLEAR)
            {
                pixels.fill(rgba(colour));
            }
        }
        Some(vec![size.width, size.height, rows.start as u32, rows.end as u32])
    }

    /// The address of the texture or the canvas, whichever was prepared last.
    pub fn pixels(&self) -> *const u32 {
        self.screen.pixels.as_ptr()
    }

    /// The overlay's address, width and height.
    pub fn overlay(&self) -> Vec<u32> {
        let area = self.shell.overlay().grid.area();
        vec![self.screen.overlay_pixels.as_ptr() as u32, area.width as u32, area.height as u32]
    }
}
