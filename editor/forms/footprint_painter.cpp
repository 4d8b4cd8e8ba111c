#include "editor/forms/footprint_painter.h"

#include "editor/document/qt_geometry.h"
#include "editor/document/qt_image.h"
#include "formats/base/palette.h"
#include "formats/pack/mesh_data.h"

#include <QPainterPath>

namespace orrery::editor {
namespace {

/// What a mask holds for a pixel that is wholly covered. Qt adds up the shares of two walls that meet in a pixel
/// only while the sum has room.
constexpr int whole_cover = 128;

/// A pale shade of the texture's own hue.
QColor light_on(const QImage& tile) {
    const QColor mean = tile.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return QColor::fromHslF(mean.hslHueF(), std::min(1.0F, 0.25F + 2 * mean.hslSaturationF()), 0.8F);
}

/// `share` is out of `whole_cover`.
QRgb blended(QRgb from, QRgb to, int share) {
    const auto blend = [share](int one, int other) { return one + (other - one) * share / whole_cover; };
    return qRgba(blend(qRed(from), qRed(to)), blend(qGreen(from), qGreen(to)), blend(qBlue(from), qBlue(to)),
                 blend(qAlpha(from), qAlpha(to)));
}

/// The texture's column or row for each of `count` pixels from `first_px` on.
std::vector<int> texels_along(double first_px, int count, double period_px, int side) {
    std::vector<int> texels;
    texels.reserve(static_cast<std::size_t>(count));
    for (int step = 0; step < count; ++step) {
        const double repeats = (first_px + step + 0.5) / period_px;
        texels.push_back(std::min(static_cast<int>((repeats - std::floor(repeats)) * side), side - 1));
    }
    return texels;
}

/// Fills a mask with a texture, and lights it near the open. The mask has a margin of `3 * step` pixels.
QImage lit_texture(const QImage& mask, int step, const QImage& tile, QPointF first_px, double period_px,
                   QRgb light) {
    const int margin = 3 * step;
    QImage picture(mask.size() - QSize(2 * margin, 2 * margin), QImage::Format_ARGB32_Premultiplied);
    const std::vector<int> columns = texels_along(first_px.x(), picture.width(), period_px, tile.width());
    const std::vector<int> rows = texels_along(first_px.y(), picture.height(), period_px, tile.height());
    const std::ptrdiff_t line = mask.bytesPerLine();
    for (int y = 0; y < picture.height(); ++y) {
        const uchar* cover = mask.constScanLine(y + margin) + margin;
        const auto* const texels = reinterpret_cast<const QRgb*>(tile.constScanLine(rows.begin()[y]));
        auto* pixel = reinterpret_cast<QRgb*>(picture.scanLine(y));
        const auto openness = [&cover, line](int reach) {
            const int least = std::min({cover[-reach], cover[reach], cover[-reach * line], cover[reach * line]});
            return std::max(0, whole_cover - least);
        };
        for (const int column : columns) {
            *pixel = *cover == 0 ? 0 : texels[column];
            if (const int glow = *cover == 0 ? 0 : (5 * openness(step) + openness(2 * step) + openness(margin)) / 7;
                glow > 0) {
                *pixel = blended(*pixel, light, glow);
            }
            if (*cover > 0 && *cover < whole_cover) {
                *pixel = blended(0, *pixel, *cover);
            }
            ++pixel;
            ++cover;
        }
    }
    return picture;
}

/// Sorts the textured footprints into those that are painted as one shape, with no edge where they meet.
std::vector<std::vector<const Footprint*>> solid_groups_of(std::span<const ShownFootprint> shown) {
    std::vector<std::vector<const Footprint*>> groups;
    std::map<std::string, std::size_t> still_walls;
    for (const auto& [footprint, is_selected] : shown) {
        const Footprint::Style& style = footprint->style;
        if (style.fill != Footprint::Fill::Texture) {
            continue;
        }
        const std::size_t group =
            style.merges ? still_walls.try_emplace(style.texture, groups.size()).first->second : groups.size();
        groups.resize(std::max(groups.size(), group + 1));
        groups[group].push_back(footprint.get());
    }
    return groups;
}

} // namespace

QRect FootprintPainter::pixels_of(const QRectF& area) const {
    const double margin_px = 4 * line_px_ + 2;
    return QRectF(area.topLeft() * scale_ + origin_px_, area.size() * scale_)
        .adjusted(-margin_px, -margin_px, margin_px, margin_px)
        .toAlignedRect();
}

QRect FootprintPainter::pixels_of(const Footprint& footprint, const QRect& clip) const {
    return footprint.style.is_hollow ? clip : pixels_of(footprint.box) & clip;
}

/// Leaves out the corners that make no difference within `clip`.
geometry::Outline FootprintPainter::on_screen(const Footprint& footprint, const QRect& clip) const {
    const QRectF around = QRectF(clip).adjusted(-4, -4, 4, 4);
    const glm::dvec2 origin_px = to_glm(origin_px_);
    geometry::Outline outline;
    std::array<unsigned, 2> beyond{}; // The sides of the clip that each of the last two corners lies beyond.
    for (const glm::dvec2 corner : footprint.outline) {
        const glm::dvec2 px = corner * scale_ + origin_px;
        const unsigned sides = (px.x < around.left() ? 1U : 0U) | (px.x > around.right() ? 2U : 0U) |
                               (px.y < around.top() ? 4U : 0U) | (px.y > around.bottom() ? 8U : 0U);
        if ((sides & beyond[0] & beyond[1]) != 0) {
            outline.back() = px;
            beyond[1] = sides;
        } else {
            outline.push_back(px);
            beyond = {beyond[1], sides};
        }
    }
    for (glm::dvec2& px : outline) {
        px = glm::round(px * 4.0) / 4.0;
    }
    outline.erase(std::ranges::unique(outline).begin(), outline.end());
    return outline;
}

QPainterPath FootprintPainter::path_of(const Footprint& footprint, const QRect& clip) const {
    QPainterPath path;
    path.addPolygon(to_qpolygon(on_screen(footprint, clip)));
    if (footprint.style.is_hollow) {
        path.addRect(clip.adjusted(-1, -1, 1, 1));
    }
    return path;
}

const QImage& FootprintPainter::tile_of(const std::string& texture) {
    const auto [entry, is_new] = tiles_.try_emplace(texture);
    QImage& tile = entry->second;
    if (is_new) {
        const int side_px = std::clamp(qRound(pack::tile_px * scale_), 2, 1'024);
        tile = artwork_.sprite(texture, side_px);
        if (tile.isNull()) {
            tile = QImage(1, 1, QImage::Format_RGB32);
            tile.fill(to_qcolor(colours::danger).darker(250));
        }
        tile = tile.scaled(side_px, side_px, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                   .convertToFormat(QImage::Format_RGB32);
    }
    return tile;
}

void FootprintPainter::paint_solids(QPainter& painter, const QRect& clip,
                                    const std::vector<const Footprint*>& solids) {
    QRect box;
    for (const Footprint* solid : solids) {
        box |= pixels_of(*solid, clip);
    }
    if (box.isEmpty()) {
        return;
    }
    const int step = std::max(1, qRound(line_px_));
    const QRect with_margin = box.adjusted(-3 * step, -3 * step, 3 * step, 3 * step);
    QImage mask(with_margin.size(), QImage::Format_Alpha8);
    mask.fill(0);
    QPainter masker(&mask);
    masker.setRenderHint(QPainter::Antialiasing);
    masker.setCompositionMode(QPainter::CompositionMode_Plus);
    masker.translate(-with_margin.topLeft());
    for (const Footprint* solid : solids) {
        if (!pixels_of(*solid, with_margin).isEmpty()) {
            masker.fillPath(path_of(*solid, with_margin), QColor(0, 0, 0, whole_cover));
        }
    }
    masker.end();

    const Footprint::Style& style = solids.front()->style;
    const QImage& tile = tile_of(style.texture);
    const QColor light = style.is_goal ? to_qcolor(colours::goal) : light_on(artwork_.sprite(style.texture, 4));
    painter.setOpacity(style.is_active ? 1 : inactive_opacity);
    painter.drawImage(box.topLeft(), lit_texture(mask, step, tile, box.topLeft() - origin_px_,
                                                 pack::tile_px * scale_, light.rgb()));
}

/// A zone that pushes is patterned with arrows, which are longer for a stronger force.
QBrush FootprintPainter::tint_of(const Footprint::Style& style) const {
    QColor colour = style.colour;
    colour.setAlpha(46);
    if (style.force == Pair{}) {
        return colour;
    }
    const int side_px = qRound(34 * line_px_);
    const QLineF force({}, to_qpoint(style.force));
    const double half = std::min(3 + 3.5 * std::log10(1 + force.length()), 13.0);
    QImage pattern(side_px, side_px, QImage::Format_ARGB32_Premultiplied);
    pattern.fill(colour);
    QPainter painter(&pattern);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side_px / 2.0, side_px / 2.0);
    painter.scale(line_px_, line_px_);
    painter.rotate(-force.angle());
    colour.setAlpha(200);
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QPointF(-half, 0), QPointF(half, 0));
    painter.drawPolyline(QPolygonF({{half - 5, -4}, {half, 0}, {half - 5, 4}}));
    painter.end();
    QBrush brush(pattern);
    const QPoint corner_px = (to_qpoint(style.at) * scale_ + origin_px_).toPoint() - QPoint(side_px, side_px) / 2;
    brush.setTransform(QTransform::fromTranslate(corner_px.x() % side_px, corner_px.y() % side_px));
    return brush;
}

void FootprintPainter::paint_sides(QPainter& painter, const QRect& clip, const Footprint& footprint,
                                   QColor colour) const {
    const geometry::Outline outline = on_screen(footprint, clip);
    QList<QLineF> lines;
    for (const std::size_t side : sides_of(outline, 0)) {
        lines << QLineF(to_qpoint(outline[side]), to_qpoint(outline[(side + 1) % outline.size()]));
    }
    // Qt draws a line of one pixel many times faster than a wider one.
    constexpr qsizetype most_wide_lines = 2'000;
    const bool is_wide = footprint.outline.size() <= most_wide_lines;
    painter.setPen(QPen(colour, is_wide ? 1.5 * line_px_ : 0));
    painter.drawLines(lines);
}

void FootprintPainter::paint(QPainter& painter, const QRect& clip, std::span<const ShownFootprint> shown) {
    painter.save();
    painter.setClipRect(clip);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paint_unsolid = [&](bool is_tinted) {
        for (const auto& [footprint, is_selected] : shown) {
            const Footprint::Style& style = footprint->style;
            if (style.fill == (is_tinted ? Footprint::Fill::Tint : Footprint::Fill::None) &&
                !pixels_of(*footprint, clip).isEmpty()) {
                painter.setOpacity(style.is_active ? 1 : inactive_opacity);
                if (is_tinted) {
                    painter.fillPath(path_of(*footprint, clip), tint_of(style));
                }
                painter.setOpacity(0.6 * painter.opacity());
                paint_sides(painter, clip, *footprint, style.colour);
            }
        }
    };
    paint_unsolid(true);
    for (const std::vector<const Footprint*>& solids : solid_groups_of(shown)) {
        paint_solids(painter, clip, solids);
    }
    paint_unsolid(false);
    painter.setOpacity(1);
    for (const auto& [footprint, is_selected] : shown) {
        if (is_selected && !pixels_of(*footprint, clip).isEmpty()) {
            paint_sides(painter, clip, *footprint, selection_colour);
        }
    }
    painter.restore();
}

} // namespace orrery::editor
