#include "formats/psx/tmd.h"

#include "formats/io/limits.h"
#include "formats/io/text.h"

#include <algorithm>
#include <cmath>

namespace orrery::psx {
namespace {

struct TmdDeviations {
    std::size_t scaled_objects = 0;
    std::size_t faces_repeating_a_vertex = 0;
    std::size_t faces_with_odd_normals = 0;
};

std::vector<TmdVector> read_vectors(ByteView bytes) {
    std::vector<TmdVector> vectors(bytes.size() / tmd_vector_bytes);
    for (std::size_t index = 0; index < vectors.size(); ++index) {
        vectors[index] = tmd_vector_at(bytes, index);
    }
    return vectors;
}

bool has_valid_indices(const TmdPrimitive& primitive, const TmdObject& object) {
    const TmdLayout layout = layout_of(primitive.mode, primitive.flag).value();
    for (std::size_t corner = 0; corner < layout.vertices; ++corner) {
        if (primitive.corners[corner].vertex >= object.vertices.size() ||
            (corner < layout.normals && primitive.corners[corner].normal >= object.normals.size())) {
            return false;
        }
    }
    return true;
}

void count_deviations(const TmdPrimitive& primitive, const TmdObject& object, TmdDeviations& found) {
    constexpr double normal_tolerance = 0.02 * tmd_unit_normal;

    const TmdLayout layout = layout_of(primitive.mode, primitive.flag).value();
    bool repeats = false;
    bool odd_normal = false;
    for (std::size_t corner = 0; corner < layout.vertices; ++corner) {
        for (std::size_t earlier = 0; earlier < corner; ++earlier) {
            repeats = repeats || primitive.corners[earlier].vertex == primitive.corners[corner].vertex;
        }
        if (corner < layout.normals) {
            const TmdVector normal = object.normals[primitive.corners[corner].normal];
            odd_normal = odd_normal ||
                         std::abs(std::hypot(normal.x, normal.y, normal.z) - tmd_unit_normal) > normal_tolerance;
        }
    }
    found.faces_repeating_a_vertex += repeats ? 1 : 0;
    found.faces_with_odd_normals += odd_normal ? 1 : 0;
}

void warn_about(const TmdDeviations& found, const Reporter& report) {
    if (found.scaled_objects > 0) {
        report.warning("the scale is not 0 in {}; it is ignored, as libgs ignores it",
                       counted(found.scaled_objects, "object"));
    }
    if (found.faces_repeating_a_vertex > 0) {
        report.warning("a vertex is repeated in {}", counted(found.faces_repeating_a_vertex, "face"));
    }
    if (found.faces_with_odd_normals > 0) {
        report.warning("a normal is not of unit length in {}, so the lighting will be off",
                       counted(found.faces_with_odd_normals, "face"));
    }
}

/// Objects may share lists, so a small file can describe a huge model. This counts before anything is copied.
bool is_whole_and_within_limit(const TmdView& view, const Reporter& report) {
    std::size_t primitives = 0;
    std::size_t vectors = 0;
    for (std::size_t index = 0; index < view.object_count(); ++index) {
        const std::optional<TmdObjectView> object = view.object(index);
        if (!object) {
            report.error("object {} has lists that lie outside the file, which is damaged or cut short", index);
            return false;
        }
        primitives += object->primitive_count;
        vectors += (object->vertices.size() + object->normals.size()) / tmd_vector_bytes;
    }
    if (primitives > limits::model_triangles || vectors > 8 * limits::model_triangles) {
        report.error("the model is past the limit of {} triangles; simplify it", limits::model_triangles);
        return false;
    }
    return true;
}

void append_sprite(Bytes& file, const TmdPrimitive& sprite, const TmdLayout& layout) {
    const TmdCorner& corner = sprite.corners[0];
    append_u16(file, corner.vertex);
    append_u16(file, sprite.tsb);
    file.insert(file.end(), {corner.u, corner.v});
    append_u16(file, sprite.cba);
    if (layout.body_words == 3) {
        append_u16(file, sprite.sprite_width);
        append_u16(file, sprite.sprite_height);
    }
}

void append_corners(Bytes& file, const TmdPrimitive& primitive, const TmdLayout& layout) {
    const std::array<int, 4> texel_extras{primitive.cba, primitive.tsb, 0, 0};
    for (std::size_t corner = 0; corner < layout.texels; ++corner) {
        file.insert(file.end(), {primitive.corners[corner].u, primitive.corners[corner].v});
        append_u16(file, texel_extras[corner]);
    }
    for (std::size_t corner = 0; corner < layout.colours; ++corner) {
        append(file, primitive.corners[corner].colour);
        file.push_back(corner == 0 && layout.texels == 0 ? primitive.mode : 0);
    }
    for (std::size_t corner = 0; corner < layout.vertices; ++corner) {
        if (corner < layout.normals) {
            append_u16(file, primitive.corners[corner].normal);
        }
        append_u16(file, primitive.corners[corner].vertex);
    }
    pad_to_word(file);
}

void append_primitive(Bytes& file, const TmdPrimitive& primitive) {
    const TmdLayout layout = layout_of(primitive.mode, primitive.flag).value();
    file.insert(file.end(), {static_cast<std::uint8_t>(layout.gpu_words),
                             static_cast<std::uint8_t>(layout.body_words), primitive.flag, primitive.mode});
    if (layout.is_sprite) {
        append_sprite(file, primitive, layout);
    } else {
        append_corners(file, primitive, layout);
    }
}

void append_vectors(Bytes& file, const std::vector<TmdVector>& vectors) {
    for (const TmdVector& vector : vectors) {
        for (const int component : {int{vector.x}, int{vector.y}, int{vector.z}, 0}) {
            append_u16(file, component);
        }
    }
}

} // namespace

std::optional<Tmd> read_tmd(ByteView file, const Reporter& report) {
    const std::optional<TmdView> view = TmdView::open(file);
    if (!view) {
        report.error("this is not a whole TMD file: it needs the word 0x41 and then its table of objects");
        return std::nullopt;
    }
    if (!is_whole_and_within_limit(*view, report)) {
        return std::nullopt;
    }
    if (view->holds_addresses()) {
        report.warning("the model was saved from RAM (FIXP is set), so its addresses are turned back into offsets");
    }
    Tmd tmd;
    TmdDeviations deviations;
    for (std::size_t index = 0; index < view->object_count(); ++index) {
        TmdObjectView source = view->object(index).value();
        TmdObject& object = tmd.emplace_back(read_vectors(source.vertices), read_vectors(source.normals));
        deviations.scaled_objects += source.scale != 0 ? 1 : 0;
        for (std::uint32_t number = 0; number < source.primitive_count; ++number) {
            const std::optional<TmdPrimitive> primitive = take_primitive(source.packets);
            if (!primitive || !has_valid_indices(*primitive, object)) {
                report.error("primitive {} of object {} {}; the file is damaged", number, index,
                             primitive ? "uses a vertex or normal that does not exist"
                                       : "is cut short or of no known kind");
                return std::nullopt;
            }
            count_deviations(*primitive, object, deviations);
            object.primitives.push_back(*primitive);
        }
    }
    warn_about(deviations, report);
    return tmd;
}

Bytes write_tmd(const Tmd& tmd) {
    Bytes file;
    append_u32(file, tmd_magic);
    append_u32(file, 0);
    append_u32(file, tmd.size());

    Bytes lists;
    const auto next_offset = [&] { return tmd.size() * tmd_object_bytes + lists.size(); };
    for (const TmdObject& object : tmd) {
        const std::size_t primitives_offset = next_offset();
        for (const TmdPrimitive& primitive : object.primitives) {
            append_primitive(lists, primitive);
        }
        for (const std::vector<TmdVector>* vectors : {&object.vertices, &object.normals}) {
            append_u32(file, next_offset());
            append_u32(file, vectors->size());
            append_vectors(lists, *vectors);
        }
        append_u32(file, primitives_offset);
        append_u32(file, object.primitives.size());
        append_u32(file, 0); // Scale.
    }
    append(file, lists);
    return file;
}

} // namespace orrery::psx
