#include "console.h"

#define DATA PORT8(0x040)
#define STATUS PORT16(0x044)
#define CONTROL PORT16(0x04A)

/* The wait is the 100 microseconds that a pad may take to be ready for the next byte. */
static Word exchange(int byte) {
    volatile int wait;
    for (wait = 0; wait < 250; ++wait) {
    }
    (void)DATA; /* Drops any old byte. */
    DATA = (unsigned char)byte;
    while ((STATUS & 2) == 0) {
    }
    return DATA;
}

/* The buttons of the first pad that are held. With no pad, none is. */
Word pad_read(void) {
    Word released;
    CONTROL = 0x0040;
    PORT16(0x048) = 0x000D; /* Eight bits, */
    PORT16(0x04E) = 0x0088; /* at 250 kHz. */
    CONTROL = 0x0003;
    exchange(0x01);
    exchange(0x42);
    exchange(0);
    released = exchange(0);
    released |= exchange(0) << 8;
    CONTROL = 0;
    return ~released & 0xFFFF;
}
