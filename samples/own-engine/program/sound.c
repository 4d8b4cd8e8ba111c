#include "console.h"

#define VOICE(voice, offset) PORT16(0xC00 + 16 * (voice) + (offset))
#define KEY_ON PORT16(0xD88)
#define KEY_OFF PORT16(0xD8C)
#define CONTROL PORT16(0xDAA)
#define STATUS PORT16(0xDAE)
#define DMA_CONTROL PORT32(0x0C8)

#define ON_WITH_CD 0xC001
#define UPLOADING 0x0020

static void set_control(unsigned short bits) {
    CONTROL = bits;
    while ((STATUS & 0x3F) != (bits & 0x3F)) {
    }
}

void sound_start(void) {
    PORT32(0x0F0) |= 0x00080000; /* The sound chip's DMA channel. */
    set_control(ON_WITH_CD);
    PORT16(0xDAC) = 4;                      /* The usual kind of transfer. */
    PORT16(0xD80) = PORT16(0xD82) = 0x3FFF; /* The main volume, */
    PORT16(0xDB0) = PORT16(0xDB2) = 0x4000; /* and the disc's. */
}

void sound_upload(const OrreryVag* vag, const Word* file) {
    PORT16(0xDA6) = (unsigned short)(vag->sound_ram_address / 8);
    set_control(ON_WITH_CD | UPLOADING);
    PORT32(0x0C0) = (Word)(file + ORRERY_VAG_HEADER_BYTES / 4);
    PORT32(0x0C4) = (vag->sound_ram_bytes + 63) / 64 << 16 | 16; /* In blocks of 16 words. */
    DMA_CONTROL = 0x01000201;
    while ((DMA_CONTROL & 0x01000000) != 0 || (STATUS & 0x0400) != 0) {
    }
    set_control(ON_WITH_CD);
}

/* A sound's own blocks say whether it loops, and where. */
void sound_play(int voice, const OrreryVag* vag) {
    VOICE(voice, 0) = VOICE(voice, 2) = 0x2000;
    VOICE(voice, 4) = vag->pitch;
    VOICE(voice, 6) = (unsigned short)(vag->sound_ram_address / 8);
    VOICE(voice, 8) = 0x00FF;  /* The quickest attack, to full level, */
    VOICE(voice, 10) = 0x1FCA; /* held, and then a short release. */
    KEY_ON = (unsigned short)(1 << voice);
}

void sound_stop(int voice) {
    KEY_OFF = (unsigned short)(1 << voice);
}
