/* The header, then the first instruction. In RAM: the stack, so that it overflows into ROM; data; the heap. */
MEMORY {
    ROM (rx) : ORIGIN = 0x10000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x50000, LENGTH = 256K
}
ENTRY(_start)

SECTIONS {
    .text : { KEEP(*(.header)) KEEP(*(.start)) *(.text .text.*) } > ROM
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) . = ALIGN(4); } > ROM
    .stack (NOLOAD) : { . += 48K; __stack_top = .; } > RAM
    .data : { __data_start = .; *(.data .data.* .sdata .sdata.*) . = ALIGN(4); __data_end = .; } > RAM AT > ROM
    .bss (NOLOAD) : { *(.bss .bss.* .sbss .sbss.*) . = ALIGN(8); __heap_start = .; } > RAM AT > RAM
    __data_in_rom = LOADADDR(.data);
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
