#include "pipeline/bake/sprite_store.h"

namespace orrery {

void SpriteStore::add(const std::string& hash, const Image& image) {
    const std::lock_guard lock(mutex_);
    if (offsets_.try_emplace(hash, file_.stream().tellp()).second) {
        file_.stream() << as_text(bytes_of<Rgba>(image.cells));
        file_.check();
    }
}

/// `band` is the part of the page that starts at the row `top`.
void SpriteStore::paint_rows(Image& band, int top, Rect place, std::string_view hash) {
    const Rect part = Rect{place.x, place.y - top, place.width, place.height}.within(band.size());
    if (part.is_empty()) {
        return;
    }
    const auto bytes_in = [&place](int rows) {
        return static_cast<std::streamoff>(Size{place.width, rows}.area() * sizeof(Rgba));
    };
    rows_.resize(part.size().area());
    file_.stream().seekg(offsets_.find(hash)->second + bytes_in(top + part.y - place.y));
    file_.stream().read(reinterpret_cast<char*>(rows_.data()), bytes_in(part.height));
    file_.check();
    for (int y = 0; y < part.height; ++y) {
        std::copy_n(&rows_[Size{part.width, y}.area()], part.width, &band.at(part.x, part.y + y));
    }
}

Bytes SpriteStore::encode_page(const PageLayout& layout, std::size_t page, std::span<const SpriteOutline> sprites) {
    std::map<std::pair<int, int>, std::size_t> on_page; // Keyed by corner, as duplicates share one.
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        if (const Frame& frame = layout.frames[index]; frame.page == page) {
            on_page.try_emplace({frame.rect.y, frame.rect.x}, index);
        }
    }
    Image band;
    const auto rows_of = [&](int top, int bottom) {
        band = Image({layout.pages[page].width, bottom - top});
        for (const auto& [corner, index] : on_page) {
            paint_rows(band, top, layout.frames[index].rect, sprites[index].content);
        }
        return std::span<const Rgba>(band.cells);
    };
    return encode_png(layout.pages[page], rows_of, PngEffort::Small);
}

} // namespace orrery
