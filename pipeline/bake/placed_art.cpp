#include "pipeline/bake/placed_art.h"

#include "formats/baked/layout.h"
#include "formats/psx/tmd.h"
#include "pipeline/console/model_to_tmd.h"

namespace orrery {
namespace {

Json console_frame_json(const pack::SpriteFrame& frame, const VramAllocation& allocation) {
    Json json{{"file", allocation.file},
              {"bpp", allocation.tim.bits_per_pixel},
              {"tsb", frame.page},
              {"cba", frame.clut},
              {"u", frame.x},
              {"v", frame.y},
              {"width", frame.width},
              {"height", frame.height},
              {"trim_x", frame.trim_x},
              {"trim_y", frame.trim_y},
              {"whole_width", frame.whole_width},
              {"whole_height", frame.whole_height},
              {"pivot_x", frame.twice_pivot_x / 2.0},
              {"pivot_y", frame.twice_pivot_y / 2.0},
              {"blended", frame.is_blended != 0}};
    if (!psx::is_within_page(allocation.tim.pixels.rect, allocation.tim.bits_per_pixel)) {
        for (const auto& [area, at] :
             pieces_of(allocation.tim, {frame.width, frame.height}, allocation.picture->blend_mode)) {
            json["pieces"].push_back({{"tsb", at.tsb},
                                      {"u", at.u},
                                      {"v", at.v},
                                      {"x", area.x},
                                      {"y", area.y},
                                      {"width", area.width},
                                      {"height", area.height}});
        }
    }
    return json;
}

/// `listed` is the allocation's whole picture, or a letter in it.
ListedFrame frame_in_vram(ListedFrame listed, const VramAllocation& allocation) {
    const psx::TextureAddress address = allocation.address();
    pack::SpriteFrame& frame = listed.frame;
    frame.page = address.tsb;
    frame.clut = address.cba;
    frame.x = static_cast<std::uint16_t>(frame.x + address.u);
    frame.y = static_cast<std::uint16_t>(frame.y + address.v);
    return listed;
}

std::optional<Animation> with_tim_paths(Animation animation, const VramAllocations& allocations) {
    for (Animation::Step& step : animation.steps) {
        const auto found = allocations.by_sprite.find(step.sprite);
        if (found == allocations.by_sprite.end() || !allocations.all[found->second.front()].is_placed) {
            return std::nullopt;
        }
        step.sprite = allocations.all[found->second.front()].picture->path;
    }
    return animation;
}

template <typename Number>
void scale_by(Number& number, double factor) {
    constexpr double most = std::numeric_limits<Number>::max();
    number = static_cast<Number>(std::clamp(std::round(number * factor), -most - 1, most));
}

void scale_vertices(psx::Tmd& tmd, double factor) {
    for (psx::TmdObject& object : tmd) {
        for (psx::TmdVector& vertex : object.vertices) {
            for (std::int16_t* component : {&vertex.x, &vertex.y, &vertex.z}) {
                scale_by(*component, factor);
            }
        }
    }
}

psx::Tod scaled_clip(const ConsoleClip& clip, double factor) {
    psx::Tod tod = psx::read_tod(clip.tod).value();
    for (psx::TodMatrix& matrix : tod.matrices) {
        std::ranges::for_each(matrix.shift, [factor](std::int32_t& component) { scale_by(component, factor); });
    }
    return tod;
}

} // namespace

std::size_t add_sprite_tables(const VramAllocations& allocations, StepResult& result) {
    SpriteListing listing;
    const auto list = [&listing](const ListedFrame& listed, const VramAllocation& allocation, Json& by_name) {
        listing.frames.push_back(frame_in_vram(listed, allocation));
        by_name[listed.name] = console_frame_json(listing.frames.back().frame, allocation);
    };
    Json frames = Json::object();
    Json letters = Json::object();
    for (const auto& [name, indices] : allocations.by_sprite) {
        for (const std::size_t index : indices) {
            const VramAllocation& allocation = allocations.all[index];
            if (!allocation.is_placed) {
                continue;
            }
            listing.pages.push_back(allocation.file);
            list(allocation.picture->listed, allocation, frames);
            for (const ListedFrame* letter : allocation.letters) {
                list(*letter, allocation, letters);
            }
        }
    }
    Json animations = Json::object();
    for (const auto& [name, listed] : allocations.animations) {
        listing.animations.push_back(*listed);
        animations[name] = listed->animation.steps;
    }
    Bytes table = write_sprite_table(listing, result.problems);
    const std::size_t table_bytes = table.size();
    result.add(Target::Psx, baked::sprites_path, std::move(table));
    result.add(Target::Psx, "sprites.json", to_bytes(json_text(frames)));
    result.add(Target::Psx, "font.json", to_bytes(json_text(letters)));
    result.add(Target::Psx, "animations.json", to_bytes(json_text(animations)));
    return table_bytes;
}

std::vector<Animation> placed_animations(const VramAllocations& allocations) {
    std::vector<Animation> animations;
    for (const auto& [name, listed] : allocations.animations) {
        if (std::optional<Animation> animation = with_tim_paths(listed->animation, allocations)) {
            animations.push_back(std::move(*animation));
        }
    }
    return animations;
}

std::vector<ListedFrame> placed_letters(const VramAllocations& allocations) {
    std::vector<ListedFrame> letters;
    for (const VramAllocation& allocation : allocations.all) {
        for (std::size_t index = 0; allocation.is_placed && index < allocation.letters.size(); ++index) {
            letters.push_back(frame_in_vram(*allocation.letters[index], allocation));
            letters.back().source = allocation.file;
        }
    }
    return letters;
}

// A model's `units_per_metre` is the largest scale at which it fits.
double shared_model_scale(const VramAllocations& allocations, const ConsoleSettings& settings,
                          Diagnostics& problems) {
    constexpr double coarse_reach_units = 32;
    double fitted = 4'096;
    for (const auto& [id, model] : allocations.models) {
        while (model->units_per_metre > 0 && fitted > model->units_per_metre) {
            fitted /= 2;
        }
    }
    const double scale = settings.model_units_per_metre.value_or(fitted);
    for (const auto& [id, model] : allocations.models) {
        const double reach_units =
            model->units_per_metre > 0 ? INT16_MAX * scale / model->units_per_metre : INT16_MAX;
        if (std::round(reach_units) > INT16_MAX) {
            Reporter(problems, model->source)
                .error("at {} units a metre the model does not fit a TMD's 16-bit coordinates; lower "
                       "'units_per_metre' "
                       "under 'psx' to {:.4g} or less",
                       scale, model->units_per_metre * 0.999);
        } else if (reach_units < coarse_reach_units) {
            Reporter(problems, model->source)
                .warning(
                    "at the project's {} units a metre the model reaches only {:.0f} units from its origin; make "
                    "it larger, or the largest model smaller",
                    scale, reach_units);
        }
    }
    return scale;
}

std::vector<ConsoleFile> add_placed_model(const ConsoleModelArt& model, double units_per_metre,
                                          const VramAllocations& allocations, StepResult& result) {
    Diagnostics ignored;
    const Reporter quiet(ignored, "");
    std::vector<psx::Tim> before;
    std::vector<psx::Tim> after;
    Json textures = Json::array();
    for (const std::size_t index : allocations.by_model.at(model.id)) {
        before.push_back(psx::read_tim(allocations.all[index].picture->tim, quiet).value());
        after.push_back(allocations.all[index].tim);
        textures.push_back(allocations.all[index].file);
    }
    if (units_per_metre == 0) {
        units_per_metre = model.units_per_metre > 0 ? model.units_per_metre : 1;
    }
    const double factor = model.units_per_metre > 0 ? units_per_metre / model.units_per_metre : 1;
    psx::Tmd tmd = psx::read_tmd(model.tmd, quiet).value();
    move_textures(tmd, model.bindings, before, after);
    scale_vertices(tmd, factor);

    std::vector<ConsoleFile> files{
        {.path = baked::model_path(model.id, ".tmd"), .bytes = psx::write_tmd(tmd), .placing = {units_per_metre}}};
    Json clips = Json::array();
    for (const ConsoleClip& clip : model.clips) {
        const psx::Tod tod = scaled_clip(clip, factor);
        files.push_back({.path = baked::clip_path(model.id, clips.size()),
                         .bytes = psx::write_tod(tod),
                         .name = fmt::format("{}/{}", model.id, clip.name)});
        clips.push_back({{"name", clip.name}, {"file", files.back().path}, {"frames", tod.frames()}});
    }
    for (const ConsoleFile& file : files) {
        result.add(Target::Psx, file.path, file.bytes);
    }
    result.add(
        Target::Psx, baked::model_path(model.id, ".json"),
        to_bytes(json_text({{"units_per_metre", units_per_metre}, {"textures", textures}, {"clips", clips}})));
    return files;
}

} // namespace orrery
