//! Memory: everything at an address but the registers.

use std::ops::Range;

use coverdisk_abi::map::{CHARACTERS, POINTER, RAM, ROM, Region};

use crate::{Cause, Rom};

const READABLE: Region = Region { start: ROM.start, size: POINTER.end() - ROM.start };
const WRITABLE: Region = Region { start: RAM.start, size: POINTER.end() - RAM.start };

/// What the processor loads from and stores to.
pub trait Addressed {
    fn load<const N: usize>(&mut self, address: u32, cycle: u64) -> Result<[u8; N], Cause>;

    /// Gives the cycles for which a device holds up the processor.
    fn store<const N: usize>(&mut self, address: u32, bytes: [u8; N], cycle: u64) -> Result<u64, Cause>;
}

/// Everything but the registers, indexed by address.
#[derive(Clone)]
pub struct Memory(Box<[u8; POINTER.end() as usize]>);

impl Memory {
    /// As at power-on.
    pub fn new(rom: &Rom) -> Self {
        let mut memory = Memory::blank(rom);
        let font = coverdisk_fonts::SYSTEM.as_flattened();
        memory.region_mut(CHARACTERS)[8 * usize::from(b' ')..][..font.len()].copy_from_slice(font);
        memory
    }

    /// With zeros in all but the ROM.
    pub fn blank(rom: &Rom) -> Self {
        let zeros = vec![0; POINTER.end() as usize].into_boxed_slice();
        let mut memory = Memory(zeros.try_into().expect("the length is the array's"));
        memory.region_mut(ROM)[..rom.image().len()].copy_from_slice(rom.image());
        memory
    }

    /// The pages of writable memory that are not all zeros, each with its address.
    pub fn pages_in_use(&self) -> impl Iterator<Item = (u32, &[u8])> {
        const ZEROS: &[u8] = &[0; 4096];
        let pages = (WRITABLE.start..).step_by(ZEROS.len()).zip(self.region(WRITABLE).chunks(ZEROS.len()));
        pages.filter(|(_, page)| !ZEROS.starts_with(page))
    }

    pub fn region(&self, region: Region) -> &[u8] {
        &self.0[span(region.start, region.size)]
    }

    pub fn region_mut(&mut self, region: Region) -> &mut [u8] {
        &mut self.0[span(region.start, region.size)]
    }

    /// Bytes that a cartridge has pointed at. An empty run may be anywhere, as Rust's are.
    #[inline]
    pub fn read(&self, address: u32, length: u32) -> Result<&[u8], Cause> {
        match length {
            0 => Ok(&[]),
            _ if READABLE.holds(address, length) => Ok(&self.0[span(address, length)]),
            _ => Err(Cause::Read(address)),
        }
    }

    /// Fills a buffer that a cartridge has pointed at.
    #[inline]
    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Cause> {
        match bytes.len() as u32 {
            0 => {}
            length if WRITABLE.holds(address, length) => self.0[span(address, length)].copy_from_slice(bytes),
            _ => return Err(Cause::Write(address)),
        }
        Ok(())
    }
}

impl Addressed for Memory {
    #[inline(always)]
    fn load<const N: usize>(&mut self, address: u32, _: u64) -> Result<[u8; N], Cause> {
        self.read(address, N as u32).map(|bytes| std::array::from_fn(|n| bytes[n]))
    }

    #[inline(always)]
    fn store<const N: usize>(&mut self, address: u32, bytes: [u8; N], _: u64) -> Result<u64, Cause> {
        self.write(address, &bytes).map(|()| 0)
    }
}

fn span(address: u32, length: u32) -> Range<usize> {
    address as usize..address as usize + length as usize
}
