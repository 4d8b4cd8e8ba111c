#pragma once

#include "formats/source/schema.h"
#include "formats/source/yaml_layout.h"

#include <map>
#include <set>

namespace orrery {

/// An id, and the kind of thing that it names. Each boss's parts have a separate scope.
struct ScopedId {
    std::string scope;
    std::string id;

    auto operator<=>(const ScopedId&) const = default;
};

using Renames = std::map<ScopedId, std::string>;

/// The ids that a level's or a project's text declares, and those that it refers to.
class FileIds {
public:
    /// `layout` must outlive this object.
    FileIds(const YamlLayout& layout, const Schema& schema);

    bool declares(const ScopedId& id) const { return declared_.contains(id); }
    bool refers_to(const ScopedId& id) const { return referred_.contains(id); }
    const std::multiset<ScopedId>& declared() const { return declared_; }

    Renames renames_since(const FileIds& base) const;

    /// The text with each id changed where it is declared, and wherever it is referred to.
    std::string text_with(const Renames& renames) const;

private:
    struct Mention {
        ScopedId id;
        /// The node's text may go on past the id, to name a member of a prefab's instance.
        const YamlNode* node = nullptr;
    };

    void add_record(const YamlNode& map, const Table& table, const std::string& owner);
    void add_value(const YamlNode& node, const Field& field, const std::string& owner);
    void add_declarations(const YamlNode& list, const std::string& list_name, const std::string& scope);

    const YamlLayout& layout_;
    const Schema& schema_;
    LevelKind kind_ = LevelKind::Orbit;
    std::map<std::pair<std::string, std::string>, const YamlNode*> lists_; ///< By scope and name.
    std::vector<Mention> mentions_;
    std::multiset<ScopedId> declared_;
    std::set<ScopedId> referred_;
};

} // namespace orrery
