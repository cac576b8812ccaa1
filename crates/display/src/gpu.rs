//! What a graphics card needs to draw the filters: a shader, its numbers, and a texture.

use bytemuck::{Pod, Zeroable};
use coverdisk_abi::video::Mode;
use coverdisk_machine::Picture;

use crate::{
    Filter, Layout, Look, Placement, Size,
    glow::{self, Glow},
    light::{GAMMA, channels},
    model::Phosphors,
    signal::Signal,
    tube::Tube,
};

/// WGSL with `corner` and `shade` as its entry points, for three vertices and an sRGB target.
/// Binding 0 is the texture, binding 1 the [`Uniforms`], and binding 2 a texture to lay over the screen.
///
/// `shade_in_bezel` can take the place of `shade`. Its binding 3 is the [`bezel`](crate::bezel), or one black texel.
pub const SHADER: &str = include_str!("tube.wgsl");

const GLOW_ROW: usize = Mode::Archimedes.screen().height as usize;

/// The sRGB texture's size: room for the largest picture, and for the glow below it.
pub const TEXTURE: Size = Size { width: 640, height: (GLOW_ROW + glow::HEIGHT) as u32 };

/// The shader's numbers.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    viewport: [f32; 4],
    samples: [f32; 2],
    breadth: [f32; 2],
    beam_width: [f32; 2],
    glow_blocks: [f32; 2],
    glow_row: f32,
    lines: f32,
    contrast: f32,
    gain: f32,
    curvature: f32,
    mask: f32,
    pitch: f32,
    slots: f32,
    has_dots: f32,
    has_glass: f32,
    glow: f32,
    overlay_scale: f32,
}

impl Uniforms {
    /// The numbers for a layout, and for an overlay whose pixels are squares of side `overlay_scale`.
    pub fn new(layout: Layout, overlay_scale: u32) -> Self {
        Uniforms::of(layout.into(), overlay_scale)
    }

    /// The same, for any placement.
    pub fn of(placement: Placement, overlay_scale: u32) -> Self {
        let Tube { model, viewport: view, across, down, lines, contrast, pitch, slots, .. } =
            Tube::new(placement);
        Uniforms {
            viewport: [view.x, view.y, view.width, view.height].map(|n| n as f32),
            samples: [across.samples as f32, down.samples as f32],
            breadth: [across.breadth, down.breadth],
            beam_width: model.beam_width,
            glow_blocks: [glow::WIDTH as f32, glow::HEIGHT as f32],
            glow_row: GLOW_ROW as f32,
            lines,
            contrast,
            gain: model.gain,
            curvature: model.curvature,
            mask: model.mask,
            pitch: pitch as f32,
            slots,
            has_dots: (model.phosphors == Phosphors::Dots).into(),
            has_glass: placement.look.style.has_glass().into(),
            glow: model.glow,
            overlay_scale: overlay_scale as f32,
        }
    }
}

/// Fills the RGBA bytes of the [`TEXTURE`].
pub fn fill_texture(picture: &Picture, filter: Filter, texture: &mut [u8]) {
    TextureFiller::default().fill(picture, filter.into(), 0, texture);
}

/// Fills the [`TEXTURE`] frame after frame, with any look. It keeps the last, which may linger in the next.
#[derive(Default)]
pub struct TextureFiller {
    shown: Option<(Placement, Signal)>,
}

impl TextureFiller {
    /// Fills the RGBA bytes. `field` counts fiftieths of a second, for a picture that [`Placement::moves`].
    pub fn fill(&mut self, picture: &Picture, look: Look, field: u32, texture: &mut [u8]) {
        // The signal is the same on a screen of any size.
        let placement = Placement::new(picture.mode, look, TEXTURE);
        let before = self.shown.take().filter(|(old, _)| *old == placement).map(|(_, signal)| signal);
        let (_, signal) =
            self.shown.insert((placement, Signal::new(picture, placement, field, before.as_ref())));

        let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
        let (above, below) = texture.as_chunks_mut().0.split_at_mut(GLOW_ROW * TEXTURE.width as usize);
        let read = signal.reader(opaque);
        (0..signal.height).zip(above.chunks_mut(TEXTURE.width as usize)).for_each(|(y, row)| read(y, row));
        if look.style.has_glass() {
            for (row, blocks) in
                below.chunks_mut(TEXTURE.width as usize).zip(Glow::of(signal).0.chunks(glow::WIDTH))
            {
                for (texel, block) in row.iter_mut().zip(blocks) {
                    let [red, green, blue, _] = block.to_array();
                    *texel = opaque(channels(GAMMA.pixel([red, green, blue])));
                }
            }
        }
    }
}
