//! The compiler's `memcpy` and `memset`, a word at a time.
//!
//! The standard ones spend most of a short run getting aligned, which this machine doesn't need.

use core::arch::global_asm;

// Both take the destination in `a0`, which they also return, and the length in `a2`.
global_asm!(
    ".section .text.memcpy, \"ax\"",
    ".global memcpy",
    "memcpy: mv t1, a0",
    "        add t2, a0, a2",
    "        andi a2, a2, -4",
    "        beqz a2, 2f",
    "        add a2, a0, a2",
    "1:      lw t3, 0(a1)",
    "        sw t3, 0(t1)",
    "        addi a1, a1, 4",
    "        addi t1, t1, 4",
    "        bne t1, a2, 1b",
    "2:      beq t1, t2, 4f",
    "3:      lbu t3, 0(a1)",
    "        sb t3, 0(t1)",
    "        addi a1, a1, 1",
    "        addi t1, t1, 1",
    "        bne t1, t2, 3b",
    "4:      ret",
);

global_asm!(
    ".section .text.memset, \"ax\"",
    ".global memset",
    "memset: mv t1, a0",
    "        add t2, a0, a2",
    "        andi a2, a2, -4",
    "        beqz a2, 2f",
    "        add a2, a0, a2",
    "        andi a1, a1, 0xFF",
    "        slli t3, a1, 8",
    "        or a1, a1, t3",
    "        slli t3, a1, 16",
    "        or a1, a1, t3",
    "1:      sw a1, 0(t1)",
    "        addi t1, t1, 4",
    "        bne t1, a2, 1b",
    "2:      beq t1, t2, 4f",
    "3:      sb a1, 0(t1)",
    "        addi t1, t1, 1",
    "        bne t1, t2, 3b",
    "4:      ret",
);
