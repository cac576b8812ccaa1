//! The only code that touches the hardware directly.

use core::arch::asm;

use coverdisk_abi::{
    map::Region,
    syscall::{NONE, Syscall, Text},
};

/// Reads a register from `abi::register`, as wide as `T`.
pub fn read<T: bytemuck::Pod>(register: u32) -> T {
    // SAFETY: registers are always mapped and aligned to their width, and any bits make a `Pod`.
    unsafe { (register as *const T).read_volatile() }
}

/// Writes a register from `abi::register`, as wide as `T`.
pub fn write<T: bytemuck::Pod>(register: u32, value: T) {
    // SAFETY: registers are always mapped and aligned to their width, and no Rust object lives there.
    unsafe { (register as *mut T).write_volatile(value) }
}

/// Gives a device the address of a record, which it reads at once.
pub fn hand_over<T>(register: u32, record: &T) {
    // SAFETY: one store to a register. As assembly, it makes the compiler finish writing the record first.
    unsafe { asm!("sw {}, 0({})", in(reg) record, in(reg) register, options(nostack)) }
}

/// Copies `bytes` to `offset` in a device's memory.
pub fn poke(region: Region, offset: usize, bytes: &[u8]) {
    for (address, &byte) in (locate(region, offset, bytes.len())..).zip(bytes) {
        write(address, byte);
    }
}

/// Fills `bytes` from `offset` in a device's memory.
pub fn peek(region: Region, offset: usize, bytes: &mut [u8]) {
    for (address, byte) in (locate(region, offset, bytes.len())..).zip(bytes) {
        *byte = read(address);
    }
}

fn locate(region: Region, offset: usize, length: usize) -> u32 {
    assert!(offset + length <= region.size as usize, "past the end of a device's memory");
    region.start + offset as u32
}

/// Sleeps until the next frame or the alarm.
pub fn sleep() {
    // SAFETY: `wfi` only passes time.
    unsafe { asm!("wfi", options(nostack)) }
}

/// Makes a syscall. Callers pass only addresses of live memory, mutably borrowed if the call fills it.
pub fn call(syscall: Syscall, [a0, a1, a2, a3]: [u32; 4]) -> Option<u32> {
    let result;
    // SAFETY: the host changes only `a0` and the memory that the arguments point to.
    unsafe {
        asm!("ecall", in("a7") syscall as u32, inout("a0") a0 => result, in("a1") a1, in("a2") a2, in("a3") a3);
    }
    (result != NONE).then_some(result)
}

/// Where the host finds `value`.
pub fn address<T: ?Sized>(value: &T) -> u32 {
    (&raw const *value).cast::<u8>() as u32
}

/// Where the host puts a result.
pub fn address_mut<T: ?Sized>(value: &mut T) -> u32 {
    (&raw mut *value).cast::<u8>() as u32
}

/// `words` as a record's field.
pub fn text(words: &str) -> Text {
    Text { address: address(words), length: words.len() as u32 }
}
