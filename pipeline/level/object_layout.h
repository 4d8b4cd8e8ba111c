#pragma once

#include "formats/source/schema.h"

namespace orrery {

struct LevelBuild;

/// A type of object, or a record in one, as a struct of 32-bit words for another engine. It follows from the type's
/// description alone, and has the fields of both kinds of level.
struct ObjectLayout {
    struct Member {
        std::vector<const Field*> fields; ///< Those of the layout's tables that have this key and this kind.
        std::vector<std::string> choices;
        std::shared_ptr<ObjectLayout> inner; ///< For a record.
    };

    std::string name;
    bool is_object = false;            ///< It starts with the reader's `OrreryPlaced`.
    std::vector<std::string> variants; ///< If there are any, it starts with the index of one.
    std::vector<const Table*> tables;
    std::vector<Member> members;

    /// A hash of the name and the members, so that a program never reads objects through the wrong struct.
    std::uint32_t key() const;
};

/// The level's settings, and then every type.
std::vector<ObjectLayout> object_layouts(const Schema& schema);

/// Adds the sections that hold every object in those layouts.
void add_laid_out_objects(LevelBuild& build);

} // namespace orrery
