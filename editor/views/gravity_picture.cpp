#include "editor/views/gravity_picture.h"

#include "editor/document/qt_image.h"
#include "editor/tools/level_shapes.h"
#include "formats/io/real.h"
#include "pipeline/level/gravity/gravity_map.h"
#include "runtime/sim/gravity.h"

#include <QPainter>

namespace orrery::editor {
namespace {

constexpr double gravity_sample_px = 6;

class GravityPainter {
public:
    GravityPainter(QPainter& painter, const GravityField& field, const Viewport& view)
        : painter_(painter),
          field_(field),
          view_(view),
          area_(view.visible() & QRectF(0, 0, field.size_px.x, field.size_px.y)) {}

    bool is_in_view() const { return !area_.isEmpty(); }

    Grid<double> strengths() const {
        return sampled(gravity_sample_px, [this](glm::dvec2 at) { return glm::length(field_.pull_at(at)); });
    }

    void paint_heat(const Grid<double>& strengths) const {
        paint_samples(strengths, [](double strength) {
            const double opacity = 0.3 + 0.6 * strength / (strength + 20); // Weak pull stays in the background.
            return pull_colour(strength).with_alpha(qRound(255 * opacity));
        });
    }

    /// Each sample sums every planet, so samples are further apart when there are many planets.
    void paint_error() const {
        constexpr double most_terms = 6e6;
        const QSizeF size_px = area_.size() / view_.units_per_px;
        const double step_px =
            std::max(gravity_sample_px, std::sqrt(size_px.width() * size_px.height() *
                                                  static_cast<double>(field_.fixed.size()) / most_terms));
        const Grid<double> errors = sampled(step_px, [this](glm::dvec2 at) {
            const std::optional<glm::dvec2> exact = exact_gravity(field_.fixed, at);
            return exact ? relative_error(look_up_gravity(field_.table.table(), at), *exact) : 0;
        });
        paint_samples(errors, [](double error) { return error_colour(error).with_alpha(200); });
    }

    /// Draws contours by marching squares, at 1, 3, 10, 30... px/s^2.
    void paint_contours(Grid<double> levels) const {
        for (double& level : levels.cells) {
            level = 2 * std::log10(std::max(level, error_floor_px_s2 / 2));
        }
        std::array<QList<QLineF>, 2> lines; // The powers of ten, and those between.
        for (int y = 0; y + 1 < levels.height; ++y) {
            for (int x = 0; x + 1 < levels.width; ++x) {
                add_contours(levels, QPoint(x, y), lines);
            }
        }
        for (std::size_t kind = 0; kind < lines.size(); ++kind) {
            painter_.setPen(QColor(255, 236, 200, kind == 0 ? 150 : 70));
            painter_.drawLines(lines[kind]);
        }
    }

    void paint_cells() const {
        constexpr int side_px = 1 << pack::gravity_cell_bits;
        const BakedGravity& table = field_.table;
        if (side_px / view_.units_per_px < 4) {
            return;
        }
        std::array<QList<QLineF>, 2> lines; // The edges of whole cells, and of their splits.
        for (auto row = static_cast<int>(area_.top() / side_px); row < table.rows && row * side_px < area_.bottom();
             ++row) {
            for (auto column = static_cast<int>(area_.left() / side_px);
                 column < table.columns && column * side_px < area_.right(); ++column) {
                const QRectF cell = view_.to_screen(QRectF(column * side_px, row * side_px, side_px, side_px));
                lines[0] << QLineF(cell.topRight(), cell.bottomRight())
                         << QLineF(cell.bottomLeft(), cell.bottomRight());
                add_splits(table.cells[static_cast<std::size_t>(row * table.columns + column)], cell, lines[1]);
            }
        }
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setPen(QColor(120, 220, 255, 60));
        painter_.drawLines(lines[0]);
        painter_.setPen(QColor(255, 212, 92, 130));
        painter_.drawLines(lines[1]);
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void paint_arrows() const {
        constexpr double least_spacing_px = 30;
        const double spacing = std::exp2(std::ceil(std::log2(least_spacing_px * view_.units_per_px)));
        QList<QLineF> lines;
        for (int row = qRound(area_.top() / spacing); row < qRound(area_.bottom() / spacing); ++row) {
            for (int column = qRound(area_.left() / spacing); column < qRound(area_.right() / spacing); ++column) {
                const QPointF at = QPointF(column + 0.5, row + 0.5) * spacing;
                const glm::dvec2 pull = field_.pull_at(to_glm(at));
                const double strength = glm::length(pull);
                if (strength < error_floor_px_s2) {
                    continue;
                }
                // The length grows with the logarithm of the pull, as the colour does.
                const QPointF way = to_qpoint(pull / strength);
                const QPointF half = way * std::min(2.5 + 2.6 * std::log10(strength / error_floor_px_s2), 13.0);
                const QPointF tip = view_.to_screen(at) + half;
                const QPointF barb(-way.y(), way.x());
                lines << QLineF(tip - 2 * half, tip) << QLineF(tip, tip - 4 * way + 2.5 * barb)
                      << QLineF(tip, tip - 4 * way - 2.5 * barb);
            }
        }
        painter_.setPen(QPen(QColor(255, 255, 255, 85), 1));
        painter_.drawLines(lines);
    }

private:
    QPointF place_of(Size grid, QPointF sample) const {
        return area_.topLeft() + QPointF((sample.x() + 0.5) * area_.width() / grid.width,
                                         (sample.y() + 0.5) * area_.height() / grid.height);
    }

    template <typename Measure>
    Grid<double> sampled(double step_px, Measure measure) const {
        const QSize size = (area_.size() / view_.units_per_px / step_px).toSize() + QSize(1, 1);
        Grid<double> samples({size.width(), size.height()});
        for (int y = 0; y < samples.height; ++y) {
            for (int x = 0; x < samples.width; ++x) {
                samples.at(x, y) = measure(to_glm(place_of(samples.size(), QPointF(x, y))));
            }
        }
        return samples;
    }

    void paint_samples(const Grid<double>& samples, Rgba (*colour_of)(double)) const {
        Image image(samples.size());
        std::ranges::transform(samples.cells, image.cells.begin(), colour_of);
        painter_.setCompositionMode(QPainter::CompositionMode_Source);
        painter_.drawImage(view_.to_screen(area_).toRect(), to_qimage(image));
        painter_.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }

    void add_contours(const Grid<double>& levels, QPoint corner, std::array<QList<QLineF>, 2>& lines) const {
        const std::array ring{corner, corner + QPoint(1, 0), corner + QPoint(1, 1), corner + QPoint(0, 1)};
        const auto level_at = [&](QPoint sample) { return levels.at(sample.x(), sample.y()); };
        const auto [lowest, highest] = std::ranges::minmax(ring, {}, level_at);
        for (auto level = static_cast<int>(std::ceil(level_at(lowest))); level <= level_at(highest); ++level) {
            QList<QPointF> crossings;
            for (std::size_t side = 0; side < ring.size(); ++side) {
                const QPoint from = ring[side];
                const QPoint to = ring[(side + 1) % ring.size()];
                if ((level_at(from) < level) != (level_at(to) < level)) {
                    const double share = (level - level_at(from)) / (level_at(to) - level_at(from));
                    crossings << view_.to_screen(place_of(levels.size(), QLineF(from, to).pointAt(share)));
                }
            }
            for (qsizetype index = 0; index < crossings.size(); index += 2) {
                lines[level % 2 == 0 ? 0 : 1] << QLineF(crossings[index], crossings[index + 1]);
            }
        }
    }

    void add_splits(const pack::GravityCell& cell, const QRectF& box_px, QList<QLineF>& lines) const {
        if (cell.is_split == 0 || box_px.width() < 6) {
            return;
        }
        const QPointF middle = box_px.center();
        lines << QLineF(box_px.left(), middle.y(), box_px.right(), middle.y())
              << QLineF(middle.x(), box_px.top(), middle.x(), box_px.bottom());
        for (std::uint32_t quarter = 0; quarter < 4; ++quarter) {
            const QPointF corner(quarter % 2 == 0 ? box_px.left() : middle.x(),
                                 quarter < 2 ? box_px.top() : middle.y());
            add_splits(field_.table.cells[cell.first_quarter() + quarter], {corner, box_px.size() / 2}, lines);
        }
    }

    QPainter& painter_;
    const GravityField& field_;
    const Viewport& view_;
    QRectF area_;
};

} // namespace

glm::dvec2 GravityField::pull_at(glm::dvec2 at_px) const {
    glm::dvec2 pull = level_pull + (table.cells.empty() ? glm::dvec2() : look_up_gravity(table.table(), at_px));
    for (const Body& body : moving) {
        const pack::Planet planet = to_planet(body);
        const Vec<Acceleration> planet_pull = sim::pull_of(planet, planet.centre(), to_point(at_px.x, at_px.y));
        pull += glm::dvec2(to_double(planet_pull.x), to_double(planet_pull.y));
    }
    return pull;
}

QImage draw_gravity(const GravityField& field, const Viewport& view, GravityLayers layers, double pixel_ratio) {
    QImage picture((view.size_px * pixel_ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const GravityPainter parts(painter, field, view);
    const bool has_planets = !field.table.cells.empty() || !field.moving.empty();
    if (!parts.is_in_view() || (!has_planets && field.level_pull == glm::dvec2())) {
        return picture;
    }

    const Grid<double> strengths = layers.heat || layers.contours ? parts.strengths() : Grid<double>();
    if (layers.error && !field.table.cells.empty()) {
        parts.paint_error();
    } else if (layers.heat && has_planets) { // The level's pull alone would be one flat wash.
        parts.paint_heat(strengths);
    }
    if (layers.cells) {
        parts.paint_cells();
    }
    if (layers.contours) {
        parts.paint_contours(strengths);
    }
    if (layers.arrows) {
        parts.paint_arrows();
    }
    return picture;
}

} // namespace orrery::editor
