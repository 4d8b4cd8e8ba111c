#include "pipeline/assets/atlas/sprite_files.h"

#include "formats/io/files.h"
#include "formats/io/text.h"
#include "formats/media/aseprite_file.h"
#include "formats/media/image_ops.h"
#include "formats/psx/tim.h"

#include <cmath>
#include <set>

namespace orrery {
namespace {

void blend_sprite(const Sprite& sprite, BlendMode mode, Image& whole) {
    for (int y = 0; y < sprite.image.height; ++y) {
        for (int x = 0; x < sprite.image.width; ++x) {
            Rgba& pixel = whole.at(sprite.trim.x + x, sprite.trim.y + y);
            pixel = blended(pixel, sprite.image.at(x, y), 1, mode);
        }
    }
}

/// Cuts one file's pictures into sprites.
class FrameCutter {
public:
    FrameCutter(std::string name, const std::string& source, const SheetSettings& settings, Diagnostics& problems)
        : source_(source), settings_(settings), report_(problems, source), all_frames_{.name = std::move(name)} {}

    std::optional<SpriteSet> read(ByteView file, const AsepriteSheet* sheet) && {
        const std::optional<AsepriteSheet> embedded_sheet =
            is_aseprite_file(file) ? sheet_of_aseprite_file(file, report_) : std::nullopt;
        bool is_cut = false;
        if (is_aseprite_file(file)) {
            sheet = embedded_sheet ? &*embedded_sheet : nullptr;
            is_cut = embedded_sheet && cut_aseprite_file(file, *embedded_sheet);
        } else {
            is_cut = sheet != nullptr ? cut_aseprite_sheet(file, *sheet) : cut_pictures(file);
        }
        if (!is_cut) {
            return std::nullopt;
        }
        if (settings_.frames && !std::cmp_equal(*settings_.frames, sprites_.size())) {
            report_.error("'frames' is {}, and the file has {}; correct it, or set the grid", *settings_.frames,
                          counted(sprites_.size(), "frame"));
            return std::nullopt;
        }
        if (sheet != nullptr && !add_stacks(*sheet)) {
            return std::nullopt;
        }
        std::vector<Animation> animations = animations_of(sheet != nullptr ? *sheet : AsepriteSheet{});
        return SpriteSet{std::move(sprites_), std::move(animations)};
    }

private:
    bool wants_more() const {
        return !settings_.frames || sprites_.empty() || std::cmp_less(sprites_.size(), *settings_.frames);
    }

    bool cut_pictures(ByteView file) {
        if (extension_of(source_) == ".tim") {
            const std::optional<psx::Tim> tim = psx::read_source_tim(file, report_);
            return tim && cut_grid(psx::tim_to_image(*tim), 0);
        }
        bool is_cut = true;
        const auto cut_frame = [&](const Image& picture, int duration_ms) {
            is_cut = cut_grid(picture, duration_ms);
            return is_cut && wants_more();
        };
        return decode_frames(file, report_, cut_frame) && is_cut;
    }

    /// A file with no tags may be laid out as a grid, like any picture.
    bool cut_aseprite_file(ByteView file, const AsepriteSheet& sheet) {
        if (settings_.grid != Size{1, 1}) {
            if (sheet.tags.empty()) {
                return cut_pictures(file);
            }
            report_.warning("the grid is ignored, as this file's tags count its own frames; remove one of them");
        }
        bool is_cut = true;
        const auto add_frame = [&](const Image& picture, int duration_ms) {
            is_cut = add(picture, {picture.bounds(), picture.bounds(), picture.size(), duration_ms,
                                   sheet.frames[sprites_.size()].pivot});
            return is_cut && wants_more();
        };
        return decode_frames(file, report_, add_frame) && is_cut;
    }

    bool cut_grid(const Image& picture, int duration_ms) {
        const auto [columns, rows] = settings_.grid;
        if (columns < 1 || rows < 1 || picture.width % columns != 0 || picture.height % rows != 0) {
            report_.error("the image is {} x {} px, which does not divide into {} and {}; correct the grid",
                          picture.width, picture.height,
                          counted(static_cast<std::size_t>(std::max(columns, 0)), "column"),
                          counted(static_cast<std::size_t>(std::max(rows, 0)), "row"));
            return false;
        }
        const Size cell{picture.width / columns, picture.height / rows};
        for (int index = 0; index < columns * rows && wants_more(); ++index) {
            const Rect in_file{index % columns * cell.width, index / columns * cell.height, cell.width,
                               cell.height};
            if (!add(picture, {in_file, {0, 0, cell.width, cell.height}, cell, duration_ms})) {
                return false;
            }
        }
        return true;
    }

    bool cut_aseprite_sheet(ByteView file, const AsepriteSheet& sheet) {
        const std::optional<Image> picture = decode_image(file, report_);
        if (!picture) {
            return false;
        }
        if (settings_.grid != Size{1, 1}) {
            report_.warning(
                "the grid is ignored, as Aseprite's JSON gives this image's frames; remove one of them");
        }
        for (std::size_t index = 0; index < sheet.frames.size() && wants_more(); ++index) {
            if (!picture->bounds().contains(sheet.frames[index].in_file)) {
                report_.error("Aseprite's JSON puts frame {} outside this image of {} x {} px; export both again",
                              index, picture->width, picture->height);
                return false;
            }
            if (!add(*picture, sheet.frames[index])) {
                return false;
            }
        }
        return true;
    }

    bool add(const Image& picture, const AsepriteSheet::Cel& cel) {
        pixels_ += cel.whole.area();
        if (!check_animation_size(sprites_.size() + 1, pixels_, report_)) {
            return false;
        }
        Sprite sprite{.name = sprites_.empty() ? all_frames_.name
                                               : fmt::format("{}#{}", all_frames_.name, sprites_.size()),
                      .source = source_,
                      .whole = cel.whole,
                      .pivot = settings_.pivot.value_or(cel.pivot.value_or(glm::dvec2(0.5)))};
        if (settings_.trim) {
            const Rect visible = visible_bounds(picture, cel.in_file);
            sprite.image = cropped(picture, visible);
            sprite.trim = {cel.trim.x + visible.x - cel.in_file.x, cel.trim.y + visible.y - cel.in_file.y,
                           visible.width, visible.height};
            sprite.in_file = visible;
        } else {
            sprite.image = Image(cel.whole);
            paste(sprite.image, cropped(picture, cel.in_file), cel.trim.x, cel.trim.y);
            sprite.trim = sprite.image.bounds();
            sprite.in_file = cel.in_file;
        }
        const int duration_ms =
            cel.duration_ms > 0 && !settings_.frames_per_second
                ? cel.duration_ms
                : frame_duration_ms(settings_.frames_per_second.value_or(default_frames_per_second));
        all_frames_.steps.push_back({sprite.name, duration_ms});
        sprites_.push_back(std::move(sprite));
        return true;
    }

    /// Adds the sheet's stacks as sprites, unless the setting `frames` cut the sheet short.
    bool add_stacks(const AsepriteSheet& sheet) {
        if (sprites_.size() < sheet.frames.size()) {
            return true;
        }
        for (const AsepriteSheet::Stack& stack : sheet.stacks) {
            AsepriteSheet::Cel cel = sheet.frames[stack.like_frame];
            Image picture(cel.whole);
            for (const auto& [frame, mode] : stack.parts) {
                blend_sprite(sprites_[frame], mode, picture);
            }
            cel.in_file = cel.trim = picture.bounds();
            if (!add(picture, cel)) {
                return false;
            }
            sprites_.back().in_file = {};
        }
        return true;
    }

    std::vector<Animation> animations_of(const AsepriteSheet& sheet) const {
        std::vector<Animation> animations;
        const auto add_animation = [&](std::string name, std::span<const std::size_t> frames) {
            Animation animation{.name = std::move(name)};
            for (const std::size_t frame : frames) {
                if (frame < all_frames_.steps.size()) {
                    animation.steps.push_back(all_frames_.steps[frame]);
                }
            }
            if (!animation.steps.empty()) {
                animations.push_back(std::move(animation));
            }
        };
        add_animation(all_frames_.name, sheet.whole_animation);
        if (animations.empty() && all_frames_.steps.size() > 1) {
            animations.push_back(all_frames_);
        }
        for (const AsepriteSheet::Tag& tag : sheet.tags) {
            add_animation(fmt::format("{}/{}", all_frames_.name, tag.name), tag.frames);
        }
        return animations;
    }

    std::string source_;
    SheetSettings settings_;
    Reporter report_;
    Animation all_frames_;
    std::vector<Sprite> sprites_;
    std::size_t pixels_ = 0;
};

} // namespace

int frame_duration_ms(double frames_per_second) {
    constexpr double an_hour_ms = 3'600'000;
    return static_cast<int>(std::lround(std::clamp(1'000 / frames_per_second, 1.0, an_hour_ms)));
}

std::optional<SpriteSet> read_sprite_file(const std::string& name, const std::string& source, ByteView file,
                                          const AsepriteSheet* sheet_or_null, const SheetSettings& settings,
                                          Diagnostics& problems) {
    return FrameCutter(name, source, settings, problems).read(file, sheet_or_null);
}

std::map<std::string, std::vector<std::string>> numbered_sequences(std::span<const std::string> ids) {
    // Numbers are compared as text, by length first, so that none can overflow.
    using NumberedId = std::tuple<std::size_t, std::string_view, std::string_view>;
    std::map<std::string_view, std::set<NumberedId>> groups;
    for (const std::string_view id : ids) {
        const std::size_t number_start = id.find_last_not_of("0123456789") + 1;
        const std::string_view stem = id.substr(0, id.substr(0, number_start).find_last_not_of("_-. /") + 1);
        if (number_start < id.size() && !stem.empty()) {
            const std::string_view digits = id.substr(std::min(id.find_first_not_of('0', number_start), id.size()));
            groups[stem].emplace(digits.size(), digits, id);
        }
    }
    for (const std::string& id : ids) {
        groups.erase(id);
    }
    std::map<std::string, std::vector<std::string>> sequences;
    for (const auto& [stem, members] : groups) {
        if (members.size() > 1) {
            std::ranges::transform(members, std::back_inserter(sequences[std::string(stem)]),
                                   [](const NumberedId& member) { return std::string(std::get<2>(member)); });
        }
    }
    return sequences;
}

bool check_sequence_length(const std::string& name, std::size_t count, const Reporter& report) {
    if (count > most_animation_frames) {
        report.error(
            "{0} numbered files make the animation '{1}', past the limit of {2} frames; split them or, if they "
            "are no animation, add an image named '{1}'",
            count, name, most_animation_frames);
    }
    return count <= most_animation_frames;
}

} // namespace orrery
