#include "editor/previews/arena_preview.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "formats/base/palette.h"
#include "formats/io/real.h"
#include "formats/pack/builtin_sprites.h"
#include "formats/source/project.h"
#include "formats/source/types/enemy.h"
#include "runtime/things/enemy_damage.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery::editor {
namespace {

double damage_each_second(const Record& weapon) {
    return weapon.number(key::range) > 0
               ? weapon.number(key::damage) * weapon.integer(key::shots) / weapon.number(key::reload)
               : 0;
}

/// A boss needs the hull of every weak point, and of the core in each stage that has none.
double damage_to_destroy(const Record& kind) {
    double damage = kind.list(key::stages).empty() ? kind.number(key::hull) : 0;
    for (const Value& item : kind.list(key::stages)) {
        const auto& stage = item.as<Record>();
        damage +=
            stage.list(key::weak_points).empty() ? (stage.is_set(key::hull) ? stage : kind).number(key::hull) : 0;
        for (const Value& id : stage.list(key::weak_points)) {
            const Record* const part = find_by_id(kind.list(key::parts), id.as<std::string>());
            damage += part != nullptr ? part->number(key::hull) : 0;
        }
    }
    return damage;
}

std::string enemy_statistics(const Record& project, const Record& kind, std::size_t stage) {
    double threat = kind.list(key::stages).empty() ? damage_each_second(kind.record(key::weapon)) : 0;
    if (const List& stages = kind.list(key::stages); stage < stages.size()) {
        for (const Value& attack : stages[stage].as<Record>().list(key::attacks)) {
            threat += damage_each_second(attack.as<Record>());
        }
    }
    const Record& ship = project.record(key::ship);
    const double firepower = damage_each_second(ship.record(key::weapon));
    return fmt::format(
        "If every shot hits: {}, and {}.",
        firepower > 0 ? fmt::format("the new ship destroys it in {:.1f} s", damage_to_destroy(kind) / firepower)
                      : "the ship cannot hurt it",
        threat > 0 ? fmt::format("it destroys the ship in {:.1f} s", ship.number(key::shields) / threat)
                   : "it fires nothing");
}

std::string craft_statistics(const Record& project, LevelKind kind) {
    if (const Record& ship = project.record(key::ship); kind == LevelKind::Orbit) {
        return fmt::format("It lifts off planets of gravity under {:g}. A tank changes its speed by {:.0f} px/s. "
                           "Its gun does {:.0f} points a second.",
                           ship.number(key::thrust), ship.number(key::thrust) * ship.number(key::fuel),
                           damage_each_second(ship.record(key::weapon)));
    }
    constexpr double sea_air_kg_m3 = 1.225;
    constexpr double gravity_m_s2 = 9.80665;
    const Record& aircraft = project.record(key::aircraft);
    const double weight_n = aircraft.number(key::mass) * gravity_m_s2;
    return fmt::format(
        "At sea level it stalls below {:.0f} m/s. Its thrust is {:.0f}% of its weight.",
        std::sqrt(2 * weight_n /
                  (sea_air_kg_m3 * aircraft.number(key::wing_area) * aircraft.number(key::max_lift))),
        100 * aircraft.number(key::thrust) / weight_n);
}

} // namespace

void ArenaPreview::show_enemy(const std::string& kind_id, std::size_t stage, std::optional<std::size_t> part) {
    const Record& project = workspace_.project().settings;
    const Appearances appearances(project, LevelKind::Orbit);
    Record enemy = default_object(LevelKind::Orbit, Trait::Enemy);
    enemy.set(key::kind, kind_id);
    const Record& kind = appearances.kind_of(enemy);
    enemy_looks_ = {appearances.of(enemy)};
    part_names_ = {{}};
    for (const Value& item : kind.list(key::parts)) {
        enemy_looks_.push_back(types::enemy::look_of_part(item.as<Record>(), appearances));
        part_names_.push_back(to_qt(item.as<Record>().text(key::id)));
    }
    craft_look_ = appearances.of_craft(Level{});
    arena_ = Arena::for_enemy(project, kind, stage);
    reach_ = held_part_ ? reach_ : arena_->reach();
    chosen_part_ = part;
    statistics_ = part ? tr("Drag a part to move it.") : to_qt(enemy_statistics(project, kind, stage));
    trail_.clear();
}

void ArenaPreview::show_craft(LevelKind kind) {
    const Record& project = workspace_.project().settings;
    craft_look_ = Appearances(project, kind).of_craft(Level{});
    arena_ = Arena::for_craft(project, kind);
    reach_ = arena_->reach();
    chosen_part_.reset();
    statistics_ = to_qt(craft_statistics(project, kind));
    trail_.clear();
}

void ArenaPreview::tick() {
    constexpr qsizetype longest_trail = 600;
    if (!arena_ || chosen_part_) {
        return;
    }
    arena_->tick();
    const sim::World& world = arena_->world();
    if (world.enemies.empty()) {
        trail_.remove(0, world.state->tick == 0 ? trail_.size()
                                                : std::max<qsizetype>(0, trail_.size() - longest_trail));
        trail_ << QPointF(to_double(world.craft().at.x), to_double(world.craft().at.y));
        reach_ = std::max(reach_, std::abs(trail_.back().x() - arena_->middle()) + 40);
        reach_ = std::max(reach_, std::abs(trail_.back().y() - arena_->middle()) + 40);
    }
}

double ArenaPreview::px_per_unit() const {
    return std::min(width(), height()) / (2 * reach_);
}

QPointF ArenaPreview::to_screen(Point at) const {
    return QRectF(rect()).center() +
           QPointF(to_double(at.x) - arena_->middle(), to_double(at.y) - arena_->middle()) * px_per_unit();
}

void ArenaPreview::paint_sprite(QPainter& painter, const std::string& id, Point at, double size,
                                Angle heading) const {
    const double side_px = std::max(size * px_per_unit(), 14.0) * workspace_.artwork().overhang(id);
    painter.save();
    painter.translate(to_screen(at));
    painter.rotate(glm::degrees(std::atan2(to_double(sine(heading)), to_double(cosine(heading)))));
    painter.drawImage(QRectF(-side_px / 2, -side_px / 2, side_px, side_px),
                      workspace_.artwork().sprite(id, qRound(side_px * devicePixelRatioF())));
    painter.restore();
}

void ArenaPreview::paint_enemies(QPainter& painter) const {
    const sim::World& world = arena_->world();
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const sim::EnemyState& enemy = world.enemies[index];
        if (enemy.is_alive()) {
            paint_sprite(painter, enemy_looks_[index].sprite, enemy.at, enemy_looks_[index].size, enemy.heading);
        }
    }
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const bool is_chosen = chosen_part_ && index == *chosen_part_ + 1;
        const bool is_weak = !chosen_part_ && things::enemy::is_weak_point(world, index);
        const double radius_px = to_double(world.kind_of(index).radius) * px_per_unit();
        const QPointF centre = to_screen(world.enemies[index].at);
        if (world.enemies[index].is_alive()) {
            painter.setPen(QPen(to_qcolor(is_chosen ? colours::shields
                                          : is_weak ? colours::beacon
                                                    : colours::label.with_alpha(110)),
                                is_chosen || is_weak ? 2 : 1));
            painter.drawEllipse(centre, radius_px, radius_px);
            painter.setPen(to_qcolor(colours::text));
            painter.setBackground(to_qcolor(colours::space.with_alpha(190)));
            painter.setBackgroundMode(Qt::OpaqueMode);
            painter.drawText(QRectF(centre.x() - 80, centre.y() + radius_px + 2, 160, 20), Qt::AlignHCenter,
                             is_weak ? (part_names_[index] + tr(" (weak)")).trimmed() : part_names_[index]);
        }
    }
}

void ArenaPreview::paint(QPainter& painter) {
    constexpr double shot_size = 16;
    if (!arena_) {
        return;
    }
    const sim::World& world = arena_->world();
    QPolygonF trail_px;
    std::ranges::transform(trail_, std::back_inserter(trail_px),
                           [this](QPointF at) { return to_screen(to_point(at.x(), at.y())); });
    painter.setPen(to_qcolor(colours::shields.with_alpha(90)));
    painter.drawPolyline(trail_px);
    paint_enemies(painter);
    for (const sim::Shot& shot : world.shots()) {
        paint_sprite(painter, std::string((shot.is_hostile != 0 ? builtin::enemy_shot : builtin::shot).id), shot.at,
                     shot_size, heading_of(shot.step));
    }
    if (const sim::Craft& craft = world.craft(); !chosen_part_) {
        if (craft.throttle.raw > 0 && world.level.is_orbit()) {
            paint_sprite(painter, std::string(builtin::flame.id),
                         craft.at - scaled(direction_of(craft.heading), to_fixed<Length>(0.75 * craft_look_.size)),
                         craft_look_.size, craft.heading);
        }
        paint_sprite(painter, craft_look_.sprite, craft.at, craft_look_.size, craft.heading);
    }
    painter.setPen(to_qcolor(colours::label));
    painter.drawText(rect().adjusted(14, 10, -14, -10), Qt::AlignBottom | Qt::AlignHCenter | Qt::TextWordWrap,
                     statistics_);
}

void ArenaPreview::mousePressEvent(QMouseEvent* event) {
    for (std::size_t index = 1; arena_ && chosen_part_ && index < arena_->world().enemies.size(); ++index) {
        const double radius_px = to_double(arena_->world().kind_of(index).radius) * px_per_unit();
        if (QLineF(to_screen(arena_->world().enemies[index].at), event->position()).length() <= radius_px + 3) {
            held_part_ = index - 1;
            drag_ = begin_gesture();
        }
    }
}

void ArenaPreview::mouseMoveEvent(QMouseEvent* event) {
    constexpr int furthest_px = 2'048;
    if (held_part_) {
        const QPoint offset =
            ((event->position() - to_screen(arena_->world().enemies.front().at)) / px_per_unit()).toPoint();
        const auto limited = [](int px) { return static_cast<double>(std::clamp(px, -furthest_px, +furthest_px)); };
        Q_EMIT part_moved(*held_part_, {limited(offset.x()), limited(offset.y())}, drag_);
    }
}

void ArenaPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held_part_.reset();
}

} // namespace orrery::editor
