/* All that the replayer needs of Linux under qemu-mipsel: an entry point, read, write and exit. */
    .text
    .globl __start, linux_read, linux_write
__start:
    addiu $sp, $sp, -32
    jal run_replayer
    move $a0, $v0
    li $v0, 4001
    syscall
linux_read:
    li $v0, 4003
    syscall
    jr $ra
linux_write:
    li $v0, 4004
    syscall
    jr $ra
    .section .note.GNU-stack, "", @progbits
