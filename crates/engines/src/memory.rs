//! Memory for the tables that a search's threads share.

use memmap2::MmapMut;
use zerocopy::{FromBytes, IntoBytes};

/// Large pages save a walk of the page tables at each probe, but even a small search touches them all. So only
/// a table of more bytes than this gets them.
#[cfg(target_os = "linux")]
const LARGE_PAGES_ABOVE: usize = 16 << 20;

/// Zeroed memory that starts on a page. The system hands it over as it is touched, so a small search pays little.
pub(crate) struct Pages(MmapMut);

impl Pages {
    pub fn new(bytes: usize) -> Pages {
        let memory = MmapMut::map_anon(bytes).expect("there is memory for the table");
        #[cfg(target_os = "linux")]
        {
            use memmap2::Advice::{HugePage, NoHugePage};
            let _ = memory.advise(if bytes > LARGE_PAGES_ABOVE { HugePage } else { NoHugePage });
        }
        Pages(memory)
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    /// All of it as buckets of atomic words.
    pub fn buckets<Bucket: FromBytes + IntoBytes>(&mut self) -> &[Bucket] {
        <[Bucket]>::mut_from_bytes(&mut self.0).expect("a table is aligned, and holds whole buckets")
    }
}
