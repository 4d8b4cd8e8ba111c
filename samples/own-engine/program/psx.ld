/* A PS-X EXE: a header of 2,048 bytes, and then the program, from the first address that the BIOS leaves free. */
ENTRY(start)
SECTIONS {
    .header 0x80010000 - 2048 : {
        LONG(0x582D5350) LONG(0x45584520) LONG(0) LONG(0) /* "PS-X EXE" */
        LONG(start) LONG(0) LONG(0x80010000) LONG(image_end - 0x80010000)
        . = 0x30;
        LONG(0x801FFF00)
        . = 2048;
    }
    .program 0x80010000 : {
        *(.text*) *(.rodata*) *(.data*)
        . = ALIGN(2048);
        image_end = .;
    }
    .bss (NOLOAD) : {
        *(.bss*) *(COMMON)
        . = ALIGN(4);
        bss_end = .;
    }
    ASSERT(bss_end < 0x801F8000, "the program and its groups do not fit in main RAM")
    /DISCARD/ : { *(.MIPS.*) *(.reginfo) *(.note*) *(.eh_frame*) }
}
