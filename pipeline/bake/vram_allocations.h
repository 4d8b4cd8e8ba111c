#pragma once

#include "formats/psx/tim.h"
#include "pipeline/bake/step.h"
#include "pipeline/bake/vram_placing.h"

namespace orrery {

/// A picture, and its items in a `VramPlacing`.
struct VramAllocation {
    const ConsolePicture* picture = nullptr;
    psx::Tim tim;
    std::size_t pixels_item = 0;
    std::optional<std::size_t> clut_item;
    std::string file; ///< The picture's path, or that of an equal picture which is stored in its stead.
    bool is_placed = false;
    std::vector<const ListedFrame*> letters; ///< Parts of the picture that have no TIM of their own.

    std::vector<std::size_t> items() const;
    psx::TextureAddress address() const;

    /// Moves the TIM to where `placing` has put it, unless a part had no room.
    void apply_placing(const VramPlacing& placing);
};

/// The console's art, and which pictures each asset has.
struct VramAllocations {
    std::vector<ConsoleArt> art; ///< The other members point into this.
    std::vector<VramAllocation> all;
    std::map<std::string, std::vector<std::size_t>> by_sprite; ///< Indices of `all`.
    std::map<std::string, std::vector<std::size_t>> by_model;  ///< Indices of `all`. May be empty.
    std::map<std::string, const ConsoleModelArt*> models;
    std::map<std::string, const ListedAnimation*> animations;

    /// Each of `parts` is a `ConsoleArt`. Their pictures and CLUTs are added to `placing`.
    VramAllocations(std::span<const Facts> parts, bool merges_equal, VramPlacing& placing);
    VramAllocations(const VramAllocations&) = delete;

    /// Indices of `all`, with every frame of an animation.
    std::set<std::size_t> drawn_by(const AssetUses& uses) const;

private:
    /// Pictures that may stand for each other, by family, blend mode and bytes. The values are indices of `all`.
    using Likenesses = std::multimap<std::tuple<std::string, int, std::string_view>, std::size_t>;

    void add(const ConsolePicture& picture, const std::string& family, Likenesses& known, VramPlacing& placing);

    bool merges_equal_;
};

} // namespace orrery
