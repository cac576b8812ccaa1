//! Memory for large tables.

use zerocopy::{FromBytes, IntoBytes};

/// The size to give a table that has `desktop_size` on a desktop: in a browser, which may be a phone's, a quarter.
/// A search that is counted in nodes must not use this, since the size of its table changes its result.
pub const fn scaled(desktop_size: usize) -> usize {
    if cfg!(target_family = "wasm") { desktop_size / 4 } else { desktop_size }
}

/// Zeroed memory that starts on a cache line.
pub struct Pages(system::Memory);

impl Pages {
    /// `bytes` must be a whole number of cache lines.
    pub fn new(bytes: usize) -> Pages {
        Pages(system::allocate(bytes))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }

    /// All of it as plain data.
    #[inline(always)]
    pub fn slice<T: bytemuck::Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    pub fn slice_mut<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    /// All of it as buckets of atomic words.
    pub fn buckets<Bucket: FromBytes + IntoBytes>(&mut self) -> &[Bucket] {
        <[Bucket]>::mut_from_bytes(self.slice_mut()).expect("a table is aligned, and holds whole buckets")
    }
}

#[cfg(not(target_family = "wasm"))]
mod system {
    /// The system hands it over as it is touched, so a small search pays little.
    pub type Memory = memmap2::MmapMut;

    pub fn allocate(bytes: usize) -> Memory {
        let memory = Memory::map_anon(bytes).expect("there is memory for the table");
        #[cfg(target_os = "linux")]
        {
            use memmap2::Advice::{HugePage, NoHugePage};
            // Large pages save a walk of the page tables at each probe, but even a small search touches them all.
            let _ = memory.advise(if bytes > 16 << 20 { HugePage } else { NoHugePage });
        }
        memory
    }
}

#[cfg(target_family = "wasm")]
mod system {
    #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C, align(64))]
    pub struct CacheLine([u8; 64]);

    pub type Memory = Box<[CacheLine]>;

    pub fn allocate(bytes: usize) -> Memory {
        bytemuck::zeroed_slice_box(bytes / size_of::<CacheLine>())
    }
}
