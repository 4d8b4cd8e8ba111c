ENTRY(start)
SECTIONS {
    .text 0xBFC00000 : {
        KEEP(*(.text.start))
        . = 0x6990;
        KEEP(*(.text.hook))
        *(.text* .rodata*)
        . = 0x80000;
    }
    /DISCARD/ : { *(*) }
}
