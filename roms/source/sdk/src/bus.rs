//! Raw access to the hardware. [`registers`](crate::registers) has the safe way to most of it.

use core::arch::asm;

use coverdisk_abi::syscall::{NONE, SyscallId, Text};

/// Reads a device, as wide as `T`.
///
/// # Safety
/// `address` must be a device's register or memory, and aligned for `T`.
pub unsafe fn read<T: bytemuck::Pod>(address: u32) -> T {
    // SAFETY: the caller answers for the address, and any bits make a `Pod`.
    unsafe { (address as *const T).read_volatile() }
}

/// Writes to a device, as wide as `T`.
///
/// # Safety
/// `address` must be a device's register or memory, where no Rust object lives, and aligned for `T`.
pub unsafe fn write<T: bytemuck::Pod>(address: u32, value: T) {
    // SAFETY: the caller answers for the address.
    unsafe { (address as *mut T).write_volatile(value) }
}

/// Gives a device the address of a record, which it reads at once.
///
/// # Safety
/// `register` must be a register that takes such a record.
pub unsafe fn write_address<T>(register: u32, record: &T) {
    // SAFETY: one store to a register. As assembly, it makes the compiler finish writing the record first.
    unsafe { asm!("sw {}, 0({})", in(reg) record, in(reg) register, options(nostack)) }
}

/// Sleeps until the next frame or the alarm.
pub fn sleep() {
    // SAFETY: `wfi` only passes time.
    unsafe { asm!("wfi", options(nostack)) }
}

/// Makes a syscall.
///
/// # Safety
/// Any memory that the call fills must be borrowed mutably, and valid with whatever bytes it is given.
pub unsafe fn call(syscall: SyscallId, [a0, a1, a2, a3]: [u32; 4]) -> Option<u32> {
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
