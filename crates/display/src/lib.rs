//! The display filters: from the machine's picture to the pixels of a window or a screenshot.
//!
//! A [`Layout`] says where the picture goes. `tube.rs` defines what each pixel looks like, `rows.rs` and
//! `curved.rs` are its fast twins for the flat filters and for `crt`, and `tube.wgsl` is its twin for a
//! graphics card.

#![forbid(unsafe_code)]

mod curved;
mod glow;
pub mod gpu;
mod image;
pub mod indexed;
mod layout;
mod light;
mod look;
mod renderer;
mod rows;
mod tube;

pub use image::Image;
pub use layout::{BadChoice, Filter, Layout, Size};
pub use look::{Look, Style, UnknownStyle};
pub use renderer::Renderer;
