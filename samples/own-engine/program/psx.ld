/* A PS-X EXE: a header of 2,048 bytes, the files at the default data_address, and the program at program_address. */
ENTRY(start)
SECTIONS {
    .header 0x80090000 - 2048 : {
        LONG(0x582D5350) LONG(0x45584520) LONG(0) LONG(0) /* "PS-X EXE" */
        LONG(start) LONG(0) LONG(0x80090000) LONG(image_end - 0x80090000)
        . = 0x30;
        LONG(0x801FFF00)
        . = 2048;
    }
    .files 0x80090000 : { *(.files) }
    .program 0x80140000 : {
        *(.text*) *(.rodata*) *(.data*) *(.bss*) *(COMMON)
        . = ALIGN(2048);
        image_end = .;
    }
    /DISCARD/ : { *(.MIPS.*) *(.reginfo) *(.note*) *(.eh_frame*) }
}
