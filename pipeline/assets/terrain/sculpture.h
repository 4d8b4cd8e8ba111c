#pragma once

#include "formats/source/field.h"
#include "runtime/land/relief.h"

namespace orrery {

class Memo;

/// What the brushes have done to a terrain, for each sample of its grid.
struct Sculpture {
    Grid<std::int32_t> raised_cm;
    Grid<land::Paint> paint;

    explicit Sculpture(Size size) : raised_cm(size), paint(size) {}
    bool operator==(const Sculpture&) const = default;
};

inline constexpr int tile_samples = 32;

/// A terrain's `edits`, on a grid of `size` over its present crop. A damaged tile is reported and left out.
Sculpture read_sculpture(const Record& terrain, Size size, const Reporter& report, Memo* memo = nullptr);

/// Returns the terrain's `edits` with `samples` taken from `sculpture`, which `read_sculpture` gave. Other tiles
/// keep their text. The value is empty if there is nothing to store.
Value write_sculpture(const Record& terrain, const Sculpture& sculpture, Rect samples);

/// Sets `samples` of the relief, which has the same size as the other two.
void apply_sculpture(const Sculpture& sculpture, const Grid<float>& unedited_m, Rect samples, land::Relief& relief);

/// `relief` with the terrain's edits. With a `memo`, only the tiles that have changed are decoded.
land::Relief with_edits(land::Relief relief, const Record& terrain, const Reporter& report, Memo* memo = nullptr);

} // namespace orrery
