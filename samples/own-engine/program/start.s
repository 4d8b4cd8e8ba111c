    .text
    .globl start, put_char

start:
    la $t0, image_end
    la $t1, bss_end
clear:
    sw $zero, ($t0)
    addiu $t0, 4
    bne $t0, $t1, clear
    li $sp, 0x801FFF00 - 16
    j main

# The BIOS's putchar, which emulators print.
put_char:
    li $t1, 0x3D
    li $t2, 0xB0
    jr $t2
