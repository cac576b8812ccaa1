//! The display filters: from the machine's picture to the pixels of a window or a screenshot.
//!
//! A [`Look`] is what the person chose, and a [`Placement`] says where that puts the picture. The picture becomes a
//! signal (`signal.rs`, and `pal.rs` for a television), which a tube shows. `tube.rs` defines what each pixel looks
//! like, `rows.rs` and `curved/` are its fast twins for flat and for curved glass, and `tube.wgsl` is its twin for a
//! graphics card.

#![deny(unsafe_code)]

mod bezel;
mod choice;
mod curved;
mod glow;
pub mod gpu;
mod image;
pub mod indexed;
mod lanes;
mod layout;
mod light;
mod look;
mod model;
mod pal;
mod renderer;
mod rows;
mod signal;
mod tube;

pub use bezel::bezel;
pub use choice::{BadChoice, Filter, Size};
pub use image::Image;
pub use layout::{Layout, Placement};
pub use look::{Look, Style, UnknownStyle};
pub use renderer::Renderer;
