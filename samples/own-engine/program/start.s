    .text
    .globl start, put_char

start:
    li $sp, 0x801FFF00 - 16
    j main

# The BIOS's putchar, which emulators print.
put_char:
    li $t1, 0x3D
    li $t2, 0xB0
    jr $t2
