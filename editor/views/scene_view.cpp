#include "editor/views/scene_view.h"

#include "editor/tools/grab_tool.h"
#include "editor/views/marks.h"
#include "editor/views/member_marks.h"
#include "editor/views/scene_painter.h"
#include "formats/io/real.h"
#include "formats/weather/weather.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace orrery::editor {
namespace {

/// Each flight key's direction, as right, ahead and up.
const std::map<int, glm::dvec3> flight_directions{{Qt::Key_W, {0, 1, 0}}, {Qt::Key_S, {0, -1, 0}},
                                                  {Qt::Key_D, {1, 0, 0}}, {Qt::Key_A, {-1, 0, 0}},
                                                  {Qt::Key_E, {0, 0, 1}}, {Qt::Key_Q, {0, 0, -1}}};

} // namespace

SceneView::SceneView(Workspace& workspace, Document& document, QWidget* parent)
    : LevelView(workspace, document, parent) {
    flight_.setInterval(16);
    redraw_.setSingleShot(true);
    clock_.start();
    connect(&flight_, &QTimer::timeout, this, &SceneView::fly);
    connect(&redraw_, &QTimer::timeout, this, [this] {
        is_redraw_due_ = true;
        update();
    });
}

bool SceneView::shows_surface() const {
    return document().level() && document().level()->info().has_ground;
}

std::shared_ptr<Tool> SceneView::make_select_tool() const {
    return std::make_shared<GrabTool>();
}

QString SceneView::hint() const {
    return is_flying_ ? tr("W, A, S and D fly, Q and E sink and climb, and Shift is faster. The right button looks "
                           "around.")
                      : tr("Drag an object over the ground, or its arrow up and down. The right button orbits, the "
                           "middle one pans, and the wheel zooms.");
}

void SceneView::set_flying(bool is_flying) {
    is_flying_ = is_flying;
    flight_keys_.clear();
    Q_EMIT mode_changed();
}

void SceneView::set_weather_shown(bool is_shown) {
    if (std::exchange(is_weather_shown_, is_shown) != is_shown) {
        update();
        Q_EMIT mode_changed();
    }
}

bool SceneView::takes_game_frames() const {
    return shows_surface();
}

player::Viewpoint SceneView::viewpoint() const {
    return {.at = camera_.eye_m,
            .heading_deg = glm::degrees(camera_.heading_rad),
            .pitch_deg = glm::degrees(camera_.pitch_rad),
            .roll_deg = glm::degrees(camera_.roll_rad)};
}

void SceneView::set_viewpoint(const player::Viewpoint& viewpoint) {
    camera_ = {viewpoint.at, glm::radians(viewpoint.heading_deg), glm::radians(viewpoint.pitch_deg),
               glm::radians(viewpoint.roll_deg)};
    update();
}

LevelShapes SceneView::shapes() const {
    return {workspace(), document(), 0};
}

Perspective SceneView::perspective() const {
    return camera_.perspective(size(), shapes().topography());
}

Pointer SceneView::pointer_at(const LevelShapes& shapes, QPointF px) const {
    const Perspective seen = camera_.perspective(size(), shapes.topography());
    const std::optional<glm::dvec3> ground_m = shapes.topography().hit(camera_.eye_m, seen.ray_through(px));
    return {.document = document(),
            .shapes = shapes,
            .at = to_qpoint(glm::dvec2(ground_m.value_or(camera_.eye_m))),
            .units_per_px = seen.metres_per_px_at(ground_m.value_or(camera_.eye_m)),
            .perspective = seen,
            .px = px,
            .is_on_sky = !ground_m};
}

glm::dvec3 SceneView::target_at(QPointF px) const {
    const Pair level_m = document().level()->settings.pair(key::size);
    const glm::dvec3 middle_m(level_m.x / 2, level_m.y / 2, 0);
    const double furthest_m = glm::distance(camera_.eye_m, middle_m) + glm::length(middle_m);
    const glm::dvec3 ray = perspective().ray_through(px);
    const std::optional<glm::dvec3> ground_m = shapes().topography().hit(camera_.eye_m, ray);
    return ground_m && glm::distance(*ground_m, camera_.eye_m) < furthest_m
               ? *ground_m
               : camera_.eye_m + ray * (furthest_m / 2);
}

void SceneView::zoom_to_fit() {
    if (shows_surface()) {
        const Pair level_m = document().level()->settings.pair(key::size);
        const LevelShapes level_shapes = shapes();
        camera_ = {.heading_rad = 0, .pitch_rad = glm::radians(-26.0)};
        camera_.aim_at(level_shapes.topography().on_surface({level_m.x / 2, level_m.y * 0.6}),
                       0.7 * std::max(level_m.x, level_m.y));
        update();
    }
}

void SceneView::reveal(const Record& object) {
    constexpr double distance_m = 2'500;
    const glm::dvec3 position_m = shapes().topography().position_of(object);
    if (const std::optional<QPointF> px = perspective().to_screen(position_m);
        !px || !QRectF(rect()).contains(*px)) {
        camera_.aim_at(position_m, distance_m);
        update();
    }
}

void SceneView::zoom_at(double factor, QPointF px) {
    camera_.eye_m = glm::mix(target_at(px), camera_.eye_m, 1 / factor);
    camera_.roll_rad = 0;
    camera_.keep_clear(shapes().topography());
    update();
}

void SceneView::begin_navigation(Qt::MouseButton button, QPointF px) {
    navigation_ = {button, px, target_at(px)};
}

void SceneView::navigate(QPointF px) {
    constexpr double radians_per_px = 0.005;
    const QPointF moved_px = px - std::exchange(navigation_.last_px, px);
    if (navigation_.button != Qt::RightButton) {
        const double metres_per_px = perspective().metres_per_px_at(navigation_.pivot_m);
        camera_.eye_m += camera_.axes() * glm::dvec3(-moved_px.x(), 0, moved_px.y()) * metres_per_px;
    } else if (is_flying_) {
        camera_.look(moved_px.x() * radians_per_px / 2, -moved_px.y() * radians_per_px / 2);
    } else {
        camera_.orbit(navigation_.pivot_m, moved_px.x() * radians_per_px, -moved_px.y() * radians_per_px);
    }
    camera_.keep_clear(shapes().topography());
}

bool SceneView::is_flight_key(const QKeyEvent& event) const {
    return is_flying_ && flight_directions.contains(event.key()) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

/// Some of the flight keys are the shortcuts of tools too.
bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && is_flight_key(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return LevelView::event(event);
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    if (!is_flight_key(*event)) {
        LevelView::keyPressEvent(event);
        return;
    }
    flight_keys_.insert(event->key());
    if (!flight_.isActive()) {
        since_flown_.start();
        flight_.start();
    }
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        flight_keys_.erase(event->key());
    }
    LevelView::keyReleaseEvent(event);
}

void SceneView::focusOutEvent(QFocusEvent* event) {
    flight_keys_.clear();
    LevelView::focusOutEvent(event);
}

/// The speed grows with the height, so that the ground always passes at about the same rate.
void SceneView::fly() {
    constexpr double least_speed_m_s = 150;
    constexpr double longest_step_s = 0.25;
    if (flight_keys_.empty() || !shows_surface()) {
        flight_.stop();
        return;
    }
    const LevelShapes level_shapes = shapes();
    const double height_m = camera_.eye_m.z - level_shapes.topography().surface_m(glm::dvec2(camera_.eye_m));
    const double haste = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? 4 : 1;
    const double seconds = std::min(static_cast<double>(since_flown_.restart()) / 1'000, longest_step_s);
    glm::dmat3 axes = camera_.axes();
    axes[2] = {0, 0, 1};
    for (const int key : flight_keys_) {
        camera_.eye_m += axes * flight_directions.at(key) * ((least_speed_m_s + height_m) * haste * seconds);
    }
    camera_.keep_clear(level_shapes.topography());
    update();
}

void SceneView::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(has_been_shown_, true)) {
        zoom_to_fit();
    }
}

gl::Conditions SceneView::conditions(const Topography& topography) const {
    const Record& settings = document().level()->settings;
    pack::Weather weather;
    if (is_weather_shown_) {
        Diagnostics reported_by_the_checker;
        weather =
            read_weather(settings.text(key::weather), Reporter(reported_by_the_checker, "")).value_or(weather);
    } else {
        const double longest_side_m = std::max(settings.pair(key::size).x, settings.pair(key::size).y);
        weather.sky.clouds = {};
        weather.sky.visibility_m =
            std::max(pack::clear_visibility_m, static_cast<std::int32_t>(10 * longest_side_m));
    }
    return {topography.climate(), land::light_at(to_fixed<Scalar>(settings.number(key::time_of_day)), weather.sky),
            weather};
}

void SceneView::refresh_picture(const LevelShapes& level_shapes) {
    const Topography& topography = level_shapes.topography();
    constexpr int rest_ms = 250;
    constexpr int frame_ms = 33;
    const Record& settings = document().level()->settings;
    const RenderInputs inputs{camera_, size() * devicePixelRatioF(), settings, is_weather_shown_};
    const bool has_new_ground = renderer_->follow(
        {topography, workspace().artwork().surfaces(settings), settings.number(key::texture_size)});
    const bool has_new_models = renderer_->follow_models(level_shapes);
    const bool has_changed = std::exchange(rendered_inputs_, inputs) != inputs || has_new_ground || has_new_models;
    if (!std::exchange(is_redraw_due_, false) && !has_changed) {
        return;
    }
    const bool is_hurried = renderer_->is_software() && has_changed;
    const double time_s = renderer_->is_software() ? 0 : static_cast<double>(clock_.elapsed()) / 1'000;
    picture_ =
        renderer_->draw({camera_.perspective(is_hurried ? size() : inputs.size_px, topography).view(),
                         conditions(topography), is_hurried ? gl::Quality::Medium : gl::Quality::High, time_s});
    if (is_hurried || !renderer_->is_software()) {
        redraw_.start(is_hurried ? rest_ms : frame_ms);
    }
}

bool SceneView::paint_picture(QPainter& painter) {
    if (game() && shows_surface()) {
        if (game()->image.isNull()) {
            painter.fillRect(rect(), outside_colour);
        }
        painter.drawImage(rect(), game()->image);
        return true;
    }
    if (!std::exchange(has_tried_opengl_, true)) {
        renderer_ = SceneRenderer::create();
    }
    if (!renderer_ || !shows_surface()) {
        painter.fillRect(rect(), outside_colour);
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("The 3D view needs OpenGL 3.3, which this system does not offer."));
        return false;
    }
    const LevelShapes level_shapes = shapes();
    camera_.keep_clear(level_shapes.topography()); // The ground may have risen.
    refresh_picture(level_shapes);
    painter.drawImage(rect(), picture_);
    return true;
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!paint_picture(painter)) {
        return;
    }
    const LevelShapes level_shapes = shapes();
    const Perspective seen = camera_.perspective(size(), level_shapes.topography());
    const ScenePainter layers(painter, seen, *document().level(), level_shapes);
    if (!game() || game()->shows_objects) {
        layers.paint_objects(document().selection());
    }
    paint_member_marks(painter, document(), [&](const Drawable& member) {
        const std::optional<Marker> marker = marker_of(member.key, *member.object, level_shapes, seen);
        const QPointF reach_px = marker ? QPointF(marker->radius_px, marker->radius_px) : QPointF();
        return marker ? std::optional(QRectF(marker->centre_px - reach_px, marker->centre_px + reach_px))
                      : std::nullopt;
    });
    const auto project = [&seen](glm::dvec3 at) {
        const std::optional<QPointF> px = seen.to_screen(at);
        return px ? std::optional(Projected{*px, 1 / seen.metres_per_px_at(at)}) : std::nullopt;
    };
    paint_runs(painter, game() ? RunOverlay() : runs(), project, false);
    if (const std::optional<Pointer> pointer = hovering_pointer(level_shapes)) {
        if (const std::optional<Record> ghost = tool().preview(*pointer)) {
            layers.paint_ghost(*ghost);
        }
        layers.paint_outlines(tool().outlines(*pointer));
    }
    if (const std::optional<QRectF> band = tool().rubber_band()) {
        paint_rubber_band(painter, *band);
    }
    if (!game()) {
        layers.paint_compass();
    }
}

} // namespace orrery::editor
