/* The header, then the first instruction. The program has no variables outside its stack. */
ENTRY(_start)
SECTIONS {
    . = 0x10000;
    .text : { KEEP(*(.header)) KEEP(*(.start)) *(.text* .rodata* .srodata*) }
    stack_top = 0x50000 + 16K;
}
