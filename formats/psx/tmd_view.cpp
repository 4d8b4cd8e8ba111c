#include "formats/psx/tmd_view.h"

#include <algorithm>

namespace orrery::psx {
namespace {

// An object's entry has the offset and then the count of each of its three lists, and last its scale.
constexpr std::size_t tmd_vertices_field = 0;
constexpr std::size_t tmd_normals_field = 8;
constexpr std::size_t tmd_primitives_field = 16;
constexpr std::size_t tmd_scale_field = 24;

constexpr std::size_t tmd_packet_header_bytes = 4;

std::uint32_t tmd_list_count(ByteView entry, std::size_t field) {
    return read_u32(entry, field + 4);
}

TmdLayout polygon_layout(std::uint8_t mode, std::uint8_t flag) {
    const bool gouraud = (mode & tmd_mode::gouraud) != 0;
    const bool textured = (mode & tmd_mode::textured) != 0;
    const bool lit = (flag & tmd_flag::unlit) == 0;
    const bool gradation = lit && !textured && (flag & tmd_flag::gradation) != 0;
    const std::size_t corners = (mode & tmd_mode::quad) != 0 ? 4 : 3;
    const std::size_t shades = gouraud ? corners : 1;

    TmdLayout layout{.vertices = corners, .normals = lit ? shades : 0, .texels = textured ? corners : 0};
    if (!lit) {
        layout.colours = shades;
    } else if (!textured) {
        layout.colours = gradation ? corners : 1;
    }
    layout.body_words = layout.texels + layout.colours + (layout.vertices + layout.normals + 1) / 2;
    layout.gpu_words = corners + layout.texels + (gradation ? corners : shades);
    return layout;
}

void read_sprite(ByteView body, const TmdLayout& layout, TmdPrimitive& sprite) {
    sprite.corners[0] = {.vertex = read_u16(body, 0), .u = body[4], .v = body[5]};
    sprite.tsb = read_u16(body, 2);
    sprite.cba = read_u16(body, 6);
    if (layout.body_words == 3) {
        sprite.sprite_width = read_u16(body, 8);
        sprite.sprite_height = read_u16(body, 10);
    }
}

void read_corners(ByteView body, const TmdLayout& layout, TmdPrimitive& primitive) {
    if (layout.texels > 0) {
        primitive.cba = read_u16(body, 2);
        primitive.tsb = read_u16(body, 6);
    }
    std::size_t offset = 0;
    for (std::size_t corner = 0; corner < layout.texels; ++corner, offset += 4) {
        primitive.corners[corner].u = body[offset];
        primitive.corners[corner].v = body[offset + 1];
    }
    for (std::size_t corner = 0; corner < layout.colours; ++corner, offset += 4) {
        primitive.corners[corner].colour = {body[offset], body[offset + 1], body[offset + 2]};
    }
    for (std::size_t corner = 0; corner < layout.vertices; ++corner, offset += 2) {
        if (corner < layout.normals) {
            primitive.corners[corner].normal = read_u16(body, offset);
            offset += 2;
        }
        primitive.corners[corner].vertex = read_u16(body, offset);
    }
}

} // namespace

std::optional<TmdLayout> layout_of(std::uint8_t mode, std::uint8_t flag) {
    switch (mode & tmd_mode::shape_mask) {
    case tmd_mode::polygon:
        return polygon_layout(mode, flag);
    case tmd_mode::line: {
        const std::size_t colours = (mode & tmd_mode::gouraud) != 0 ? 2 : 1;
        return TmdLayout{.vertices = 2, .colours = colours, .body_words = colours + 1, .gpu_words = colours + 2};
    }
    case tmd_mode::sprite: {
        const std::size_t words = (mode & tmd_mode::sprite_size_mask) == 0 ? 3 : 2;
        return TmdLayout{
            .vertices = 1, .texels = 1, .body_words = words, .gpu_words = words + 2, .is_sprite = true};
    }
    default:
        return std::nullopt;
    }
}

std::optional<TmdView> TmdView::open(ByteView file) {
    if (file.size() < tmd_header_bytes || read_u32(file, 0) != tmd_magic ||
        !fits(file, tmd_header_bytes, read_u32(file, 8), tmd_object_bytes)) {
        return std::nullopt;
    }
    TmdView view(file);
    if (view.holds_addresses()) {
        // The file does not say where it was loaded, but its first list starts where the table ends.
        const std::size_t table_bytes = view.object_count() * tmd_object_bytes;
        std::uint32_t lowest = UINT32_MAX;
        for (std::size_t index = 0; index < view.object_count(); ++index) {
            const ByteView entry = file.subspan(tmd_header_bytes + index * tmd_object_bytes);
            for (const std::size_t field : {tmd_vertices_field, tmd_normals_field, tmd_primitives_field}) {
                if (tmd_list_count(entry, field) > 0) {
                    lowest = std::min(lowest, read_u32(entry, field));
                }
            }
        }
        view.table_address_ = lowest - static_cast<std::uint32_t>(table_bytes);
    }
    return view;
}

std::optional<TmdObjectView> TmdView::object(std::size_t index) const {
    const ByteView table = file_.subspan(tmd_header_bytes);
    const ByteView entry = table.subspan(index * tmd_object_bytes);
    bool whole = true;
    const auto list_from = [&](std::size_t field, std::size_t item_bytes) {
        const std::uint32_t offset = read_u32(entry, field) - table_address_;
        const std::uint32_t count = tmd_list_count(entry, field);
        whole = whole && (count == 0 || fits(table, offset, count, item_bytes));
        return whole && count > 0 ? table.subspan(offset) : ByteView{};
    };
    const ByteView vertices = list_from(tmd_vertices_field, tmd_vector_bytes);
    const ByteView normals = list_from(tmd_normals_field, tmd_vector_bytes);
    const ByteView packets = list_from(tmd_primitives_field, tmd_packet_header_bytes);
    if (!whole) {
        return std::nullopt;
    }
    return TmdObjectView{.vertices = vertices.first(tmd_list_count(entry, tmd_vertices_field) * tmd_vector_bytes),
                         .normals = normals.first(tmd_list_count(entry, tmd_normals_field) * tmd_vector_bytes),
                         .packets = packets,
                         .primitive_count = tmd_list_count(entry, tmd_primitives_field),
                         .scale = static_cast<std::int32_t>(read_u32(entry, tmd_scale_field))};
}

TmdVector tmd_vector_at(ByteView vectors, std::size_t index) {
    const auto component = [&](std::size_t offset) {
        return static_cast<std::int16_t>(read_u16(vectors, index * tmd_vector_bytes + offset));
    };
    return {component(0), component(2), component(4)};
}

std::optional<TmdPrimitive> take_primitive(ByteView& packets) {
    if (packets.size() < tmd_packet_header_bytes) {
        return std::nullopt;
    }
    const std::size_t stated_words = packets[1];
    TmdPrimitive primitive{.mode = packets[3], .flag = packets[2]};
    const std::optional<TmdLayout> layout = layout_of(primitive.mode, primitive.flag);
    if (!layout || stated_words < layout->body_words || !fits(packets, tmd_packet_header_bytes, stated_words, 4)) {
        return std::nullopt;
    }
    const ByteView body = packets.subspan(tmd_packet_header_bytes);
    if (layout->is_sprite) {
        read_sprite(body, *layout, primitive);
    } else {
        read_corners(body, *layout, primitive);
    }
    packets = body.subspan(4 * stated_words);
    return primitive;
}

} // namespace orrery::psx
