//! Sends each address to memory or to a device.

use coverdisk_abi::{map::REGISTERS, register};

use crate::{
    Cause, Rom,
    devices::{
        beeper::Beeper, blitter::Blitter, clock::Clock, keyboard::Keyboard, mouse::Mouse, video::Video,
    },
    memory::{Addressed, Memory},
};

#[derive(Clone)]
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
    pub fn new(rom: &Rom, seed: u32) -> Self {
        Bus {
            memory: Memory::new(rom),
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

    fn read_registers(&mut self, address: u32, bytes: &mut [u8], cycle: u64) {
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
    }

    fn write_registers(&mut self, address: u32, bytes: &[u8], cycle: u64) -> Result<u64, Cause> {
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
        if !REGISTERS.holds(address, N as u32) {
            return self.memory.banks::<false>().load(address, cycle);
        }
        let mut bytes = [0; N];
        self.read_registers(address, &mut bytes, cycle);
        Ok(bytes)
    }

    fn store<const N: usize>(&mut self, address: u32, bytes: [u8; N], cycle: u64) -> Result<u64, Cause> {
        if !REGISTERS.holds(address, N as u32) {
            return self.memory.banks::<false>().store(address, bytes, cycle);
        }
        self.write_registers(address, &bytes, cycle)
    }
}
