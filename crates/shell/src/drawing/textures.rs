//! What the display's shader reads, for wgpu and for WebGL alike.

use std::sync::Arc;

use coverdisk_display::{
    Placement, Size, bezel,
    gpu::{TEXTURE, TextureFiller, Uniforms},
};

use crate::{Scene, canvas::Colour};

/// The bytes R, G, B and A for each texel, in sRGB.
pub struct Texture {
    pub size: Size,
    pub texels: Vec<u32>,
    /// Whether the last scene changed it.
    pub is_new: bool,
}

pub struct Textures {
    pub picture: Texture,
    pub overlay: Texture,
    /// One black texel, when there is none.
    pub bezel: Texture,
    filler: TextureFiller,
    shown: Option<Scene>,
}

impl Default for Textures {
    fn default() -> Self {
        let (picture, overlay, bezel) = (Texture::blank(TEXTURE), Texture::blank(ONE), Texture::blank(ONE));
        Textures { picture, overlay, bezel, filler: TextureFiller::default(), shown: None }
    }
}

const ONE: Size = Size { width: 1, height: 1 };

impl Textures {
    /// Takes up a scene, and gives the shader's numbers for it.
    pub fn update(&mut self, scene: &Scene) -> Uniforms {
        let before = self.shown.replace(scene.clone());
        let is_same = |test: &dyn Fn(&Scene) -> bool| before.as_ref().is_some_and(test);
        self.picture.is_new = !is_same(&|old| {
            Arc::ptr_eq(&old.picture, &scene.picture)
                && (old.layout, old.field) == (scene.layout, scene.field)
        });
        if self.picture.is_new {
            let texels = bytemuck::cast_slice_mut(&mut self.picture.texels);
            self.filler.fill(&scene.picture, scene.layout.look, scene.field, texels);
        }
        self.overlay.is_new = false;
        if !is_same(&|old| old.overlay == scene.overlay) {
            let canvas = scene.overlay.paint();
            let size = Size { width: canvas.width as u32, height: canvas.height as u32 };
            self.overlay = Texture::of(size, canvas.pixels);
        }
        self.bezel.is_new = false;
        if !is_same(&|old| old.layout.has_outline_of(scene.layout)) {
            self.bezel = Texture::bezel(scene.layout);
        }
        Uniforms::of(scene.layout, scene.overlay.grid.scale)
    }

    /// Whether there would be nothing to draw.
    pub fn is_showing(&self, scene: &Scene) -> bool {
        self.shown.as_ref() == Some(scene)
    }
}

impl Texture {
    fn blank(size: Size) -> Texture {
        Texture { size, texels: vec![0; size.area()], is_new: true }
    }

    fn of(size: Size, mut texels: Vec<Colour>) -> Texture {
        texels.iter_mut().for_each(|texel| *texel = rgba(*texel));
        Texture { size, texels, is_new: true }
    }

    fn bezel(placement: Placement) -> Texture {
        bezel(placement).map_or(Texture::blank(ONE), |image| Texture::of(image.size, image.pixels))
    }
}

/// From `0xAARRGGBB` to the bytes R, G, B and A.
#[inline]
pub fn rgba(colour: Colour) -> u32 {
    u32::from_ne_bytes(colour.rotate_left(8).to_be_bytes())
}
