#pragma once

#include "editor/document/workspace.h"
#include "formats/source/parameters.h"

/// Finds objects and values in all of a project's files, with their unsaved changes.
namespace orrery::editor {

/// A hit meets every part that is not empty.
struct Query {
    std::string text; ///< With a `field`, its whole value. Without one, a part of any text.
    std::string type; ///< Also an enemy's kind, or an instance's prefab.
    std::string tag;
    std::string field; ///< A key, at any depth, or a parameter's name.
    bool matches_case = false;

    bool is_empty() const { return text.empty() && type.empty() && tag.empty() && field.empty(); }
};

/// An object, or one value of an object or of a file's settings.
struct Hit {
    struct Step {
        std::string field; ///< The name in code.
        std::optional<std::size_t> item;
    };

    std::string object;                         ///< Empty for a file's settings.
    std::string member;                         ///< Set for what is in an override.
    std::vector<Step> address;                  ///< From the object, the override or the settings to the value.
    std::string label;                          ///< Such as "do 2 › message". For an object, its type.
    const Field* field = nullptr;               ///< Null for an object.
    std::shared_ptr<const Parameter> parameter; ///< Set for an argument, and then it owns `field`.
    Value value;
    Position position;
    bool is_default = false;
    bool can_be_replaced = false; ///< False for a name that others depend on, which has a Rename of its own.

    /// Such as "east › gun › range".
    std::string name() const;
};

struct FileHits {
    std::string path;
    std::vector<Hit> hits;
};

/// What a query may name.
struct SearchNames {
    std::set<std::string> types;
    std::set<std::string> tags;
    std::set<std::string> fields;
};

/// Keeps each file as it was read until it changes, so that only the first search reads the whole project.
class ProjectSearch {
public:
    explicit ProjectSearch(Workspace& workspace) : workspace_(workspace) {}

    Workspace& workspace() const { return workspace_; }

    /// Null if the file cannot be read as a level. Valid until the next edit.
    const Level* level_at(const std::string& path);

    /// The hits in one of `yaml_paths_of`. Nothing if it cannot be read.
    std::optional<std::vector<Hit>> search(const std::string& path, const Query& query);

    /// The tags are those of the open files, and of the others as they were at the last search.
    SearchNames names() const;

private:
    struct ReadFile {
        fs::file_time_type time;
        std::uintmax_t size = 0;
        const Schema* schema = nullptr;
        std::optional<Level> level;
        std::set<std::string> tags;
    };

    Workspace& workspace_;
    std::map<std::string, ReadFile> files_;
};

} // namespace orrery::editor
