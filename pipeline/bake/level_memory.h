#pragma once

#include "formats/elevation/photo.h"
#include "pipeline/engine/memo.h"
#include "pipeline/project/level_file.h"
#include "runtime/land/planting.h"

namespace orrery {

/// What one bake of a level leaves for the next. A file is read again only if it, or a setting that its reader
/// asked for, has changed.
class LevelMemory {
public:
    /// Starts a bake. `sources` must last until it ends.
    void begin(const Sources& sources) { sources_ = &sources; }

    /// Forgets all that the bake has not used.
    void forget_unused();

    Memo& memo() { return memo_; }

    /// For the prefabs, and the levels that planets lead into.
    LevelReader::Read level_reader();

    /// Null if it cannot be read.
    const Heightmap* heightmap(const std::string& id, Diagnostics& problems);

    /// As `unedited_relief`, for a terrain whose heightmap this bake has asked for.
    const land::Relief& unedited(const Record& terrain);

    /// As `load_photo`, for a terrain whose heightmap this bake has asked for.
    std::shared_ptr<const Image> photo(const Record& terrain, const DrapedArea& area, Diagnostics& problems);

    /// As `load_specimen`.
    std::optional<land::Specimen> specimen(const std::string& model_id);

private:
    template <typename Content>
    struct Loaded {
        std::optional<Content> content;
        Diagnostics problems;
        Answers answers;
        bool is_used = false;
    };

    struct Ground {
        Record terrain; ///< Without its edits.
        land::Relief relief;
        bool is_used = false;
    };

    /// Returns whether it had to be loaded again.
    template <typename Content, typename Load>
    bool bring_up_to_date(Loaded<Content>& loaded, Diagnostics& problems, Load load) const;

    const Sources* sources_ = nullptr;
    Memo memo_;
    std::map<std::string, Loaded<Level>> levels_;
    std::map<std::string, Loaded<Heightmap>> heightmaps_;
    std::map<std::string, Loaded<land::Specimen>> specimens_;
    /// By the heightmap, the photo and the crop.
    std::map<std::tuple<std::string, std::string, std::array<int, 4>>, Loaded<std::shared_ptr<const Image>>>
        photos_;
    std::vector<Ground> grounds_;
};

} // namespace orrery
