#include "pipeline/package/game_icon.h"

#include "formats/baked/layout.h"
#include "formats/media/image_ops.h"
#include "formats/pack/builtin_sprites.h"
#include "formats/pack/game_data.h"

namespace orrery {
namespace {

std::optional<Image> baked_title_picture(const FileSet& baked, const Reporter& report) {
    const auto game = pack::Loaded<pack::GameView>::from_bytes(baked.read(baked::game_path), report);
    const auto sprites = pack::LoadedSprites::from_bytes(baked.read(baked::sprites_path), report);
    if (!game || !sprites) {
        return std::nullopt;
    }
    for (const pack::SpriteKey key : {(*game)->settings.title_picture, builtin::ship.key}) {
        if (const pack::SpriteFrame* const frame = (*sprites)->frame_at(key, 0)) {
            const std::optional<Image> page = decode_image(baked.read((*sprites)->page_path(frame->page)), report);
            return page ? std::optional(cropped(*page, {frame->x, frame->y, frame->width, frame->height})) : page;
        }
    }
    return std::nullopt;
}

} // namespace

Image game_icon(const PackageParts& parts, Diagnostics& problems) {
    const std::string own(icon_file_name);
    const Reporter report(problems, own);
    std::optional<Image> icon;
    if (!parts.project.exists(own)) {
        icon = baked_title_picture(parts.baked, report);
    } else if (const std::optional<Bytes> file = parts.project.read(own, problems)) {
        icon = decode_image(*file, report);
    }
    return icon.value_or(Image({1, 1}));
}

Image icon_at_size(const Image& icon, int side_px) {
    const Image fitted = shrunk_to_fit(icon, side_px);
    const int scale = side_px / std::max(fitted.width, fitted.height);
    const int left = (side_px - scale * fitted.width) / 2;
    const int top = (side_px - scale * fitted.height) / 2;
    Image square({side_px, side_px}, Rgba{0, 0, 0, 0});
    for (int y = 0; y < scale * fitted.height; ++y) {
        for (int x = 0; x < scale * fitted.width; ++x) {
            square.at(left + x, top + y) = fitted.at(x / scale, y / scale);
        }
    }
    return square;
}

} // namespace orrery
