#include "pipeline/assets/atlas/aseprite.h"

#include "formats/io/json.h"
#include "formats/io/limits.h"
#include "formats/io/text.h"
#include "pipeline/assets/atlas/aseprite_timeline.h"

namespace orrery {
namespace {

/// Null if there is no such key.
const Json& json_member(const Json& object, const std::string& key) {
    static const Json absent;
    const auto found = object.find(key);
    return found != object.end() ? *found : absent;
}

std::string text_member(const Json& object, const std::string& key) {
    const Json& value = json_member(object, key);
    return value.is_string() ? value.get<std::string>() : "";
}

int whole_member(const Json& object, const std::string& key, int least, int most, std::string_view owner) {
    const Json& value = json_member(object, key);
    if (!value.is_number_integer() || value.get<double>() < least || value.get<double>() > most) {
        throw SheetFault(fmt::format("'{}' of {} is not a whole number from {} to {}", key, owner, least, most));
    }
    return value.get<int>();
}

Size read_cel_size(const Json& json, std::string_view owner) {
    return {whole_member(json, "w", 1, limits::image_side_px, owner),
            whole_member(json, "h", 1, limits::image_side_px, owner)};
}

Rect read_cel_rect(const Json& json, std::string_view owner) {
    const Size size = read_cel_size(json, owner);
    return {whole_member(json, "x", 0, limits::image_side_px, owner),
            whole_member(json, "y", 0, limits::image_side_px, owner), size.width, size.height};
}

/// Other packers write the same layout, but under their own name and with no durations.
bool is_aseprite_export(const Json& root) {
    const Json& frames = json_member(root, "frames");
    const std::string app = lower_case(text_member(json_member(root, "meta"), "app"));
    if (app.empty()) {
        return frames.is_structured() && !frames.empty() && frames.front().contains("duration") &&
               frames.front().contains("frame");
    }
    return app.find("aseprite") != std::string::npos || app.find("libresprite") != std::string::npos;
}

struct NamedFrame {
    std::string name;
    const Json* json = nullptr;
};

/// `Json` sorts keys, which would put `walk 10` before `walk 2`, so a second pass finds their order.
std::vector<NamedFrame> frames_in_file_order(ByteView file, const Json& frames) {
    std::vector<NamedFrame> ordered;
    ordered.reserve(frames.size());
    if (frames.is_array()) {
        for (const Json& frame : frames) {
            ordered.push_back({text_member(frame, "filename"), &frame});
        }
        return ordered;
    }
    bool is_in_frames = false;
    const auto note_key = [&](int depth, Json::parse_event_t event, const Json& key) {
        if (event == Json::parse_event_t::key && depth == 1) {
            is_in_frames = key == "frames";
        } else if (event == Json::parse_event_t::key && depth == 2 && is_in_frames) {
            ordered.push_back({key.get<std::string>(), &json_member(frames, key.get<std::string>())});
        }
        return event != Json::parse_event_t::key; // Keeps no members.
    };
    std::ignore = Json::parse(as_text(file), note_key, /*allow_exceptions=*/false);
    if (ordered.size() != frames.size()) {
        throw SheetFault("two frames have one name, as when the item filename lacks {frame}");
    }
    return ordered;
}

AsepriteSheet::Cel read_cel(const Json& json, std::size_t index) {
    constexpr int longest_duration_ms = 65'535;
    const std::string owner = fmt::format("frame {}", index);
    if (json_member(json, "rotated") == true) {
        throw SheetFault(owner + " is rotated");
    }
    AsepriteSheet::Cel cel{.in_file = read_cel_rect(json_member(json, "frame"), owner)};
    cel.trim = json.contains("spriteSourceSize") ? read_cel_rect(json["spriteSourceSize"], owner)
                                                 : Rect{0, 0, cel.in_file.width, cel.in_file.height};
    cel.whole = json.contains("sourceSize") ? read_cel_size(json["sourceSize"], owner)
                                            : Size{cel.trim.right(), cel.trim.bottom()};
    // Aseprite counts its inner padding as part of the frame.
    cel.in_file = cel.in_file.grown(-std::max(0, cel.in_file.width - cel.trim.width) / 2);
    if (cel.in_file.size() != cel.trim.size() || cel.trim.within(cel.whole) != cel.trim) {
        throw SheetFault(fmt::format("the sizes of {} do not agree", owner));
    }
    if (json.contains("duration")) {
        cel.duration_ms = whole_member(json, "duration", 0, longest_duration_ms, owner);
    }
    return cel;
}

AsepriteFile::Tag read_tag(const Json& json) {
    AsepriteFile::Tag tag{.name = text_member(json, "name")};
    if (tag.name.empty()) {
        throw SheetFault("a tag has no name");
    }
    const std::string owner = fmt::format("the tag '{}'", tag.name);
    constexpr int last_frame = UINT16_MAX;
    const int from = whole_member(json, "from", 0, last_frame, owner);
    tag.first = static_cast<std::size_t>(from);
    tag.last = static_cast<std::size_t>(whole_member(json, "to", from, last_frame, owner));

    const std::string direction = text_member(json, "direction");
    tag.is_reversed = direction == "reverse" || direction == "pingpong_reverse";
    tag.turns_back = direction == "pingpong" || direction == "pingpong_reverse";
    if (!tag.is_reversed && !tag.turns_back && !direction.empty() && direction != "forward") {
        throw SheetFault(fmt::format("{} has the unknown direction '{}'", owner, direction));
    }
    return tag;
}

void check_sheet_list_length(std::size_t count, std::string_view what) {
    constexpr std::size_t most = 1'024;
    if (count > most) {
        throw SheetFault(fmt::format("there are {} {}, past the limit of {}", count, what, most));
    }
}

std::vector<AsepriteFile::Tag> read_tags(const Json& json) {
    check_sheet_list_length(json.size(), "tags");
    std::vector<AsepriteFile::Tag> tags;
    std::ranges::transform(json, std::back_inserter(tags), read_tag);
    return tags;
}

/// A layer's pixels in the sheet have its opacity already.
std::vector<SheetLayer> read_sheet_layers(const Json& json) {
    // In the order of `BlendMode`.
    constexpr std::array<std::string_view, 19> modes{
        "normal",     "multiply",       "screen",     "overlay",    "darken",    "lighten", "color_dodge",
        "color_burn", "hard_light",     "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation",
        "hsl_color",  "hsl_luminosity", "addition",   "subtract",   "divide"};
    check_sheet_list_length(json.size(), "layers");
    std::vector<SheetLayer> layers;
    for (const Json& layer : json) {
        const auto mode = std::ranges::find(modes, text_member(layer, "blendMode")) - modes.begin();
        layers.push_back({text_member(layer, "name"),
                          mode < std::ssize(modes) ? static_cast<BlendMode>(mode) : BlendMode::Normal});
    }
    return layers;
}

void set_sheet_pivots(const std::map<std::size_t, glm::dvec2>& pivot_px_from, std::span<const FrameOrigin> origins,
                      std::vector<AsepriteSheet::Cel>& frames) {
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (const auto next = pivot_px_from.upper_bound(origins[index].time); next != pivot_px_from.begin()) {
            const Size whole = frames[index].whole;
            frames[index].pivot = std::prev(next)->second / glm::dvec2(whole.width, whole.height);
        }
    }
}

/// Returns pivots by frame, from the first slice that has any. Each key holds from its frame on.
std::map<std::size_t, glm::dvec2> read_slice_pivots(const Json& slices) {
    const auto coordinate = [](const Json& key, const std::string& axis) {
        constexpr int reach = 4 * limits::image_side_px;
        return whole_member(json_member(key, "bounds"), axis, -reach, reach, "a slice") +
               whole_member(key["pivot"], axis, -reach, reach, "a slice's pivot");
    };
    std::map<std::size_t, glm::dvec2> pivot_px_from;
    for (auto slice = slices.begin(); slice != slices.end() && pivot_px_from.empty(); ++slice) {
        for (const Json& key : json_member(*slice, "keys")) {
            if (key.contains("pivot")) {
                const auto frame = static_cast<std::size_t>(whole_member(key, "frame", 0, UINT16_MAX, "a slice"));
                pivot_px_from[frame] = {coordinate(key, "x"), coordinate(key, "y")};
            }
        }
    }
    return pivot_px_from;
}

void read_sheet_timeline(const Json& meta, std::span<const std::string> frame_names, AsepriteSheet& sheet,
                         const Reporter& report) {
    const std::vector<AsepriteFile::Tag> tags = read_tags(json_member(meta, "frameTags"));
    const std::vector<SheetLayer> layers = read_sheet_layers(json_member(meta, "layers"));
    std::vector<std::string> layer_names;
    std::ranges::transform(layers, std::back_inserter(layer_names), &SheetLayer::name);

    const std::vector<FrameOrigin> origins = origins_of_frames(frame_names, tags, layer_names);
    set_sheet_pivots(read_slice_pivots(json_member(meta, "slices")), origins, sheet.frames);
    add_sheet_animations(sheet, origins, tags, layers, report);
}

} // namespace

std::optional<AsepriteSheet> read_aseprite_sheet(ByteView json, const Reporter& report) {
    const Json root = Json::parse(as_text(json), nullptr, /*allow_exceptions=*/false);
    if (root.is_discarded() && as_text(json).find("www.aseprite.org") != std::string_view::npos) {
        report.error("this Aseprite sheet is not valid JSON; export it again");
    }
    const Json& frames = json_member(root, "frames");
    if (!root.contains("frames") || !is_aseprite_export(root) || !check_animation_size(frames.size(), 0, report)) {
        return std::nullopt;
    }
    const Json& meta = json_member(root, "meta");
    AsepriteSheet sheet{.image = text_member(meta, "image")};
    std::ranges::replace(sheet.image, '\\', '/');
    try {
        if (!frames.is_structured() || frames.empty()) {
            throw SheetFault("there are no frames");
        }
        std::vector<std::string> names;
        for (NamedFrame& frame : frames_in_file_order(json, frames)) {
            sheet.frames.push_back(read_cel(*frame.json, sheet.frames.size()));
            names.push_back(std::move(frame.name));
        }
        read_sheet_timeline(meta, names, sheet, report);
    } catch (const SheetFault& fault) {
        report.error("{}; export the sheet from Aseprite again", fault.what());
        return std::nullopt;
    }
    return sheet;
}

std::optional<AsepriteSheet> sheet_of_aseprite_file(ByteView file, const Reporter& report) {
    const std::optional<AsepriteFile> parts = read_aseprite_file(file, report);
    if (!parts) {
        return std::nullopt;
    }
    AsepriteSheet sheet;
    const Rect whole{0, 0, parts->size.width, parts->size.height};
    std::vector<FrameOrigin> origins;
    for (const AsepriteFile::Frame& frame : parts->frames) {
        origins.push_back({.time = sheet.frames.size()});
        sheet.frames.push_back({whole, whole, parts->size, frame.duration_ms});
    }
    set_sheet_pivots(parts->pivots_px, origins, sheet.frames);
    try {
        check_sheet_list_length(parts->tags.size(), "tags");
        add_sheet_animations(sheet, origins, parts->tags, {}, report);
    } catch (const SheetFault& fault) {
        report.error("{}; split the file", fault.what());
        return std::nullopt;
    }
    return sheet;
}

Bytes with_sheet_image(ByteView json, const std::string& image) {
    auto sheet = nlohmann::ordered_json::parse(json.begin(), json.end(), nullptr, false);
    if (!sheet.contains("meta") || !sheet["meta"].is_object() || sheet["meta"]["image"] == image) {
        return {json.begin(), json.end()};
    }
    sheet["meta"]["image"] = image;
    return to_bytes(sheet.dump(1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n');
}

/// Older versions of Aseprite write an absolute path, and files get renamed in pairs, so there are fallbacks.
std::optional<std::string> image_of_sheet(const AsepriteSheet& sheet, const fs::path& json_path,
                                          const std::vector<std::string>& images) {
    const fs::path folder = json_path.parent_path();
    for (const fs::path& candidate : {folder / sheet.image, folder / fs::path(sheet.image).filename(),
                                      fs::path(json_path).replace_extension(".png")}) {
        std::string path = to_text(candidate.lexically_normal());
        if (std::ranges::count(images, path) > 0) {
            return path;
        }
    }
    return std::nullopt;
}

} // namespace orrery
