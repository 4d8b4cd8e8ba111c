#pragma once

#include "pipeline/bake/facts.h"

namespace orrery {

/// Places pictures and CLUTs: the pinned first, then those whose TIMs state a place, then the locked, and then the
/// rest round them.
class VramPlacing {
public:
    /// Problems go to the project's file and to the lock.
    VramPlacing(const ConsoleSetup& setup, Diagnostics& problems) : setup_(setup), problems_(problems) {}

    /// The items of a picture's pixels and its CLUT.
    struct Items {
        std::size_t pixels = 0;
        std::optional<std::size_t> clut;
    };

    /// `tim` is the picture's. Pictures with one palette share a CLUT.
    Items add(const ConsolePicture& picture, const psx::Tim& tim);

    /// Gives a picture the items of an equal one. False if pins or the lock keep them apart.
    bool share(const ConsolePicture& picture, const Items& items);

    void join(std::size_t item, std::size_t load) { items_[item].groups.insert(load); }
    const VramItem& item(std::size_t index) const { return items_[index]; }

    /// Loads share places only if they must. `loads` has the name of each that was joined.
    VramMap place(std::vector<VramArea> areas, std::vector<std::string> loads);

    /// Call after `place`. Nothing if the item had no room.
    const std::optional<psx::VramRect>& place_of(std::size_t item) const { return places_[item]; }

private:
    using Places = std::vector<std::optional<psx::VramRect>>;

    /// What is known of an item beside its shape.
    struct Claim {
        std::vector<std::string> pictures;
        Position position;               ///< Where its pin or its lock entry is written.
        std::optional<VramPoint> stated; ///< By a source TIM, whose path is `source`.
        std::string source;
    };

    std::optional<VramPoint> asked_place(const std::string& picture) const;
    void name_items(const std::string& picture, const Items& items);
    void take_lock();
    void take_stated_places(std::span<const VramArea> areas);
    void take_pins();
    void pin(std::size_t item, VramPoint at, Position position);
    std::size_t count_moved(const Places& places) const;
    void report_moved(std::size_t item, const std::string& name, const std::string& fault) const;

    const ConsoleSetup& setup_;
    Diagnostics& problems_;
    std::vector<VramItem> items_;
    std::vector<Claim> claims_;
    Places places_;
    std::map<std::string, std::size_t> pixels_; ///< Items, by picture.
    std::map<std::string, std::size_t> cluts_;
    std::map<std::string, std::size_t> palettes_;
};

} // namespace orrery
