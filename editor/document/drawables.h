#pragma once

#include "editor/document/document.h"
#include "formats/source/prefab.h"
#include "pipeline/level/appearance.h"

#include <QPointF>

#include <unordered_map>

namespace orrery::editor {

/// What is needed to draw and pick one object, or one member of a prefab's instance.
struct Drawable {
    ObjectKey key = 0; ///< A member has its instance's.
    const Record* object = nullptr;
    const std::string* sprite = nullptr; ///< Drawables with the same sprite share this.
    QPointF at; ///< Where the game starts it, which for a turret on a planet is not its `at`.
    double size = 0;
    double heading_deg = 0;
    std::ptrdiff_t rank = 0; ///< Its type's place in the stack.
    bool is_member = false;
    bool is_planet = false;
    bool is_terrain = false;
    bool is_seated = false; ///< It is a turret that names a planet.
    bool is_hidden = false;
    bool is_locked = false;
};

/// A document's drawables. It follows the document at the cost of what changes, so that a frame need not read every
/// record.
class Drawables : public QObject {
    Q_OBJECT

public:
    /// `project` outlives it. Call `forget` when that or a prefab changes.
    Drawables(const Document& document, const Record& project, PrefabFinder find_prefab);

    void forget();

    // These need a level, and their results last until it next changes.

    /// From the bottom of the stack to the top: by type, and then the smaller over the larger.
    const std::vector<const Drawable*>& stack();

    /// The object's own, and then its members'.
    const std::vector<Drawable>& of(ObjectKey key);

    /// Null if no object or member has that id.
    const Drawable* find(const std::string& id);

    /// The planet that an object sits on or circles. Null if there is none.
    const Drawable* hub_of(const Record& object);

    Course course_of(const Record& object);
    bool is_seated(const Record& object) { return course_of(object) == Course::Seated; }

    /// Where the game would start the object in this level.
    QPointF start_of(const Record& object);

    const Appearances& appearances();

    /// For an object that is not in the level. `members` holds what its drawables point at.
    std::vector<Drawable> drawables_for(const Record& object, ObjectKey key, std::vector<Record>& members);

    /// It grows whenever a planet or the level's settings change.
    std::size_t gravity_revision();

private:
    struct Group {
        std::vector<Record> members;
        std::vector<Drawable> drawables;
        std::string id;
    };

    void catch_up();
    bool renew(ObjectKey key);
    void restack();
    void seat(Drawable& turret, const Drawable* planet);

    const Document& document_;
    const Record& project_;
    PrefabFinder find_prefab_;
    std::optional<Appearances> appearances_;
    std::map<ObjectKey, Group> groups_;
    std::set<std::string> sprites_;
    std::vector<const Drawable*> stack_;
    std::unordered_map<std::string, const Drawable*> by_id_; ///< Empty until it is needed.
    Selection seated_keys_;
    Selection stale_keys_;
    bool is_all_stale_ = true;
    std::size_t gravity_revision_ = 0;
};

} // namespace orrery::editor
