//! From a [`Scene`](crate::Scene) to pixels: all of them by the processor, or textures for a graphics card.

mod compositor;
mod textures;

pub use compositor::{Compositor, spanning};
pub use textures::{Texture, Textures, rgba};
