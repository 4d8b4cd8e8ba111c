#include "pipeline/console/console_sprites.h"

#include "formats/io/text.h"
#include "formats/media/image_ops.h"
#include "pipeline/console/vram_layout.h"
#include "pipeline/palette/image_to_tim.h"
#include "pipeline/palette/palette.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

std::size_t kibibytes(std::size_t halfwords) {
    return (2 * halfwords + 1'023) / 1'024;
}

std::vector<std::size_t> largest_first(const std::vector<TextureShape>& shapes) {
    std::vector<std::size_t> order(shapes.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return shapes[index].halfwords(); });
    return order;
}

void report_overflow(std::span<const ConsoleSprite> sprites, const std::vector<TextureShape>& shapes,
                     const Reporter& report) {
    constexpr std::size_t most_named = 5;
    constexpr std::size_t free_halfwords = psx::vram_width * psx::vram_height -
                                           frame_buffers.width * frame_buffers.height -
                                           surfaces_pixels.width * surfaces_pixels.height - surfaces_clut.width;
    std::size_t total = 0;
    std::vector<std::string> largest;
    for (const std::size_t index : largest_first(shapes)) {
        total += shapes[index].halfwords();
        if (largest.size() < most_named) {
            largest.push_back(
                fmt::format("{} ({} KiB)", sprites[index].sprite.name, kibibytes(shapes[index].halfwords())));
        }
    }
    report.error("the sprites do not fit in the console's VRAM: they take {} KiB before gaps, of {} KiB free. The "
                 "largest are {}; "
                 "under 'assets', give some a 'max_size' or 'desktop_only'",
                 kibibytes(total), kibibytes(free_halfwords), fmt::join(largest, ", "));
}

/// Drops more and more sprites to 4 bits, the largest first, until all fit.
std::optional<std::vector<TexturePlace>> place_reducing(std::span<const ConsoleSprite> sprites,
                                                        std::vector<TextureShape>& shapes, const Reporter& report) {
    std::vector<std::size_t> reducible = largest_first(shapes);
    std::erase_if(reducible, [&](std::size_t index) {
        return sprites[index].bits_per_pixel || shapes[index].bits_per_pixel == 4;
    });
    std::size_t reduced = 0;
    std::optional<std::vector<TexturePlace>> places = place_in_vram(shapes);
    while (!places && reduced < reducible.size()) {
        for (const std::size_t end = std::min(reducible.size(), reduced + 1 + reduced / 4); reduced < end;
             ++reduced) {
            shapes[reducible[reduced]].bits_per_pixel = 4;
        }
        places = place_in_vram(shapes);
    }
    if (!places) {
        report_overflow(sprites, shapes, report);
    } else if (reduced > 0) {
        report.warning("VRAM is short, so the console gets {} in only 16 colours, starting with {}. Every sprite "
                       "counts, used or not; under 'assets', give some a 'max_size' or 'desktop_only'",
                       counted(reduced, "sprite"), sprites[reducible.front()].sprite.name);
    }
    return places;
}

} // namespace

ConsoleSprite fit_for_console(std::string name, std::string source, const Image& whole, const Record& rule,
                              Diagnostics& problems) {
    Sprite sprite = trimmed_sprite(std::move(name), std::move(source), whole);
    const Image fitted = shrunk_to_fit(sprite.image, rule.integer("max_size"));
    const Size before = sprite.trim.size();
    if (fitted.size() != before && !rule.is_set("max_size")) {
        Reporter(problems, sprite.source)
            .warning("the sprite is {} x {} px when trimmed, and is scaled down to fit a texture page of 256; give "
                     "it a 'max_size' under 'assets'",
                     before.width, before.height);
    }
    sprite.trim = {sprite.trim.x * fitted.width / before.width, sprite.trim.y * fitted.height / before.height,
                   fitted.width, fitted.height};
    sprite.whole = {whole.width * fitted.width / before.width, whole.height * fitted.height / before.height};
    sprite.image = fitted;
    return {std::move(sprite),
            rule.text("bpp") == "auto" ? std::nullopt : std::optional(std::stoi(rule.text("bpp")))};
}

std::optional<std::vector<psx::Tim>> make_placed_tims(std::span<const ConsoleSprite> sprites,
                                                      const Reporter& report) {
    std::vector<TextureShape> shapes(sprites.size());
    tbb::parallel_for(std::size_t{0}, sprites.size(), [&](std::size_t index) {
        const Image& image = sprites[index].sprite.image;
        shapes[index] = {image.size(),
                         sprites[index].bits_per_pixel.value_or(count_console_colours(image) <= 16 ? 4 : 8)};
    });
    const std::optional<std::vector<TexturePlace>> places = place_reducing(sprites, shapes, report);
    if (!places) {
        return std::nullopt;
    }
    std::vector<psx::Tim> tims(sprites.size());
    tbb::parallel_for(std::size_t{0}, sprites.size(), [&](std::size_t index) {
        psx::Tim& tim = tims[index];
        tim = image_to_tim(sprites[index].sprite.image, shapes[index].bits_per_pixel, Dither::None);
        tim.pixels.rect = (*places)[index].pixels;
        if (tim.clut) {
            tim.clut->rect = (*places)[index].clut;
        }
    });
    return tims;
}

} // namespace orrery
