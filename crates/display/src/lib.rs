//! The display filters: from the machine's picture to the pixels of a window or a screenshot.
//!
//! A [`Layout`] says where the picture goes. `tube.rs` defines what each pixel looks like, `rows.rs` is its
//! fast twin for the flat filters, and `tube.wgsl` is its twin for a graphics card.

mod glow;
pub mod gpu;
mod image;
mod layout;
mod light;
mod renderer;
mod rows;
mod tube;

pub use image::Image;
pub use layout::{BadChoice, Filter, Layout, Size};
pub use renderer::Renderer;
