/* The console, with no library. Each driver does the least that works, so that it can be read in a minute. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include "orrery.h"

typedef unsigned int Word;

#define PORT8(offset) (*(volatile unsigned char*)(0x1F801000 + (offset)))
#define PORT16(offset) (*(volatile unsigned short*)(0x1F801000 + (offset)))
#define PORT32(offset) (*(volatile Word*)(0x1F801000 + (offset)))

#define TICKS_A_SECOND (ORRERY_SCREEN_IS_PAL ? 50 : 60)
/* An interlaced screen has one buffer, and the GPU must then skip the lines that are being shown. */
#define DRAW_MODE (ORRERY_SCREEN_IS_INTERLACED ? 0xE1000000 : 0xE1000400)
#define SECTOR_BYTES 2048

void put_char(int letter);

/* gpu.c */
void gpu_start(void);
void gpu_upload(const Word* tim);
void gpu_begin_frame(void);
void gpu_show_frame(void);
void gpu_command(Word first);
void gpu_word(Word word);
Word gpu_pair(long x, long y);

/* sound.c */
void sound_start(void);
void sound_upload(const OrreryVag* vag, const Word* file);
void sound_play(int voice, const OrreryVag* vag);
void sound_stop(int voice);

/* disc.c */
void disc_start(void);
Word disc_find(const char* name);
void disc_read(Word sector, Word bytes, Word* to);
void disc_play(const OrreryTrack* track);
void disc_tick(void);

/* pad.c */
enum { PAD_START = 0x0008, PAD_RIGHT = 0x0020, PAD_LEFT = 0x0080, PAD_CROSS = 0x4000 };
Word pad_read(void);

#endif
