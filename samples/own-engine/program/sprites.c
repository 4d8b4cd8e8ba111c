#include "assets.h"

#define NEUTRAL 0x808080 /* The colour that leaves a texture as it is. */

static void draw_texels(const OrreryTim* tim, const OrreryPiece* piece, long x, long y, Word colour) {
    gpu_command(DRAW_MODE | piece->tsb);
    gpu_command(0x64000000 | tim->is_blended << 25 | colour);
    gpu_word(gpu_pair(x + piece->x, y + piece->y));
    gpu_word(gpu_pair(piece->u | piece->v << 8, tim->cba));
    gpu_word(gpu_pair(piece->width, piece->height));
}

void draw_picture(long id, long x, long y) {
    const OrreryTim* tim = &orrery_tims[id];
    long index;
    for (index = 0; index < tim->piece_count; ++index) {
        draw_texels(tim, &orrery_pieces[tim->first_piece + index], x + tim->trim_x, y + tim->trim_y, NEUTRAL);
    }
}

void draw_sprite(long id, long x, long y, long size_px, Word angle) {
    const OrreryTim* tim = &orrery_tims[id];
    const long halves = 2 * (tim->whole_width > tim->whole_height ? tim->whole_width : tim->whole_height);
    const long sine = (orrery_sine(angle) >> 18) * size_px / halves;
    const long cosine = (orrery_cosine(angle) >> 18) * size_px / halves;
    int corner;
    gpu_command(0x2C000000 | tim->is_blended << 25 | NEUTRAL);
    for (corner = 0; corner < 4; ++corner) {
        const long right = corner % 2, down = corner / 2;
        const long dx = 2 * (tim->trim_x + right * tim->width) - tim->pivot_x;
        const long dy = 2 * (tim->trim_y + down * tim->height) - tim->pivot_y;
        const long texel = (tim->u + right * (tim->width - 1)) | (tim->v + down * (tim->height - 1)) << 8;
        gpu_word(gpu_pair(x + ((dx * cosine - dy * sine + 2048) >> 12), y + ((dx * sine + dy * cosine + 2048) >> 12)));
        gpu_word(gpu_pair(texel, corner == 0 ? tim->cba : tim->tsb));
    }
}

long frame_of(long id, long milliseconds) {
    const OrreryStep* step = &orrery_steps[orrery_animations[id].first_step];
    long index, length = 0;
    for (index = 0; index < orrery_animations[id].step_count; ++index) {
        length += step[index].milliseconds;
    }
    for (milliseconds %= length; milliseconds >= step->milliseconds; ++step) {
        milliseconds -= step->milliseconds;
    }
    return step->tim;
}

static const OrreryGlyph* take_glyph(const OrreryFont* font, const unsigned char** text) {
    const long first = *(*text)++;
    int more = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : first >= 0xC0 ? 1 : 0;
    long code = more > 0 ? first & (0x3F >> more) : first;
    const OrreryGlyph* glyph;
    for (; more > 0; --more) {
        code = code << 6 | (*(*text)++ & 0x3F);
    }
    glyph = orrery_find_glyph(font, code);
    return glyph != 0 ? glyph : orrery_find_glyph(font, '?');
}

void draw_text(const OrreryFont* font, const char* text, long bytes, long x, long y, Word colour) {
    const unsigned char* const start = (const unsigned char*)text;
    const unsigned char* next;
    long width = 0;
    for (next = start; next < start + bytes;) {
        width += take_glyph(font, &next)->advance;
    }
    for (x -= width / 2, next = start; next < start + bytes;) {
        const OrreryGlyph* glyph = take_glyph(font, &next);
        const OrreryTim* sheet = &orrery_tims[glyph->sheet];
        OrreryPiece piece;
        piece.tsb = sheet->tsb;
        piece.u = glyph->u;
        piece.v = glyph->v;
        piece.width = glyph->width;
        piece.height = glyph->height;
        piece.x = glyph->x;
        piece.y = glyph->y;
        draw_texels(sheet, &piece, x, y, colour);
        x += glyph->advance;
    }
}
