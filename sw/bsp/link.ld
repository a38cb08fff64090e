/* The SoC (memory_map.h). --defsym overrides __ram_bytes and __stack_bytes. The code and constants
 * of an object named *.ram.o go to RAM, as does the section .ramfunc. */
OUTPUT_ARCH(riscv)
ENTRY(_start)

MEMORY {
  flash (rx) : ORIGIN = 0x20000000, LENGTH = 4M
  ram (rw) : ORIGIN = 0x80000000, LENGTH = DEFINED(__ram_bytes) ? __ram_bytes : 1M
}

SECTIONS {
  .text : {
    KEEP(*(.text.vectors))
    EXCLUDE_FILE(*.ram.o) *(.text .text.*)
  } > flash

  /* The host fills this. It is not in the file, so GDB's `load` leaves it alone. */
  .supplied (NOLOAD) : {
    *(.supplied.*)
    __supplied_end = .;
  } > flash

  .rodata : ALIGN(4) {
    EXCLUDE_FILE(*.ram.o) *(.rodata .rodata.* .srodata .srodata.*)
    . = ALIGN(4);
    __init_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
    __init_array_end = .;
  } > flash

  /* First in RAM, so that an overflow leaves memory and stops the run before it does harm. */
  .stack (NOLOAD) : {
    __stack_limit = .;
    . += DEFINED(__stack_bytes) ? __stack_bytes : 64K;
    __stack_top = .;
  } > ram

  .data : ALIGN_WITH_INPUT {
    __data_start = .;
    *(.ramfunc .ramfunc.*)
    *.ram.o(.text .text.* .rodata .rodata.* .srodata .srodata.*)
    *(.data .data.* .sdata .sdata.*)
    . = ALIGN(8);
  } > ram AT> flash
  __data_source = LOADADDR(.data);

  /* The C library keeps errno here. */
  .tdata : ALIGN_WITH_INPUT {
    __tls_base = .;
    *(.tdata .tdata.*)
    . = ALIGN(4);
    __data_end = .;
  } > ram AT> flash
  .tbss (NOLOAD) : { *(.tbss .tbss.*) } > ram

  /* With these, picolibc's _init_tls makes a copy of both for a task. */
  __tdata_source = LOADADDR(.tdata);
  __tdata_size = SIZEOF(.tdata);
  __tbss_offset = ADDR(.tbss) - ADDR(.tdata);
  __tbss_size = SIZEOF(.tbss);
  __tls_size = __tbss_offset + __tbss_size;
  __tls_align = MAX(ALIGNOF(.tdata), ALIGNOF(.tbss));

  .bss (NOLOAD) : {
    . += SIZEOF(.tbss);
    *(.sbss .sbss.* .bss .bss.* COMMON)
    . = ALIGN(4);
    __bss_end = .;
  } > ram

  /* Start-up leaves this alone, so the host can fill it. */
  .noinit (NOLOAD) : { *(.noinit) } > ram

  __heap_start = ALIGN(16);
  __heap_end = ORIGIN(ram) + LENGTH(ram);
}
