//! Reads AmigaGuide hypertext and lays out its pages.
//!
//! ```
//! use coverdisk_guide::Guide;
//!
//! let source = "@database demo\n@node main \"Hello\"\nSee @{\"this\" link main}.\n@endnode\n";
//! let guide = Guide::parse(source).unwrap();
//! let rows = guide.page(guide.main()).rows(40);
//! assert_eq!(rows[0][1].link.and_then(|name| guide.find(name)), Some(guide.main()));
//! ```
//!
//! Commands and attributes that it doesn't know are skipped, as the Amiga's viewer skips them. Nothing in
//! the format nests, so the limits are only on size: [`MAX_BYTES`] and [`MAX_PAGES`].

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod layout;
mod markup;
mod parse;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

pub use markup::{Ink, Span, Style};
pub use parse::{BadGuide, Fault};

/// The longest guide that is read.
pub const MAX_BYTES: usize = 64 * 1024;
/// The most pages in a guide.
pub const MAX_PAGES: usize = 256;

/// A document of linked pages, which borrows its words from the source.
#[derive(Clone, Debug)]
pub struct Guide<'a> {
    pages: Vec<Page<'a>>,
    main: PageId,
}

/// One of a guide's pages. It means nothing to any other guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageId(usize);

/// What the format calls a node.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    /// What links call it.
    pub name: &'a str,
    /// What its window is called.
    pub title: &'a str,
    settings: Settings<'a>,
    /// The source between `@node` and `@endnode`, which is checked at once but laid out only when shown.
    body: &'a str,
}

/// What commands say about a page, or about every later page when they stand outside one.
#[derive(Clone, Copy, Debug, Default)]
struct Settings<'a> {
    wraps: bool,
    /// The name that each [`Way`] leads to.
    ways: [Option<&'a str>; 5],
}

/// The ways to leave a page that the viewer has buttons for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// To the page named by `@toc`, or else the main one.
    Contents,
    /// To the page named by `@index`.
    Index,
    /// To the page named by `@help`.
    Help,
    /// To the page named by `@prev`, or else the one before.
    Previous,
    /// To the page named by `@next`, or else the one after.
    Next,
}

impl<'a> Guide<'a> {
    /// The page that opens first.
    pub fn main(&self) -> PageId {
        self.main
    }

    /// Every page, in the order of the source.
    pub fn pages(&self) -> impl Iterator<Item = &Page<'a>> {
        self.pages.iter()
    }

    /// One page.
    pub fn page(&self, id: PageId) -> &Page<'a> {
        &self.pages[id.0]
    }

    /// The page with this name, in any letter case. A broken link has none.
    pub fn find(&self, name: &str) -> Option<PageId> {
        find(&self.pages, name)
    }

    /// The name of the page that `way` leads to, if it leads anywhere. Like a link, it may be broken.
    pub fn leads_to(&self, from: PageId, way: Way) -> Option<&'a str> {
        self.page(from).settings.ways[way as usize].or_else(|| {
            let usual = match way {
                Way::Contents => self.main.0,
                Way::Index | Way::Help => return None,
                Way::Previous => from.0.checked_sub(1)?,
                Way::Next => from.0 + 1,
            };
            self.pages.get(usual).map(|page| page.name)
        })
    }
}

fn find(pages: &[Page], name: &str) -> Option<PageId> {
    pages.iter().position(|page| page.name.eq_ignore_ascii_case(name)).map(PageId)
}
