//! The coach's data files: built into a native program, and handed to a WebAssembly one when it needs them.

use std::sync::OnceLock;

/// A file under `crates/coach/src`.
#[derive(Debug)]
pub struct Data {
    path: &'static str,
    built_in: Option<&'static [u8]>,
    loaded: OnceLock<Vec<u8>>,
}

impl Data {
    /// For [`data_file!`](crate::data_file).
    pub const fn new(path: &'static str, built_in: Option<&'static [u8]>) -> Self {
        Data { path, built_in, loaded: OnceLock::new() }
    }

    /// Where it is kept.
    pub fn path(&self) -> &'static str {
        self.path
    }

    /// Whether it can be read.
    pub fn is_loaded(&self) -> bool {
        self.built_in.is_some() || self.loaded.get().is_some()
    }

    /// Hands over its bytes. A file that is loaded already stays as it is.
    pub fn load(&self, bytes: &[u8]) {
        self.loaded.get_or_init(|| bytes.into());
    }

    /// Its contents. Panics on WebAssembly unless it has been loaded.
    pub fn bytes(&self) -> &[u8] {
        let bytes = self.built_in.or(self.loaded.get().map(Vec::as_slice));
        bytes.unwrap_or_else(|| panic!("{} has not been loaded", self.path))
    }
}

/// The [`Data`](crate::data::Data) at this path under `src`.
#[macro_export]
macro_rules! data_file {
    ($path:literal) => {{
        #[cfg(not(target_family = "wasm"))]
        let built_in = Some(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)).as_slice());
        #[cfg(target_family = "wasm")]
        let built_in = None;
        $crate::data::Data::new($path, built_in)
    }};
}
