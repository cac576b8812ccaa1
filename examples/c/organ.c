/* A cartridge in C, written from docs/hardware.md alone: the keys A to K play a scale.
 *
 *   riscv64-unknown-elf-gcc -march=rv32im -mabi=ilp32 -Os -ffreestanding -nostdlib -T organ.ld organ.c -o organ.elf
 *   coverdisk organ.elf
 */
#include <stdint.h>

#define VIDEO       ((volatile uint8_t *)0x90000)
#define ATTRIBUTES  (VIDEO + 6144)
#define STORE       ((volatile uint32_t *)0xB8000)
#define CHARACTERS  ((volatile uint8_t *)0xC0000)
#define BORDER      (*(volatile uint8_t *)0xF0001)
#define BEEPER      (*(volatile uint8_t *)0xF0010)
#define KEY_SELECT  (*(volatile uint16_t *)0xF0020)
#define KEY_COLUMNS (*(volatile uint8_t *)0xF0022)
#define CYCLE       (*(volatile uint32_t *)0xF0044)
#define ALARM       (*(volatile uint32_t *)0xF0048)
#define WAITING     (*(volatile uint8_t *)0xF0050)

enum { CYCLES_PER_SECOND = 32000000, SHOW_LABELS = 4, MESSAGE = 1, QUAVER = 144 };

__attribute__((section(".header"), used)) static const struct {
    char magic[8];
    uint16_t format, hardware;
    uint32_t length, checksum, sources;
    char title[32], machine[24], origin[48];
} header = {"COVERDSK", 1, 1, 0, 0, 0, "Organ", "ZX Spectrum", "An example in C"};

__asm__(".section .start, \"ax\"\n.global _start\n_start: la sp, stack_top\nj main\n.text");

struct label {
    uint8_t role, shape, column, row;
    uint16_t flags, colour;
    int32_t x, y, width, height;
    const char *text;
    uint32_t text_length;
    const char *detail;
    uint32_t detail_length;
};

static const struct note {
    char key, name;
    uint8_t row, bit;
    uint16_t hertz;
} scale[8] = {
    {'A', 'C', 1, 0, 262}, {'S', 'D', 1, 1, 294}, {'D', 'E', 1, 2, 330}, {'F', 'F', 1, 3, 349},
    {'G', 'G', 1, 4, 392}, {'H', 'A', 6, 4, 440}, {'J', 'B', 6, 3, 494}, {'K', 'C', 6, 2, 523},
};

static const uint8_t quaver[8] = {0x08, 0x0C, 0x0A, 0x0A, 0x08, 0x78, 0xF8, 0x70};

static void syscall(uint32_t number, const void *first, uint32_t second) {
    register const void *a0 __asm__("a0") = first;
    register uint32_t a1 __asm__("a1") = second, a7 __asm__("a7") = number;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a7) : "memory");
}

static void put(int row, int column, uint8_t code, uint8_t attribute) {
    for (int y = 8 * row; y < 8 * row + 8; y++)
        VIDEO[2048 * (y / 64) + 256 * (y % 8) + 32 * (y / 8 % 8) + column] = CHARACTERS[8 * code + y % 8];
    ATTRIBUTES[32 * row + column] = attribute;
}

/* Prints a line, and labels it for scripts, terminals and screen readers. */
static void say(const char *text, uint32_t length) {
    for (uint32_t n = 0; n < 24; n++)
        put(6, 4 + n, n < length ? text[n] : ' ', 0x46);
    struct label label = {MESSAGE, 0, 0, 0, 0, 0, 32 + 8 * 4, 24 + 8 * 6, 8 * length, 8, text, length, text, 0};
    syscall(SHOW_LABELS, &label, 1);
}

static void beep(uint32_t hertz) {
    uint32_t due = CYCLE;
    for (uint32_t edges = 0; edges < hertz / 2; edges++) {
        BEEPER ^= 1;
        due += CYCLES_PER_SECOND / 2 / hertz;
        while ((int32_t)(CYCLE - due) < 0) {
            ALARM = due;
            __asm__ volatile("wfi");
        }
    }
}

static void play(int n) {
    /* The store keeps the count from one run to the next. */
    uint32_t count = ++STORE[0];
    char text[] = {'N', 'o', 't', 'e', ' ', '0' + count / 10 % 10, '0' + count % 10, ':', ' ', scale[n].name};
    say(text, sizeof text);
    put(12, 5 + 3 * n, QUAVER, 0x45);
    BORDER = n;
    beep(scale[n].hertz);
    BORDER = 0;
    put(12, 5 + 3 * n, ' ', 0);
}

int main(void) {
    for (int y = 0; y < 8; y++)
        CHARACTERS[8 * QUAVER + y] = quaver[y];
    for (int n = 0; n < 8; n++)
        put(14, 5 + 3 * n, scale[n].key, 0x78);
    say("Play the keys A to K", 20);

    for (uint32_t was_down = 0;;) {
        uint32_t down = 0;
        for (int n = 0; n < 8; n++) {
            KEY_SELECT = ~(1 << scale[n].row);
            down |= !(KEY_COLUMNS >> scale[n].bit & 1) << n;
        }
        for (int n = 0; n < 8; n++)
            if ((down & ~was_down) >> n & 1)
                play(n);
        was_down = down;
        WAITING = 1;
        __asm__ volatile("wfi");
    }
}
