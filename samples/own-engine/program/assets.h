/* Loads the bake's groups, and draws what is in them. Every number comes from orrery.h. */
#ifndef ASSETS_H
#define ASSETS_H

#include "console.h"
#include "orrery_level.h"

/* groups.c */

/* A group that is loaded with `stays` is kept. Any other takes the place of the last one. */
void load_group(long id, int stays);

/* Where a TMD, a TOD or a level is, while its group is loaded. */
const Word* loaded_file(int kind, long id);

/* sprites.c */

/* With its top left there, as it is. */
void draw_picture(long tim, long x, long y);

/* With its pivot there, turned, and with its longer side that long. */
void draw_sprite(long tim, long x, long y, long size_px, Word angle);

/* The TIM that an animation shows after that many milliseconds. */
long frame_of(long animation, long milliseconds);

/* UTF-8, centred on x. */
void draw_text(const OrreryFont* font, const char* text, long bytes, long x, long y, Word colour);

/* models.c */

/* Seen from the front and above, with its origin there. A model with a clip plays it. */
void draw_model(long tmd, long x, long y, Word angle, long tick);

#endif
