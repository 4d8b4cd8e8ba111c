# The least that a bare-metal program needs of a BIOS. It is for emulators.
    .set noreorder
    .section .text.start, "ax"
    .globl start
start:
    lui $8, 0x1F80          # The timings of the ROM, the RAM, the sound chip and the drive.
    li $9, 0x0013243F
    sw $9, 0x1010($8)
    li $9, 0xB88
    sw $9, 0x1060($8)
    li $9, 0x200931E1
    sw $9, 0x1014($8)
    li $9, 0x00020943
    sw $9, 0x1018($8)
    li $9, 0x1325
    sw $9, 0x1020($8)
    li $8, 0xFFFE0130       # The cache and the scratchpad.
    li $9, 0x1E988
    sw $9, 0($8)
    mtc0 $0, $12
    li $sp, 0x8000FFF0

    li $8, 0xA00000A0       # Each of the three tables of calls only returns.
    li $9, 0x03E00008
    sw $9, 0x00($8)
    sw $0, 0x04($8)
    sw $9, 0x10($8)
    sw $0, 0x14($8)
    sw $9, 0x20($8)
    sw $0, 0x24($8)
    la $9, to_handler       # The exception vector is 0x20 below them.
    lw $10, 0($9)
    lw $11, 4($9)
    lw $12, 8($9)
    sw $10, -0x20($8)
    sw $11, -0x1C($8)
    sw $12, -0x18($8)
    sw $0, -0x14($8)
    j load_program
    nop

to_handler:
    lui $26, %hi(handler)
    addiu $26, %lo(handler)
    jr $26

handler:
    mfc0 $4, $13
    mfc0 $5, $14
    j report_exception
    nop

# mednafen puts a call here when it is given a program and no disc.
    .section .text.hook, "ax"
load_program:
    nop
    nop
    j boot_from_disc
    nop
