#pragma once

#include "editor/document/document.h"
#include "editor/document/footprint.h"
#include "formats/source/prefab.h"
#include "pipeline/level/appearance.h"

#include <QPointF>

#include <unordered_map>

namespace orrery::editor {

/// What is needed to draw and pick one object, or one member of a prefab's instance.
struct Drawable {
    ObjectKey key = 0; ///< A prefab's member has its instance's key.
    const Record* object = nullptr;
    const std::string* sprite = nullptr; ///< Interned: equal sprite ids have the same address.
    QPointF at; ///< The position at the start of play. For a seated turret this differs from its `at` field.
    double size = 0;
    double heading_deg = 0;
    std::ptrdiff_t rank = 0; ///< The type's place in the drawing order.
    bool is_member = false;
    bool is_planet = false;
    bool is_terrain = false;
    bool is_seated = false; ///< True for a turret that sits on a planet.
    bool is_hidden = false;
    bool is_locked = false;
    bool is_active = true;
    bool is_changed = false; ///< A rule activates, deactivates or moves it.
    bool has_lines = false;  ///< True for an object with a path, or with a link other than to its planet.
    std::shared_ptr<const Footprint> footprint; ///< May be null.

    /// Whether the object is seen as its footprint alone, with no sprite.
    bool is_shape() const { return footprint && !footprint->style.has_sprite; }
};

/// A cache of a document's drawables. Only changed objects are read again, which keeps frames quick.
class Drawables : public QObject {
    Q_OBJECT

public:
    /// `project` must outlive the cache. Call `forget` when the project or a prefab changes.
    Drawables(const Document& document, const Record& project, PrefabFinder find_prefab);

    void forget();

    // These need a level, and their results last until it next changes.

    /// All drawables from bottom to top: by type, and then the smaller over the larger.
    const std::vector<const Drawable*>& stack();

    /// Those of `stack` that have a footprint.
    const std::vector<const Drawable*>& with_footprints();

    /// The object's drawable, followed by those of its members.
    const std::vector<Drawable>& of(ObjectKey key);

    /// Null if no object or member has that id.
    const Drawable* find(const std::string& id);

    /// What has that id, or else all that have that tag. A spawner stands for what it makes.
    std::vector<const Drawable*> find_group(const std::string& name);

    /// The planet that an object sits on or circles. Null if there is none.
    const Drawable* hub_of(const Record& object);

    Movement movement_of(const Record& object);
    bool is_seated(const Record& object) { return movement_of(object) == Movement::Seated; }

    /// Where the game would start the object in this level.
    QPointF start_of(const Record& object);

    const Appearances& appearances();
    const PrefabFinder& prefabs() const { return find_prefab_; }

    /// Drawables for an object that is not in the level. `members` receives the records that they point at.
    std::vector<Drawable> drawables_for(const Record& object, ObjectKey key, std::vector<Record>& members);

    /// A counter that grows whenever a planet or the level's settings change.
    std::size_t gravity_revision();

private:
    struct Group {
        std::vector<Record> members;
        std::vector<Drawable> drawables;
        std::string id;
        std::set<std::string> changed_names; ///< The ids and tags that its rules change.
    };

    void catch_up();
    bool renew(ObjectKey key);
    void restack();
    void mark_changed(Group& group);
    void seat(Drawable& turret, const Drawable* planet);

    const Document& document_;
    const Record& project_;
    PrefabFinder find_prefab_;
    std::optional<Appearances> appearances_;
    std::map<ObjectKey, Group> groups_;
    std::set<std::string> sprites_;
    std::vector<const Drawable*> stack_;
    std::vector<const Drawable*> with_footprints_;
    std::unordered_map<std::string, const Drawable*> by_id_;            ///< Empty until it is needed.
    std::optional<std::multimap<std::string, const Drawable*>> by_tag_; ///< Nothing until it is needed.
    std::set<std::string> changed_names_;
    bool has_stale_changed_names_ = true;
    Selection seated_keys_;
    Selection stale_keys_;
    bool is_all_stale_ = true;
    std::size_t gravity_revision_ = 0;
};

} // namespace orrery::editor
