    .set noreorder
    .section .header, "a"
    .ascii "PS-X EXE"
    .word 0, 0
    .word start, 0
    .word image_start, image_bytes
    .word 0, 0, zeroed_start, zeroed_bytes
    .word 0x801FFFF0, 0
    .space 0x800 - 0x38

    .section .text.start, "ax"
    .globl start
start:
    li $8, 0x40000000       # Interrupts are off, and the GTE is on.
    mtc0 $8, $12
    li $sp, 0x801FFFF0
    la $8, zeroed_start
    la $9, free_memory
1:  sw $0, 0($8)
    addiu $8, 4
    bne $8, $9, 1b
    nop
    j run_program
    nop
