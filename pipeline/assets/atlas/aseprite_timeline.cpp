#include "pipeline/assets/atlas/aseprite_timeline.h"

#include <map>
#include <numeric>
#include <set>

namespace orrery {
namespace {

std::vector<std::size_t> one_round_of(const AsepriteFile::Tag& tag, std::vector<std::size_t> frames) {
    if (tag.is_reversed) {
        std::ranges::reverse(frames);
    }
    // The way back leaves out both ends, so that a loop shows neither twice.
    for (std::size_t step = frames.size(); tag.turns_back && step > 2; --step) {
        frames.push_back(frames[step - 2]);
    }
    return frames;
}

/// The part of a sheet that came from one Aseprite file.
struct Timeline {
    std::vector<SheetLayer> layers;                       ///< From the bottom up.
    std::map<std::size_t, std::vector<std::size_t>> cels; ///< The sheet's frames at each time.
    std::map<std::size_t, std::size_t> flattened;         ///< Keyed by time, as is `blanks`.
    std::map<std::size_t, std::size_t> blanks;
};

class SheetAnimator {
public:
    SheetAnimator(AsepriteSheet& sheet, std::span<const FrameOrigin> origins,
                  std::span<const AsepriteFile::Tag> tags, std::span<const SheetLayer> listed_layers)
        : sheet_(sheet), origins_(origins), tags_(tags) {
        for (std::size_t frame = 0; frame < origins.size(); ++frame) {
            const FrameOrigin& origin = origins[frame];
            Timeline& timeline = timelines_[origin.file];
            timeline.cels[origin.time].push_back(frame);
            if (std::ranges::count(timeline.layers, origin.layer, &SheetLayer::name) == 0) {
                timeline.layers.push_back({origin.layer});
            }
            if (origin.tag) {
                file_of_named_tag_.try_emplace(*origin.tag, origin.file);
            }
        }
        for (auto& [file, timeline] : timelines_) {
            order_as_listed(timeline.layers, listed_layers);
            if (timeline.layers.size() > 1 && (timelines_.size() == 1 || !tags.empty())) {
                flatten(timeline);
            }
        }
    }

    void add_animations(const Reporter& report) {
        if (!tags_.empty()) {
            check_origins_differ();
        }
        for (std::size_t index = 0; index < tags_.size(); ++index) {
            const std::string& name = tags_[index].name;
            if (name.empty()) {
                report.warning("a tag has no name, so it is not used; name it");
            } else if (taken_names_.insert(name).second) {
                add_tag(index);
            } else {
                report.warning("two tags are named '{}', and only the first is used; rename one", name);
            }
        }
        if (Timeline& only = timelines_.begin()->second; timelines_.size() == 1 && only.layers.size() > 1) {
            const AsepriteFile::Tag all{.last = SIZE_MAX};
            sheet_.whole_animation = frames_of(only, all, std::nullopt, nullptr);
            for (const SheetLayer& layer : only.layers) {
                add_layer_animation(layer.name, frames_of(only, all, std::nullopt, &layer));
            }
        } else if (!sheet_.stacks.empty()) {
            sheet_.whole_animation.resize(sheet_.frames.size());
            std::iota(sheet_.whole_animation.begin(), sheet_.whole_animation.end(), 0);
        }
        std::erase_if(layer_animations_, [this](const auto& one) { return !taken_names_.insert(one.name).second; });
        std::ranges::move(layer_animations_, std::back_inserter(sheet_.tags));
    }

private:
    static void order_as_listed(std::vector<SheetLayer>& layers, std::span<const SheetLayer> listed) {
        auto unordered = layers.begin();
        for (const SheetLayer& layer : listed) {
            const auto found = std::ranges::find(unordered, layers.end(), layer.name, &SheetLayer::name);
            if (found != layers.end()) {
                found->mode = layer.mode;
                std::rotate(unordered++, found, found + 1);
            }
        }
    }

    void check_origins_differ() const {
        std::set<std::tuple<std::string, std::string, std::optional<std::size_t>, std::size_t>> seen;
        for (const FrameOrigin& origin : origins_) {
            if (!seen.emplace(origin.file, origin.layer, origin.tag, origin.time).second) {
                throw SheetFault("two frames have one name, as when the item filename lacks {layer} or {tag}");
            }
        }
    }

    std::size_t add_stack(std::size_t like_frame, std::vector<AsepriteSheet::Stack::Part> parts) {
        sheet_.stacks.push_back({like_frame, std::move(parts)});
        return sheet_.frames.size() + sheet_.stacks.size() - 1;
    }

    void flatten(Timeline& timeline) {
        if (timeline.layers.size() * timeline.cels.size() > 4 * most_animation_frames) {
            throw SheetFault(fmt::format("its layers have more than the limit of {} frames, with the empty ones",
                                         4 * most_animation_frames));
        }
        for (const auto& [time, cels] : timeline.cels) {
            std::vector<AsepriteSheet::Stack::Part> parts;
            for (const SheetLayer& layer : timeline.layers) {
                if (const std::optional<std::size_t> cel = cel_among(cels, layer, std::nullopt)) {
                    if (sheet_.frames[*cel].whole != sheet_.frames[cels.front()].whole) {
                        throw SheetFault(fmt::format("the layers of frame {} differ in size", time));
                    }
                    parts.push_back({*cel, layer.mode});
                }
            }
            timeline.flattened[time] = parts.size() == 1 ? parts[0].frame : add_stack(cels.front(), parts);
        }
    }

    /// Where tags were split and overlap, each tag has its own copy of a cel.
    std::optional<std::size_t> cel_among(std::span<const std::size_t> cels, const SheetLayer& layer,
                                         std::optional<std::size_t> tag) const {
        std::optional<std::size_t> found;
        for (const std::size_t cel : cels) {
            if (origins_[cel].layer == layer.name && (!found || (tag && origins_[cel].tag == tag))) {
                found = cel;
            }
        }
        return found;
    }

    /// A layer is blank while only others have pixels, so that they all keep in step.
    std::size_t frame_at(Timeline& timeline, std::size_t time, const SheetLayer& layer,
                         std::optional<std::size_t> tag) {
        const std::vector<std::size_t>& cels = timeline.cels.at(time);
        if (const std::optional<std::size_t> cel = cel_among(cels, layer, tag)) {
            return *cel;
        }
        if (!timeline.blanks.contains(time)) {
            timeline.blanks[time] = add_stack(cels.front(), {});
        }
        return timeline.blanks[time];
    }

    /// The frames of one layer, or of all layers. A time at which every layer is empty is left out, since nothing
    /// tells how long it lasts.
    std::vector<std::size_t> frames_of(Timeline& timeline, const AsepriteFile::Tag& range,
                                       std::optional<std::size_t> tag, const SheetLayer* layer_or_null) {
        const SheetLayer* const layer = timeline.layers.size() == 1 ? timeline.layers.data() : layer_or_null;
        std::vector<std::size_t> frames;
        const auto end = timeline.cels.upper_bound(range.last);
        for (auto at = timeline.cels.lower_bound(range.first); at != end; ++at) {
            frames.push_back(layer != nullptr ? frame_at(timeline, at->first, *layer, tag)
                                              : timeline.flattened.at(at->first));
        }
        return one_round_of(range, std::move(frames));
    }

    /// A sheet exported for some tags lists all tags, but holds only those within the exported ranges.
    bool is_exported(const AsepriteFile::Tag& tag) const {
        std::vector<std::pair<std::size_t, std::size_t>> ranges;
        ranges.reserve(file_of_named_tag_.size());
        for (const auto& [index, file] : file_of_named_tag_) {
            ranges.emplace_back(tags_[index].first, tags_[index].last);
        }
        std::ranges::sort(ranges);
        std::size_t uncovered = tag.first;
        for (const auto& [first, last] : ranges) {
            uncovered = first <= uncovered ? std::max(uncovered, last + 1) : uncovered;
        }
        return uncovered > tag.last || std::ranges::any_of(origins_, [](const auto& one) { return !one.tag; });
    }

    Timeline& timeline_of_tag(std::size_t index) {
        if (timelines_.size() == 1) {
            return timelines_.begin()->second;
        }
        if (file_of_named_tag_.contains(index)) {
            return timelines_.at(file_of_named_tag_.at(index));
        }
        const std::string* owner = nullptr;
        for (const auto& [file, timeline] : timelines_) {
            const bool is_longer = owner == nullptr || file.size() > owner->size();
            if (is_longer && find_last_word(tags_[index].name, file) != std::string::npos) {
                owner = &file;
            }
        }
        if (owner == nullptr) {
            throw SheetFault(fmt::format("the frames are of several files or of unlisted layers, and nothing tells "
                                         "which has the tag '{}', as when the item filename lacks {{tag}}",
                                         tags_[index].name));
        }
        return timelines_.at(*owner);
    }

    void add_tag(std::size_t index) {
        const AsepriteFile::Tag& tag = tags_[index];
        if (!is_exported(tag)) {
            return;
        }
        Timeline& timeline = timeline_of_tag(index);
        std::vector<std::size_t> frames = frames_of(timeline, tag, index, nullptr);
        if (frames.empty()) {
            return;
        }
        sheet_.tags.push_back({tag.name, std::move(frames)});
        if (timeline.layers.size() > 1) {
            for (const SheetLayer& layer : timeline.layers) {
                add_layer_animation(layer.name + '/' + tag.name, frames_of(timeline, tag, index, &layer));
            }
        }
    }

    void add_layer_animation(std::string name, std::vector<std::size_t> frames) {
        constexpr std::size_t most_layer_animations = 4'096;
        if (layer_animations_.size() == most_layer_animations) {
            throw SheetFault(fmt::format("its layers and tags make more than the limit of {} animations",
                                         most_layer_animations));
        }
        if (!name.empty()) {
            layer_animations_.push_back({std::move(name), std::move(frames)});
        }
    }

    AsepriteSheet& sheet_;
    std::span<const FrameOrigin> origins_;
    std::span<const AsepriteFile::Tag> tags_;
    std::map<std::string, Timeline> timelines_;            ///< Keyed by file.
    std::map<std::size_t, std::string> file_of_named_tag_; ///< Only the tags that frames' names mention.
    std::set<std::string> taken_names_;
    std::vector<AsepriteSheet::Tag> layer_animations_; ///< A tag of the same name takes precedence.
};

} // namespace

void add_sheet_animations(AsepriteSheet& sheet, std::span<const FrameOrigin> origins,
                          std::span<const AsepriteFile::Tag> tags, std::span<const SheetLayer> layers,
                          const Reporter& report) {
    if (!origins.empty()) {
        SheetAnimator(sheet, origins, tags, layers).add_animations(report);
    }
}

} // namespace orrery
