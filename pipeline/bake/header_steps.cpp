#include "formats/baked/layout.h"
#include "formats/pack/builtin_sprites.h"
#include "formats/source/schema.h"
#include "pipeline/bake/steps.h"
#include "pipeline/console/c_objects.h"

namespace orrery {
namespace {

constexpr std::string_view desktop_header_types = R"(
/* Each table below is indexed by its ids. */

typedef struct {
    const char *path; /* From this header's folder. */
} OrreryFile;

/* A frame on a page of the atlas. All is in pixels. */
typedef struct {
    const char *name;
    long page;
    int x, y, width, height;
    int trim_x, trim_y;            /* Where it lay in its frame before trimming. */
    int whole_width, whole_height; /* That frame's size. */
    int pivot_x, pivot_y;          /* In that frame, in half pixels. */
} OrrerySprite;

typedef struct {
    long sprite;
    long milliseconds;
} OrreryStep;

enum { ORRERY_IS_SPRITE, ORRERY_IS_MODEL, ORRERY_IS_SOUND, ORRERY_IS_LEVEL, ORRERY_IS_ANIMATION, ORRERY_IS_TRACK };
)";

class DesktopHeader {
public:
    std::string text(const SpriteListing& listing, const DesktopAssets& assets) && {
        std::string body(desktop_header_types);
        body += sprite_tables(listing);
        body += animation_tables(listing);
        body += file_table("MODEL", "MODEL", "models", assets.models);
        body += file_table("SOUND", "SOUND", "sounds", assets.sounds);
        body += file_table("TRACK", "TRACK", "tracks", assets.tracks);
        body += file_table("LVL", "LEVEL", "levels", assets.levels);
        return c_header_file(body + c_font_tables(glyphs_) + names_.text());
    }

private:
    /// The ids go by the order of the names.
    template <typename Named>
    std::map<std::string, CId> number(std::string_view macro_word, const std::map<std::string, Named>& by_name) {
        std::vector<IdRequest> requests;
        requests.reserve(by_name.size());
        for (const auto& [name, named] : by_name) {
            requests.push_back({name, name});
        }
        const std::vector<CId> ids = IdBook(no_lock_, quiet_, quiet_).assign({macro_word}, requests);
        std::map<std::string, CId> numbered;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            numbered[requests[index].name] = ids[index];
        }
        return numbered;
    }

    std::string sprite_tables(const SpriteListing& listing) {
        CTable pages("OrreryFile", "pages", c_zeros(1));
        for (const std::string& path : listing.pages) {
            pages.append(c_string(path));
        }
        std::map<std::string, pack::SpriteFrame> frames;
        for (const auto& [name, source, frame] : listing.frames) {
            if (name.starts_with(fmt::format("{}/", builtin::font.id))) {
                glyphs_.push_back({name, frame, frame.page});
            } else {
                frames[name] = frame;
            }
        }
        sprite_ids_ = number("SPRITE", frames);
        CTable sprites("OrrerySprite", "sprites", c_zeros(12));
        for (const auto& [name, frame] : frames) {
            sprites.set(sprite_ids_.at(name), c_row(c_string(name), frame.page, frame.x, frame.y, frame.width,
                                                    frame.height, frame.trim_x, frame.trim_y, frame.whole_width,
                                                    frame.whole_height, frame.twice_pivot_x, frame.twice_pivot_y));
            names_.add("SPRITE", name, sprite_ids_.at(name));
        }
        return pages.text() + sprites.text();
    }

    std::string animation_tables(const SpriteListing& listing) {
        std::map<std::string, std::vector<CAnimation::Step>> steps;
        for (const auto& [animation, fades] : listing.animations) {
            for (const auto& [sprite, duration_ms] : animation.steps) {
                if (sprite_ids_.contains(sprite)) {
                    steps[animation.name].push_back({sprite_ids_.at(sprite).number, duration_ms});
                }
            }
        }
        std::vector<CAnimation> animations;
        for (const auto& [name, id] : number("ANIMATION", steps)) {
            animations.push_back({name, id, steps.at(name)});
        }
        return c_animation_tables(animations, names_);
    }

    std::string file_table(std::string_view macro_word, std::string_view kind, std::string_view plural,
                           const PathsById& paths) {
        CTable table("OrreryFile", plural, c_zeros(1));
        for (const auto& [name, id] : number(macro_word, paths)) {
            table.set(id, c_string(paths.at(name)));
            names_.add(kind, name, id);
        }
        return table.text();
    }

    Lock no_lock_;
    Diagnostics ignored_;
    Reporter quiet_{ignored_, ""};
    CNames names_;
    std::map<std::string, CId> sprite_ids_;
    std::vector<CGlyph> glyphs_;
};

} // namespace

Step desktop_header_step(std::span<const Facts> listings, const DesktopAssets& assets) {
    return {.name = "C header for desktop",
            .settings = settings_from(listings) + settings_from(std::array{Facts::of(assets)}),
            .run = [listings, assets](StepInputs& /*inputs*/) {
                StepResult result;
                result.add(Target::Desktop, baked::header_path,
                           to_bytes(DesktopHeader().text(joined_listing(listings), assets)));
                return result;
            }};
}

Step objects_header_step(Target target) {
    return {.name = fmt::format("C structs for {}", name_of(target)), .run = [target](StepInputs& inputs) {
                StepResult result;
                result.add(target, baked::objects_header_path,
                           to_bytes(c_objects_header(Schema::of(inputs.settings({key::types})))));
                return result;
            }};
}

} // namespace orrery
