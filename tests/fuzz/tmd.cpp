#include "formats/psx/tmd.h"

#include "formats/psx/rsd.h"
#include "formats/psx/tod.h"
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

/// The RSD, its PLY and its MAT come one after another.
void link_as_rsd(std::string_view text) {
    const auto from = [text](std::string_view mark) { return text.substr(std::min(text.find(mark), text.size())); };
    const auto files = checked([&](const Reporter& report) { return psx::read_rsd(text, report); });
    const auto link = [&](const Reporter& report) {
        return psx::link_rsd(*files, from("@PLY"), from("@MAT"), report);
    };
    if (const std::optional<psx::RsdModel> model = files ? checked(link) : std::nullopt) {
        require_valid_indices(model->object);
        Diagnostics ignored;
        require(psx::read_tmd(psx::write_tmd({model->object}), Reporter(ignored, "")) == psx::Tmd{model->object},
                "a linked RSD is a TMD that reads back");
        require(std::ranges::all_of(model->textures,
                                    [&](int texture) { return texture < std::ssize(files->textures); }),
                "every texture exists");
    }
}

} // namespace

void tmd(ByteView input) {
    link_as_rsd(as_text(input));
    if (const std::optional<psx::Tod> clip = psx::read_tod(input)) {
        require(clip->frames() > 0, "a TOD has a frame");
    }
    const auto read = [](ByteView file) {
        return checked([&](const Reporter& report) { return psx::read_tmd(file, report); });
    };
    if (const std::optional<psx::Tmd> model = read(input)) {
        std::ranges::for_each(*model, require_valid_indices);
        require(read(psx::write_tmd(*model)) == model, "a TMD reads back as it was written");
    }
}

} // namespace orrery::fuzz
