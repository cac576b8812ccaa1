//! The devices' registers and memory, each with its width, so that using one is safe.

use core::marker::PhantomData;

use bytemuck::Pod;
use coverdisk_abi::{
    map::{self, Region},
    register,
};

use crate::bus;

pub const MODE: Register<u8> = Register::at(register::MODE);
pub const BORDER: Register<u8> = Register::at(register::BORDER);
pub const HOLD: Register<u8> = Register::at(register::HOLD);
pub const POINTER_SHOWN: Register<u8> = Register::at(register::POINTER_SHOWN);
pub const POINTER_TIP_X: Register<u8> = Register::at(register::POINTER_TIP_X);
pub const POINTER_TIP_Y: Register<u8> = Register::at(register::POINTER_TIP_Y);
pub const BEEPER: Register<u8> = Register::at(register::BEEPER);
pub const KEY_SELECT: Register<u16> = Register::at(register::KEY_SELECT);
pub const KEY_COLUMNS: Register<u8> = Register::at(register::KEY_COLUMNS);
pub const MOUSE_X: Register<i16> = Register::at(register::MOUSE_X);
pub const MOUSE_Y: Register<i16> = Register::at(register::MOUSE_Y);
pub const MOUSE_BUTTONS: Register<u8> = Register::at(register::MOUSE_BUTTONS);
pub const MOUSE_WHEEL: Register<i16> = Register::at(register::MOUSE_WHEEL);
pub const FRAME: Register<u32> = Register::at(register::FRAME);
pub const CYCLE: Register<u32> = Register::at(register::CYCLE);
pub const ALARM: Register<u32> = Register::at(register::ALARM);
pub const SEED: Register<u32> = Register::at(register::SEED);
pub const WAITING: Register<u8> = Register::at(register::WAITING);

pub const VIDEO: DeviceMemory = DeviceMemory(map::VIDEO);
pub const STORE: DeviceMemory = DeviceMemory(map::STORE);
pub const CHARACTERS: DeviceMemory = DeviceMemory(map::CHARACTERS);
pub const POINTER: DeviceMemory = DeviceMemory(map::POINTER);
pub const PALETTE: DeviceMemory =
    DeviceMemory(Region { start: register::PALETTE, size: map::REGISTERS.end() - register::PALETTE });

#[derive(Clone, Copy)]
pub struct Register<T>(u32, PhantomData<T>);

impl<T: Pod> Register<T> {
    const fn at(address: u32) -> Self {
        assert!(
            map::REGISTERS.holds(address, size_of::<T>() as u32)
                && address.is_multiple_of(align_of::<T>() as u32)
        );
        Register(address, PhantomData)
    }

    pub fn read(self) -> T {
        // SAFETY: `at` checked the address.
        unsafe { bus::read(self.0) }
    }

    pub fn write(self, value: T) {
        // SAFETY: `at` checked the address.
        unsafe { bus::write(self.0, value) }
    }
}

#[derive(Clone, Copy)]
pub struct DeviceMemory(Region);

impl DeviceMemory {
    /// Copies `bytes` to `offset`.
    pub fn poke(self, offset: usize, bytes: &[u8]) {
        for (address, &byte) in (self.locate(offset, bytes.len())..).zip(bytes) {
            // SAFETY: `locate` checked the addresses.
            unsafe { bus::write(address, byte) }
        }
    }

    /// Fills `bytes` from `offset`.
    pub fn peek(self, offset: usize, bytes: &mut [u8]) {
        for (address, byte) in (self.locate(offset, bytes.len())..).zip(bytes) {
            // SAFETY: `locate` checked the addresses.
            *byte = unsafe { bus::read(address) };
        }
    }

    fn locate(self, offset: usize, length: usize) -> u32 {
        let fits = offset.checked_add(length).is_some_and(|end| end <= self.0.size as usize);
        assert!(fits, "past the end of a device's memory");
        self.0.start + offset as u32
    }
}
