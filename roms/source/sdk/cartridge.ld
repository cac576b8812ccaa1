/* The header, then the first instruction. In RAM: the stack, so that an overflow is a fault; data; the heap.
   `cartridge!(..., hardware: 2)` defines __hardware_2, which moves it all to high memory. */
MEMORY {
    ROM (rx) : ORIGIN = DEFINED(__hardware_2) ? 0x300000 : 0x10000, LENGTH = DEFINED(__hardware_2) ? 2M : 256K
    RAM (rw) : ORIGIN = DEFINED(__hardware_2) ? 0x200000 : 0x50000, LENGTH = DEFINED(__hardware_2) ? 1M : 256K
}

/* A ROM file always starts in low ROM, which shows the same bytes. */
__entry = _start - ORIGIN(ROM) + 0x10000;
ENTRY(__entry)

SECTIONS {
    .text : { KEEP(*(.header)) KEEP(*(.start)) *(.text .text.*) } > ROM
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) . = ALIGN(4); } > ROM
    .stack (NOLOAD) : { . += DEFINED(__hardware_2) ? 128K : 48K; __stack_top = .; } > RAM
    .data : { __data_start = .; *(.data .data.* .sdata .sdata.*) . = ALIGN(4); __data_end = .; } > RAM AT > ROM
    .bss (NOLOAD) : { *(.bss .bss.* .sbss .sbss.*) . = ALIGN(8); __heap_start = .; } > RAM AT > RAM
    __data_in_rom = LOADADDR(.data);
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
