//! Memory: everything at an address but the registers.
//!
//! It is in two banks. The low one lies below the registers. The high one, which only hardware 2 has, is high RAM
//! and then the ROM's image.

use std::ops::Range;

use coverdisk_abi::map::{CHARACTERS, HIGH_RAM, POINTER, RAM, ROM, Region};

use crate::{Cause, Rom};

const LOW_READABLE: Region = Region { start: ROM.start, size: POINTER.end() - ROM.start };
const LOW_WRITABLE: Region = Region { start: RAM.start, size: POINTER.end() - RAM.start };

/// Indexed by address.
type LowBank = [u8; POINTER.end() as usize];

/// What the processor loads from and stores to.
pub trait Addressed {
    fn load<const N: usize>(&mut self, address: u32, cycle: u64) -> Result<[u8; N], Cause>;

    /// Gives the cycles for which a device holds up the processor.
    fn store<const N: usize>(&mut self, address: u32, bytes: [u8; N], cycle: u64) -> Result<u64, Cause>;
}

#[derive(Clone)]
pub struct Memory {
    low: Box<LowBank>,
    /// From the start of high RAM. It is empty in hardware 1.
    high: Box<[u8]>,
}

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
        let image = rom.image();
        let mut low = vec![0; size_of::<LowBank>()];
        let shown = image.len().min(ROM.size as usize);
        low[ROM.start as usize..][..shown].copy_from_slice(&image[..shown]);
        let mut high = Vec::new();
        if rom.has_high_memory() {
            high = vec![0; HIGH_RAM.size as usize + image.len()];
            high[HIGH_RAM.size as usize..].copy_from_slice(image);
        }
        Memory { low: low.try_into().expect("the length is the array's"), high: high.into() }
    }

    /// The pages of writable memory that are not all zeros, each with its address.
    pub fn pages_in_use(&self) -> impl Iterator<Item = (u32, &[u8])> {
        const PAGE: usize = 4096;
        let pages = |region: Region| {
            let bytes = self.read(region.start, region.size).unwrap_or_default();
            (region.start..).step_by(PAGE).zip(bytes.chunks(PAGE))
        };
        // This becomes vector code everywhere, but WebAssembly would compare with zeros a byte at a time.
        let is_in_use = |page: &[u8]| page.iter().fold(0, |bits, byte| bits | byte) != 0;
        pages(LOW_WRITABLE).chain(pages(HIGH_RAM)).filter(move |(_, page)| is_in_use(page))
    }

    /// A region of the low bank.
    pub fn region(&self, region: Region) -> &[u8] {
        &self.low[span(region.start, region.size)]
    }

    /// A region of the low bank.
    pub fn region_mut(&mut self, region: Region) -> &mut [u8] {
        &mut self.low[span(region.start, region.size)]
    }

    /// Bytes that a cartridge has pointed at. An empty run may be anywhere, as Rust's are.
    #[inline]
    pub fn read(&self, address: u32, length: u32) -> Result<&[u8], Cause> {
        if length == 0 {
            return Ok(&[]);
        }
        let bytes = read_low(&self.low, address, length).or_else(|| read_high(&self.high, address, length));
        bytes.ok_or(Cause::Read(address))
    }

    /// Fills a buffer that a cartridge has pointed at.
    #[inline]
    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Cause> {
        if bytes.is_empty() { Ok(()) } else { self.banks::<false>().write(address, bytes) }
    }

    #[inline(always)]
    pub fn banks<const HIGH_FIRST: bool>(&mut self) -> Banks<'_, HIGH_FIRST> {
        Banks { low: &mut self.low, high: &mut self.high }
    }
}

/// Memory as the processor uses it. Code mostly reaches for its own bank, so that one is tried first.
pub struct Banks<'a, const HIGH_FIRST: bool> {
    low: &'a mut LowBank,
    high: &'a mut [u8],
}

impl<const HIGH_FIRST: bool> Banks<'_, HIGH_FIRST> {
    /// The same, as a value that a loop can keep in the host's registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Banks<'_, HIGH_FIRST> {
        Banks { low: self.low, high: self.high }
    }

    #[inline(always)]
    fn write(&mut self, address: u32, bytes: &[u8]) -> Result<(), Cause> {
        let low = || write_low(self.low, address, bytes);
        let high = || write_high(self.high, address, bytes);
        Self::in_turn(low, high).ok_or(Cause::Write(address))
    }

    #[inline(always)]
    fn in_turn<T>(low: impl FnOnce() -> Option<T>, high: impl FnOnce() -> Option<T>) -> Option<T> {
        if HIGH_FIRST { high().or_else(|| unlikely(low)) } else { low().or_else(|| unlikely(high)) }
    }
}

impl<const HIGH_FIRST: bool> Addressed for Banks<'_, HIGH_FIRST> {
    #[inline(always)]
    fn load<const N: usize>(&mut self, address: u32, _: u64) -> Result<[u8; N], Cause> {
        let low = || read_low(self.low, address, N as u32)?.first_chunk().copied();
        let high = || read_high(self.high, address, N as u32)?.first_chunk().copied();
        Self::in_turn(low, high).ok_or(Cause::Read(address))
    }

    #[inline(always)]
    fn store<const N: usize>(&mut self, address: u32, bytes: [u8; N], _: u64) -> Result<u64, Cause> {
        self.write(address, &bytes).map(|()| 0)
    }
}

#[inline(always)]
fn unlikely<T>(work: impl FnOnce() -> T) -> T {
    std::hint::cold_path();
    work()
}

#[inline(always)]
fn read_low(bank: &LowBank, address: u32, length: u32) -> Option<&[u8]> {
    LOW_READABLE.holds(address, length).then(|| &bank[span(address, length)])
}

#[inline(always)]
fn read_high(bank: &[u8], address: u32, length: u32) -> Option<&[u8]> {
    let offset = address.wrapping_sub(HIGH_RAM.start) as usize;
    bank.get(offset..offset.checked_add(length as usize)?)
}

#[inline(always)]
fn write_low(bank: &mut LowBank, address: u32, bytes: &[u8]) -> Option<()> {
    let length = bytes.len() as u32;
    LOW_WRITABLE.holds(address, length).then(|| bank[span(address, length)].copy_from_slice(bytes))
}

#[inline(always)]
fn write_high(bank: &mut [u8], address: u32, bytes: &[u8]) -> Option<()> {
    let (ram, length) = (bank.first_chunk_mut::<{ HIGH_RAM.size as usize }>()?, bytes.len() as u32);
    HIGH_RAM
        .holds(address, length)
        .then(|| ram[span(address - HIGH_RAM.start, length)].copy_from_slice(bytes))
}

#[inline(always)]
fn span(address: u32, length: u32) -> Range<usize> {
    address as usize..address as usize + length as usize
}
