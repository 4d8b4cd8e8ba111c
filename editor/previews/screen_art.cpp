#include "editor/previews/screen_art.h"

#include "editor/document/qt_image.h"
#include "formats/io/real.h"
#include "formats/media/image_ops.h"
#include "pipeline/bake/sprite_listing.h"
#include "pipeline/project/loading/font_sheets.h"
#include "pipeline/project/loading/sprites.h"

#include <bit>

namespace orrery::editor {

ScreenArt::ScreenArt(Workspace& workspace, const std::set<std::string>& measured) : workspace_(workspace) {
    const Sources& sources = workspace.artwork().sources();
    for (const std::string& id : sources.ids(Referent::Sprite)) {
        ids_[name_hash(id)] = id;
    }
    Diagnostics reported_by_the_checker;
    StepInputs inputs(sources);
    SpriteListing listing;
    const FontSheets font = desktop_font(inputs, reported_by_the_checker).value_or(FontSheets{});
    for (const auto& [name, frame] : font.frames) {
        listing.frames.push_back({name, "", frame});
        pictures_[frame.key] = Picture{
            frame, to_qimage(cropped(font.pages[frame.page], {frame.x, frame.y, frame.width, frame.height}))};
    }
    for (const std::string& id : measured) {
        if (const Picture* const picture = find(name_hash(id))) {
            listing.frames.push_back({id, "", picture->frame});
        }
    }
    listing.pages.resize(std::max<std::size_t>(font.pages.size(), 1));
    table_ = pack::LoadedSprites::from_bytes(write_sprite_table(listing, reported_by_the_checker),
                                             Reporter(reported_by_the_checker, ""))
                 .value();
}

const ScreenArt::Picture* ScreenArt::find(pack::SpriteKey key) {
    const auto [entry, is_new] = pictures_.try_emplace(key);
    if (is_new && ids_.contains(key)) {
        StepInputs inputs(workspace_.artwork().sources());
        if (const std::optional<SpriteFrames> film = load_sprite_frames(ids_.at(key), inputs, {.frames = 1})) {
            entry->second = Picture{list_frame(film->frames.front(), film->scale).frame,
                                    to_qimage(film->frames.front().image), is_crisp_sprite(ids_.at(key), inputs)};
            entry->second->frame.key = key;
        }
    }
    return entry->second && !entry->second->image.isNull() ? &*entry->second : nullptr;
}

const QImage& ScreenArt::tinted(const Picture& picture, int longer_side_px, Rgba colour) {
    constexpr std::size_t most_kept = 2'000;
    if (tints_.size() > most_kept) {
        tints_.clear();
    }
    const int source_px = std::max(picture.image.width(), picture.image.height());
    const int side_px = picture.is_crisp ? longer_side_px : std::min(longer_side_px, source_px);
    const auto [entry, is_new] =
        tints_.try_emplace({picture.frame.key, side_px, qRgb(colour.r, colour.g, colour.b)});
    if (is_new) {
        QImage& image = entry->second =
            side_px > source_px
                ? enlarged_crisply(picture.image, side_px)
                : picture.image.scaled(side_px, side_px, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()),
                                     static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb))) {
            pixel = qRgba(qRed(pixel) * colour.r / 255, qGreen(pixel) * colour.g / 255,
                          qBlue(pixel) * colour.b / 255, qAlpha(pixel));
        }
    }
    return entry->second;
}

void ScreenArt::paint(QPainter& painter, const game::DrawList& list) {
    constexpr double degrees_per_step = 360 / 4'294'967'296.0;
    const QTransform screen = painter.transform();
    const double px_per_unit = screen.m11() * painter.device()->devicePixelRatioF();
    painter.save();
    for (const game::Shape& shape : list.shapes()) {
        painter.setTransform(QTransform(screen)
                                 .translate(to_double(shape.centre.x), to_double(shape.centre.y))
                                 .rotate(shape.angle.raw * degrees_per_step));
        painter.setCompositionMode(shape.blend == game::Blend::Add ? QPainter::CompositionMode_Plus
                                                                   : QPainter::CompositionMode_SourceOver);
        painter.setOpacity(shape.colour.a / 255.0);
        const double size = to_double(shape.size);
        if (shape.sprite == game::no_sprite) {
            const double height = to_double(shape.height);
            painter.setRenderHint(QPainter::Antialiasing,
                                  shape.angle.raw != 0); // Or boxes that touch would show seams.
            painter.fillRect(QRectF(-size / 2, -height / 2, size, height), to_qcolor(shape.colour.with_alpha(255)));
        } else if (const Picture* const picture = find(shape.sprite)) {
            const pack::SpriteFrame& frame = picture->frame;
            const double scale = size / frame.span;
            const QRectF place(
                QPointF(frame.trim_x - frame.twice_pivot_x / 2.0, frame.trim_y - frame.twice_pivot_y / 2.0) * scale,
                QSizeF(frame.width, frame.height) * scale);
            const auto side_px =
                static_cast<unsigned>(std::max({place.width() * px_per_unit, place.height() * px_per_unit, 2.0}));
            painter.setRenderHint(QPainter::Antialiasing);
            painter.drawImage(place, tinted(*picture, static_cast<int>(std::bit_ceil(side_px)), shape.colour));
        }
    }
    painter.restore();
}

} // namespace orrery::editor
