#include "editor/views/run_overlay.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "editor/views/marks.h"
#include "formats/base/palette.h"
#include "formats/source/level_kind.h"
#include "pipeline/playtest/runs/jumps.h"
#include "runtime/sim/bodies.h"
#include "runtime/things/cargo_data.h"

#include <QObject>
#include <QPainterPath>

namespace orrery::editor {
namespace {

using MarkKind = Trace::Mark::Kind;
constexpr QColor run_shadow(0x06, 0x08, 0x10, 200);

QColor speed_colour(float share) {
    return QColor::fromHsvF(0.6F * (1 - std::clamp(share, 0.0F, 1.0F)), 0.8F, 1);
}

std::pair<float, float> speed_range(const Trace& trace) {
    const auto [slowest, fastest] = std::ranges::minmax(trace.samples, {}, &Trace::Sample::speed);
    return {slowest.speed, std::max(fastest.speed, slowest.speed + 1)};
}

struct Stretch {
    QLineF line;
    std::size_t tick = 0;
};

/// The path in pieces of a few pixels, less those that are out of view.
std::vector<Stretch> stretches_of(const Trace& trace, const Projection& project, const QRectF& screen) {
    constexpr double least_px = 5;
    std::vector<Stretch> stretches;
    std::optional<Projected> last;
    for (std::size_t tick = 0; tick < trace.samples.size(); ++tick) {
        const Trace::Sample& sample = trace.samples[tick];
        const std::optional<Projected> next = project(sample.at);
        if (tick > 0 && is_jump(glm::distance(sample.at, trace.samples[tick - 1].at),
                                std::max(sample.speed, trace.samples[tick - 1].speed))) {
            last.reset();
        }
        if (last && next && (next->px - last->px).manhattanLength() < least_px && tick + 1 < trace.samples.size()) {
            continue;
        }
        if (last && next && (screen.contains(last->px) || screen.contains(next->px))) {
            stretches.push_back({{last->px, next->px}, tick});
        }
        last = next;
    }
    return stretches;
}

void paint_run_mark(QPainter& painter, MarkKind kind, QPointF px) {
    static const std::map<MarkKind, Rgba> by_kind{{MarkKind::Hit, colours::fire},
                                                  {MarkKind::Death, colours::danger},
                                                  {MarkKind::PickUp, colours::goal},
                                                  {MarkKind::Beacon, colours::beacon},
                                                  {MarkKind::Kill, colours::text}};
    QPainterPath shape;
    if (kind == MarkKind::Death || kind == MarkKind::Kill) {
        const double arm = kind == MarkKind::Death ? 7 : 4;
        shape.addPolygon(QList<QPointF>{{-arm, -arm}, {arm, arm}});
        shape.addPolygon(QList<QPointF>{{-arm, arm}, {arm, -arm}});
    } else if (kind == MarkKind::Beacon) {
        shape.addEllipse(QPointF(), 4, 4);
    } else {
        shape.addPolygon(kind == MarkKind::Hit ? QPolygonF({{0, -5}, {5, 4}, {-5, 4}})
                                               : QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}));
        shape.closeSubpath();
    }
    const double width = kind == MarkKind::Death ? 3.5 : 2;
    painter.strokePath(shape.translated(px),
                       QPen(run_shadow, width + 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(shape.translated(px),
                       QPen(to_qcolor(by_kind.at(kind)), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

/// The part of the path after `now` is faint.
void paint_path(QPainter& painter, const Trace& trace, std::uint32_t now, const Projection& project) {
    const auto [slowest, fastest] = speed_range(trace);
    const std::vector<Stretch> stretches = stretches_of(trace, project, painter.window());
    painter.setPen(QPen(run_shadow, 5, Qt::SolidLine, Qt::FlatCap));
    for (const auto& [line, tick] : stretches) {
        if (tick <= now) {
            painter.drawLine(line);
        }
    }
    for (const auto& [line, tick] : stretches) {
        QColor colour = speed_colour((trace.samples[tick].speed - slowest) / (fastest - slowest));
        colour.setAlpha(tick <= now ? 255 : 110);
        painter.setPen(
            QPen(colour, tick <= now ? 2.5 : 1.5, Qt::SolidLine, tick <= now ? Qt::RoundCap : Qt::FlatCap));
        painter.drawLine(line);
    }
    for (const Trace::Mark& mark : trace.marks) {
        if (const std::optional<Projected> place = project(mark.at)) {
            painter.setOpacity(mark.tick <= now ? 1 : 0.45);
            paint_run_mark(painter, mark.kind, place->px);
        }
    }
    painter.setOpacity(1);
}

/// Outlines a polygon that moves or turns, where it is now.
void paint_moved_polygon(QPainter& painter, const sim::World& world, const pack::Body& body,
                         const Projection& project) {
    const sim::Pose pose = sim::travel_of(world, body).now;
    const pack::Outline& outline = world.level.outlines[body.outline];
    QList<QLineF> lines;
    for (const pack::Edge& edge : world.level.edges.subspan(outline.first_edge, outline.edge_count)) {
        const std::optional<Projected> from = project(to_dvec3(sim::to_level(pose, edge.from.point())));
        const std::optional<Projected> to = project(to_dvec3(sim::to_level(pose, edge.to.point())));
        if (from && to) {
            lines << QLineF(from->px, to->px);
        }
    }
    painter.setPen(QPen(to_qcolor(colours::text), 1.5));
    painter.drawLines(lines);
}

void paint_tether(QPainter& painter, const sim::World& world, const Projection& project) {
    const std::span<const sim::CargoState> cargoes = world.state_of(pack::level_section::cargoes);
    const std::uint32_t towed = cargoes.empty() ? pack::none : world.state_of(pack::level_section::towing).cargo;
    const std::optional<Projected> load = towed != pack::none ? project(to_dvec3(cargoes[towed].at)) : std::nullopt;
    if (const std::optional<Projected> craft = project(to_dvec3(world.craft().at)); craft && load) {
        painter.setPen(QPen(to_qcolor(colours::shields), 1.5));
        painter.drawLine(craft->px, load->px);
    }
}

/// Shades each body that has been taken, destroyed or deactivated since the start.
void paint_gone_bodies(QPainter& painter, const sim::World& world, const Projection& project) {
    painter.setPen(QPen(to_qcolor(colours::label), 1, Qt::DashLine));
    painter.setBrush(run_shadow);
    for (std::size_t index = 0; index < world.level.bodies.size(); ++index) {
        const pack::Body& body = world.level.bodies[index];
        const std::optional<Projected> place = project(to_dvec3(body.at));
        if (world.is_active(index) || body.has(pack::Body::inactive_flag) || !place) {
            continue;
        }
        if (body.has(pack::Body::round_flag)) {
            const double radius_px = to_double(body.radius) * place->px_per_unit;
            painter.drawEllipse(place->px, radius_px, radius_px);
            continue;
        }
        const pack::Outline& outline = world.level.outlines[body.outline];
        QPolygonF corners;
        for (const pack::Edge& edge : world.level.edges.subspan(outline.first_edge, outline.edge_count)) {
            corners << place->px + QPointF(to_double(edge.from.x), to_double(edge.from.y)) * place->px_per_unit;
        }
        painter.drawPolygon(corners);
    }
}

/// Marks every moving thing at the world's present tick.
void paint_moment(QPainter& painter, const sim::World& world, const Projection& project) {
    const auto ring = [&](Point at, Length radius, Rgba colour) {
        if (const std::optional<Projected> place = project(to_dvec3(at))) {
            const double radius_px =
                std::clamp(to_double(radius) * place->px_per_unit, radius.raw > 0 ? 4.0 : 1.5, 2'000.0);
            painter.setPen(QPen(to_qcolor(colour), 1.5));
            painter.setBrush(to_qcolor(colour.with_alpha(70)));
            painter.drawEllipse(place->px, radius_px, radius_px);
        }
    };
    for (std::size_t planet = world.level.fixed_planet_count(); planet < world.level.planets.size(); ++planet) {
        ring(world.centre_of(planet), world.level.planets[planet].radius, colours::label);
    }
    for (std::size_t enemy = 0; enemy < world.enemies.size(); ++enemy) {
        if (world.enemies[enemy].is_alive()) {
            ring(world.enemies[enemy].at, world.kind_of(enemy).radius, colours::danger);
        }
    }
    const std::span<const pack::Cargo> cargoes = world.level[pack::level_section::cargoes];
    for (const pack::BodyMotion& motion : world.level.motions) {
        const pack::Body& body = world.level.bodies[motion.body];
        if (!world.is_active(motion.body) || std::ranges::count(cargoes, motion.body, &pack::Cargo::body) > 0) {
            continue;
        }
        if (body.has(pack::Body::round_flag)) {
            ring(sim::centre_of(world, body), body.radius, colours::text);
        } else {
            paint_moved_polygon(painter, world, body, project);
        }
    }
    for (std::size_t cargo = 0; cargo < cargoes.size(); ++cargo) {
        if (const std::uint32_t body = cargoes[cargo].body; world.is_active(body)) {
            ring(world.state_of(pack::level_section::cargoes)[cargo].at, world.level.bodies[body].radius,
                 colours::fire);
        }
    }
    paint_tether(painter, world, project);
    for (const sim::Shot& shot : world.shots()) {
        ring(shot.at, {}, shot.is_hostile != 0 ? colours::fire : colours::shields);
    }
    const glm::dvec3 at = to_dvec3(world.craft().at);
    const std::optional<Projected> craft = project(at);
    const std::optional<Projected> nose = project(at + to_dvec3(direction_of(world.craft().heading)));
    if (craft && nose) {
        const QTransform placed =
            QTransform::fromTranslate(craft->px.x(), craft->px.y()).rotate(-QLineF(craft->px, nose->px).angle());
        painter.setPen(QPen(run_shadow, 1.5));
        painter.setBrush(Qt::white);
        painter.drawPolygon(placed.map(QPolygonF({{11, 0}, {-7, 7}, {-3, 0}, {-7, -7}})));
    }
    painter.setBrush(Qt::NoBrush);
}

void paint_run_legend(QPainter& painter, const Trace& trace, std::string_view unit) {
    const auto [slowest, fastest] = speed_range(trace);
    const QRectF bar(20, 20, 130, 5);
    painter.fillRect(QRectF(10, 10, 490, 34), to_qcolor(colours::space.with_alpha(190)));
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        ramp.setColorAt(share, speed_colour(share));
    }
    painter.fillRect(bar, ramp);
    painter.setPen(to_qcolor(colours::label));
    painter.drawText(bar.adjusted(0, 6, 0, 18), Qt::AlignLeft, QString::number(qRound(slowest)));
    painter.drawText(bar.adjusted(0, 6, 0, 18), Qt::AlignRight,
                     QString("%1 %2/s").arg(qRound(fastest)).arg(to_qt(unit)));
    QPointF at(176, 27);
    for (const auto& [kind, name] : {std::pair(MarkKind::Hit, QObject::tr("hit")),
                                     {MarkKind::Death, QObject::tr("death")},
                                     {MarkKind::PickUp, QObject::tr("pick-up")},
                                     {MarkKind::Beacon, QObject::tr("beacon")},
                                     {MarkKind::Kill, QObject::tr("kill")}}) {
        paint_run_mark(painter, kind, at);
        painter.drawText(at + QPointF(12, 4), name);
        at.rx() += painter.fontMetrics().horizontalAdvance(name) + 32;
    }
}

/// The run as it was recorded is a dashed line, with a ring at its end.
void paint_recorded_path(QPainter& painter, const Trace& trace, const Projection& project) {
    constexpr std::size_t stretches_a_dash = 2;
    const std::vector<Stretch> stretches = stretches_of(trace, project, painter.window());
    QList<QLineF> dashes;
    for (std::size_t index = 0; index < stretches.size(); index += stretches_a_dash) {
        dashes << stretches[index].line;
    }
    const std::optional<Projected> end = project(trace.samples.back().at);
    for (const QPen& pen : {QPen(run_shadow, 3), QPen(to_qcolor(colours::text.with_alpha(200)), 1.5)}) {
        painter.setPen(pen);
        painter.drawLines(dashes);
        if (end) {
            painter.drawEllipse(end->px, 5, 5);
        }
    }
}

QString ending_of(const RunSummary& run) {
    return QObject::tr("%1 after %2 s").arg(to_qt(outcome_name(run.outcome))).arg(run.seconds, 0, 'f', 1);
}

/// A line under the legend.
void paint_run_news(QPainter& painter, const RunOverlay& overlay) {
    constexpr int inset_px = 10;
    const QString news =
        painter.fontMetrics().elidedText(overlay.news(), Qt::ElideRight, painter.window().width() - 4 * inset_px);
    if (news.isEmpty()) {
        return;
    }
    const RunSummary& now = overlay.chosen->trace.summary;
    const bool is_bad = now.is_lost() || !overlay.trouble.isEmpty();
    const QRect box(inset_px, 46, painter.fontMetrics().horizontalAdvance(news) + 2 * inset_px, 24);
    painter.fillRect(box, to_qcolor(colours::space.with_alpha(215)));
    painter.setPen(to_qcolor(is_bad                             ? colours::danger
                             : now.outcome == sim::Outcome::Won ? colours::goal
                                                                : colours::text));
    painter.drawText(box, Qt::AlignCenter, news);
}

/// The captions of notes that lie close together are stacked.
void paint_notes(QPainter& painter, const std::vector<pack::Note>& notes, const Projection& project) {
    std::vector<QPointF> captions_px;
    for (const pack::Note& note : notes) {
        if (const std::optional<Projected> place = project(to_dvec3(note.at));
            place && painter.window().contains(place->px.toPoint())) {
            painter.setPen(QPen(run_shadow, 1.5));
            painter.setBrush(QColor(0xFF, 0x7A, 0xD9));
            painter.drawEllipse(place->px, 5, 5);
            const auto is_near = [&](QPointF other) { return (other - place->px).manhattanLength() < 40; };
            const QPointF below(0, 22.0 * static_cast<double>(std::ranges::count_if(captions_px, is_near)));
            captions_px.push_back(place->px);
            paint_caption(painter, place->px + below,
                          painter.fontMetrics().elidedText(to_qt(note.text).simplified(), Qt::ElideRight, 260));
        }
    }
}

void paint_every_run(QPainter& painter, const LevelRuns& runs, const Projection& project, bool has_heat_map) {
    painter.setPen(QPen(QColor(0xFF, 0xE0, 0x70, 90), 2, Qt::SolidLine, Qt::FlatCap));
    for (const auto& [stored, trace, firings] : runs.runs) {
        if (!trace.summary.is_in_sync) {
            continue;
        }
        if (!has_heat_map) {
            for (const Stretch& stretch : stretches_of(trace, project, painter.window())) {
                painter.drawLine(stretch.line);
            }
        }
        if (const std::optional<Projected> end =
                trace.summary.is_lost() ? project(trace.samples.back().at) : std::nullopt) {
            paint_run_mark(painter, MarkKind::Death, end->px);
        }
    }
}

} // namespace

QString RunOverlay::news() const {
    if (!trouble.isEmpty()) {
        return QObject::tr("Not flown again: %1").arg(trouble);
    }
    if (chosen == nullptr || chosen->trace.summary.is_in_sync) {
        return {};
    }
    const QString now = QObject::tr("Same controls now: %1").arg(ending_of(chosen->trace.summary));
    return as_recorded ? QObject::tr("%1. As recorded (dashed): %2").arg(now, ending_of(as_recorded->summary))
                       : now;
}

void paint_runs(QPainter& painter, const RunOverlay& overlay, const Projection& project, bool has_heat_map) {
    if (!overlay.runs || !overlay.runs->level) {
        return;
    }
    painter.save();
    if (overlay.shows_all) {
        paint_every_run(painter, *overlay.runs, project, has_heat_map);
    }
    if (overlay.chosen != nullptr) {
        const sim::World& world = overlay.moment->world();
        paint_gone_bodies(painter, world, project);
        painter.setBrush(Qt::NoBrush);
        if (overlay.as_recorded && !overlay.chosen->trace.summary.is_in_sync) {
            paint_recorded_path(painter, *overlay.as_recorded, project);
        }
        paint_path(painter, overlay.chosen->trace, world.state->tick, project);
        paint_moment(painter, world, project);
        paint_run_legend(painter, overlay.chosen->trace, info_of(world.level.rules->kind).unit);
        paint_run_news(painter, overlay);
    }
    paint_notes(painter, overlay.notes, project);
    painter.restore();
}

} // namespace orrery::editor
