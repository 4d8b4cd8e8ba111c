#pragma once

#include "formats/baked/pack_writer.h"
#include "pipeline/engine/memo.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/body_list.h"
#include "pipeline/level/code_writer.h"
#include "pipeline/level/level_compiler.h"
#include "pipeline/level/planet_list.h"
#include "pipeline/level/shapes/plane.h"
#include "runtime/sim/level_view.h"
#include "runtime/things/shown_data.h"

namespace orrery {

/// A level while it is compiled. Each file in types/ adds its own objects, and needs nothing that another one adds.
struct LevelBuild {
    LevelBuild(const Level& source, const Record& project, std::span<const land::Relief> reliefs, Memo* kept);

    const Level& level;
    Memo* const memo; ///< Null for a single bake.
    const Appearances appearances;
    const PlanetList planets;
    const RuleNames names;
    const BodyList bodies;
    const SubjectIndex subjects;

    // The ground, which other objects stand on.
    std::vector<pack::Terrain> terrains;
    std::vector<pack::BoxNode> terrain_tree;
    std::vector<std::int16_t> heights;
    std::vector<pack::Runway> runways; ///< In the order of their bodies.
    land::Planting planting;

    pack::Writer writer{pack::level_file};
    pack::Rules rules;
    std::vector<pack::Cue> trigger_cues;
    std::vector<pack::Cue> stage_cues;
    std::vector<pack::Cue> action_cues;
    std::vector<things::shown::Insert> inserts;
    CodeWriter shown_code{names, subjects, /*is_shown=*/true};
    std::uint64_t most_shots = 0; ///< In flight at once.
    GravityTrouble gravity_trouble;
    pack::Roster roster;

    /// Where an object starts, and which way it faces. An object on the ground rests on its `radius`.
    pack::Place place_of(const Record& object, Length radius = {}) const;

    std::vector<pack::Look> looks_of(std::span<const Record* const> objects) const;

    /// Adds a text that many records may hold, such as a type's name, once.
    pack::TextRef shared_text(const std::string& words);

private:
    std::map<std::string, pack::TextRef> shared_texts_;
};

/// Bakes an expression that the game only shows, so that changing it leaves replays valid. It does not exist if
/// the text is no expression, or has a name that the level lacks. `scope` is as `RuleNames` has it.
inline pack::Expression compile_expression(LevelBuild& build, std::string_view text, std::string_view scope = {}) {
    return build.shown_code.add(text, scope);
}

/// Each object's body or `pack::none`, or nothing if none has a body.
std::vector<std::uint32_t> bodies_of(const LevelBuild& build, std::span<const Record* const> objects);

/// Each object's place, with the field that has the role of its radius.
std::vector<pack::Sphere> spheres_of(std::span<const Record* const> objects);

std::vector<std::string> ids_of(std::span<const Record* const> objects);

/// Each object's index, by its id.
std::map<std::string, std::uint32_t> indices_of(std::span<const Record* const> objects);

/// Calls the `compile_NAME` of each types/NAME.cpp. CMake generates this function.
void compile_types(LevelBuild& build);

} // namespace orrery
