#pragma once

#include "formats/io/scratch_file.h"
#include "pipeline/assets/atlas/atlas.h"

#include <map>
#include <mutex>

namespace orrery {

/// Keeps sprites' pixels in a scratch file until they have places in an atlas, so that only a page is ever in
/// memory. Throws as `ScratchFile` does.
class SpriteStore {
public:
    explicit SpriteStore(const fs::path& scratch_folder) : file_(scratch_folder) {}

    /// `hash` is that of the pixels. Several threads may add at once.
    void add(const std::string& hash, const Image& image);

    /// A PNG of the sprites on one page. Each outline's `content` is a hash that has been added.
    Bytes encode_page(const PageLayout& layout, std::size_t page, std::span<const SpriteOutline> sprites);

private:
    void paint_rows(Image& band, int top, Rect place, std::string_view hash);

    ScratchFile file_;
    std::mutex mutex_;
    std::map<std::string, std::streamoff, std::less<>> offsets_; ///< Keyed by hash.
    std::vector<Rgba> rows_;
};

} // namespace orrery
