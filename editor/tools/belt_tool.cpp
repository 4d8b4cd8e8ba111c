#include "editor/tools/belt_tool.h"

#include "editor/document/edits.h"
#include "formats/source/types/planet.h"
#include "formats/source/types/prop.h"

#include <QLineF>
#include <QRandomGenerator>

namespace orrery::editor {

void BeltTool::press(const Pointer& pointer) {
    const Drawable* const planet = pointer.shapes.drawable_at(pointer.at, &Drawable::is_planet);
    belt_.middle.centre = planet != nullptr ? planet->at : pointer.snapped(pointer.at);
    belt_.seed = QRandomGenerator::global()->generate();
    is_dragging_ = true;
}

void BeltTool::drag(const Pointer& pointer) {
    constexpr double room_for_the_ship_px = 24;
    constexpr double rock_gravity_px_s2 = 8;
    belt_.middle.radius = QLineF(belt_.middle.centre, pointer.at).length();
    overlay_ = {};
    if (!is_dragging_ || belt_.middle.radius < 2 * drag_threshold_px * pointer.units_per_px) {
        return;
    }
    std::vector<Belt::Circle> obstacles;
    for (const Drawable* drawable : pointer.shapes.drawables().stack()) {
        obstacles.push_back({drawable->at, drawable->size / 2 +
                                               (drawable->object->has(Trait::Scenery) ? 0 : room_for_the_ship_px)});
    }
    const Table& type = *pointer.shapes.level().find_type(are_planets_ ? Trait::Gravity : Trait::Scenery);
    for (const Belt::Circle& circle : scatter(belt_, std::move(obstacles))) {
        Record& rock = overlay_.ghosts.emplace_back(blank_object(type));
        rock.set(key::id, "rock");
        place(rock, to_pair(circle.centre));
        set_number(rock, key::radius, circle.radius);
        if (are_planets_) {
            rock.set(key::gravity, rock_gravity_px_s2);
        } else {
            rock.set(key::solid, true);
            set_number(rock, key::heading,
                       std::round(wrapped_degrees(circle.centre.x() * 37 + circle.centre.y() * 11)));
        }
    }
    overlay_.lines.push_back({circle_about(belt_.middle.centre, belt_.middle.radius), QColor(255, 255, 255, 70)});
    overlay_.caption = {
        pointer.at, QObject::tr("%1 at %2 px").arg(overlay_.ghosts.size()).arg(std::round(belt_.middle.radius))};
}

void BeltTool::release(const Pointer& pointer) {
    add_copies(pointer.document, std::move(overlay_.ghosts), "Scatter");
    cancel(pointer.document);
}

bool BeltTool::cancel(Document& /*document*/) {
    overlay_ = {};
    return std::exchange(is_dragging_, false);
}

} // namespace orrery::editor
