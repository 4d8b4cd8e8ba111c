#include "editor/tools/orbit_tool.h"

#include "editor/document/edits.h"
#include "editor/tools/throw_tool.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/planet.h"
#include "formats/source/types/start.h"

#include <QLineF>

#include <numbers>

namespace orrery::editor {
namespace {

double to_tenths(double number) {
    return std::round(number * 10) / 10;
}

/// A negative period is anticlockwise.
void make_moon(Record& planet, const std::string& hub_id, double period_s) {
    planet.unset(key::centre);
    planet.set(key::orbits, hub_id);
    set_number(planet, key::period, period_s);
}

void make_orbiter(Record& enemy, const std::string& hub_id, double speed_px_s, bool is_anticlockwise,
                  const LevelShapes& shapes) {
    if (shapes.drawables().movement_of(enemy) != Movement::Circle) {
        enemy.set(key::kind, "orbiter");
        enemy.unset(key::path);
    }
    enemy.unset(key::centre);
    enemy.set(key::planet, hub_id);
    enemy.set(key::anticlockwise, is_anticlockwise ? Value{true} : Value{});
    set_number(enemy, key::speed, speed_px_s);
}

/// Whether `planet` is `satellite`, or circles it directly or through other planets.
bool hangs_from(const Record& planet, const Record& satellite, Drawables& drawables) {
    const Record* inner = &planet;
    for (std::size_t depth = 0; inner != &satellite && depth <= pack::most_orbits; ++depth) {
        const Drawable* const parent =
            inner->is_set(key::orbits) ? drawables.find(inner->text(key::orbits)) : nullptr;
        if (parent == nullptr || !parent->is_planet) {
            return false;
        }
        inner = parent->object;
    }
    return true;
}

} // namespace

void OrbitTool::press(const Pointer& pointer) {
    const Drawable* const drawable = pointer.shapes.drawable_at(pointer.at, [&](const Drawable& found) {
        return !found.is_locked && !found.is_member &&
               (found.object->table().find(Role::Hub) != nullptr || found.object->has(Trait::Craft));
    });
    cancel(pointer.document);
    if (drawable == nullptr) {
        overlay_.caption = {pointer.at, QObject::tr("Start from a planet, an enemy or the start.")};
        return;
    }
    satellite_key_ = drawable->key;
    sandbox_ = drawable->object->has(Trait::Craft) ? Sandbox::of(pointer.shapes) : std::nullopt;
    pointer.document.select({drawable->key});
}

void OrbitTool::drag(const Pointer& pointer) {
    if (!satellite_key_ || !pointer.shapes.level().objects.contains(*satellite_key_)) {
        return;
    }
    const Record& satellite = pointer.shapes.level().objects.at(*satellite_key_);
    const QPointF at = pointer.shapes.drawables().start_of(satellite);
    const Drawable* const hub = pointer.shapes.drawable_at(pointer.at, [&](const Drawable& found) {
        return found.is_planet && found.at != at &&
               !hangs_from(*found.object, satellite, pointer.shapes.drawables());
    });
    in_orbit_.reset();
    overlay_ = {.lines = {{QPolygonF({at, hub != nullptr ? hub->at : pointer.at}), QColor(255, 255, 255, 130)}}};
    if (hub == nullptr || hub->object->number(key::gravity) <= 0) {
        overlay_.caption = {pointer.at, hub == nullptr
                                            ? QObject::tr("Let go on a planet.")
                                            : QObject::tr("Nothing can orbit a planet that does not pull.")};
        return;
    }

    // The pull is gravity * (radius / distance)^2, and a circle needs speed^2 / distance.
    const double distance = QLineF(hub->at, at).length();
    const double speed = hub->object->number(key::radius) * std::sqrt(hub->object->number(key::gravity) / distance);
    const double period_s = 2 * std::numbers::pi * distance / speed;
    const double sense = pointer.modifiers.testFlag(Qt::ShiftModifier) ? -1 : 1;
    QString caption = QObject::tr("%1 px/s, once round in %2 s").arg(to_tenths(speed)).arg(to_tenths(period_s));
    overlay_.lines.push_back({circle_about(hub->at, distance), QColor(255, 255, 255, 90)});

    Record& object = in_orbit_.emplace(satellite);
    if (pointer.shapes.drawables().is_seated(object)) {
        place(object, to_pair(at.toPoint()));
    }
    if (object.has(Trait::Craft)) {
        const QPointF arm = (at - hub->at) / distance;
        const QPointF velocity = QPointF(-arm.y(), arm.x()) * sense * speed +
                                 (sandbox_ ? sandbox_->velocity_of_planet_at(hub->at) : QPointF());
        set_pair(object, key::velocity, {to_tenths(velocity.x()), to_tenths(velocity.y())});
        if (sandbox_) {
            constexpr double longest_path_s = 300;
            const double seconds = std::min(2 * period_s, longest_path_s);
            const QPointF as_set = to_qpoint(object.pair(key::velocity));
            caption +=
                add_path_to_overlay(sandbox_->path_of(Sandbox::Projectile::Ship, at, as_set, seconds), overlay_);
        }
    } else if (object.has(Trait::Gravity)) {
        make_moon(object, hub->object->text(key::id), sense * std::max(0.1, to_tenths(period_s)));
    } else {
        make_orbiter(object, hub->object->text(key::id), to_tenths(speed), sense < 0, pointer.shapes);
    }
    overlay_.caption = {pointer.at, caption};
}

void OrbitTool::release(const Pointer& pointer) {
    if (in_orbit_ && pointer.document.selection() == Selection{*satellite_key_}) {
        change_selection(pointer.document, "Orbit", no_gesture,
                         [this](ObjectKey /*key*/, Record& object) { object = *in_orbit_; });
    } else if (satellite_key_) {
        overlay_ = {};
    }
    satellite_key_.reset();
    in_orbit_.reset();
}

bool OrbitTool::cancel(Document& /*document*/) {
    overlay_ = {};
    in_orbit_.reset();
    return std::exchange(satellite_key_, std::nullopt).has_value();
}

} // namespace orrery::editor
