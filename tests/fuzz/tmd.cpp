#include "formats/psx/tmd.h"

#include "tests/fuzz/harness.h"

#include <algorithm>

namespace orrery::fuzz {
namespace {

void require_valid_indices(const psx::TmdObject& object) {
    for (const psx::TmdPrimitive& primitive : object.primitives) {
        const psx::TmdLayout layout = psx::layout_of(primitive.mode, primitive.flag).value();
        for (const psx::TmdCorner& corner : std::span(primitive.corners).first(layout.vertices)) {
            require(corner.vertex < object.vertices.size(), "every vertex exists");
        }
        for (const psx::TmdCorner& corner : std::span(primitive.corners).first(layout.normals)) {
            require(corner.normal < object.normals.size(), "every normal exists");
        }
    }
}

} // namespace

void tmd(ByteView input) {
    const auto read = [](ByteView file) {
        return checked([&](const Reporter& report) { return psx::read_tmd(file, report); });
    };
    if (const std::optional<psx::Tmd> model = read(input)) {
        std::ranges::for_each(*model, require_valid_indices);
        require(read(psx::write_tmd(*model)) == model, "a TMD reads back as it was written");
    }
}

} // namespace orrery::fuzz
