#pragma once

#include "formats/source/schema.h"
#include "pipeline/assets/drawing/drawing.h"
#include "pipeline/project/project.h"

#include <map>

namespace orrery {

/// A name in lower case, with none of the spaces, dashes and underscores that programs spell differently.
std::string loose_name(std::string_view name);

/// The words of a project that a drawing may use: its types, its enemy kinds and the ids of its assets.
class Vocabulary {
public:
    explicit Vocabulary(const Project& project);

    const Project& project() const { return project_; }
    const Schema& schema() const { return schema_; }

    /// An object of the type or the enemy kind that a name means, if any. `Pad`, `pad_2` and `Pad 3` all mean
    /// `pad`.
    const Record* object_named(const std::string& name) const;
    drawing::Meaning meaning_of(const std::string& name) const;

    /// The built-in wall, even where the project has a type of that name.
    const Record& wall() const { return *object_named("builtin/wall"); }

    const std::vector<std::string>& ids(Referent referent) const;

private:
    const Project& project_;
    const Schema& schema_;
    std::map<std::string, Record> by_name_;
    mutable std::map<Referent, std::vector<std::string>> ids_;
};

} // namespace orrery
