#include "formats/media/aseprite_file.h"

#include <numeric>
#include <stdexcept>

namespace orrery {
namespace {

constexpr std::size_t aseprite_header_bytes = 128;

struct AsepriteFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Takes little-endian fields off the front of some bytes, and throws if they run out.
class AsepriteFields {
public:
    explicit AsepriteFields(ByteView bytes) : rest_(bytes) {}

    ByteView take(std::size_t count) {
        if (count > rest_.size()) {
            throw AsepriteFault("is damaged or cut short");
        }
        const ByteView taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    ByteView rest() const { return rest_; }
    void skip(std::size_t count) { take(count); }
    std::uint8_t u8() { return take(1)[0]; }
    std::uint16_t u16() { return read_u16(take(2), 0); }
    std::uint32_t u32() { return read_u32(take(4), 0); }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
    std::string text() { return std::string(as_text(take(u16()))); }

    /// A frame or a chunk, after its size, which counts itself.
    AsepriteFields sized() { return AsepriteFields(take(u32() - std::size_t{4})); }

private:
    ByteView rest_;
};

Size aseprite_pixel_shape(ByteView file) {
    constexpr std::size_t offset = 34;
    const int width = file[offset];
    const int height = file[offset + 1];
    const int common = std::gcd(width, height);
    return width > 0 && height > 0 ? Size{width / common, height / common} : Size{1, 1};
}

class AsepriteParser {
public:
    std::optional<AsepriteFile> parse(ByteView bytes, const Reporter& report) && {
        AsepriteFields fields(bytes);
        const std::size_t frame_count = read_header(fields.take(aseprite_header_bytes));
        const Size shown{file_.size.width * file_.pixel.width, file_.size.height * file_.pixel.height};
        if (!check_image_size(shown, report) ||
            !check_animation_size(frame_count, frame_count * shown.area(), report)) {
            return std::nullopt;
        }
        while (file_.frames.size() < frame_count) {
            read_frame(fields.sized());
        }
        // Aseprite can keep a tag whose frames have been deleted.
        std::erase_if(file_.tags,
                      [&](const auto& tag) { return tag.first > tag.last || tag.first >= frame_count; });
        for (AsepriteFile::Tag& tag : file_.tags) {
            tag.last = std::min(tag.last, frame_count - 1);
        }
        return std::move(file_);
    }

private:
    std::size_t read_header(ByteView bytes) {
        constexpr std::uint32_t layer_opacity_flag = 1;
        constexpr std::uint32_t composed_groups_flag = 2;
        AsepriteFields header(bytes);
        header.skip(6); // The file's size and the magic number.
        const std::size_t frame_count = header.u16();
        file_.size = {header.u16(), header.u16()};
        const std::size_t bits = header.u16();
        const std::uint32_t flags = header.u32();
        usual_duration_ms_ = header.u16();
        header.skip(8);
        file_.transparent_index = header.u8();
        file_.pixel = aseprite_pixel_shape(bytes);
        file_.pixel_bytes = bits / 8;
        file_.composes_groups = (flags & composed_groups_flag) != 0;
        has_layer_opacity_ = (flags & layer_opacity_flag) != 0;
        if (frame_count == 0 || file_.size.area() == 0 || (bits != 8 && bits != 16 && bits != 32)) {
            throw AsepriteFault("has no frames, no size or an unknown colour mode");
        }
        return frame_count;
    }

    void read_frame(AsepriteFields fields) {
        constexpr std::uint16_t frame_magic = 0xF1FA;
        if (fields.u16() != frame_magic) {
            throw AsepriteFault("is damaged");
        }
        const std::uint32_t short_chunk_count = fields.u16();
        const int duration_ms = fields.u16();
        fields.skip(2);
        const std::uint32_t chunk_count = fields.u32();
        file_.frames.push_back({.duration_ms = duration_ms > 0 ? duration_ms : usual_duration_ms_});
        for (std::uint32_t left = chunk_count > 0 ? chunk_count : short_chunk_count; left > 0; --left) {
            read_chunk(fields.sized());
        }
        file_.frames.back().palette = palette_;
    }

    void read_chunk(AsepriteFields chunk) {
        switch (chunk.u16()) {
        case 0x0004:
            read_old_palette(chunk, 255);
            break;
        case 0x0011:
            read_old_palette(chunk, 63);
            break;
        case 0x2004:
            read_layer(chunk);
            break;
        case 0x2005:
            read_cel(chunk);
            break;
        case 0x2018:
            read_tags(chunk);
            break;
        case 0x2019:
            read_palette(chunk);
            break;
        case 0x2022:
            read_slice(chunk);
            break;
        case 0x2023:
            read_tileset(chunk);
            break;
        default:
            break;
        }
    }

    void set_palette_entry(std::size_t index, Rgba colour) {
        if (index < palette_.size()) {
            palette_[index] = colour;
        }
    }

    /// `full` is the value of a channel at its brightest.
    void read_old_palette(AsepriteFields chunk, int full) {
        const auto channel = [&] { return static_cast<std::uint8_t>((chunk.u8() * 255 + full / 2) / full); };
        std::size_t index = 0;
        for (int packets = has_new_palette_ ? 0 : chunk.u16(); packets > 0; --packets) {
            index += chunk.u8();
            const int count = chunk.u8();
            for (int left = count > 0 ? count : 256; left > 0; --left) {
                set_palette_entry(index++, {channel(), channel(), channel(), 255});
            }
        }
    }

    void read_palette(AsepriteFields chunk) {
        has_new_palette_ = true;
        chunk.skip(4);
        const std::size_t first = chunk.u32();
        const std::size_t last = chunk.u32();
        chunk.skip(8);
        for (std::size_t index = first; index <= last; ++index) {
            const bool has_name = (chunk.u16() & 1) != 0;
            set_palette_entry(index, {chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()});
            chunk.skip(has_name ? chunk.u16() : 0);
        }
    }

    void read_layer(AsepriteFields chunk) {
        constexpr int visible_flag = 1;
        constexpr int background_flag = 8;
        constexpr int reference_flag = 64;
        constexpr int group_type = 1;
        constexpr int tilemap_type = 2;
        const int flags = chunk.u16();
        const int type = chunk.u16();
        AsepriteFile::Layer layer{.depth = chunk.u16(),
                                  .is_group = type == group_type,
                                  .is_shown = (flags & visible_flag) != 0 && (flags & reference_flag) == 0,
                                  .is_background = (flags & background_flag) != 0};
        chunk.skip(4);
        const int mode = chunk.u16();
        const double opacity = chunk.u8() / 255.0;
        chunk.skip(3);
        chunk.text();
        if (type > tilemap_type || mode > static_cast<int>(BlendMode::Divide)) {
            throw AsepriteFault("has a kind of layer or a blend mode that is not read");
        }
        if (!layer.is_background) {
            layer.mode = static_cast<BlendMode>(mode);
            layer.opacity = has_layer_opacity_ ? opacity : 1;
        }
        layer.tileset = type == tilemap_type ? chunk.u32() : 0;

        open_groups_.resize(layer.depth = std::min(layer.depth, open_groups_.size()));
        if (!open_groups_.empty()) {
            layer.group = open_groups_.back();
            layer.is_shown = layer.is_shown && file_.layers[open_groups_.back()].is_shown;
        }
        if (layer.is_group) {
            open_groups_.push_back(file_.layers.size());
        }
        file_.layers.push_back(layer);
    }

    void read_cel(AsepriteFields chunk) {
        enum class Type { Raw, Linked, Compressed, Tilemap };
        const std::size_t layer = chunk.u16();
        const glm::ivec2 at{chunk.i16(), chunk.i16()};
        const double opacity = chunk.u8() / 255.0;
        const auto type = static_cast<Type>(chunk.u16());
        const int z_index = chunk.i16();
        chunk.skip(5);
        if (layer >= file_.layers.size() || file_.layers[layer].is_group || type > Type::Tilemap) {
            throw AsepriteFault("has a cel of no layer, or of a kind that is not read");
        }
        AsepriteFile::Cel cel = type == Type::Linked ? linked_cel(chunk.u16(), layer) : AsepriteFile::Cel{};
        if (type != Type::Linked) {
            cel.size = {chunk.u16(), chunk.u16()};
            cel.is_compressed = type != Type::Raw;
            cel.tiles = type == Type::Tilemap ? std::optional(read_tile_masks(chunk)) : std::nullopt;
            cel.data = chunk.rest();
        }
        cel.at = at;
        cel.opacity = opacity;
        cel.z_index = z_index;
        file_.frames.back().cels[layer] = cel;
    }

    const AsepriteFile::Cel& linked_cel(std::size_t frame, std::size_t layer) const {
        if (frame >= file_.frames.size() || !file_.frames[frame].cels.contains(layer)) {
            throw AsepriteFault("has a cel that is linked to nothing");
        }
        return file_.frames[frame].cels.at(layer);
    }

    static AsepriteFile::TileMasks read_tile_masks(AsepriteFields& chunk) {
        const AsepriteFile::TileMasks masks{chunk.u16() / 8U, chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
        chunk.skip(10);
        if (masks.bytes < 1 || masks.bytes > 4 || masks.id == 0) {
            throw AsepriteFault("has a tilemap of a kind that is not read");
        }
        return masks;
    }

    void read_tags(AsepriteFields chunk) {
        constexpr int reversed_flag = 1;
        constexpr int ping_pong_flag = 2;
        const int count = chunk.u16();
        chunk.skip(8);
        for (int index = 0; index < count; ++index) {
            AsepriteFile::Tag tag{.first = chunk.u16(), .last = chunk.u16()};
            const int direction = chunk.u8();
            chunk.skip(12); // The tag's repeat count and colour.
            tag.name = chunk.text();
            tag.is_reversed = (direction & reversed_flag) != 0;
            tag.turns_back = (direction & ping_pong_flag) != 0;
            file_.tags.push_back(std::move(tag));
        }
    }

    void read_slice(AsepriteFields chunk) {
        constexpr std::uint32_t nine_patch_flag = 1;
        constexpr std::uint32_t pivot_flag = 2;
        const std::uint32_t key_count = chunk.u32();
        const std::uint32_t flags = chunk.u32();
        chunk.skip(4);
        chunk.text();
        const bool is_wanted = (flags & pivot_flag) != 0 && file_.pivots_px.empty();
        for (std::uint32_t key = 0; is_wanted && key < key_count; ++key) {
            const std::size_t frame = chunk.u32();
            const glm::dvec2 origin{chunk.i32(), chunk.i32()};
            chunk.skip((flags & nine_patch_flag) != 0 ? 24 : 8);
            file_.pivots_px[frame] = origin + glm::dvec2{chunk.i32(), chunk.i32()};
        }
    }

    void read_tileset(AsepriteFields chunk) {
        constexpr std::uint32_t external_flag = 1;
        constexpr std::uint32_t embedded_flag = 2;
        constexpr std::uint32_t first_is_empty_flag = 4;
        AsepriteFile::Tileset& tileset = file_.tilesets[chunk.u32()];
        const std::uint32_t flags = chunk.u32();
        tileset.count = chunk.u32();
        tileset.tile = {chunk.u16(), chunk.u16()};
        tileset.is_first_empty = (flags & first_is_empty_flag) != 0;
        chunk.skip(16);
        chunk.text();
        chunk.skip((flags & external_flag) != 0 ? 8 : 0);
        tileset.data = (flags & embedded_flag) != 0 ? chunk.take(chunk.u32()) : ByteView();
    }

    AsepriteFile file_;
    std::array<Rgba, 256> palette_{};
    std::vector<std::size_t> open_groups_; ///< The groups that the next layer may be in, outermost first.
    int usual_duration_ms_ = 0;
    bool has_layer_opacity_ = false;
    bool has_new_palette_ = false;
};

} // namespace

bool is_aseprite_file(ByteView file) {
    constexpr std::uint16_t magic = 0xA5E0;
    constexpr std::uint16_t frame_magic = 0xF1FA;
    // Other formats have a size where the first of these stands, so it takes both to tell.
    return fits(file, aseprite_header_bytes, 6) && read_u16(file, 4) == magic &&
           read_u16(file, aseprite_header_bytes + 4) == frame_magic;
}

bool is_other_ase_file(const fs::path& path, ByteView file) {
    return extension_of(path) == ".ase" && !is_aseprite_file(file);
}

ImageHeader read_aseprite_header(ByteView file) {
    const Size pixel = aseprite_pixel_shape(file);
    return ImageHeader{.stored_size = {read_u16(file, 8) * pixel.width, read_u16(file, 10) * pixel.height},
                       .channels = 4,
                       .bits_per_channel = 8};
}

std::optional<AsepriteFile> read_aseprite_file(ByteView file, const Reporter& report) {
    try {
        return AsepriteParser().parse(file, report);
    } catch (const AsepriteFault& fault) {
        report.error("the Aseprite file {}; save it again, or export it as a sheet", fault.what());
        return std::nullopt;
    }
}

} // namespace orrery
