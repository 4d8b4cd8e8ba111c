#include "pipeline/project/asset_kinds.h"

#include "formats/baked/layout.h"
#include "formats/elevation/heightmap.h"
#include "formats/elevation/photo.h"
#include "formats/media/audio.h"
#include "formats/media/image.h"
#include "formats/pack/builtin_sprites.h"
#include "formats/source/project.h"
#include "pipeline/assets/model/import.h"
#include "runtime/game/builtin_sounds.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace orrery {
namespace {

std::vector<std::string_view> builtin_sprite_ids() {
    std::vector<std::string_view> ids;
    std::ranges::transform(builtin::all_sprites, std::back_inserter(ids), &builtin::Sprite::id);
    std::ranges::transform(builtin::all_planets, std::back_inserter(ids), &builtin::Sprite::id);
    std::ranges::transform(builtin::on_demand_sprites, std::back_inserter(ids), &builtin::Sprite::id);
    return ids;
}

std::vector<std::string_view> builtin_texture_ids() {
    std::vector<std::string_view> ids(pack::surface_names.begin(), pack::surface_names.end());
    std::ranges::copy_if(builtin::wall_textures, std::back_inserter(ids),
                         [](std::string_view id) { return std::ranges::count(pack::surface_names, id) == 0; });
    return ids;
}

bool is_font_extension(std::string_view extension) {
    return extension == ".ttf" || extension == ".otf" || is_image_extension(extension);
}

AssetFormats image_formats() {
    return {.has_extension = is_image_extension,
            .summary = "a PNG, JPEG, BMP, TGA, GIF, WebP or Aseprite",
            .dialog_filter = fmt::format("Images (*{})", fmt::join(image_extensions, " *"))};
}

AssetFormats audio_formats() {
    return {.has_extension = is_audio_extension,
            .summary = "a WAV, FLAC, Ogg, MP3, AIFF or other sound",
            .to_supply = "a sound file, such as a WAV, Ogg or MP3,",
            .dialog_filter = fmt::format("Audio (*{})", fmt::join(audio_extensions(), " *"))};
}

AssetFormats sprite_formats() {
    return {.has_extension =
                [](std::string_view extension) { return extension == ".tim" || is_image_extension(extension); },
            .summary = "a PNG, JPEG, BMP, TGA, GIF, WebP, Aseprite or TIM",
            .dialog_filter = fmt::format("Images (*{} *.tim)", fmt::join(image_extensions, " *"))};
}

AssetFormats sound_formats() {
    AssetFormats formats = audio_formats();
    formats.has_extension = [](std::string_view extension) {
        return extension == ".vag" || is_audio_extension(extension);
    };
    formats.dialog_filter = fmt::format("Audio (*{} *.vag)", fmt::join(audio_extensions(), " *"));
    return formats;
}

AssetKind level_row() {
    return {.referent = Referent::Level,
            .title = "Levels",
            .folder = levels_folder,
            .paths = &Catalogue::levels,
            .formats = {.has_extension = is_yaml_extension},
            .icon = "level"};
}

AssetKind prefab_row() {
    return {.referent = Referent::Prefab,
            .title = "Prefabs",
            .folder = prefabs_folder,
            .paths = &Catalogue::prefabs,
            .formats = {.has_extension = is_yaml_extension},
            .is_baked_by_id = false,
            .is_essential = true,
            .icon = "prefab",
            .menu_place = 1,
            .dropped_as = Trait::Members};
}

AssetKind sprite_row() {
    return {.referent = Referent::Sprite,
            .title = "Sprites",
            .folder = sprites_folder,
            .paths = &Catalogue::sprites,
            .formats = sprite_formats(),
            .builtin_ids = builtin_sprite_ids(),
            .rule_keys = {key::grid, key::frame_count, key::is_tiles, key::fps, key::pivot, key::scale, key::filter,
                          key::bpp, key::dither, key::blend, key::palette, key::max_size, key::desktop_only},
            .icon = "picture",
            .has_thumbnail = true,
            .menu_place = 2,
            .import_label = "&Sprites…",
            .import_shortcut = "Ctrl+I",
            .dropped_as = Trait::Scenery};
}

AssetKind model_row() {
    return {.referent = Referent::Model,
            .title = "Models",
            .folder = models_folder,
            .paths = &Catalogue::models,
            .formats = {.has_extension = is_model_extension,
                        .summary = "a glTF, GLB, OBJ, FBX or other model",
                        .dialog_filter =
                            "Models (*.glb *.gltf *.obj *.fbx *.dae *.3ds *.ply *.stl *.tmd *.rsd);;All files (*)"},
            .rule_keys = {key::turn, key::clip, key::triangles, key::unlit, key::bpp, key::dither, key::blend,
                          key::palette, key::max_size, key::desktop_only},
            .icon = "scene",
            .has_thumbnail = true,
            .menu_place = 3,
            .import_label = "&Models…",
            .dropped_as = Trait::Scenery};
}

AssetKind sound_row() {
    return {.referent = Referent::Sound,
            .title = "Sounds",
            .folder = sounds_folder,
            .paths = &Catalogue::sounds,
            .formats = sound_formats(),
            .builtin_ids = {builtin::all_sounds.begin(), builtin::all_sounds.end()},
            .rule_keys = {key::loop, key::loop_start, key::rate, key::desktop_only},
            .console_file = [](std::string_view id) { return baked::sound_path(id, ".vag"); },
            .icon = "sound",
            .menu_place = 6,
            .import_label = "S&ounds…",
            .dropped_as = Trait::Rule,
            .drop_height_m = 200};
}

AssetKind track_row() {
    return {.referent = Referent::Track,
            .title = "Music",
            .folder = "music",
            .paths = &Catalogue::tracks,
            .formats = audio_formats(),
            .icon = "music",
            .menu_place = 7,
            .import_label = "M&usic…"};
}

AssetKind font_row() {
    return {.referent = Referent::Font,
            .title = "Fonts",
            .folder = "fonts",
            .paths = &Catalogue::fonts,
            .formats = {.has_extension = is_font_extension,
                        .summary = "a TTF, OTF or image",
                        .dialog_filter = "Fonts (*.ttf *.otf *.png)"},
            .is_baked_by_id = false,
            .icon = "font",
            .menu_place = 8,
            .import_label = "Fo&nts…"};
}

AssetKind heightmap_row() {
    return {.referent = Referent::Heightmap,
            .title = "Heightmaps",
            .folder = terrain_folder,
            .paths = &Catalogue::heightmaps,
            .formats = {.has_extension = is_heightmap_extension,
                        .summary = "a PNG, WebP, GeoTIFF, HGT, ASC, BIL, FLT, EXR or RAW",
                        .dialog_filter = fmt::format("Heightmaps (*{})", fmt::join(heightmap_extensions, " *"))},
            .rule_keys = {key::units, key::height_units, key::no_data, key::encoding, key::width, key::bits,
                          key::byte_order},
            .is_essential = true,
            .console_file = [](std::string_view id) { return baked::heightmap_path(id); },
            .icon = "terrain",
            .has_thumbnail = true,
            .menu_place = 4,
            .import_label = "&Heightmaps…",
            .dropped_as = Trait::Ground};
}

AssetKind texture_row() {
    return {
        .referent = Referent::Texture,
        .title = "Textures",
        .folder = "textures",
        .paths = &Catalogue::textures,
        .formats = image_formats(),
        .builtin_ids = builtin_texture_ids(),
        .has_thumbnail = true,
        .menu_place = 5,
        .import_label = "&Textures…",
        .import_hint =
            "Choose it in the inspector, as a wall's texture, or as a surface level's sand, grass, rock or snow."};
}

AssetKind photo_row() {
    return {.referent = Referent::Photo,
            .title = "Photos",
            .folder = "photos",
            .paths = &Catalogue::photos,
            .formats = {.has_extension = is_photo_extension,
                        .summary = "a GeoTIFF, TIFF, PNG, JPEG or WebP",
                        .dialog_filter = fmt::format("Photographs (*{})", fmt::join(photo_extensions, " *"))},
            .is_baked_by_id = false,
            .icon = "picture",
            .has_thumbnail = true,
            .menu_place = 9,
            .import_label = "Aerial &Photos…",
            .import_hint = "Choose it in the inspector, as a terrain's photo."};
}

} // namespace

const std::vector<AssetKind>& asset_kinds() {
    static const std::vector<AssetKind> kinds{level_row(),   prefab_row(), sprite_row(), model_row(),
                                              sound_row(),   track_row(),  font_row(),   heightmap_row(),
                                              texture_row(), photo_row()};
    return kinds;
}

std::vector<const AssetKind*> asset_kinds_in_menus() {
    std::vector<const AssetKind*> kinds;
    for (const AssetKind& kind : asset_kinds()) {
        if (kind.menu_place) {
            kinds.push_back(&kind);
        }
    }
    std::ranges::sort(kinds, {}, [](const AssetKind* kind) { return *kind->menu_place; });
    return kinds;
}

const AssetKind* find_asset_kind(Referent referent) {
    const Referent plain = referent == Referent::SurfaceLevel ? Referent::Level : referent;
    const auto found = std::ranges::find(asset_kinds(), plain, &AssetKind::referent);
    return found != asset_kinds().end() ? &*found : nullptr;
}

const AssetKind& asset_kind(Referent referent) {
    const AssetKind* const kind = find_asset_kind(referent);
    if (kind == nullptr) {
        throw std::out_of_range(fmt::format("no {} is kept in a file", noun_for(referent)));
    }
    return *kind;
}

const AssetKind* asset_kind_in(std::string_view folder) {
    const auto found = std::ranges::find(asset_kinds(), folder, &AssetKind::folder);
    return found != asset_kinds().end() ? &*found : nullptr;
}

} // namespace orrery
