/* The SoC's addresses, for the firmware and for the simulators' harnesses. The sizes are the
 * simulator's; a board has less. */
#ifndef MEMORY_MAP_H
#define MEMORY_MAP_H

#define FLASH_BASE 0x20000000
#define FLASH_BYTES 0x400000
/* Offsets in the flash. A halted core goes to the entry; a debugger owns the buffer before it. */
#define FLASH_DEBUG_BUFFER 0x1e0
#define FLASH_DEBUG_ENTRY 0x200
#define WINDOW_BASE 0x30000000 /* The tile engine's memory, if it is larger than pq-tile's. */
#define RAM_BASE 0x80000000
#define RAM_BYTES 0x100000

/* RISC-V's machine timer, which counts cycles. Each has two words, the low one first. */
#define MTIMECMP_BASE 0x02004000
#define MTIME_BASE 0x0200bff8

/* Write-only word registers. */
#define DEVICE_BASE 0x10000000
#define DEVICE_BYTES 0x20
#define DEVICE_CONSOLE 0x00    /* The UART sends the low byte, after at most two others. */
#define DEVICE_EXIT 0x04       /* Ends the run with this status. */
#define DEVICE_TRAP_PC 0x08    /* Where an unhandled trap happened. */
#define DEVICE_TRAP_CAUSE 0x0c /* Its mcause; ends the run. */
#define DEVICE_TIMER 0x10      /* Interrupts after this many cycles; 0 stops the timer. */

/* Read-only word registers. */
#define DEVICE_INPUT 0x14        /* Takes the oldest byte that the UART has received. */
#define DEVICE_CONSOLE_BUSY 0x18 /* 1 until the UART has sent all. */
#define DEVICE_NOISE 0x1c        /* Takes a raw sample, unless the samples feed the `seed` CSR. */

/* Flags beside the byte in DEVICE_INPUT. */
#define DEVICE_INPUT_END 0x100        /* No byte, but a break on the line, or the end of a file. */
#define DEVICE_INPUT_DAMAGED 0x200    /* The byte is garbled, or others before it were lost. */
#define DEVICE_INPUT_EMPTY 0x80000000 /* No byte yet. */

/* Flags beside the bit in DEVICE_NOISE. It is 0 if there is no new sample. */
#define DEVICE_NOISE_NEW 0x2
#define DEVICE_NOISE_LOST 0x4 /* One before it was not read in time. */

#endif
