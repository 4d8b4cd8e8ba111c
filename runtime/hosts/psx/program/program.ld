/* A PS-X EXE: its header, and then an image whose size is a multiple of a sector. */
ENTRY(start)
SECTIONS {
    .image 0x8000F800 : {
        KEEP(*(.header))
        image_start = .;
        KEEP(*(.text.start))
        *(.text* .rodata* .data* .sdata*)
        . = ALIGN(0x800);
    }
    image_bytes = SIZEOF(.image) - 0x800;
    .zeroed (NOLOAD) : {
        zeroed_start = .;
        *(.bss* .sbss* COMMON)
        . = ALIGN(8) + 8;
        free_memory = .;
    }
    zeroed_bytes = SIZEOF(.zeroed);
    .constructors : { KEEP(*(.init_array*)) }
    ASSERT(SIZEOF(.constructors) == 0, "nothing runs the constructors of globals")
    /* A static link leaves only empty entries in .rel.dyn, which would lengthen the file. */
    /DISCARD/ : { *(.MIPS.abiflags .reginfo .comment .pdr .gnu.attributes .rel.dyn) }
}
