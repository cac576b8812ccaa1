//! From power-on to `main`: the stack, the data, the heap, and what a panic does.

use core::{
    alloc::{GlobalAlloc, Layout},
    arch::global_asm,
    cell::RefCell,
    fmt::{self, Write},
    panic::PanicInfo,
    ptr::{NonNull, null_mut},
};

use coverdisk_abi::{
    map::{HIGH_RAM, RAM},
    syscall::SyscallId,
};
use linked_list_allocator::Heap;

use crate::bus;

/// Names the cartridge and the function that it starts in. When that returns, the cartridge quits.
///
/// ```ignore
/// cartridge!(main, title: "Snake", machine: "ZX Spectrum", origin: "Typed in one wet Sunday");
/// ```
///
/// With `hardware: 2` at the end it has 2 MB of ROM, 1 MB of RAM, the mouse's wheel and timed searches. With
/// `hardware: 3` it has the coach too.
#[macro_export]
macro_rules! cartridge {
    ($main:path, title: $title:expr, machine: $machine:expr, origin: $origin:expr $(, hardware: 1)? $(,)?) => {
        $crate::cartridge!(@define $main, $title, $machine, $origin, 1);
    };
    ($main:path, title: $title:expr, machine: $machine:expr, origin: $origin:expr, hardware: $hardware:literal $(,)?) => {
        // For the linker script.
        ::core::arch::global_asm!(".global __hardware_2", ".set __hardware_2, 1");
        $crate::cartridge!(@define $main, $title, $machine, $origin, $hardware);
    };
    (@define $main:path, $title:expr, $machine:expr, $origin:expr, $hardware:literal) => {
        #[used]
        #[unsafe(link_section = ".header")]
        static HEADER: $crate::abi::header::Header = $crate::abi::header::Header {
            hardware: $hardware,
            ..$crate::abi::header::Header::new($title, $machine, $origin)
        };

        #[unsafe(no_mangle)]
        extern "C" fn cartridge_main() -> ! {
            $main();
            $crate::host::quit()
        }
    };
}

// RAM is zero at power-on, so only the data needs setting up. This runs in low ROM wherever it was linked, so
// its addresses are absolute.
global_asm!(
    ".section .start, \"ax\"",
    ".global _start",
    "_start: lui sp, %hi(__stack_top)",
    "        addi sp, sp, %lo(__stack_top)",
    "        lui t0, %hi(__data_in_rom)",
    "        addi t0, t0, %lo(__data_in_rom)",
    "        lui t1, %hi(__data_start)",
    "        addi t1, t1, %lo(__data_start)",
    "        lui t2, %hi(__data_end)",
    "        addi t2, t2, %lo(__data_end)",
    "1:      bgeu t1, t2, 2f",
    "        lw t3, 0(t0)",
    "        sw t3, 0(t1)",
    "        addi t0, t0, 4",
    "        addi t1, t1, 4",
    "        j 1b",
    "2:      lui t1, %hi(cartridge_main)",
    "        jr %lo(cartridge_main)(t1)",
);

unsafe extern "C" {
    static mut __heap_start: u8;
}

struct Allocator(RefCell<Heap>);

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(RefCell::new(Heap::empty()));

// SAFETY: the machine has one processor and no interrupts.
unsafe impl Sync for Allocator {}

// SAFETY: `Heap` hands out each byte of its memory at most once.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let mut heap = self.0.borrow_mut();
        if heap.bottom().is_null() {
            let start = &raw mut __heap_start;
            let ram = if HIGH_RAM.holds(start as u32, 0) { HIGH_RAM } else { RAM };
            // SAFETY: the linker leaves the rest of RAM unused, and this happens once.
            unsafe { heap.init(start, ram.end() as usize - start as usize) }
        }
        heap.allocate_first_fit(layout).map_or(null_mut(), NonNull::as_ptr)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller got `block` from `alloc` with this layout.
        unsafe { self.0.borrow_mut().deallocate(NonNull::new_unchecked(block), layout) }
    }
}

/// The bytes of RAM that the stack, the data and the heap leave free. It is 0 until the heap is first used.
pub fn free_memory() -> usize {
    ALLOCATOR.0.borrow().free()
}

/// A panic's message, kept off the heap, which may be what ran out.
struct Message {
    bytes: [u8; 256],
    length: usize,
}

impl Write for Message {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fitting = &text.as_bytes()[..text.floor_char_boundary(self.bytes.len() - self.length)];
        self.bytes[self.length..][..fitting.len()].copy_from_slice(fitting);
        self.length += fitting.len();
        Ok(())
    }
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    let mut message = Message { bytes: [0; 256], length: 0 };
    let _ = write!(message, "{}", info.message());
    if let Some(place) = info.location() {
        let _ = write!(message, " ({}:{})", place.file(), place.line());
    }
    loop {
        // SAFETY: the host only reads.
        unsafe { bus::call(SyscallId::Panic, [bus::address(&message.bytes), message.length as u32, 0, 0]) };
    }
}
