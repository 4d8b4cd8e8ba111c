    .set noreorder
    .section .text.bios_put_letter, "ax"
    .globl bios_put_letter
bios_put_letter:
    li $10, 0xB0
    jr $10
    li $9, 0x3D
