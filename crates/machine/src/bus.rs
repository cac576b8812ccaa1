//! Sends each address to memory or to a device.

use std::ops::Range;

use coverdisk_abi::{
    map::{CHARACTERS, POINTER, RAM, REGISTERS, ROM, Region},
    register,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Cause,
    devices::{
        beeper::Beeper, blitter::Blitter, clock::Clock, keyboard::Keyboard, mouse::Mouse, video::Video,
    },
};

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
    fn new(image: &[u8]) -> Self {
        let zeros = vec![0; POINTER.end() as usize].into_boxed_slice();
        let mut memory = Memory(zeros.try_into().expect("the length is the array's"));
        memory.load_rom(image);
        let font = coverdisk_fonts::SYSTEM.as_flattened();
        memory.region_mut(CHARACTERS)[8 * usize::from(b' ')..][..font.len()].copy_from_slice(font);
        memory
    }

    pub fn load_rom(&mut self, image: &[u8]) {
        self.region_mut(ROM)[..image.len()].copy_from_slice(image);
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

/// The ROM is left out: it is kept once, beside the state.
impl Serialize for Memory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.region(WRITABLE))
    }
}

impl<'de> Deserialize<'de> for Memory {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut memory = Memory::new(&[]);
        memory.write(WRITABLE.start, <&[u8]>::deserialize(deserializer)?).map_err(Error::custom)?;
        Ok(memory)
    }
}

fn span(address: u32, length: u32) -> Range<usize> {
    address as usize..address as usize + length as usize
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Bus {
    pub memory: Memory,
    pub video: Video,
    pub blitter: Blitter,
    pub beeper: Beeper,
    pub keyboard: Keyboard,
    pub mouse: Mouse,
    pub clock: Clock,
}

impl Bus {
    pub fn new(image: &[u8], seed: u32) -> Self {
        Bus {
            memory: Memory::new(image),
            video: Video::default(),
            blitter: Blitter::default(),
            beeper: Beeper::default(),
            keyboard: Keyboard::default(),
            mouse: Mouse::default(),
            clock: Clock::new(seed),
        }
    }

    pub fn fetch(&self, address: u32) -> Result<u32, Cause> {
        let bytes = self.memory.read(address, 4).map_err(|_| Cause::Jump(address))?;
        Ok(bytemuck::pod_read_unaligned(bytes))
    }

    fn read_registers(&mut self, address: u32, bytes: &mut [u8], cycle: u64) -> Result<(), Cause> {
        if !REGISTERS.holds(address, bytes.len() as u32) {
            return Err(Cause::Read(address));
        }
        self.clock.cycle = cycle;
        for (address, byte) in (address..).zip(bytes) {
            *byte = match address {
                register::MODE..register::BLIT | register::PALETTE.. => self.video.read(address),
                register::BEEPER => self.beeper.read(),
                register::KEY_SELECT..register::MOUSE_X => self.keyboard.read(address),
                register::MOUSE_X..register::FRAME => self.mouse.read(address),
                register::FRAME..register::PALETTE => self.clock.read(address),
                _ => 0,
            };
        }
        Ok(())
    }

    fn write_registers(&mut self, address: u32, bytes: &[u8], cycle: u64) -> Result<u64, Cause> {
        if !REGISTERS.holds(address, bytes.len() as u32) {
            return Err(Cause::Write(address));
        }
        self.clock.cycle = cycle;
        let into_frame = self.clock.cycles_into_frame();
        let mut stall = 0;
        for (address, &byte) in (address..).zip(bytes) {
            match address {
                register::MODE..register::BLIT | register::PALETTE.. => {
                    stall += self.video.write(address, byte, into_frame, &self.memory)?;
                }
                register::BLIT..register::BEEPER => {
                    stall += self.blitter.write(address, byte, &mut self.memory)?
                }
                register::BEEPER => self.beeper.write(byte, into_frame),
                register::KEY_SELECT..register::MOUSE_X => self.keyboard.write(address, byte),
                register::FRAME..register::PALETTE => self.clock.write(address, byte),
                _ => {}
            }
        }
        Ok(stall)
    }
}

impl Addressed for Bus {
    fn load<const N: usize>(&mut self, address: u32, cycle: u64) -> Result<[u8; N], Cause> {
        self.memory.load(address, cycle).or_else(|_| {
            let mut bytes = [0; N];
            self.read_registers(address, &mut bytes, cycle).map(|()| bytes)
        })
    }

    fn store<const N: usize>(&mut self, address: u32, bytes: [u8; N], cycle: u64) -> Result<u64, Cause> {
        self.memory.store(address, bytes, cycle).or_else(|_| self.write_registers(address, &bytes, cycle))
    }
}
