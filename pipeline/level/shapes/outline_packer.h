#pragma once

#include "formats/baked/pack_writer.h"
#include "formats/geometry/region.h"
#include "pipeline/engine/memo.h"
#include "runtime/things/body_data.h"

namespace orrery {

/// Collects the sections that hold polygons: their edges, triangles and grids.
class OutlinePacker {
public:
    /// `memo` may be null.
    explicit OutlinePacker(Memo* memo) : memo_(memo) {}

    /// Returns the outline's index.
    std::uint32_t add(const geometry::Region& region);

    void write(pack::Writer& writer) const;

private:
    void add_edges(const geometry::Region& region);
    void add_cells(const pack::Outline& outline);

    Memo* memo_;
    std::vector<pack::Outline> outlines_;
    std::vector<pack::Edge> edges_;
    std::vector<pack::Triangle> triangles_;
    std::vector<pack::GridCell> cells_;
    std::vector<std::uint32_t> cell_edges_;
};

} // namespace orrery
