/* The memory of a small Cortex-M. It fits QEMU's boards "microbit" and "mps2-an386". */
MEMORY {
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 64K
  RAM   (rw) : ORIGIN = 0x20000000, LENGTH = 8K
}

ENTRY(reset)

SECTIONS {
  .text : {
    KEEP(*(.vectors))
    *(.text* .rodata*)
    . = ALIGN(4);
  } > FLASH
  .ARM.exidx : { *(.ARM.exidx*) } > FLASH
  .init_array : { KEEP(*(.init_array*)) } > FLASH

  /* Variables with a value: startup.S copies them from flash. */
  .data : ALIGN(8) {
    dataStart = .;
    *(.data*)
    . = ALIGN(4);
    dataEnd = .;
  } > RAM AT > FLASH
  dataInFlash = LOADADDR(.data);

  /* Variables that start as zero. The stack has all that is left: there is no heap. */
  .bss : {
    *(.bss* COMMON)
    . = ALIGN(4);
    stackLimit = .;
  } > RAM
  stackTop = ORIGIN(RAM) + LENGTH(RAM);
}

ASSERT(SIZEOF(.init_array) == 0, "startup.S runs no constructors: make global variables constinit")
