//! From a [`Scene`](crate::Scene) to pixels: all of them by the processor, or textures for a graphics card.

mod compositor;
mod fallback;
mod textures;

pub use compositor::{Compositor, spanning};
pub(crate) use fallback::Fallback;
pub use textures::{Texture, Textures, rgba};
