#include "pipeline/bake/level_memory.h"

#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/bake/level_planting.h"
#include "pipeline/project/loading/heightmaps.h"
#include "pipeline/project/loading/photos.h"

namespace orrery {

template <typename Content, typename Load>
bool LevelMemory::bring_up_to_date(Loaded<Content>& loaded, Diagnostics& problems, Load load) const {
    const auto still_holds = [this](const auto& asked) { return sources_->answer(asked.first) == asked.second; };
    const bool is_stale = loaded.answers.empty() || !std::ranges::all_of(loaded.answers, still_holds);
    if (is_stale) {
        StepInputs inputs(*sources_);
        loaded = {};
        loaded.content = load(inputs, loaded.problems);
        loaded.answers = inputs.answers();
    }
    loaded.is_used = true;
    problems.insert(problems.end(), loaded.problems.begin(), loaded.problems.end());
    return is_stale;
}

void LevelMemory::forget_unused() {
    const auto sweep = [](auto& by_name) {
        std::erase_if(by_name, [](const auto& named) { return !named.second.is_used; });
        for (auto& [name, loaded] : by_name) {
            loaded.is_used = false;
        }
    };
    sweep(levels_);
    sweep(heightmaps_);
    sweep(specimens_);
    sweep(photos_);
    std::erase_if(grounds_, [](const Ground& ground) { return !ground.is_used; });
    for (Ground& ground : grounds_) {
        ground.is_used = false;
    }
    memo_.forget_unused();
}

LevelReader::Read LevelMemory::level_reader() {
    return [this](const std::string& path, Diagnostics& problems) {
        bring_up_to_date(levels_[path], problems, [&path](StepInputs& inputs, Diagnostics& found) {
            return LevelReader(inputs, found).read(path);
        });
        return levels_[path].content;
    };
}

const Heightmap* LevelMemory::heightmap(const std::string& id, Diagnostics& problems) {
    Loaded<Heightmap>& loaded = heightmaps_[id];
    if (bring_up_to_date(loaded, problems, std::bind_front(load_heightmap, id))) {
        std::erase_if(grounds_, [&id](const Ground& ground) { return ground.terrain.text(key::heightmap) == id; });
        std::erase_if(photos_, [&id](const auto& draped) { return std::get<0>(draped.first) == id; });
    }
    return loaded.content ? &*loaded.content : nullptr;
}

std::shared_ptr<const Image> LevelMemory::photo(const Record& terrain, const DrapedArea& area,
                                                Diagnostics& problems) {
    const auto [x, y, width, height] = area.samples;
    auto& loaded = photos_[{terrain.text(key::heightmap), terrain.text(key::photo), {x, y, width, height}}];
    bring_up_to_date(loaded, problems, [&](StepInputs& inputs, Diagnostics& found) {
        return load_photo(terrain.text(key::photo), area, inputs, found);
    });
    return loaded.content.value();
}

std::optional<land::Specimen> LevelMemory::specimen(const std::string& model_id) {
    Diagnostics none;
    bring_up_to_date(specimens_[model_id], none,
                     [&](StepInputs& inputs, Diagnostics& /*found*/) { return load_specimen(model_id, inputs); });
    return specimens_[model_id].content;
}

const land::Relief& LevelMemory::unedited(const Record& terrain) {
    Record bare = terrain;
    bare.unset(key::edits);
    auto ground = std::ranges::find_if(grounds_, [&bare](const Ground& known) {
        return &known.terrain.table() == &bare.table() && known.terrain == bare;
    });
    if (ground == grounds_.end()) {
        const Heightmap& heightmap = heightmaps_.at(terrain.text(key::heightmap)).content.value();
        ground = grounds_.insert(ground, {std::move(bare), unedited_relief(terrain, heightmap)});
    }
    ground->is_used = true;
    return ground->relief;
}

} // namespace orrery
