//! What a graphics card needs to draw the filters: a shader, its numbers, and a texture.

use bytemuck::{Pod, Zeroable};
use coverdisk_abi::video::Mode;
use coverdisk_machine::Picture;

use crate::{
    Filter, Layout, Size,
    glow::{self, Glow},
    layout::{CURVATURE, beam_lines},
    light::{GAMMA, channels},
    tube::{self, line_contrast},
};

/// WGSL with `corner` and `shade` as its entry points, for three vertices and an sRGB target.
/// Binding 0 is the texture, binding 1 the [`Uniforms`], and binding 2 a texture to lay over the screen.
pub const SHADER: &str = include_str!("tube.wgsl");

const GLOW_ROW: usize = Mode::Archimedes.screen().height as usize;

/// The sRGB texture's size: room for the largest picture, and for the glow below it.
pub const TEXTURE: Size = Size { width: 640, height: (GLOW_ROW + glow::HEIGHT) as u32 };

/// The shader's numbers.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    viewport: [f32; 4],
    picture: [f32; 2],
    beam_width: [f32; 2],
    glow_blocks: [f32; 2],
    glow_row: f32,
    lines: f32,
    contrast: f32,
    gain: f32,
    curvature: f32,
    mask: f32,
    glow: f32,
    overlay_scale: f32,
    padding: [f32; 2],
}

impl Uniforms {
    /// The numbers for a layout, and for an overlay whose pixels are squares of side `overlay_scale`.
    pub fn new(layout: Layout, overlay_scale: u32) -> Self {
        let (view, picture) = (layout.viewport(), layout.mode.screen());
        let crt = if layout.filter == Filter::Crt { 1.0 } else { 0.0 };
        Uniforms {
            viewport: [view.x, view.y, view.width, view.height].map(|n| n as f32),
            picture: [picture.width as f32, picture.height as f32],
            beam_width: tube::BEAM_WIDTH,
            glow_blocks: [glow::WIDTH as f32, glow::HEIGHT as f32],
            glow_row: GLOW_ROW as f32,
            lines: beam_lines(layout.mode) as f32,
            contrast: line_contrast(layout),
            gain: tube::GAIN,
            curvature: crt * CURVATURE,
            mask: crt * tube::MASK,
            glow: crt * tube::GLOW,
            overlay_scale: overlay_scale as f32,
            padding: [0.0; 2],
        }
    }
}

/// Fills the RGBA bytes of the [`TEXTURE`].
pub fn fill_texture(picture: &Picture, filter: Filter, texture: &mut [u8]) {
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
    let (above, below) = texture.as_chunks_mut().0.split_at_mut(GLOW_ROW * TEXTURE.width as usize);
    let colours = picture.palette.map(opaque);
    for (row, line) in above.chunks_mut(TEXTURE.width as usize).zip(picture.pixels.chunks(picture.width())) {
        row.iter_mut().zip(line).for_each(|(texel, &colour)| *texel = colours[usize::from(colour)]);
    }
    if filter == Filter::Crt {
        for (row, line) in
            below.chunks_mut(TEXTURE.width as usize).zip(Glow::of(picture).0.chunks(glow::WIDTH))
        {
            row.iter_mut()
                .zip(line)
                .for_each(|(texel, &light)| *texel = opaque(channels(GAMMA.pixel(light))));
        }
    }
}
