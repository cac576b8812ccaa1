//! The books and weights: built into a native program, and handed to a WebAssembly one when it needs them.

use std::{error::Error, fmt, ops::Deref, panic::RefUnwindSafe, sync::OnceLock};

/// A book or a set of weights. A native program holds them all. On WebAssembly, whoever starts a search must first
/// [`load`](DataFile::load) those that [`Engine::data_files`](crate::Engine::data_files) names, or it panics.
///
/// ```
/// use coverdisk_engines::{Engine, Request, hex::HexEngine};
/// use coverdisk_rules::{History, Setup};
///
/// # let fetch = |path| std::fs::read(format!("src/{path}"));
/// let (game, request) = (History::new(Setup::default())?, Request::play(3));
/// for file in HexEngine::data_files(&game, &request) {
///     if !file.is_loaded() {
///         file.load(&fetch(file.path())?)?;
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct DataFile(&'static dyn AnyFile);

impl DataFile {
    /// Where it is kept, under `crates/engines/src`.
    pub fn path(self) -> &'static str {
        self.0.path()
    }

    /// Whether a search can use it.
    pub fn is_loaded(self) -> bool {
        self.0.is_loaded()
    }

    /// Hands over its bytes. A file that is loaded already stays as it is.
    pub fn load(self, bytes: &[u8]) -> Result<(), BadDataFile> {
        self.0.load(bytes).ok_or(BadDataFile { path: self.path() })
    }
}

impl fmt::Debug for DataFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DataFile").field(&self.path()).finish()
    }
}

/// Bytes that are not the [`DataFile`] that they were given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadDataFile {
    path: &'static str,
}

impl fmt::Display for BadDataFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is damaged, or is from another version", self.path)
    }
}

impl Error for BadDataFile {}

/// A [`LazyFile`] at this path under `src`, which this function parses.
macro_rules! lazy_file {
    ($path:literal, $parse:expr) => {{
        #[cfg(not(target_family = "wasm"))]
        let built_in = Some(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)).as_slice());
        #[cfg(target_family = "wasm")]
        let built_in = None;
        $crate::platform::files::LazyFile::new($path, built_in, $parse)
    }};
}
pub(crate) use lazy_file;

/// What a data file holds. Built-in bytes are parsed on first use.
pub struct LazyFile<T> {
    path: &'static str,
    built_in: Option<&'static [u8]>,
    parse: fn(&[u8]) -> Option<T>,
    contents: OnceLock<T>,
}

impl<T> LazyFile<T> {
    pub const fn new(
        path: &'static str,
        built_in: Option<&'static [u8]>,
        parse: fn(&[u8]) -> Option<T>,
    ) -> Self {
        LazyFile { path, built_in, parse, contents: OnceLock::new() }
    }
}

impl<T> Deref for LazyFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.contents.get_or_init(|| {
            let bytes = self.built_in.unwrap_or_else(|| panic!("{} has not been loaded", self.path));
            (self.parse)(bytes).expect("a test reads every built-in file")
        })
    }
}

impl<T> From<&'static LazyFile<T>> for DataFile
where
    LazyFile<T>: Sync + RefUnwindSafe,
{
    fn from(file: &'static LazyFile<T>) -> DataFile {
        DataFile(file)
    }
}

/// A [`LazyFile`] of any contents.
trait AnyFile: Sync + RefUnwindSafe {
    fn path(&self) -> &'static str;
    fn is_loaded(&self) -> bool;
    fn load(&self, bytes: &[u8]) -> Option<()>;
}

impl<T> AnyFile for LazyFile<T>
where
    Self: Sync + RefUnwindSafe,
{
    fn path(&self) -> &'static str {
        self.path
    }

    fn is_loaded(&self) -> bool {
        self.built_in.is_some() || self.contents.get().is_some()
    }

    fn load(&self, bytes: &[u8]) -> Option<()> {
        let contents = (self.parse)(bytes)?;
        if !self.is_loaded() {
            let _ = self.contents.set(contents);
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_not_built_in_takes_the_first_bytes_that_parse() {
        static BYTE: LazyFile<u8> = LazyFile::new("byte.bin", None, |bytes| bytes.first().copied());
        let file = DataFile::from(&BYTE);
        assert_eq!(
            file.load(&[]).unwrap_err().to_string(),
            "byte.bin is damaged, or is from another version"
        );
        assert!(!file.is_loaded() && std::panic::catch_unwind(|| *BYTE).is_err());
        assert_eq!([file.load(&[7]), file.load(&[8])], [Ok(()); 2]);
        assert_eq!((file.is_loaded(), *BYTE), (true, 7));
    }
}
