#include "console.h"

#define GP0 PORT32(0x810)
#define GP1 PORT32(0x814)
#define INTERRUPTS PORT32(0x070)

static int drawn_buffer;

Word gpu_pair(long x, long y) {
    return ((Word)x & 0xFFFF) | (Word)y << 16;
}

void gpu_command(Word first) {
    while ((GP1 & 1U << 26) == 0) {
    }
    GP0 = first;
}

void gpu_word(Word word) {
    GP0 = word;
}

void gpu_start(void) {
    GP1 = 0;
    GP1 = ORRERY_GP1_DISPLAY_MODE;
    GP1 = ORRERY_GP1_HORIZONTAL_RANGE;
    GP1 = ORRERY_GP1_VERTICAL_RANGE;
}

/* A TIM's block is its length, its place, its size and its halfwords: just what the GPU takes. Returns the next. */
static const Word* upload_block(const Word* block) {
    const Word words = (block[0] + 3) / 4;
    Word index;
    gpu_command(0xA0000000);
    for (index = 1; index < words; ++index) {
        GP0 = block[index];
    }
    return block + words;
}

void gpu_upload(const Word* tim) {
    upload_block(tim[1] & 8 ? upload_block(tim + 2) : tim + 2); /* A CLUT comes first. */
    gpu_command(0x01000000);                                    /* Forget the cached texels. */
}

void gpu_begin_frame(void) {
    const OrreryFrameBuffer* buffer = &orrery_frame_buffers[drawn_buffer];
    gpu_command(0xE3000000 | buffer->x | buffer->y << 10);
    gpu_command(0xE4000000 | (buffer->x + ORRERY_SCREEN_WIDTH - 1) | (buffer->y + ORRERY_SCREEN_HEIGHT - 1) << 10);
    gpu_command(0xE5000000 | buffer->x | buffer->y << 11);
    gpu_command(DRAW_MODE);
    gpu_command(0x60000000);
    GP0 = 0;
    GP0 = gpu_pair(ORRERY_SCREEN_WIDTH, ORRERY_SCREEN_HEIGHT);
}

void gpu_show_frame(void) {
    const OrreryFrameBuffer* buffer = &orrery_frame_buffers[drawn_buffer];
    gpu_command(0);
    INTERRUPTS = ~1U;
    while ((INTERRUPTS & 1) == 0) { /* The vertical blank. */
    }
    GP1 = 0x05000000 | buffer->x | buffer->y << 10;
    GP1 = 0x03000000;
    drawn_buffer = (drawn_buffer + 1) % ORRERY_NUM_FRAME_BUFFERS;
}
